//! A game that was begun in a folder from softscroll 0.1.0. Every hash here is of that release's
//! output, and must never change.

use std::{fs, io, path::PathBuf};

use softscroll::demo::{Axes, Mistake, Panel, Preset, Settings};
use softscroll::export::{Assembler, FolderNotice, Program};
use softscroll::level::{Level, Position, Region, Selection, Sky};
use softscroll::vic::Colour;

use crate::disk::Disk;
use crate::support::{case, case_project, sha256};

fn path(in_tests: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", in_tests].iter().collect()
}

/// Exported from `text-art.toml`, and then `main.asm` was edited.
fn kept_folder() -> Disk {
    Disk::copy_of(&path("data/folder-0.1.0"))
}

fn frozen(name: &str) -> Level {
    let text = fs::read_to_string(path("levels/format-1").join(name)).unwrap();
    Level::from_toml(&text, |_| Err(io::ErrorKind::NotFound.into())).unwrap()
}

fn selected(name: &str, select: impl Fn(&mut Selection)) -> Level {
    let mut selection = Selection::default();
    select(&mut selection);
    case_project(name).level(&selection).unwrap()
}

fn with(change: impl Fn(&mut Settings)) -> Settings {
    let mut settings = Settings::default();
    change(&mut settings);
    settings
}

fn export(disk: &Disk, level: &Level, settings: &Settings) -> Vec<FolderNotice> {
    disk.export(&Program::new(level, settings).unwrap(), Assembler::Acme)
}

#[test]
fn only_the_two_generated_files_are_written_and_they_are_as_they_were() {
    let (disk, level) = (kept_folder(), frozen("text-art.toml"));
    let update = disk.update(&Program::new(&level, &Settings::default()).unwrap(), None).unwrap();
    let as_kept = |name: &str| (name.to_owned(), disk.read(name).into_bytes());
    assert!(update.writes == [as_kept("constants.asm"), as_kept("level.asm")]);
    assert_eq!(update.notices, [FolderNotice::OldEngine]);
}

#[test]
fn other_levels_and_settings_give_what_that_release_gave() {
    let at = |column, row| Position { column, row };
    let region = Region { corner: at(3, 5), width: 20, height: 41 };
    let article = |stars| with(|it| (it.preset, it.stars) = (Preset::Article, stars));
    let mut low_down = article(60);
    low_down.start = Some(at(1, 30));
    for (level, settings, hash) in [
        (frozen("text-art.toml"), article(0), "43113ec4cf7441b9"),
        (
            frozen("ecm.toml"),
            with(|it| (it.preset, it.ship) = (Preset::Fast, false)),
            "09c58d4d04d06811",
        ),
        (
            frozen("ecm.toml"),
            with(|it| (it.multidirectional, it.seed, it.star_colour) = (true, 7, Colour::new(3))),
            "298398f71c93936f",
        ),
        (case("materials.ctm"), Settings::default(), "5ff9a740fa9842ed"),
        (case("sky-all-11.ctm"), with(|it| it.preset = Preset::Fast), "554032fe021be74f"),
        (case("tall.ctm"), low_down, "6138935478e796b1"),
        (
            selected("tall.ctm", |it| it.region = Some(region)),
            with(|it| it.start = Some(at(0, 10))),
            "01ddede3c8b6acf6",
        ),
    ] {
        let disk = kept_folder();
        export(&disk, &level, &settings);
        assert_eq!(&sha256(disk.read("level.asm").as_bytes())[..16], hash);
    }
}

#[test]
fn a_region_of_the_program_is_the_same_as_a_region_of_the_level() {
    let region = Region { corner: Position { column: 3, row: 5 }, width: 20, height: 41 };
    let settings = with(|it| it.start = Some(Position { column: 3, row: 15 }));
    let program = Program::of_region(&case("tall.ctm"), &settings, region).unwrap();
    let disk = kept_folder();
    disk.export(&program, Assembler::Acme);
    assert_eq!(&sha256(disk.read("level.asm").as_bytes())[..16], "01ddede3c8b6acf6");
}

#[test]
fn it_is_known_without_its_generated_files_and_with_windows_line_ends() {
    let (checkout, windows) = (kept_folder(), kept_folder());
    for name in ["level.asm", "constants.asm"] {
        checkout.delete(name);
        windows.edit(name, |text| text.replace('\n', "\r\n"));
    }
    windows.delete("edges.asm");
    for disk in [checkout, windows] {
        let notices = export(&disk, &frozen("ecm.toml"), &Settings::default());
        assert_eq!(notices, [FolderNotice::OldEngine]);
    }
}

#[test]
fn edited_constants_are_kept_aside() {
    let disk = kept_folder();
    disk.edit("constants.asm", |text| text + "LIVES = 3\n");
    export(&disk, &frozen("ecm.toml"), &Settings::default());
    assert!(disk.read("constants.edited.asm").ends_with("LIVES = 3\n"));
}

#[test]
fn a_solid_sky_gets_a_notice() {
    let notices = export(&kept_folder(), &case("sky-all-11.ctm"), &Settings::default());
    assert!(notices.contains(&FolderNotice::OldEngineNeedsBlankSky));
}

#[test]
fn what_that_engine_lacks_is_refused() {
    let plain = || frozen("text-art.toml");
    let solid = selected("sky-all-11.ctm", |it| it.sky = Some(Sky::Like(Position::default())));
    for (level, settings, lack) in [
        (plain(), with(|it| it.panel = Some(Panel::new(3))), "no panel"),
        (plain(), with(|it| it.axes = Axes::X), "both axes"),
        (plain(), with(|it| it.fixed_colour = true), "fixed colour"),
        (plain(), with(|it| it.mistakes = vec![Mistake::SingleBuffer]), "no mistakes"),
        (solid, Settings::default(), "blank sky"),
    ] {
        let error =
            kept_folder().update(&Program::new(&level, &settings).unwrap(), None).unwrap_err();
        assert!(error.to_string().contains(lack), "{error}");
    }
    let program = Program::new(&plain(), &Settings::default()).unwrap();
    let error = kept_folder().update(&program, Some(Assembler::Ca65)).unwrap_err();
    assert!(error.to_string().contains("written for ACME"), "{error}");
    let mut extras = softscroll::export::Extras::default();
    extras.markers = true;
    let program = Program::with_extras(&plain(), &Settings::default(), &extras).unwrap();
    let error = kept_folder().update(&program, None).unwrap_err();
    assert!(error.to_string().contains("or markers"), "{error}");
}

#[test]
#[ignore = "needs ACME"]
fn acme_builds_the_same_game_after_another_level_and_back() {
    let disk = kept_folder();
    export(&disk, &case("materials.ctm"), &with(|it| it.preset = Preset::Fast));
    let other = disk.build(Assembler::Acme).unwrap();
    export(&disk, &frozen("text-art.toml"), &Settings::default());
    let game = disk.build(Assembler::Acme).unwrap();
    assert_eq!(&sha256(&game)[..16], "83db27853f677a3c");
    assert_ne!(other, game);
}
