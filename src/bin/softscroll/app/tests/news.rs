//! What the app says after an edit.

use super::*;
use crate::request::Edit;
use crate::support::files::{SidFile, SpdFile};

const KEEPS_ITS_SETTINGS: &str = "a .prg keeps its own settings";

fn level(role: Role, name: &str) -> File {
    file(role, name, case_bytes("materials.ctm"))
}

fn program() -> File {
    file(Role::Program, "game.prg", request("").export().ok().unwrap().program.prg())
}

fn labels() -> Edit {
    Edit::Open(file(Role::Labels, "game.lbl", "al C:0810 .start".into()))
}

fn choice(name: &str, value: &str) -> Edit {
    Setting::from_name(name).unwrap().to(value).into()
}

fn news(app: &App) -> String {
    messages(app, Tone::News).concat()
}

fn news_after(app: &mut App, edit: Edit) -> String {
    app.news = None;
    app.edit(&[edit]);
    news(app)
}

#[test]
fn a_good_save_is_told_and_a_broken_one_takes_that_back() {
    let mut app = open_over(level(Role::Level, "my.ctm"), "");
    let saved = Edit::Reload(level(Role::Level, "my.ctm"));
    assert_eq!(news_after(&mut app, saved), "reloaded the level");
    app.edit(&[Edit::Reload(file(Role::Level, "my.ctm", b"CTM".into()))]);
    assert_eq!(news(&app), "");
}

#[test]
fn a_program_says_which_changes_it_cannot_show() {
    let mut app = open("");
    assert_eq!(news_after(&mut app, choice("seed", "2")), "");
    assert!(news_after(&mut app, labels()).contains("when you open their .prg"));

    assert_eq!(news_after(&mut app, Edit::Open(program())), "");
    let tune = file(Role::Tune, "my.sid", SidFile::counting(0x1000, 0xfb, None).bytes());
    for edit in [choice("seed", "3"), Edit::Open(tune)] {
        assert!(news_after(&mut app, edit).starts_with(KEEPS_ITS_SETTINGS));
    }
    for edit in [choice("seed", "3"), choice("ntsc", ON), labels()] {
        assert_eq!(news_after(&mut app, edit), "");
    }
}

#[test]
fn of_files_that_come_together_the_last_of_each_kind_is_named() {
    let mut app = open("");
    let files =
        [(Role::FurtherLevel, "a.ctm"), (Role::FurtherLevel, "b.ctm"), (Role::Screen, "c.ctm")];
    app.open(files.map(|(role, name)| Edit::Open(level(role, name))).into());
    assert_eq!(
        news(&app),
        "b.ctm is a further level of the exported game; c.ctm is a screen of the exported game"
    );
    let broken = file(Role::Screen, "d.ctm", b"CTM".into());
    assert_eq!(news_after(&mut open(""), Edit::Open(broken)), "");
    assert_eq!(news_after(&mut open(""), Edit::Open(level(Role::Level, "e.ctm"))), "");
}

#[test]
fn settings_that_go_with_their_file_are_named() {
    let sheet = |name| file(Role::SpriteArt, name, SpdFile::new(6).bytes());
    let mut app = open_over(sheet("old.spd"), "ship-sprite=2 start=9,9");
    let said = news_after(&mut app, Edit::Open(sheet("new.spd")));
    assert!(said.contains("the choices of sprites") && said.contains("old.spd"), "{said}");
    assert_eq!(news_after(&mut app, Edit::Open(sheet("newer.spd"))), "");
}

#[test]
fn news_and_a_gif_end_only_when_something_else_is_shown() {
    let mut app = open("effect=beisert");
    app.act(Action::Gif);
    app.tell(Tone::News, "old news");
    app.edit(&[choice("seed", "2")]);
    assert!(app.is_recording_gif() && news(&app) == "old news");
    app.edit(&[choice("effect", "wilhelm")]);
    assert!(!app.is_recording_gif() && !news(&app).contains("old news"));

    let mut app = open("");
    app.act(Action::Gif);
    app.edit(&[choice("run", ON)]);
    assert!(app.is_recording_gif());
}

#[test]
fn only_a_level_or_a_program_ends_a_starfield() {
    let mut app = open("effect=beisert");
    app.edit(&[Edit::Open(level(Role::Screen, "title.ctm"))]);
    assert!(app.request().values.effect.is_some());
    app.edit(&[Edit::Open(level(Role::Level, "my.ctm"))]);
    assert!(app.request().values.effect.is_none());
}

#[test]
fn a_recording_starts_again_only_with_its_flight() {
    let mut app = open("");
    app.switches.recording = true;
    assert_eq!(news_after(&mut app, choice("preset", "article")), "");
    assert_eq!(news_after(&mut app, choice("seed", "2")), "the recording starts again too");
}
