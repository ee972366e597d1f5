//! What the three real assemblers make of a folder.

use std::collections::BTreeSet;
use std::{fs, io, path::Path, str::Lines};

use softscroll::demo::{Axes, Joystick, Mistake, Panel, PanelPlace, Preset, Settings, Step};
use softscroll::export::{
    Assembler, Extras, NamedLevel, Program, SourceFile, SpriteCount, VideoStandard,
};
use softscroll::games::{EXAMPLE, Options, SHIP};
use softscroll::{
    level::{Level, Selection, Wrap},
    run::Game,
    sprite_art::SpriteArt,
    tune::Tune,
};

use crate::disk::Disk;
use crate::support::case;
use crate::support::files::{SidFile, SpdFile};
use crate::support::worlds::Recipe;

/// Tiles whose names would end a comment, a string or a line, or clash, if they were not minded.
fn oddly_named() -> Level {
    let names = [
        r#"a\";rts"#,
        "a-rts",
        "A_RTS_2",
        "/*",
        "{",
        r"\\",
        "Åø…",
        "стена",
        r"\u0000\u001a",
        "9",
        "at",
    ];
    let tile = |name| format!("[tiles.\"{name}\"]\nart = '''\n{}'''\n", "#.#.#.#.\n".repeat(8));
    let text = format!(
        "format = 1\nmode = 'hires'\nbackground = [0]\nmap = '. 9'\n{}",
        names.map(tile).concat()
    );
    Level::from_toml(&text, |_| Err(io::ErrorKind::NotFound.into())).unwrap()
}

fn named<const N: usize>(levels: [Level; N]) -> Vec<NamedLevel> {
    levels.into_iter().map(|level| NamedLevel::new("a level", level)).collect()
}

fn ship<const N: usize>(levels: [Level; N], settings: &Settings, extras: &Extras) -> Program {
    SHIP.build(&named(levels), settings, extras, &Options::default()).unwrap()
}

/// Between them, these take both ways at each choice in the engine.
pub(crate) fn programs() -> Vec<Program> {
    use {Axes::*, PanelPlace::*, Preset::*, SpriteCount::*};
    let tiled = |tile_size| Recipe { tile_size, ..Recipe::sized(20, 16) }.world().level();
    let cases = [
        (Level::built_in(), Colour, Both, None, 24, None),
        (case("materials.ctm"), Article, Both, Some((3, Bottom)), 255, None),
        (case("sky-all-11.ctm"), Fast, X, Some((8, Top)), 40, None),
        (case("tall.ctm"), Colour, Y, Some((12, Bottom)), 24, Some(Eight)),
        (tiled([5, 3]), Article, X, Some((1, Bottom)), 0, None),
        (tiled([8, 9]), Fast, Both, None, 100, None),
        (tiled([4, 4]), Article, Y, None, 1, None),
        (oddly_named(), Colour, X, None, 24, None),
        (Level::built_in(), Colour, Both, None, 24, Some(Sixteen)),
        (case("materials.ctm"), Colour, Both, Some((3, Bottom)), 24, Some(Sixteen)),
        (case("materials.ctm"), Article, X, Some((4, Top)), 0, Some(TwentyFour)),
        (tiled([2, 2]), Fast, X, Some((5, Bottom)), 24, Some(TwentyFour)),
    ];
    let programs = cases.map(|(level, preset, axes, panel, stars, sprites)| {
        let (mut settings, mut extras) = (Settings::default(), Extras::default());
        (settings.preset, settings.axes, settings.stars) = (preset, axes, stars);
        (settings.ship, settings.panel) = (stars > 0, panel.map(|(rows, _)| Panel::new(rows)));
        settings.panel.iter_mut().zip(panel).for_each(|(panel, (_, at))| panel.at = at);
        extras.sprites = sprites;
        ship([level], &settings, &extras)
    });
    let mistaken = [Mistake::SingleBuffer, Mistake::LateColour].map(|mistake| {
        let mut settings = Settings::default();
        settings.mistakes.push(mistake);
        Program::new(&case("materials.ctm"), &settings).unwrap()
    });
    let with_files = [(0x1000, 0x35, Bottom, None), (0x9000, 0xfb, Top, Some(TwentyFour))];
    let with_files = with_files.map(|(load, zero_page, at, sprites)| {
        let (mut settings, mut extras) = (Settings::default(), Extras::default());
        let mut panel = Panel::new(3);
        (panel.at, settings.axes) = (at, if at == Top { X } else { Both });
        (settings.panel, extras.sprites, extras.markers) = (Some(panel), sprites, true);
        settings.sprite_art = SpriteArt::read(&SpdFile::new(70).bytes()).ok();
        extras.tune = Tune::read(&SidFile::counting(load, zero_page, None).bytes()).ok();
        extras.screens = named([tiled([1, 1])]);
        ship([tiled([2, 2]), tiled([2, 2])], &settings, &extras)
    });
    programs
        .into_iter()
        .chain(mistaken)
        .chain(with_files)
        .chain(with_depth())
        .chain([Program::example(), upward_example()])
        .collect()
}

/// Between them, these take both ways at each choice about seams, layers, bullets and the backdrop.
fn with_depth() -> [Program; 5] {
    use {Axes::*, Preset::*};
    let cases = [
        (Wrap::Both, Colour, Both, 3, 3, false),
        (Wrap::X, Fast, X, 2, 2, true),
        (Wrap::Y, Article, Y, 3, 0, false),
        (Wrap::None, Article, Both, 1, 16, false),
        (Wrap::X, Colour, X, 3, 0, false),
    ];
    cases.map(|(wrap, preset, axes, star_layers, bullets, plain_bullets)| {
        let (mut settings, mut extras, mut selection) =
            (Settings::default(), Extras::default(), Selection::default());
        (settings.preset, settings.axes, settings.star_layers, selection.wrap) =
            (preset, axes, star_layers, Some(wrap));
        settings.fixed_colour = (preset, axes) == (Colour, X);
        (extras.bullets, extras.plain_bullets, extras.markers) = (bullets, plain_bullets, true);
        let level = Level::station().project().level(&selection).unwrap();
        if preset == Article {
            extras.screens = named([Level::built_in()]);
        }
        ship([level], &settings, &extras)
    })
}

/// It takes the other way at most choices in the example's source.
fn upward_example() -> Program {
    let (mut settings, mut extras) = (Settings::default(), Extras::default());
    let mut options = Options::default();
    settings.sprite_art = Some(SpriteArt::read(&SpdFile::new(9).bytes()).unwrap());
    extras.tune = Some(Tune::read(&SidFile::counting(0x1000, 0xfb, None).bytes()).unwrap());
    extras.screens = named([case("tall.ctm")]);
    (extras.sprites, options.chooses_panel) = (Some(SpriteCount::Eight), false);
    EXAMPLE.build(&named([case("tall.ctm")]), &settings, &extras, &options).unwrap()
}

pub(crate) fn exported(program: &Program, assembler: Assembler) -> Disk {
    let disk = Disk::new();
    disk.export(program, assembler);
    disk
}

pub(crate) fn plain() -> Program {
    Program::new(&case("materials.ctm"), &Settings::default()).unwrap()
}

fn lines_of(file: &SourceFile) -> Lines<'_> {
    str::from_utf8(&file.bytes).unwrap().lines()
}

fn main_of(assembler: Assembler) -> &'static str {
    if assembler == Assembler::Ca65 { "main.s" } else { "main.asm" }
}

fn gives_the_exported_bytes(assembler: Assembler) {
    for (number, program) in programs().iter().enumerate() {
        let built = exported(program, assembler).build(assembler);
        let built = built.unwrap_or_else(|said| panic!("program {number}:\n{said}"));
        assert!(built == program.prg(), "program {number}");
    }
}

/// `fill` is the dialect's directive for so many bytes of a value.
fn has_room_after_main_up_to_the_chips(assembler: Assembler, fill: &str) {
    let (program, main) = (plain(), main_of(assembler));
    let (disk, mut prg) = (exported(&program, assembler), program.prg());
    let room = 0xd000 - 0x0801 - (prg.len() - 2);
    disk.edit(main, |text| format!("{text}        {fill} {room}, 7\n"));
    prg.extend(vec![7; room]);
    assert!(disk.build(assembler).unwrap() == prg);

    disk.edit(main, |text| format!("{text}        nop\n"));
    assert!(disk.build(assembler).unwrap_err().contains("Shorten your code and data"));
}

fn builds_without_the_ship(assembler: Assembler) {
    let (program, main) = (plain(), main_of(assembler));
    let disk = exported(&program, assembler);
    for name in ["ship", "ship_art"] {
        disk.delete(&main.replace("main", name));
    }
    disk.edit(main, |text| {
        let text = text.replace("jmp ship_start", "rts").replace("jmp ship_frame", "rts");
        text.split_inclusive('\n').filter(|line| !line.contains("\"ship")).collect()
    });
    assert!(disk.build(assembler).unwrap().len() < program.prg().len() - 1000);
}

/// A program with every setting that brings a name in release 0.3.0.
pub(crate) fn with_all_of_0_3_0() -> Program {
    let (mut settings, mut extras) = (Settings::default(), Extras::default());
    settings.panel = Some(Panel::new(3));
    settings.sprite_art = Some(SpriteArt::read(&SpdFile::new(8).bytes()).unwrap());
    extras.tune = Some(Tune::read(&SidFile::counting(0x1000, 0xfb, None).bytes()).unwrap());
    (extras.sprites, extras.markers) = (Some(SpriteCount::Sixteen), true);
    extras.screens = named([case("tall.ctm")]);
    ship([case("materials.ctm"), case("materials.ctm")], &settings, &extras)
}

/// Its main file names all of that release's interface.
fn folder_from_release_0_3_0(assembler: Assembler) -> Disk {
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/folder-0.3.0");
    let disk = Disk::copy_of(&kept.join(assembler.name()));
    disk.export(&with_all_of_0_3_0(), assembler);
    disk
}

fn scrolls(disk: &Disk, assembler: Assembler) {
    let mut game = Game::new(&disk.build(assembler).unwrap(), VideoStandard::Pal).unwrap();
    (0..100).for_each(|_| game.step(Joystick::empty()).unwrap());
    assert!(game.report().unwrap().step_cycles(Step::Flip) > 0, "it does not scroll");
}

/// Every word in the code of the generated files, with and without its `ss_`, that 0.3.0 left free.
fn free_names(program: &Program, assembler: Assembler) -> BTreeSet<String> {
    let words = |text: &str| -> Vec<String> {
        let code = text.lines().filter_map(|line| line.split("//").next()?.split(';').next());
        let words = code.flat_map(|it| it.split(|it: char| !it.is_alphanumeric() && it != '_'));
        words.map(|word| word.trim_start_matches("ss_").into()).collect()
    };
    let kept = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/folder-0.3.0/acme/main.asm");
    let mut taken = words(&fs::read_to_string(kept).unwrap());
    // The kept file does not name the macros of the interface.
    taken.extend(words("set_word copy_word add_word"));
    // These are the assemblers' own.
    taken.extend(words(
        "scrcode else true false null floor mod var XOR __MAIN_START__ __MAIN_LAST__",
    ));
    let generated = program.source(assembler).into_iter().filter(|file| file.is_generated);
    let is_free = |word: &String| {
        let is_name = word.starts_with(char::is_alphabetic) && !word.starts_with("TILE_");
        is_name && word.len() > 3 && !taken.contains(word)
    };
    generated.flat_map(|file| words(&file.text())).filter(is_free).collect()
}

fn lets_a_game_use_the_engines_names(assembler: Assembler) {
    let (disk, main) = (folder_from_release_0_3_0(assembler), main_of(assembler));
    let (mut prg, plain_main) = (disk.build(assembler).unwrap(), disk.read(main));
    let names = free_names(&with_all_of_0_3_0(), assembler);
    assert!(["frame", "flip", "scratch", "RASTER"].iter().all(|&it| names.contains(it)));
    prg.extend(vec![0xea; names.len()]);
    let (label, as_macro) = match assembler {
        Assembler::Acme => ("@ nop\n", "!macro @ {\n nop\n}\n +@\n"),
        Assembler::Ca65 => ("@: nop\n", ".macro @\n nop\n.endmacro\n @\n"),
        _ => ("@: nop\n", ".macro @() {\n nop\n}\n @()\n"),
    };
    for pattern in [label, as_macro] {
        let code: String = names.iter().map(|name| pattern.replace('@', name)).collect();
        disk.write(main, plain_main.clone() + &code);
        assert!(disk.build(assembler).unwrap() == prg);
    }
}

/// A tune may lie past the game, but not at a tracker's usual address.
fn refuses_blocks_that_overlap(assembler: Assembler, fill: &str) {
    let build = |address: &str| {
        let (disk, mut start) = (exported(&plain(), assembler), format!("* = {address}"));
        if assembler == Assembler::Ca65 {
            disk.edit("game.cfg", |text| {
                text.replace("#   TUNE", "TUNE").replace("$c000", address)
            });
            start = ".segment \"TUNE\"".into();
        }
        disk.edit(main_of(assembler), |text| format!("{text} {start}\n {fill} 3000, $60\n"));
        disk.build(assembler)
    };
    assert!(build("$c000").unwrap()[0xc000 - 0x07ff..] == [0x60; 3000]);
    let last_byte = format!("${:x}", 0x07ff + plain().prg().len() - 1);
    for address in ["$1000", &last_byte] {
        let said = build(address).unwrap_err();
        assert!(said.contains("Error"), "{said}");
    }
}

fn writes_a_label_file(assembler: Assembler, name: &str) {
    let disk = exported(&plain(), assembler);
    disk.build(assembler).unwrap();
    let labels = disk.read(name);
    let address = |name: &str| {
        let line = labels.lines().find(|line| line.ends_with(&format!(" .{name}")))?;
        u16::from_str_radix(line.split_whitespace().nth(1)?.trim_start_matches("C:"), 16).ok()
    };
    assert_eq!([address("joystick"), address("camera_x")], [Some(2), Some(9)]);
    assert!(["game_frame", "camera_move", "ss_flip"].iter().all(|it| address(it) > Some(0x0801)));
}

fn works(assembler: Assembler, fill: &str, label_file: &str) {
    has_room_after_main_up_to_the_chips(assembler, fill);
    builds_without_the_ship(assembler);
    scrolls(&folder_from_release_0_3_0(assembler), assembler);
    lets_a_game_use_the_engines_names(assembler);
    refuses_blocks_that_overlap(assembler, fill);
    writes_a_label_file(assembler, label_file);
    gives_the_exported_bytes(assembler);
}

#[test]
#[ignore = "needs ACME"]
fn acme_builds_the_folder() {
    works(Assembler::Acme, "!fill", "game.lbl");
}

#[test]
#[ignore = "needs cc65"]
fn ca65_builds_the_folder() {
    works(Assembler::Ca65, ".res", "game.lbl");
}

#[test]
#[ignore = "needs Java, and the path of KickAss.jar in KICKASS_JAR"]
fn kickassembler_builds_the_folder() {
    works(Assembler::KickAssembler, ".fill", "main.vs");
}

#[test]
#[ignore = "needs ACME"]
fn an_old_acme_is_told_so() {
    let disk = exported(&plain(), Assembler::Acme);
    let said = disk.run("acme --dialect 0.94.12 -f cbm -o game.prg main.asm").unwrap_err();
    assert!(said.contains("too old") && said.lines().count() == 1, "{said}");
}

#[test]
#[ignore = "needs ACME"]
fn acme_refuses_a_tune_in_the_engine_without_strict_segments_too() {
    let disk = exported(&plain(), Assembler::Acme);
    disk.edit("main.asm", |text| text + " * = $1000\n !fill 3000, $60\n");
    let said = disk.run("acme -f cbm -o game.prg main.asm").unwrap_err();
    assert!(said.contains("lies in the engine") && !disk.has("game.prg"), "{said}");
}

#[test]
#[ignore = "needs cc65"]
fn ca65_checks_ranges_and_aligns() {
    let disk = exported(&plain(), Assembler::Ca65);
    disk.edit("main.s", |text| text + " nop\n .align 256\n .byte 77\n");
    let prg = disk.build(Assembler::Ca65).unwrap();
    assert_eq!((prg.last(), (0x07ff + prg.len() - 1) % 256), (Some(&77), 0));
    disk.edit("main.s", |text| text + " lda #300\n");
    assert!(disk.build(Assembler::Ca65).unwrap_err().contains("Range error"));
}

#[test]
fn only_tiles_have_symbols_that_start_like_theirs() {
    for file in programs()
        .iter()
        .flat_map(|it| it.source(Assembler::Acme))
        .filter(|it| it.name != "level.asm")
    {
        assert!(!file.text().contains("\nTILE_"), "{}", file.name);
    }
}

#[test]
fn the_zero_page_segment_of_ca65_lies_above_the_examples_variables() {
    let files = Program::example().source(Assembler::Ca65);
    let layout = &files.iter().find(|file| file.name == "game.cfg").unwrap().text();
    assert!(layout.contains("start = $00f3, size = $0d;"), "{layout}");
    let lines = files.iter().filter(|file| !file.is_generated).flat_map(lines_of);
    let variables = lines.filter(|line| line.starts_with(char::is_lowercase));
    let addresses = variables.filter_map(|line| line.split_once("= $")?.1.split(' ').next());
    assert_eq!(addresses.filter(|it| it.len() == 2).max(), Some("f1"));
}

/// This needs no KickAssembler, so it also runs where its jar is missing.
#[test]
fn no_name_is_used_outside_the_if_that_hides_it_from_kickassembler() {
    for program in [Program::example(), upward_example(), plain()] {
        let files = program.source(Assembler::KickAssembler);
        let code = files.iter().filter(|file| file.name.ends_with(".asm"));
        let lines = code.flat_map(lines_of).filter_map(|it| it.split("//").next());
        let (mut depth, mut hidden, mut outside) = (0, BTreeSet::new(), BTreeSet::new());
        for line in lines {
            let mut words = line.split(|it: char| !it.is_alphanumeric() && it != '_');
            if depth == 0 {
                outside.extend(words);
            } else if [".const", ".label", ".macro"].iter().any(|it| line.starts_with(it)) {
                hidden.extend(words.nth(2));
            } else if line.starts_with(char::is_alphabetic) {
                hidden.extend(words.next());
            }
            if depth > 0 || line.starts_with(".if") {
                depth += line.matches('{').count() as i32 - line.matches('}').count() as i32;
            }
        }
        assert_eq!(hidden.intersection(&outside).next(), None);
    }
}
