//! A folder whose code the user has changed is never measured or shown as if it were their game.

use std::fs::File;
use std::time::{Duration, SystemTime};

use serde_json::Value;

use crate::shell::Shell;
use crate::support::faulty::with_fault;

fn changed_folder() -> Shell {
    let shell = Shell::new();
    shell.run_with_notices("export level.toml --out game/game.prg --source game");
    let main = shell.text("game/main.asm").replace("jmp ship_frame", "jmp *");
    shell.write("game/main.asm", main);
    shell
}

fn budget(shell: &Shell, arguments: &str) -> String {
    String::from_utf8(shell.run_with_notices(&format!("budget {arguments}")).0).unwrap()
}

#[test]
fn without_a_new_build_the_figures_are_the_engines_and_say_how_to_build() {
    let shell = changed_folder();
    let table = budget(&shell, "game");
    assert!(!table.contains("PAL: fits") && table.contains("without your code: fits"), "{table}");
    assert!(table.contains("acme ") && table.contains("without your changes"), "{table}");
    let json: Value = serde_json::from_str(&budget(&shell, "game --json")).unwrap();
    assert!(json["pal"]["fits"].is_null() && json["pal"]["engine_fits"] == true);

    shell.write("game/game.prg", with_fault(shell.read("game/game.prg")).0);
    let built = File::options().write(true).open(shell.path("game/game.prg")).unwrap();
    built.set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
    assert!(budget(&shell, "game").contains("is older than main.asm"));
}

#[test]
fn a_new_build_is_what_is_measured() {
    let shell = changed_folder();
    shell.write("game/game.prg", with_fault(shell.read("game/game.prg")).0);
    let output = shell.command("budget game --frames 60").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("PAL: has a fault"));
}

#[test]
fn a_picture_of_the_folder_says_that_the_users_code_is_not_in_it() {
    let (_, said) = changed_folder().run_with_notices("render game --out a.png");
    assert!(said.lines().count() == 1 && said.contains("main.asm are not in what"), "{said}");
}

#[test]
fn the_budget_and_the_export_agree_about_the_example() {
    let (shell, settings) = (Shell::new(), "--example --ntsc --reserve 2000");
    assert!(budget(&shell, settings).contains("NTSC: does not fit"));
    shell.refuses(&format!("export {settings} --out a.prg"), 1, &["2000 reserved"]);
}

#[test]
fn the_examples_own_level_takes_settings_as_any_other_level_does() {
    let shell = Shell::new();
    let export = |settings: &str| {
        let (_, said) = shell.run_with_notices(&format!("export --example {settings} --out a.prg"));
        (said, shell.read("a.prg"))
    };
    assert!(export("--sky blank") == export(""));
    assert!(export("--start 120,20").0.contains("1 stage,"));
}
