//! A game's folder stands for the settings that it was exported with.

use std::fs;

use serde_json::Value;

use crate::game_files::shell;
use crate::shell::Shell;

const SETTINGS: &str = "level.toml --preset article --panel 3 --multi --tune my.sid --song 2 \
    --sprite-art my.spd --ship-sprite 4";
const FILE: &str = "games/one/softscroll.toml";

fn exported() -> Shell {
    let shell = shell();
    shell.run_with_notices(&format!("export {SETTINGS} --out one.prg --source games/one"));
    shell
}

fn flight(shell: &Shell, arguments: &str) -> Vec<u8> {
    shell.run_with_notices(&format!("render {arguments} --joy 0:DR --skip 30 --out -")).0
}

#[test]
fn the_folder_stands_for_its_settings_in_every_command_and_from_any_place() {
    let shell = exported();
    let text = shell.text(FILE);
    for line in ["format = 1", "tune = \"../../my.sid\"", "panel = 3", "multi = true"] {
        assert!(text.lines().any(|it| it == line), "{line} in {text}");
    }
    for folder in ["games/one", "games/one/", FILE] {
        assert!(flight(&shell, folder) == flight(&shell, SETTINGS));
    }
    let printed = |line: &str| shell.run_with_notices(line).0;
    assert_eq!(printed("budget games/one"), printed(&format!("budget {SETTINGS}")));
    assert!(printed("map games/one --out -") == printed("map level.toml --out -"));
    let info: Value = serde_json::from_slice(&printed("info games/one --json")).unwrap();
    assert!(info["tune"]["songs"] == 3 && info["sprite_art"]["sprites"] == 12);
    shell.refuses("games/one", 1, &["no display"]);

    let (prg, commented) = (shell.read("one.prg"), text + "# Mine\n");
    shell.write(FILE, &commented);
    fs::remove_file(shell.path("one.prg")).unwrap();
    fs::remove_file(shell.path("games/one/level.asm")).unwrap();
    let output = shell.command("export .").current_dir(shell.path("games/one")).output().unwrap();
    assert!(output.status.success() && shell.path("games/one/level.asm").exists());
    assert!(shell.read("one.prg") == prg && shell.text(FILE) == commented);
}

#[test]
fn flags_override_the_file_and_an_export_remembers_them() {
    let shell = exported();
    let changed = SETTINGS.replace("--panel 3 --multi", "--panel 5");
    assert!(flight(&shell, "games/one --panel 5 --without multi") == flight(&shell, &changed));
    shell.write("other.spd", shell.read("my.spd"));
    let (_, said) =
        shell.run_with_notices("export games/one --stars 9 --sprite-art other.spd --without tune");
    assert!(
        ["tune = ", "song = 2", "ship-sprite = 4"].iter().all(|it| said.contains(it)),
        "{said}"
    );
    let now = "level.toml --preset article --panel 3 --multi --stars 9 --sprite-art other.spd";
    shell.run_with_notices(&format!("export {now} --out two.prg"));
    assert!(shell.read("one.prg") == shell.read("two.prg"));
    assert!(flight(&shell, "games/one") == flight(&shell, now));

    shell.refuses("export games/one --without tunes", 2, &["--without tunes"]);
    shell.refuses("export games/one --source copy", 2, &["--out"]);
}

#[test]
fn the_example_is_remembered() {
    let shell = Shell::new();
    shell.run_with_notices("export --example --out a.prg --source game");
    shell.run_with_notices("export game --out b.prg");
    assert!(shell.read("a.prg") == shell.read("b.prg"));
    assert!(flight(&shell, "game") == flight(&shell, "--example"));
}

#[cfg(unix)]
#[test]
fn names_stay_text_and_links_are_followed() {
    let (shell, name) = (shell(), "a \"b\"\npanel = 9 # \u{7f}\u{e5}.spd");
    fs::rename(shell.path("my.spd"), shell.path(name)).unwrap();
    fs::create_dir_all(shell.path("far/away")).unwrap();
    std::os::unix::fs::symlink("far/away", shell.path("near")).unwrap();
    let settings = format!("--sprite-art '{name}'");
    shell.run_with_notices(&format!("export {settings} --out a.prg --source near/game"));
    assert!(flight(&shell, "near/game") == flight(&shell, &settings));
}

#[test]
fn a_file_as_people_edit_it_gives_the_same_flight() {
    let shell = exported();
    let text = shell.text(FILE).replace("\"../../my.spd\"", "'..\\..\\MY.SPD'");
    let text = text.replace("panel = 3", "Panel = \"3\"").replace('\n', " \r\n\r\n");
    shell.write(FILE, format!("\u{feff}{text}"));
    assert!(flight(&shell, "games/one") == flight(&shell, SETTINGS));
}

#[test]
fn a_file_that_cannot_be_followed_is_refused_with_the_reason_and_never_replaced() {
    let shell = exported();
    let good = shell.text(FILE);
    for (old, new, words) in [
        ("format = 1", "format = 2", ["format 2", "newer softscroll"]),
        ("format = 1", "", ["format = 1", "start"]),
        ("panel = 3", "pannel = 3", ["`pannel`", "no such setting"]),
        ("panel = 3", "panel = 30", ["`panel`", "1 to 12"]),
        ("panel = 3", "panel = [3, 4]", ["`panel`", "quotes"]),
        ("\"../../my.sid\"", "\"..\\my.sid\"", ["line 7", "forward slashes"]),
    ] {
        let text = good.replace(old, new);
        shell.write(FILE, &text);
        for command in
            ["export games/one", "info games/one", "export --out a.prg --source games/one"]
        {
            shell.refuses(command, 1, &["softscroll.toml", words[0], words[1]]);
        }
        assert_eq!(shell.text(FILE), text);
    }
    shell.write(FILE, good);
    fs::rename(shell.path("my.sid"), shell.path("games/my.sid")).unwrap();
    shell.refuses("export games/one", 1, &["softscroll.toml", "../../my.sid", "new path"]);
    shell.run_with_notices("export games/one --tune games/my.sid");
    assert!(["\"../my.sid\"", "song = 2"].iter().all(|it| shell.text(FILE).contains(it)));
    shell.refuses("export games", 1, &["folder", "--source"]);
}

#[test]
fn the_kept_example_of_format_1_opens() {
    let (shell, data) = (Shell::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data"));
    let (cases, kept) = (format!("{data}/cases"), format!("{data}/settings-1"));
    let flags = format!(
        "'{cases}/sky-hires.ctm' --panel-art '{cases}/materials.ctm' --level '{cases}/sky-hires.ctm' \
         --screen '{cases}/materials.ctm' --screen '{cases}/tall.ctm' --tune '{kept}/my tune.sid' \
         --sprite-art '{kept}/my sprites.spd' --preset article --multi --start 3,2 --stars 30 --seed 7 \
         --star-colour 3 --sky blank --panel 3 --sprite-range 1,3 --ship-sprite 2 --song 2 --markers \
         --sprites 16"
    );
    let folder = format!("'{kept}/game'");
    assert!(flight(&shell, &folder) == flight(&shell, &format!("{flags} --mistake no-erase")));
    shell.run_with_notices(&format!("export {folder} --without mistake --out a.prg --source a"));
    shell.run_with_notices(&format!(
        "export {flags} --reserve 100 --assembler kickass --out b.prg --source b"
    ));
    assert!(shell.read("a.prg") == shell.read("b.prg"));
    assert_eq!(
        shell.text("a/softscroll.toml").replace("../a.prg", "../b.prg"),
        shell.text("b/softscroll.toml")
    );
}

#[test]
fn a_moved_folder_never_replaces_another_program() {
    let shell = exported();
    fs::create_dir_all(shell.path("other/games")).unwrap();
    fs::rename(shell.path("games/one"), shell.path("other/games/one")).unwrap();
    let settings = "other/games/one/softscroll.toml";
    shell.write(
        settings,
        shell
            .text(settings)
            .replace("../../level", "../../../level")
            .replace("../../my", "../../../my"),
    );
    let export = || shell.run_with_notices("export other/games/one --stars 9").1;
    shell.write("other/one.prg", "somebody's program");
    assert!(export().contains("did not write it for this folder"));
    assert_eq!(shell.text("other/one.prg"), "somebody's program");

    shell.run_with_notices("export other/games/one --out other/one.prg");
    assert!(export().contains("wrote "));
    // The folder's stored files alone tell its program.
    let engine = "other/games/one/engine.asm";
    let forget = || shell.write(engine, shell.text(engine).replace("has the checksum", "is lost"));
    forget();
    assert!(export().contains("wrote "));
    forget();
    shell.run_with_notices("export --out other/one.prg");
    assert!(export().contains("did not write it for this folder"));
}

#[test]
fn a_remembered_value_that_changes_is_announced() {
    let (_, said) = exported().run_with_notices("export games/one --panel 4 --out two.prg");
    assert!(
        said.contains("now has panel = 4, in place of 3") && said.contains("now has out = "),
        "{said}"
    );
}

#[test]
fn a_mistake_in_the_settings_is_not_taken_for_one_in_a_level() {
    let shell = exported();
    shell.write(FILE, shell.text(FILE) + "starz = 3\n");
    shell.refuses(&format!("info {FILE}"), 1, &["`starz`: there is no such setting"]);
}

#[test]
#[cfg(unix)]
fn a_name_that_the_folder_cannot_remember_is_refused_before_anything_is_written() {
    let shell = shell();
    shell.write("a\\b.sid", shell.read("my.sid"));
    shell.refuses("export --tune a\\b.sid --out a.prg --source a", 1, &["cannot hold this name"]);
}

#[test]
fn each_remedy_can_be_added_to_the_command_as_it_is_printed() {
    let shell = shell();
    for line in [
        "--axes x --multi",
        "--scroll-colour --fixed-colour",
        "--mistake no-erase",
        "--panel 3 --panel-at top --axes y",
    ] {
        let line = format!("export level.toml --out a.prg {line}");
        let said = String::from_utf8(shell.command(&line).output().unwrap().stderr).unwrap();
        for remedy in
            said[said.rfind("use --").or(said.rfind("try --")).unwrap() + 4..].split(" or ")
        {
            shell.run_with_notices(&format!("{line} {remedy}"));
        }
    }
    let tune = "export level.toml --out a.prg --tune my.sid --without tune";
    assert!(!shell.run_with_notices(tune).1.contains("tune"));
}
