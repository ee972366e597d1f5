//! `render` and `budget` of a `.prg`.

use serde_json::Value;

use crate::shell::{FRAME, Shell};
use crate::support::faulty::with_fault;

/// `10 SYS 2061`
const SYS_LINE: [u8; 14] = [1, 8, 11, 8, 10, 0, 0x9e, b'2', b'0', b'6', b'1', 0, 0, 0];

fn exported(settings: &str) -> Shell {
    let shell = Shell::new();
    shell.run_with_notices(&format!("export level.toml {settings} --out game.prg"));
    shell
}

#[test]
fn a_program_flown_by_a_script_ends_where_the_model_does() {
    let (shell, flight) = (exported("--panel 3"), "--joy 40:R,70:F,71:DR,90: --skip 150 --out -");
    let frame = shell.run(&format!("render game.prg {flight}"));
    assert!(frame == shell.run(&format!("render level.toml --panel 3 {flight}")));
    assert!(frame != shell.run("render game.prg --skip 150 --out -"));
}

#[test]
fn a_mistake_that_needs_the_beam_shows_what_its_export_shows() {
    let (flight, correct) = ("--joy 20:R --skip 40 --frames 20 --out -", exported(""));
    let correct = correct.run(&format!("render game.prg {flight}"));
    for mistake in ["--mistake single-buffer", "--mistake late-colour"] {
        let shell = exported(mistake);
        let frames = shell.run(&format!("render level.toml {mistake} {flight}"));
        assert_eq!(frames.len(), 20 * FRAME);
        assert!(frames != correct && frames == shell.run(&format!("render game.prg {flight}")));
    }
}

#[test]
fn a_games_budget_is_within_its_levels_and_says_that_it_is_one_flight() {
    let shell = exported("");
    let json = |line| serde_json::from_str::<Value>(&shell.print(line)).unwrap();
    let (game, level) =
        (json("budget game.prg --frames 300 --json"), json("budget level.toml --json"));
    for video in ["pal", "ntsc"] {
        let fields = level[video].as_object().unwrap().keys();
        assert!(fields.into_iter().all(|field| game[video].get(field).is_some()), "{game}");
        let [game, level] = [&game, &level].map(|it| it[video]["left_cycles"].as_i64().unwrap());
        assert!((level..level + 2000).contains(&game), "{game} and {level}");
    }
    assert_eq!((&game["pal"]["dropped_frames"], &game["pal"]["fits"]), (&0.into(), &true.into()));
    assert!(shell.print("budget game.prg --joy 0:R --frames 60").contains("from one flight"));
}

#[test]
fn a_program_that_cannot_run_is_refused_with_the_cause() {
    let shell = Shell::new();
    shell.write("rom.prg", [&SYS_LINE[..], &[0x20, 0xd2, 0xff]].concat());
    shell.write("empty.prg", []);
    for command in ["", "render --out a.png", "budget"] {
        shell.refuses(&format!("{command} rom.prg"), 1, &["rom.prg", "$ffd2", "VICE"]);
        shell.refuses(&format!("{command} empty.prg"), 1, &["empty.prg"]);
    }
}

#[test]
fn what_a_program_cannot_take_is_refused_by_name() {
    let shell = exported("");
    for (arguments, name) in
        [("--panel 3", "--panel"), ("--trace a.csv", "--trace"), ("--joy 9:goto=1/1", "goto")]
    {
        shell.refuses(&format!("render game.prg {arguments} --out a.png"), 2, &[name]);
        shell.refuses(&format!("game.prg {arguments}"), 2, &[name]);
    }
    shell.refuses("render game.prg --out a.vic", 2, &[".vic"]);
    shell.refuses("budget level.toml --joy 0:R", 2, &["--joy", ".prg"]);
}

#[test]
fn the_example_is_one_program_however_it_is_asked_for() {
    let (shell, flight) = (Shell::new(), "--joy 20:RF --skip 80 --out -");
    shell.run_with_notices("export --example --out game.prg --source game");
    assert!(shell.text("game/main.asm").contains("game_frame"));
    assert!(
        shell.run_with_notices(&format!("render --example {flight}")).0
            == shell.run(&format!("render game.prg {flight}"))
    );
    shell.refuses("render game.prg --example --out a.png", 2, &["--example"]);
    shell.refuses("render --no-materials --out a.png", 2, &["--no-materials", "--example"]);
}

/// With `game.prg`, which has a fault. Also returns its labels.
fn faulty() -> (Shell, String) {
    let shell = exported("");
    let (prg, labels) = with_fault(shell.read("game.prg"));
    shell.write("game.prg", prg);
    (shell, labels)
}

/// What `budget` prints before it fails.
fn budget_with_fault(shell: &Shell, arguments: &str) -> String {
    let output =
        shell.command(&format!("budget game.prg --frames 40 {arguments}")).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_fault_takes_the_place_of_fits_and_routines_are_listed_by_their_labels() {
    let (shell, labels) = faulty();
    shell.write("my names.txt", labels);
    let table = budget_with_fault(&shell, "--labels 'my names.txt'");
    assert_eq!(table.matches("(careless) wrote to $0080").count(), 1, "{table}");
    assert!(table.contains("\n  game_frame ") && !table.contains("fits"), "{table}");

    let json = budget_with_fault(&shell, "--labels 'my names.txt' --json");
    let pal = &serde_json::from_str::<Value>(&json).unwrap()["pal"];
    assert_eq!((&pal["fits"], &pal["faults"][0]["address"]), (&false.into(), &0x80.into()));
    let [outer, inner] = [0, 1].map(|at| &pal["routines"][at]);
    assert_eq!([&outer["name"], &inner["name"]], ["game_frame", "careless"]);
    assert_eq!(outer["cycles"], pal["game_cycles"]);
}

#[test]
fn labels_beside_the_program_are_found_and_another_kind_of_file_is_passed_over() {
    for name in ["game.lbl", "game.vs", "GAME.SYM", "game.labels", "main.vs"] {
        let (shell, labels) = faulty();
        shell.write("game.lbl", "a shopping list");
        assert!(!budget_with_fault(&shell, "").contains("careless"));
        shell.write(name, labels);
        assert!(budget_with_fault(&shell, "").contains("careless"), "{name}");
    }
}

#[test]
fn labels_that_cannot_be_used_are_refused_by_name() {
    let shell = exported("");
    shell.refuses("budget game.prg --labels gone.lbl", 1, &["gone.lbl", "no such file"]);
    shell.refuses("game.prg --labels level.toml", 1, &["level.toml", "not a label file"]);
    shell.refuses("budget level.toml --labels game.lbl", 2, &["--labels", ".prg"]);
    shell.refuses("game.prg --skip 999999", 2, &["--skip"]);
}

#[test]
fn a_budget_has_one_figure_for_a_sprite_or_counts_them_all() {
    let shell = Shell::new();
    let json = |line| serde_json::from_str::<Value>(&shell.print(line)).unwrap();
    let eight = json("budget level.toml --json");
    let cycles = eight["sprite_cycles"].as_u64().unwrap();
    assert!(
        cycles > 200 && shell.print("budget level.toml").contains(&format!("to {cycles} cycles"))
    );
    let sixteen = json("budget level.toml --sprites 16 --json");
    assert_eq!([&sixteen["sprites"], &sixteen["sprite_cycles"]], [16, 0]);
    assert!(sixteen["pal"]["left_cycles"].as_i64() < eight["pal"]["left_cycles"].as_i64());
    shell.refuses("budget --sprites 10", 2, &["8, 12, 16, 24"]);
}
