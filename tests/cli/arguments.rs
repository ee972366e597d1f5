//! Help, and arguments that are wrong or cannot go together.

use crate::shell::Shell;

const SCROLLER_ONLY: [&str; 12] = [
    "--preset colour",
    "--multi",
    "--star-colour 1",
    "--start 0,0",
    "--no-ship",
    "--panel 3",
    "--axes x",
    "--fixed-colour",
    "--ntsc",
    "--mistake no-erase",
    "--joy 0:R",
    "--trace trace.csv",
];

fn flag(setting: &str) -> &str {
    setting.split(' ').next().unwrap()
}

#[test]
fn version_is_the_crates() {
    let expected = format!("softscroll {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(Shell::new().print("--version"), expected);
}

#[test]
fn help_has_examples_and_those_of_render_and_map_run() {
    let shell = Shell::new();
    shell.write("flight.joy", "0:R");
    shell.run("render --out state.vic");
    for command in ["", "render", "map"] {
        let help = shell.print(&format!("{command} --help"));
        let (_, examples) = help.split_once("\nExample").unwrap();
        let lines = examples.lines().filter_map(|line| line.strip_prefix("  softscroll "));
        let lines: Vec<_> =
            lines.filter(|line| line.starts_with("render") || line.starts_with("map")).collect();
        assert!(!lines.is_empty(), "{help}");
        for line in lines {
            let line = line.split('>').next().unwrap().replace("my-level.ctm", "level.toml");
            shell.run(&line.replace('"', "'"));
        }
    }
}

#[test]
fn the_reference_names_every_flag() {
    let (shell, reference) = (Shell::new(), include_str!("../../docs/command-line.md"));
    for command in ["", "render", "map", "info", "new", "export", "budget"] {
        let help = shell.print(&format!("{command} --help"));
        let (flags, _examples) = help.split_once("\nExample").unwrap_or((&help, ""));
        for flag in flags.split([' ', '\n', ',']).filter(|word| word.starts_with("--")) {
            assert!(reference.contains(flag), "{command} {flag}");
        }
    }
}

#[test]
fn a_bad_value_is_refused_with_its_flag_and_what_would_do() {
    let shell = Shell::new();
    for (setting, remedy) in [
        ("--preset slow", "article, colour, fast"),
        ("--mistake typo", "as-printed, star-colour, no-erase, no-blank-check"),
        ("--effect warp", "wilhelm, beisert, cytron"),
        ("--curve bent --effect cytron", "parabolic, linear, linear-unrounded"),
        ("--stars 913", "0 to 912"),
        ("--stars 65536 --effect cytron", "0 to 65535"),
        ("--stars -1", "0 to 912"),
        ("--seed -1", "from 0"),
        ("--seed 4294967296", "4294967295"),
        ("--star-colour 8", "0 to 7"),
        ("--panel 0", "1 to 12"),
        ("--panel 13", "1 to 12"),
        ("--axes z", "both, x, y"),
        ("--sky here", "or blank"),
        ("--start 4", "40,8"),
        ("--start -1,0", "from 0 up"),
        ("--joy 0:X", "U, D, L, R and F"),
        ("--skip -1", "0.."),
        ("--frames 0", "1.."),
        ("--scale 0", "1..=16"),
        ("--scale 17", "1..=16"),
    ] {
        shell.refuses(&format!("render {setting} --out a.idx"), 2, &[flag(setting), remedy]);
    }
}

#[test]
fn settings_that_do_not_go_together_are_refused_by_name() {
    let shell = Shell::new();
    for (settings, words) in [
        ("--panel 3 --panel-at top", &["--panel-at top", "use --axes x"]),
        ("--panel 3 --panel-at top --axes y", &["--panel-at top", "--axes y"]),
        ("--multi --axes x", &["--multi", "--axes x"]),
        ("--panel 12 --stars 900", &["--panel 12", "use --stars"]),
        ("--panel-at top --axes x", &["--panel-at", "--panel N"]),
        ("--panel-art level.toml", &["--panel-art", "--panel N"]),
    ] {
        for command in ["", "render --out a.png", "budget", "export --out a.prg"] {
            shell.refuses(&format!("{command} {settings}"), 2, words);
        }
    }
    shell.refuses("budget --fixed-color --scroll-color", 2, &["--fixed-colour --scroll-colour"]);
    shell.refuses("render --panel 3 --out a.vic", 2, &["--panel", "split", ".vic"]);
    shell.refuses("render --joy 0:layout=x/4/top --out a.vic", 1, &["panel", "split", ".vic"]);
}

#[test]
fn a_slip_of_the_keyboard_gets_a_hint() {
    let shell = Shell::new();
    shell.refuses("render", 2, &["--out"]);
    shell.refuses("map", 2, &["--out"]);
    shell.refuses("render --frame 3 --out a.idx", 2, &["--frames"]);
    for line in ["rendr --out a.png", "level.toml --out a.png", "--multi render --out a.png"] {
        shell.refuses(line, 2, &["put a command first"]);
    }
}

#[test]
fn a_format_that_cannot_hold_the_result_is_refused() {
    let shell = Shell::new();
    shell.refuses("render --out a.jpg", 2, &["a.jpg", ".png, .gif, .idx, .wav or .vic"]);
    shell.refuses("render --out png", 2, &[".png, .gif, .idx, .wav or .vic"]);
    shell.refuses("render --frames 2 --out a.png", 2, &["one frame", "--skip", ".gif"]);
    shell.refuses("render --scale 2 --out a.vic", 2, &["--scale", ".vic"]);
    shell.refuses("render --effect cytron --out a.vic", 2, &["--effect", ".vic"]);
    shell.refuses("map --out a.gif", 2, &["a.gif", ".png or .idx"]);
    shell.refuses("map --out a.vic", 2, &["a.vic", ".png or .idx"]);
}

#[test]
fn an_effect_refuses_the_scrollers_settings_by_name() {
    let shell = Shell::new();
    for effect in ["wilhelm", "beisert", "cytron"] {
        let render = format!("render --effect {effect} --out a.png");
        for setting in SCROLLER_ONLY {
            shell.refuses(&format!("{render} {setting}"), 2, &[flag(setting), effect]);
        }
        shell.refuses(&format!("{render} level.toml"), 2, &["LEVEL", effect]);
    }
}

#[test]
fn cytrons_settings_are_refused_by_name_elsewhere() {
    let shell = Shell::new();
    for scene in ["", "--effect wilhelm", "--effect beisert"] {
        for setting in ["--curve parabolic", "--trails"] {
            let line = format!("render {scene} {setting} --out a.png");
            shell.refuses(&line, 2, &[flag(setting), "--effect cytron"]);
        }
    }
}

#[test]
fn a_chip_state_and_a_map_refuse_every_setting_by_name() {
    let shell = Shell::new();
    shell.run("render --out state.vic");
    for setting in SCROLLER_ONLY.into_iter().chain(["--stars 24", "--seed 1", "--effect cytron"]) {
        shell.refuses(&format!("render state.vic {setting} --out a.png"), 2, &[flag(setting)]);
        shell.refuses(&format!("map {setting} --out a.png"), 2, &[flag(setting)]);
    }
}
