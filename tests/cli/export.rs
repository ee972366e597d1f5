//! `export` and `budget`. What the program shows is tested beside the library's `export` module.

use std::fs;

use serde_json::Value;
use softscroll::demo::{Preset, Settings};
use softscroll::export::{Assembler, Program};
use softscroll::level::{Position, Region, Selection};

use crate::shell::{Shell, world};

fn budget(shell: &Shell, arguments: &str) -> Value {
    let (json, _) = shell.run_with_notices(&format!("budget level.toml --json {arguments}"));
    serde_json::from_slice(&json).unwrap()
}

#[test]
fn export_writes_the_program_for_these_settings() {
    let (shell, mut settings) = (Shell::new(), Settings::default());
    (settings.preset, settings.stars) = (Preset::Article, 9);
    let region = Region { corner: Position { column: 3, row: 4 }, width: 50, height: 30 };
    let line =
        "export level.toml --preset article --stars 9 --region 3,4,50,30 --out 'my game.PRG'";
    let (_, said) = shell.run_with_notices(line);
    let mut part = Selection::default();
    part.region = Some(region);
    let level = world().level().project().level(&part).unwrap();
    let prg = Program::new(&level, &settings).unwrap().prg();
    assert!(shell.read("my game.PRG") == prg);
    assert!(said.contains(&format!("$0801 to ${:04x}", 0x0801 + prg.len() - 3)), "{said}");
}

#[test]
fn exporting_again_replaces_the_level_and_loses_none_of_the_users_code() {
    let shell = Shell::new();
    shell.run_with_notices("export --out new/a.prg --source new/game");
    shell.write("new/game/ship.asm", "; my own ship");
    shell.write("new/game/main.asm", shell.text("new/game/main.asm").replace('\n', "\r\n"));
    shell.write("new/game/level.asm", shell.text("new/game/level.asm") + "my_label\n");
    fs::remove_file(shell.path("new/game/stars.asm")).unwrap();

    let (_, said) = shell.run_with_notices("export level.toml --out a.prg --source new/game");
    assert!(said.contains("left ship.asm as") && said.contains("level.edited.asm"), "{said}");
    assert!(shell.text("new/game/level.edited.asm").ends_with("my_label\n"));
    for file in
        Program::new(&world().level(), &Settings::default()).unwrap().source(Assembler::Acme)
    {
        let expected = if file.name == "ship.asm" { "; my own ship".into() } else { file.text() };
        let text = shell.text(&format!("new/game/{}", file.name));
        assert!(text.lines().eq(expected.lines()), "{}", file.name);
    }
}

#[test]
fn a_folder_keeps_its_assembler() {
    let (shell, export) = (Shell::new(), "export level.toml --out a.prg --source game");
    shell.run_with_notices(&format!("{export} --assembler CA65"));
    shell.run_with_notices(&format!("{export} --stars 3"));
    assert!(shell.path("game/main.s").exists() && !shell.path("game/main.asm").exists());
    shell.refuses(&format!("{export} --assembler kickass"), 1, &["use --assembler ca65"]);
    shell.refuses("export --out a.prg --assembler acme", 2, &["--assembler", "--source"]);
}

#[test]
fn a_folder_with_a_ready_binary_is_exported_again_but_not_with_the_example() {
    let shell = Shell::new();
    shell.run_with_notices("export level.toml --out a.prg --source game --assembler oscar64");
    shell.run_with_notices("export game");
    let (_, said) = shell.run_with_notices("export game --stars 3");
    assert!(said.contains("deleted") && shell.text("game/softscroll.h").contains("camera_move"));
    let export = "export --example --out b.prg --source other --assembler dasm";
    shell.refuses(export, 1, &["only for ACME", "leave out --example"]);
}

#[test]
fn a_folder_whose_engine_has_no_checksums_is_left_as_it_is() {
    let shell = Shell::new();
    for name in ["main.asm", "constants.asm", "level.asm", "camera.asm"] {
        shell.write(name, "; An engine that its owner may have changed.\n");
    }
    shell.refuses("export level.toml --out a.prg --source .", 1, &["new folder", "copy your code"]);
}

#[test]
fn data_only_writes_the_level_alone() {
    let shell = Shell::new();
    shell.run_with_notices("export level.toml --data-only --out two.bin");
    let program = Program::new(&world().level(), &Settings::default()).unwrap();
    assert!(shell.read("two.bin") == program.level_data());
    shell.refuses("export level.toml --data-only --out two.prg", 2, &[".bin"]);
    shell.refuses("export level.toml --data-only --out map.bin", 1, &["an input"]);
    shell.refuses("export --data-only --out map.bin", 1, &["map.bin", "not exported level data"]);
    for (flag, words) in [("--scroll-colour", "RAM scrolls"), ("--fixed-colour", "not scroll;")] {
        let (_, said) = shell.run_with_notices(&format!("export {flag} --data-only --out two.bin"));
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn the_budget_has_the_playfield_and_counts_the_music() {
    let shell = Shell::new();
    let [quiet, loud] = ["", "--music 1000"].map(|it| budget(&shell, &format!("--panel 3 {it}")));
    let playfield = serde_json::json!({ "x": 7, "y": 4, "width": 304, "height": 161 });
    assert_eq!(quiet["playfield"], playfield);
    let [quiet, loud] = [quiet, loud].map(|it| it["pal"]["left_cycles"].as_i64().unwrap());
    assert!((990..1100).contains(&(quiet - loud)), "{quiet} and {loud}");
}

#[test]
fn a_refused_export_changes_nothing() {
    let shell = Shell::new();
    shell.write("a.prg", "an older game");
    shell.write("level.asm", "; someone's own level");
    for (arguments, status, word) in [
        ("--mistake no-erase", 1, "no-erase"),
        ("--stars 256", 1, "255"),
        ("--stars 200", 1, "cycles"),
        ("--reserve 9000", 1, "9000 reserved"),
        ("--region 90,0,40,25", 1, "90x60"),
        ("--region 0,0,0,25", 2, "--region"),
        ("--effect cytron", 2, "--effect"),
        ("--source .", 1, "level.asm"),
        ("--source map.bin", 1, "map.bin"),
    ] {
        shell.refuses(&format!("export level.toml --out a.prg {arguments}"), status, &[word]);
    }
    shell.refuses("export level.toml --out level.toml", 2, &[".prg"]);
    shell.refuses("export level.toml --out none/a.prg", 1, &["folder"]);
    shell.refuses("export level.toml --out none/a.prg --source new/game", 1, &["folder"]);
    shell.refuses("budget level.toml --mistake as-printed", 1, &["as-printed"]);
}

#[test]
fn ntsc_is_checked_only_when_asked_for() {
    let shell = Shell::new();
    shell.refuses("export level.toml --reserve 3500 --ntsc --out a.prg", 1, &["NTSC", "would fit"]);
    let (_, said) = shell.run_with_notices("export level.toml --reserve 3500 --out a.prg");
    assert!(said.contains("PAL only"), "{said}");
}

#[test]
fn every_setting_that_is_advised_fits() {
    let shell = Shell::new();
    for [stars, reserve] in [[24, 4000], [255, 9000], [0, 20_000]] {
        let report = budget(&shell, &format!("--stars {stars} --reserve {reserve}"));
        assert_eq!(report["ntsc"]["fits"], false);
        let problem = report["ntsc"]["problem"].as_str().unwrap();
        let advice = problem.rsplit_once(": ").unwrap().1.strip_suffix(" would fit").unwrap();
        for setting in advice.split(" or ") {
            let kept = [("--stars", stars), ("--reserve", reserve)].map(|(name, old)| {
                if setting.contains(name) { String::new() } else { format!("{name} {old}") }
            });
            let line = format!("export level.toml --ntsc --out a.prg {setting} {}", kept.join(" "));
            shell.run_with_notices(&line);
        }
    }
}

#[test]
fn the_table_and_the_json_agree_and_the_reserve_is_exact() {
    let shell = Shell::new();
    let (report, table) = (budget(&shell, ""), shell.print("budget level.toml"));
    for video in ["pal", "ntsc"] {
        let figures =
            ["worst_frame_cycles", "worst_frame_lines", "left_cycles"].map(|it| &report[video][it]);
        let steps = report[video]["steps"].as_array().unwrap().iter().map(|step| &step["cycles"]);
        for figure in figures.into_iter().chain(steps) {
            assert!(
                table.contains(&format!(" {}", figure.as_u64().unwrap())),
                "{figure} in {table}"
            );
        }
    }
    let left = report["pal"]["left_cycles"].as_u64().unwrap();
    assert_eq!(budget(&shell, &format!("--reserve {left}"))["pal"]["fits"], true);
    assert_eq!(budget(&shell, &format!("--reserve {}", left + 1))["pal"]["fits"], false);
}
