//! What the real toolchains make of a folder with a ready binary.

use std::{fs, path::PathBuf};

use softscroll::demo::{Joystick, Panel, Settings, Step};
use softscroll::export::{Assembler, Program, VideoStandard};
use softscroll::run::{Game, Labels};
use softscroll::vic::Frame;

use crate::assemblers::{exported, plain, programs, with_all_of_0_3_0};
use crate::disk::Disk;
use crate::support::case;

const YELLOW: u8 = 7;

fn data(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

fn main_of(assembler: Assembler) -> &'static str {
    if matches!(assembler, Assembler::Cc65 | Assembler::Oscar64) { "main.c" } else { "main.asm" }
}

/// Builds the folder, and flies it down and to the right with its own label file. Older releases of
/// C64Ass write no label file.
fn flown(disk: &Disk, assembler: Assembler, frames: usize) -> Game {
    let prg = disk.build(assembler).unwrap_or_else(|said| panic!("{said}"));
    let labels: Labels = match assembler {
        Assembler::C64Studio => Labels::default(),
        Assembler::Dasm => disk.read("game.sym").parse().unwrap(),
        _ => disk.read("game.lbl").parse().unwrap(),
    };
    let mut game = Game::new(&prg, VideoStandard::Pal).unwrap().with_labels(labels);
    (0..frames).for_each(|_| game.step(Joystick::RIGHT | Joystick::DOWN).unwrap());
    game
}

fn picture(game: &Game) -> Vec<u8> {
    let mut frame = Frame::new();
    game.draw(&mut frame);
    frame.pixels().into()
}

fn with_panel() -> Program {
    let mut settings = Settings::default();
    settings.panel = Some(Panel::new(3));
    Program::new(&case("materials.ctm"), &settings).unwrap()
}

fn starts_with_a_game_in_every_setting(assembler: Assembler) {
    let ships = programs().into_iter().filter(|it| it.check_assembler(assembler).is_ok());
    for (number, program) in ships.enumerate() {
        let game = flown(&exported(&program, assembler), assembler, 80);
        assert_eq!(game.faults(), [], "program {number}");
        let has_ball = picture(&game).windows(20).any(|row| row == [YELLOW; 20]);
        assert!(has_ball, "program {number}");
    }
}

fn scrolls_and_has_its_routines_named(assembler: Assembler) {
    for program in [plain(), with_all_of_0_3_0()] {
        let game = flown(&exported(&program, assembler), assembler, 80);
        let report = game.report().unwrap();
        assert!(report.step_cycles(Step::Flip) > 0, "it does not scroll");
        let names =
            Vec::from_iter(report.routines.iter().map(|it| it.name.trim_start_matches('_')));
        assert!(names.contains(&"game_frame") && names.contains(&"camera_move"), "{names:?}");
        // The tune has no labels, and its calls come after that of ss_play_tune.
        let is_named = |name: &&str| !name.contains(['+', '$']);
        assert!(names.contains(&"ss_play_tune") || names.iter().all(is_named), "{names:?}");
        assert!(
            game.scan()
                .routines
                .iter()
                .flatten()
                .any(|it| it.ends_with("game_frame") || it == "camera_move")
        );
    }
}

/// Each generated file in turn is that of another export.
fn refuses_the_names_of_another_export(assembler: Assembler) {
    let ours = plain().source(assembler);
    let differs =
        |name: &str, bytes: &[u8]| ours.iter().any(|it| it.name == name && it.bytes != bytes);
    let theirs =
        with_panel().source(assembler).into_iter().filter(|it| differs(&it.name, &it.bytes));
    let theirs = Vec::from_iter(theirs.filter(|it| it.is_generated));
    assert_eq!(theirs.len(), 2);
    for files in [&theirs[..1], &theirs[1..], &theirs] {
        let disk = exported(&plain(), assembler);
        files.iter().for_each(|file| disk.write(&file.name, &file.bytes));
        assert!(disk.build(assembler).is_err(), "{}", files[0].name);
    }
}

/// `block` is source for `SIZE` bytes.
fn has_room_up_to_the_end_of_its_memory(assembler: Assembler, block: &str) {
    let room = 0xd000 - 0x07ff - exported(&plain(), assembler).build(assembler).unwrap().len();
    let build = |size: usize| {
        let disk = exported(&plain(), assembler);
        let block = block.replace("SIZE", &size.to_string());
        disk.edit(main_of(assembler), |text| match text.split_once("; Your code and data") {
            Some((before, after)) => format!("{before}{block}\n;{after}"),
            None => format!("{text}{block}\n"),
        });
        disk.build(assembler)
    };
    // C needs some room for its stacks.
    let stacks = if main_of(assembler) == "main.c" { 1000 } else { 0 };
    assert!(build(room - stacks).unwrap().len() > room - stacks);
    assert!(build(room + 1).is_err());
}

fn builds_the_folder_of_release_0_4_0(assembler: Assembler) {
    let disk = Disk::copy_of(&data("folder-0.4.0").join(assembler.name()));
    disk.export(&with_all_of_0_3_0(), assembler);
    let game = flown(&disk, assembler, 80);
    assert!(game.faults().is_empty() && game.report().unwrap().step_cycles(Step::Flip) > 0);
}

fn works(assembler: Assembler, block: &str) {
    if assembler != Assembler::C64Studio {
        scrolls_and_has_its_routines_named(assembler);
    }
    refuses_the_names_of_another_export(assembler);
    has_room_up_to_the_end_of_its_memory(assembler, block);
    builds_the_folder_of_release_0_4_0(assembler);
    starts_with_a_game_in_every_setting(assembler);
}

/// `options` take the place of the `usual` one in the command.
fn passes_the_checks_in_c(assembler: Assembler, usual: &str, options: &[&str]) {
    let disk = exported(&with_all_of_0_3_0(), assembler);
    disk.write("main.c", fs::read(data("folder-0.4.0/checks.c")).unwrap());
    for option in options {
        let prg = disk.run(&assembler.command().replace(usual, option)).unwrap();
        let mut game = Game::new(&prg, VideoStandard::Pal).unwrap();
        (0..300).for_each(|_| game.step(Joystick::empty()).unwrap());
        let sprites = Vec::from_iter(game.scan().sprites.iter().map(|it| it.x));
        assert_eq!((sprites, game.faults()), (vec![100], &[][..]), "{option}");
    }
}

fn balls(assembler: Assembler) -> Game {
    let (disk, main) = (exported(&with_panel(), assembler), main_of(assembler));
    disk.write(main, fs::read(data("balls").join(main)).unwrap());
    flown(&disk, assembler, 200)
}

#[test]
#[ignore = "needs 64tass"]
fn tass64_builds_the_folder() {
    works(Assembler::Tass64, " .fill SIZE, 7");
}

#[test]
#[ignore = "needs dasm"]
fn dasm_builds_the_folder() {
    works(Assembler::Dasm, " ds SIZE, 7");
}

#[test]
#[ignore = "needs the path of C64Studio's C64Ass in C64ASS"]
fn c64studio_builds_the_folder() {
    works(Assembler::C64Studio, " !fill SIZE, 7");
}

#[test]
#[ignore = "needs cc65"]
fn cc65_builds_the_folder() {
    works(Assembler::Cc65, "const char block[SIZEu] = {7};");
}

#[test]
#[ignore = "needs the path of oscar64 in OSCAR64"]
fn oscar64_builds_the_folder() {
    works(Assembler::Oscar64, "__export const char block[SIZE] = {7};");
}

#[test]
#[ignore = "needs cc65"]
fn each_call_works_from_cc65_and_music_leaves_a_frame_alone() {
    passes_the_checks_in_c(Assembler::Cc65, "-Oirs", &["-Oirs", "-g"]);
}

#[test]
#[ignore = "needs the path of oscar64 in OSCAR64"]
fn each_call_works_from_oscar64_and_music_leaves_a_frame_alone() {
    passes_the_checks_in_c(Assembler::Oscar64, "-O2", &["-O2", "-O0", "-O1", "-O3", "-Os"]);
}

#[test]
#[ignore = "needs cc65"]
fn cc65_does_not_link_an_object_of_another_export() {
    let disk = exported(&plain(), Assembler::Cc65);
    disk.build(Assembler::Cc65).unwrap();
    disk.run("cl65 -c -o old.o main.c").unwrap();
    let link = Assembler::Cc65.command().replace("main.c", "old.o");
    disk.run(&link).unwrap();
    disk.export(&with_panel(), Assembler::Cc65);
    assert!(disk.run(&link).unwrap_err().contains("ss_export_"));
}

#[test]
#[ignore = "needs 64tass, and the path of oscar64 in OSCAR64"]
fn a_game_from_oscar64_costs_at_most_a_fifth_more_than_in_assembly() {
    let mut games = [Assembler::Tass64, Assembler::Oscar64].map(balls);
    // The game in C may take a frame longer to start.
    if picture(&games[0]) != picture(&games[1]) {
        games[1].step(Joystick::RIGHT).unwrap();
    }
    assert!(picture(&games[0]) == picture(&games[1]), "the two are not the same game");
    let [assembly, c] = games.map(|game| game.report().unwrap().game_cycles);
    assert!(5 * c <= 6 * assembly, "{c} cycles, and {assembly} in assembly");
}

#[test]
#[ignore = "needs the path of oscar64 in OSCAR64"]
fn a_fault_in_a_game_from_oscar64_has_its_address_and_routine() {
    let disk = exported(&plain(), Assembler::Oscar64);
    disk.edit("main.c", |text| text.replace("place_sprite(BALL);", "*(volatile char *)0xc2 = 0;"));
    let game = flown(&disk, Assembler::Oscar64, 30);
    let [fault] = game.faults() else { panic!("{:?}", game.faults()) };
    assert!(fault.address == 0xc2 && fault.to_string().contains("(game_frame+"), "{fault}");
}

#[test]
fn no_two_names_differ_only_in_letter_case() {
    let mut has_renamed_tile = false;
    for program in programs() {
        let files = program.source(Assembler::Tass64);
        let text =
            files.iter().find(|file| file.name == "names.asm").unwrap().text().to_lowercase();
        let definitions = text.lines().filter(|line| !line.starts_with(';'));
        let mut names =
            Vec::from_iter(definitions.filter_map(|line| line.split_whitespace().next()));
        names.sort_unstable();
        assert_eq!(names.windows(2).find(|pair| pair[0] == pair[1]), None);
        has_renamed_tile |= names.contains(&"tile_at_");
    }
    assert!(has_renamed_tile);
}

#[test]
fn the_label_file_of_each_toolchain_is_read() {
    let texts = [
        "camera_move\t= $0810\nUP\t\t= 1\n",
        "--- Symbol List (sorted by symbol)\r\n0.loop   0812  (R )\r\ncamera_move   0810   (R )\r\n",
        "camera_move =$0810; unused\r\n",
        "al 0810 .ss_code_of_camera_move\n",
    ];
    for text in texts {
        assert_eq!(text.parse::<Labels>().unwrap().describe(0x0813), "$0813 (camera_move+3)");
    }
    assert!("a cafe\n".parse::<Labels>().is_err());
}
