//! Tunes, sprites, further levels and screens.

use serde_json::Value;
use softscroll::demo::Settings;
use softscroll::export::Extras;
use softscroll::export::NamedLevel;
use softscroll::games::SHIP;
use softscroll::level::{Region, Selection};
use softscroll::sprite_art::SpriteArt;
use softscroll::tune::Tune;

use crate::shell::{Shell, world};
use crate::support::case_project;
use crate::support::files::{SidFile, SpdFile};

/// It has `my.sid` with three songs, and `my.spd` with 12 sprites.
pub(crate) fn shell() -> Shell {
    let shell = Shell::new();
    shell.write("my.sid", SidFile::counting(0x1000, 0xfb, None).bytes());
    shell.write("my.spd", SpdFile::new(12).bytes());
    shell
}

#[test]
fn info_describes_tunes_and_sheets() {
    let shell = shell();
    let json =
        |name| serde_json::from_slice::<Value>(&shell.run(&format!("info {name} --json"))).unwrap();
    assert_eq!(json("my.spd")["sprites"], 12);
    assert_eq!(json("my.sid")["songs"], 3);
    shell.write("MY TUNE.SID", shell.read("my.sid"));
    assert!(shell.print("info 'MY TUNE.SID'").contains("Test tune"));
    shell.refuses("info my.spd --sky blank", 2, &["--sky"]);
}

#[test]
fn the_example_takes_a_level_its_files_and_its_settings_in_every_command() {
    let shell = shell();
    let flags = "level.toml --example --tune my.sid --sprite-art my.spd --no-materials \
        --preset colour --panel 6 --sprites 8";
    let run = |line: &str| {
        let (output, notices) = shell.run_with_notices(line);
        let summary = r#"6 rows, the preset "colour" and 8 sprites. Materials are not used."#;
        assert!(notices.contains(summary), "{line}: {notices}");
        output
    };
    run(&format!("export {flags} --out game.prg --source game"));
    run(&format!("budget {flags} --frames 150"));
    let flight = "--joy 60:F,62:R --skip 150 --out -";
    let picture = shell.run(&format!("render game.prg {flight}"));
    assert!(run(&format!("render {flags} {flight}")) == picture);
    assert!(run(&format!("render game {flight}")) == picture);
    shell.refuses("export level.toml --out game.prg --source game", 1, &["add --example"]);
    shell.refuses("export level.toml --out other.prg --source game.prg", 1, &["needs a folder"]);
}

#[test]
fn a_cut_or_foreign_file_is_refused_by_name() {
    let shell = shell();
    shell.write("cut.sid", &shell.read("my.sid")[..50]);
    shell.write("cut.spd", &shell.read("my.spd")[..100]);
    for (arguments, words) in [
        ("--tune cut.sid", ["cut.sid", "cut short"]),
        ("--sprite-art cut.spd", ["cut.spd", "cut short"]),
        ("--tune my.spd", ["my.spd", ".sid"]),
        ("--sprite-art my.sid", ["my.sid", "SpritePad"]),
        ("--level my.sid", ["my.sid", "not a level"]),
        ("--screen gone.ctm", ["gone.ctm", "no such file"]),
        ("my.sid", ["my.sid", "--tune"]),
        ("my.spd", ["my.spd", "--sprite-art"]),
    ] {
        for command in ["", "budget", "render --out a.png", "export --out a.prg"] {
            shell.refuses(&format!("{command} {arguments}"), 1, &words);
        }
    }
    shell.write("high.sid", SidFile::new(0xe000, &[], &[]).bytes());
    shell.refuses("export --tune high.sid --out a.prg", 1, &["high.sid: ", "$e000"]);
    shell.refuses("info cut.spd", 1, &["cut.spd", "cut short"]);
}

#[test]
fn a_setting_needs_its_file_and_must_lie_in_it() {
    let shell = shell();
    for (arguments, status, word) in [
        ("--song 2", 2, "--tune FILE"),
        ("--ship-sprite 2", 2, "--sprite-art FILE"),
        ("--sprite-range 0,3", 2, "--sprite-art FILE"),
        ("--tune my.sid --song 0", 2, "from 1"),
        ("--tune my.sid --song 4", 1, "try --song 3"),
        ("--sprite-art my.spd --ship-sprite 12", 1, "0 to 11"),
        ("--sprite-art my.spd --sprite-range 5,4", 2, "first number"),
        ("--sprite-art my.spd --sprite-range 5,12", 1, "0 to 11"),
        ("--sprite-art my.spd --sprite-range 5,9 --ship-sprite 2", 1, "try --ship-sprite 5"),
        ("--effect cytron --tune my.sid", 2, "--tune does not apply"),
    ] {
        shell.refuses(&format!("render --out a.png {arguments}"), status, &[word]);
    }
}

#[test]
fn the_ship_has_the_same_number_in_any_range_and_a_tune_changes_no_picture() {
    let shell = shell();
    let picture = |more| shell.run(&format!("render --sprite-art my.spd {more} --out -"));
    let seventh = picture("--ship-sprite 7");
    assert!(seventh != picture("") && picture("") != shell.run("render --out -"));
    assert!(seventh == picture("--ship-sprite 7 --sprite-range 5,9"));
    assert!(seventh == picture("--sprite-range 7,9"));
    assert!(seventh == picture("--ship-sprite 7 --tune my.sid"));
}

#[test]
fn every_file_and_setting_reaches_the_export_which_prints_its_memory() {
    let shell = shell();
    shell.write("title.ctm", include_bytes!("../data/cases/materials.ctm"));
    let (_, said) = shell.run_with_notices(
        "export level.toml --region 0,0,50,30 --tune my.sid --song 2 --sprite-art my.spd --markers \
         --sprite-range 2,9 --ship-sprite 5 --level level.toml --screen title.ctm --out a.prg",
    );
    let (mut settings, mut extras, mut part) =
        (Settings::default(), Extras::default(), Selection::default());
    settings.sprite_art = SpriteArt::read(&shell.read("my.spd")).unwrap().part(2..=9).ok();
    settings.ship_sprite = Some(3);
    (extras.tune, extras.song, extras.markers) =
        (Tune::read(&shell.read("my.sid")).ok(), Some(2), true);
    let title = case_project("materials.ctm").level(&part).unwrap();
    extras.screens.push(NamedLevel::new("title.ctm", title));
    part.region = Some(Region { corner: Default::default(), width: 50, height: 30 });
    let level = world().level().project().level(&part).unwrap();
    let levels = [level, world().level()].map(|level| NamedLevel::new("level.toml", level));
    let program = SHIP.build(&levels, &settings, &extras, &Default::default()).unwrap();
    assert!(shell.read("a.prg") == program.prg());

    let free = program.memory().into_iter().find(|block| block.is_free).unwrap();
    let free = format!("{} bytes are free", free.last - free.first + 1);
    assert!(said.contains("$1000-$10") && said.contains(&free), "{said}");
}

#[test]
fn a_sheet_that_is_too_big_is_offered_a_range_that_fits_and_has_the_ship() {
    let shell = shell();
    shell.write("big.spd", SpdFile::new(900).bytes());
    for ship in ["", "--ship-sprite 400", "--ship-sprite 899"] {
        let export = format!("export --sprite-art big.spd --panel 3 {ship} --out a.prg");
        let said = String::from_utf8(shell.command(&export).output().unwrap().stderr).unwrap();
        let remedy = said.trim().rsplit_once(": ").unwrap().1.strip_suffix(" would fit").unwrap();
        assert!(said.contains("big.spd") && remedy.starts_with("--sprite-range"), "{said}");
        shell.run_with_notices(&format!("{export} {remedy}"));
    }
}

#[test]
fn a_tune_is_heard_in_a_wav_and_counted_in_the_budget() {
    let shell = shell();
    // The volume, a pitch, the sustain, and a sawtooth.
    let writes = [(0x18, 0x0f), (0x01, 0x20), (0x06, 0xf0), (0x04, 0x21)];
    let init = writes.map(|(register, value)| [0xa9, value, 0x8d, register, 0xd4]).concat();
    shell.write("note.sid", SidFile::new(0x1000, &init, &[0xea; 300]).bytes());
    shell.run_with_notices("render level.toml --tune note.sid --skip 60 --frames 10 --out a.wav");
    let samples = Vec::from_iter(
        shell.read("a.wav")[44..].as_chunks().0.iter().map(|&it| i16::from_le_bytes(it)),
    );
    assert!(samples.iter().any(|&it| it > 1000) && samples.iter().any(|&it| it < -1000));

    let left = |more| {
        let (json, _) = shell.run_with_notices(&format!("budget level.toml --json {more}"));
        serde_json::from_slice::<Value>(&json).unwrap()["pal"]["left_cycles"].as_i64().unwrap()
    };
    assert!(left("") - left("--tune note.sid") > 550);
}

#[test]
fn what_is_advised_for_a_game_of_several_levels_fits_them_all() {
    let shell = shell();
    // In its small region the first level cannot scroll, so the second has the slower frames.
    for first in ["", "--region 0,0,38,24"] {
        let export = format!(
            "export level.toml {first} --level level.toml --ntsc --reserve 3500 --out a.prg"
        );
        let said = String::from_utf8(shell.command(&export).output().unwrap().stderr).unwrap();
        let advice = said.trim().rsplit_once(": ").unwrap().1.strip_suffix(" would fit").unwrap();
        assert!(advice.contains("--preset article"), "{said}");
        for remedy in advice.split(" or ") {
            shell.run_with_notices(&format!("{export} {remedy}"));
        }
    }
}

#[test]
fn a_tune_for_two_sids_gets_a_notice() {
    let (shell, mut tune) = (shell(), SidFile::new(0x1000, &[0x8d, 0x20, 0xd4], &[]));
    (tune.version, tune.more_sids) = (3, [0x42, 0]);
    shell.write("two.sid", tune.bytes());
    for command in ["budget", "export --out a.prg", "export --out a.prg --source game"] {
        let (_, said) = shell.run_with_notices(&format!("{command} --tune two.sid"));
        assert_eq!(said.matches("two SIDs").count(), 1, "{said}");
    }
}

#[test]
fn info_describes_a_raw_tune() {
    let shell = Shell::new();
    shell.write("tone.prg", include_bytes!("../data/cases/tunes/tone.prg"));
    let info: Value = serde_json::from_str(&shell.print("info tone.prg --json")).unwrap();
    assert_eq!(info["songs"], 1);
}
