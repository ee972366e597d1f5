//! Levels on disk, as the program reads them.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

use softscroll::level::Level;
use tempfile::tempdir;

use crate::charpad_file::{BLANK, Colours, Project, VERSIONS, Version, shape};
use crate::{edited, raw, saved_on_windows};

fn run(command: &str, level: &Path, options: &[&str]) -> Output {
    let program = env!("CARGO_BIN_EXE_softscroll");
    Command::new(program).arg(command).arg(level).args(options).output().unwrap()
}

#[track_caller]
fn succeed(command: &str, level: &Path, options: &[&str]) -> Output {
    let output = run(command, level, options);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output
}

pub(crate) fn map(level: &Path) -> Vec<u8> {
    succeed("map", level, &["--out", "-"]).stdout
}

pub(crate) fn info(level: &Path) -> serde_json::Value {
    serde_json::from_slice(&succeed("info", level, &["--json"]).stdout).unwrap()
}

/// Returns the error that `map` prints, and checks that it is one line with the file's name and a
/// remedy.
#[track_caller]
pub(crate) fn refusal(level: &Path) -> String {
    let output = run("map", level, &["--out", "-"]);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
    assert!(message.contains(level.to_str().unwrap()) && message.contains("; "), "{message}");
    message
}

#[test]
fn every_version_opens_under_a_name_with_spaces_and_capitals() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("My Level 1.CTM");
    for (version, name) in VERSIONS {
        let project = Project::sample(version);
        fs::write(&path, project.to_bytes()).unwrap();
        assert_eq!(map(&path), project.pixels());
        let expected = serde_json::json!({
            "format": "charpad", "version": name, "mode": "multicolour", "colouring": "project",
            "width": 9, "height": 4, "tiles": 3, "tile_width": 3, "tile_height": 2,
            "shapes_used": 6, "free_codes": 250, "space_cells": 14, "space_percent": 39,
            "sky": "blank", "sky_colour": 6, "shapes_fit": true,
            "wrap": "none", "backdrop": null, "likely_backdrop": null, "likely_backdrop_percent": 0,
        });
        assert_eq!(info(&path), expected);
    }
}

#[test]
fn binaries_are_found_as_windows_would_find_them() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("Gfx")).unwrap();
    let names = ["MY GAME - CHARS.BIN", "Gfx/Tiles.bin", "Map (3x2).bin", "colours.bin"];
    for (name, binary) in names.into_iter().zip(raw::export(&raw::sample())) {
        fs::write(folder.path().join(name), binary).unwrap();
    }
    let path = folder.path().join("My Level.TOML");
    let text = edited(raw::TEXT, "\"tiles.bin\"", r"'gfx\tiles.bin'");
    fs::write(&path, saved_on_windows(&text)).unwrap();
    assert_eq!(map(&path), raw::sample().pixels());
}

#[test]
fn bad_files_exit_1_with_their_name_the_cause_and_a_remedy() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir(path("folder.ctm")).unwrap();
    fs::write(path("cut.ctm"), &Project::sample(Version::Nine).to_bytes()[..30]).unwrap();
    fs::write(path("alone.toml"), raw::TEXT).unwrap();
    File::create(path("huge.ctm")).unwrap().set_len(Level::MAX_FILE_BYTES + 1).unwrap();
    fs::write(path("folder.toml"), edited(raw::TEXT, "My Game - Chars.bin", "folder.ctm")).unwrap();
    fs::write(path("huge.toml"), edited(raw::TEXT, "My Game - Chars.bin", "huge.ctm")).unwrap();
    for (name, cause) in [
        ("missing.ctm", "no such file"),
        ("folder.ctm", "a folder"),
        ("cut.ctm", "cut short"),
        ("alone.toml", "line 4, column 11: there is no file `My Game - Chars.bin`"),
        ("huge.ctm", "64 MiB"),
        ("folder.toml", "line 4, column 11: `folder.ctm` is a folder;"),
        ("huge.toml", "line 4, column 11: `huge.ctm` is larger than the limit of 64 MiB;"),
    ] {
        assert!(refusal(&path(name)).contains(cause), "{name}");
    }
}

#[test]
fn levels_that_cannot_show_everything_play_with_one_notice() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("level.ctm");
    let with_space = |shapes| Project::of_chars((0..shapes).map(shape).chain([BLANK; 3]));
    let white = Project { backgrounds: [1; 4], ..with_space(2) };
    let colourful = Project { colours: Colours::Char(vec![2, 3, 0, 0, 0]), ..with_space(2) };
    for (project, options, notice) in [
        (&with_space(254), &[][..], None),
        (&with_space(255), &[], Some("no free code")),
        (&Project::of_chars([shape(0)]), &[], Some("almost no sky")),
        (&white, &[], Some("--star-colour")),
        (&white, &["--star-colour", "0"], None),
        (&colourful, &[], None),
        (&colourful, &["--preset", "fast"], Some("--preset colour")),
    ] {
        fs::write(&path, project.to_bytes()).unwrap();
        let output = succeed("render", &path, &[options, &["--out", "-"]].concat());
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.stdout.len(), 320 * 200);
        // These levels are one row high, so each is also offered a panel.
        let notices = said.lines().filter(|line| !line.contains("room for a panel"));
        assert_eq!(notices.count(), notice.iter().count(), "{said}");
        assert!(notice.is_none_or(|notice| said.contains(notice)), "{said}");
    }
}
