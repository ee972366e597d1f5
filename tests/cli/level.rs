//! `map`, `info` and `new`.

use std::fs;

use serde_json::{Value, json};
use softscroll::level::Level;
use softscroll::vic::PALETTE;

use crate::pictures::{enlarged, png};
use crate::shell::{Shell, world};

fn whole_level() -> Vec<u8> {
    let world = world();
    (0..720 * 480).map(|at| world.pixel(at % 720, at / 720, None)).collect()
}

#[test]
fn map_is_every_pixel_of_the_level_and_no_star() {
    let (shell, expected) = (Shell::new(), whole_level());
    assert!(shell.run("map level.toml --out -") == expected);
    shell.run("map level.toml --out map.IDX");
    assert!(shell.read("map.IDX") == expected);

    shell.run("map level.toml --out map.png");
    let picture = png(&shell.read("map.png"));
    assert_eq!((picture.size, &*picture.palette), ([720, 480], PALETTE.as_flattened()));
    assert!(picture.pixels == expected);
}

#[test]
fn map_scales() {
    let (shell, expected) = (Shell::new(), enlarged(&whole_level(), 720, 2));
    assert!(shell.run("map level.toml --scale 2 --out -") == expected);
    shell.run("map level.toml --scale 2 --out map.png");
    let picture = png(&shell.read("map.png"));
    assert!(picture.size == [1440, 960] && picture.pixels == expected);
}

#[test]
fn with_no_level_it_is_the_built_in_one() {
    let (shell, level) = (Shell::new(), Level::built_in());
    assert_eq!(shell.run("map --out -").len() as u32, 64 * level.width() * level.height());
    assert_eq!(shell.print("info"), format!("{}\n", level.info()));
}

#[test]
fn binaries_are_found_beside_their_level_in_any_letter_case() {
    let shell = Shell::new();
    fs::create_dir(shell.path("my game")).unwrap();
    for name in ["level.toml", "chars.bin", "tiles.bin", "map.bin", "colours.bin"] {
        let moved = shell.path("my game").join(name.to_uppercase());
        fs::rename(shell.path(name), moved).unwrap();
    }
    assert!(shell.run("map 'my game/LEVEL.TOML' --out -") == whole_level());
}

#[test]
fn info_describes_the_level_in_words_or_json() {
    let shell = Shell::new();
    assert!(shell.print("info level.toml").contains("90x60 chars"));
    let info: Value = serde_json::from_str(&shell.print("info level.toml --json")).unwrap();
    let facts = ["format", "mode", "width", "height", "colouring"].map(|key| &info[key]);
    assert_eq!(json!(facts), json!(["raw", "multicolour", 90, 60, "char"]));
}

#[test]
fn new_writes_a_level_that_plays_and_never_replaces_a_file() {
    let shell = Shell::new();
    let (_, said) = shell.run_with_notices("new mine.toml");
    assert!(said.contains("mine.toml"));
    shell.run("render mine.toml --out first.png");
    shell.refuses("new level.toml", 1, &["level.toml", "already exists"]);
    shell.refuses("new mine.ctm", 2, &["mine.ctm", ".toml"]);
}

#[test]
fn a_bad_level_is_refused_with_its_name_and_the_cause() {
    let shell = Shell::new();
    fs::create_dir(shell.path("folder.ctm")).unwrap();
    fs::remove_file(shell.path("map.bin")).unwrap();
    shell.write("half.ctm", b"CTM\x08");
    shell.write("typo.toml", "format = 1\nmode = = 3\n");
    for (level, cause) in [
        ("none.ctm", "no such file"),
        ("folder.ctm", "a folder"),
        ("chars.bin", "not a level"),
        ("half.ctm", "cut"),
        ("typo.toml", "line 2"),
        ("level.toml", "map.bin"),
    ] {
        for command in ["info", "map --out a.png", "render --out a.png"] {
            shell.refuses(&format!("{command} {level}"), 1, &[&format!("{level}: "), cause]);
        }
    }
}

fn shell_with(case: &str) -> Shell {
    let (shell, folder) = (Shell::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/cases"));
    shell.write(case, fs::read(format!("{folder}/{case}")).unwrap());
    shell
}

#[test]
fn a_map_of_too_many_shapes_is_described_whole_and_opens_a_room_at_a_time() {
    let (shell, file) = (shell_with("rooms-300-shapes.ctm"), "rooms-300-shapes.ctm");
    let (report, said) = shell.run_with_notices(&format!("info {file}"));
    assert!(String::from_utf8(report).unwrap().contains("too many"));
    shell.refuses(&format!("render {file} --out a.png"), 1, &["256", "--region"]);
    let region = &said[said.find("--region").unwrap()..];
    for command in ["info", "map --out a.png", "render --out a.png", "budget"] {
        shell.run_with_notices(&format!("{command} {file} {region}"));
    }
}

#[test]
fn a_start_counts_from_the_whole_level_whatever_the_region() {
    let (shell, render) = (Shell::new(), "render level.toml --start 20,15 --out -");
    assert!(shell.run(render) == shell.run(&format!("{render} --region 10,10,60,40")));
}

#[test]
fn the_sky_that_a_notice_suggests_gives_stars() {
    let shell = shell_with("sky-all-01.ctm");
    let render =
        |more: &str| shell.run_with_notices(&format!("render sky-all-01.ctm --out - {more}"));
    let (starless, said) = render("");
    let sky = said[said.find("--sky").unwrap()..].lines().next().unwrap();
    let (starry, said) = render(sky);
    assert!(starry != starless && !said.contains("--sky"), "{said}");
    assert!(said.contains("--panel 7 --axes x or --panel 8 --panel-at top --axes x"), "{said}");
    assert!(shell.print(&format!("info sky-all-01.ctm {sky}")).contains("all-01"));
    shell.refuses("info sky-all-01.ctm --sky 9999,0", 1, &["9999,0", "--sky"]);
}

#[test]
fn station_names_the_second_built_in_level_and_does_not_go_with_a_file() {
    let shell = Shell::new();
    let info: serde_json::Value =
        serde_json::from_str(&shell.print("info --station --json")).unwrap();
    assert_eq!([&info["wrap"], &info["backdrop"]], ["both", "12,10,4,2"]);
    shell.refuses("info level.toml --station", 2, &["--station", "level's file"]);
}

#[test]
fn a_region_that_cannot_wrap_is_refused_with_one_that_can() {
    let shell = Shell::new();
    shell.refuses("info --station --region 1,0,45,31", 1, &["whole tiles", "--region 0,0,44,30"]);
    assert!(shell.print("info --station --region 0,0,44,30").contains("Wrap:        both"));
    shell.refuses("info level.toml --backdrop 0,0,3,1", 1, &["sides of 1, 2 or 4", "--backdrop"]);
}
