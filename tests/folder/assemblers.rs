//! What the three real assemblers make of a folder.

use std::{io, path::Path};

use softscroll::demo::{Axes, Joystick, Mistake, Panel, PanelPlace, Preset, Settings, Step};
use softscroll::export::{Assembler, Game, Program, VideoStandard};
use softscroll::level::Level;

use crate::disk::Disk;
use crate::support::case;
use crate::support::worlds::Recipe;

/// Tiles whose names would end a comment, a string or a line, or clash, if they were not minded.
fn oddly_named() -> Level {
    let names =
        [r#"a\";rts"#, "a-rts", "A_RTS_2", "/*", "{", r"\\", "Åø…", "стена", r"\u0000\u001a", "9"];
    let tile = |name| format!("[tiles.\"{name}\"]\nart = '''\n{}'''\n", "#.#.#.#.\n".repeat(8));
    let text = format!(
        "format = 1\nmode = 'hires'\nbackground = [0]\nmap = '. 9'\n{}",
        names.map(tile).concat()
    );
    Level::from_toml(&text, |_| Err(io::ErrorKind::NotFound.into())).unwrap()
}

/// Between them, these take both ways at each choice in the engine.
fn programs() -> Vec<Program> {
    use {Axes::*, PanelPlace::*, Preset::*};
    let tiled = |tile_size| Recipe { tile_size, ..Recipe::sized(20, 16) }.world().level();
    let cases = [
        (Level::built_in(), Colour, Both, None, 24),
        (case("materials.ctm"), Article, Both, Some((3, Bottom)), 255),
        (case("sky-all-11.ctm"), Fast, X, Some((8, Top)), 40),
        (case("tall.ctm"), Colour, Y, Some((12, Bottom)), 24),
        (tiled([5, 3]), Article, X, Some((1, Bottom)), 0),
        (tiled([8, 9]), Fast, Both, None, 100),
        (tiled([4, 4]), Article, Y, None, 1),
        (oddly_named(), Colour, X, None, 24),
    ];
    let programs = cases.map(|(level, preset, axes, panel, stars)| {
        let mut settings = Settings::default();
        (settings.preset, settings.axes, settings.stars) = (preset, axes, stars);
        (settings.ship, settings.panel) = (stars > 0, panel.map(|(rows, _)| Panel::new(rows)));
        settings.panel.iter_mut().zip(panel).for_each(|(panel, (_, at))| panel.at = at);
        Program::new(&level, &settings).unwrap()
    });
    let mistaken = [Mistake::SingleBuffer, Mistake::LateColour].map(|mistake| {
        let mut settings = Settings::default();
        settings.mistakes.push(mistake);
        Program::new(&case("materials.ctm"), &settings).unwrap()
    });
    programs.into_iter().chain(mistaken).chain([Program::example()]).collect()
}

fn exported(program: &Program, assembler: Assembler) -> Disk {
    let disk = Disk::new();
    disk.export(program, assembler);
    disk
}

fn plain() -> Program {
    Program::new(&case("materials.ctm"), &Settings::default()).unwrap()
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

/// Its main file names all of that release's interface.
fn builds_a_game_from_release_0_2_0(assembler: Assembler) {
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/folder-0.2.0");
    let (disk, mut settings) = (Disk::copy_of(&kept.join(assembler.name())), Settings::default());
    settings.panel = Some(Panel::new(3));
    disk.export(&Program::new(&case("materials.ctm"), &settings).unwrap(), assembler);
    let mut game = Game::new(&disk.build(assembler).unwrap(), VideoStandard::Pal).unwrap();
    (0..50).for_each(|_| game.step(Joystick::empty()).unwrap());
    assert!(game.report().unwrap().step_cycles(Step::Flip) > 0, "it does not scroll");
}

fn works(assembler: Assembler, fill: &str) {
    gives_the_exported_bytes(assembler);
    has_room_after_main_up_to_the_chips(assembler, fill);
    builds_without_the_ship(assembler);
    builds_a_game_from_release_0_2_0(assembler);
}

#[test]
#[ignore = "needs ACME"]
fn acme_builds_the_folder() {
    works(Assembler::Acme, "!fill");
}

#[test]
#[ignore = "needs cc65"]
fn ca65_builds_the_folder() {
    works(Assembler::Ca65, ".res");
}

#[test]
#[ignore = "needs Java, and the path of KickAss.jar in KICKASS_JAR"]
fn kickassembler_builds_the_folder() {
    works(Assembler::KickAssembler, ".fill");
}

#[test]
#[ignore = "needs ACME"]
fn an_old_acme_is_told_so() {
    let disk = exported(&plain(), Assembler::Acme);
    let said = disk.run("acme --dialect 0.94.12 -f cbm -o game.prg main.asm").unwrap_err();
    assert!(said.contains("too old") && said.lines().count() == 1, "{said}");
}

#[test]
fn only_tiles_have_symbols_that_start_like_theirs() {
    for file in programs().iter().flat_map(Program::source).filter(|it| it.name != "level.asm") {
        assert!(!file.text.contains("\nTILE_"), "{}", file.name);
    }
}
