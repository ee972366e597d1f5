//! Settings that change in flight, by keys or through a host.

use softscroll::demo::Joystick;
use softscroll::level::Position;

use super::*;
use crate::app::inspection::{self, StarChar};
use crate::setup::Choice;

fn case(name: &str) -> LevelFile {
    let path = format!("{}/tests/data/cases/{name}", env!("CARGO_MANIFEST_DIR"));
    LevelFile::read(name, &std::fs::read(path).unwrap(), |_| unreachable!()).unwrap()
}

fn choose(app: &mut App, name: &str, value: &str) -> Result<(), String> {
    let (mut setup, setting) = (app.setup(), setting::ALL.iter().find(|it| it.name == name));
    setting.unwrap().to(value).apply(&mut setup.options).unwrap();
    app.change(setup).map_err(|advice| app.word(&advice))
}

fn choices(app: &App) -> String {
    let word = |it: Choice| format!("{}={}", it.setting.name, it.value);
    Choice::all_in(&app.options()).into_iter().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_setting_can_change_in_flight_and_the_camera_stays_in_its_cell() {
    let changes = "preset=article multi=on fixed-colour=on no-ship=on ntsc=on stars=0 stars=9 \
                   seed=5 star-colour=3 sky=blank panel=3 multi=off axes=x panel-at=top \
                   mistake=no-erase reserve=9 effect=cytron trails=on";
    let (mut app, mut so_far) = (open(""), String::new());
    play(&mut app, 90);
    for change in changes.split_whitespace() {
        let ((name, value), before) = (change.split_once('=').unwrap(), app.flight.demo().camera());
        choose(&mut app, name, value).unwrap();
        so_far += &format!(" {change}");
        assert_eq!(choices(&app), choices(&open(&so_far)), "after {change}");
        assert_eq!(app.flight.demo().camera().x / 8, before.x / 8, "after {change}");
    }
}

#[test]
fn a_change_that_commands_can_make_keeps_the_past_and_a_refused_one_changes_nothing() {
    let mut app = open("");
    play(&mut app, 90);
    choose(&mut app, "panel", "3").unwrap();
    assert!(choose(&mut app, "panel-at", "top").unwrap_err().contains("use [axes x]"));
    assert_eq!((choices(&app).as_str(), app.flight.present().frame), ("panel=3", 90));
}

#[test]
fn the_layout_key_comes_round_to_the_users_own() {
    let mut app = open("panel=5");
    let seen: Vec<_> = (0..7)
        .map(|_| {
            app.act(Action::NextLayout);
            choices(&app)
        })
        .collect();
    assert_eq!(seen[..3], ["", "panel=3", "axes=x panel=4 panel-at=top"]);
    assert_eq!(seen[6], "panel=5");
}

#[test]
fn keys_switch_the_stars_and_the_ship_off_and_on() {
    for (key, setting) in [('t', "stars=0"), ('V', "no-ship"), ('м', "no-ship"), ('τ', "stars=0")]
    {
        let (mut app, action) = (open("joy=0:"), Action::of_character(key).unwrap());
        let before = app.pixels().to_vec();
        app.act(action);
        assert!(app.pixels() != before && app.pixels() == open(setting).pixels(), "{key}");
        app.act(action);
        assert!(app.pixels() == before, "{key}");
    }
}

#[test]
fn the_cell_pointed_at_becomes_the_sky_or_is_refused_with_the_reason() {
    let mut app = open_over(case("sky-hires.ctm"), "sky=blank");
    let level = app.flight.demo().level().project().level(&Default::default()).unwrap();
    let cells = || (0..40).flat_map(|row| (0..40).map(move |column| Position { column, row }));
    let mut inside = cells().filter(|&cell| level.source(cell).is_some());
    app.pointed = inside.find(|&cell| !level.is_space(cell));
    app.act(Action::Sky);
    assert!(messages(&app, Tone::Error)[0].contains("cannot be the sky"));
    app.pointed = cells().find(|&cell| level.is_space(cell));
    app.act(Action::Sky);
    play(&mut app, 9);
    let star = StarChar::of(app.flight.demo()).unwrap();
    assert!(star.is_hole && star.on_screen() == [7, 7]);
    assert!(choices(&app).contains(&format!("sky={}", app.pointed.unwrap())));
}

#[test]
fn a_cell_is_told_in_its_files_terms() {
    let app = open_over(case("materials.ctm"), "");
    let cells = (0..20).flat_map(|row| (0..60).map(move |column| Position { column, row }));
    let facts: Vec<_> =
        cells.flat_map(|it| inspection::source_facts(app.flight.demo(), it)).collect();
    assert!(
        facts.iter().any(|(name, value)| *name == "tile" && value.to_lowercase().contains("wall"))
    );
    assert!(facts.iter().any(|(name, value)| *name == "material" && value != "0"));
}

#[test]
fn a_player_who_climbs_a_tall_level_is_told_about_m() {
    for (settings, hints) in [("joy=0:", 1), ("joy=0: multi", 0), ("joy=0: axes=y", 0)] {
        let mut app = open_over(case("tall.ctm"), settings);
        app.act(Action::Tap(Joystick::DOWN));
        let told = messages(&app, Tone::Notice).into_iter().filter(|it| it.contains("press M"));
        assert_eq!(told.count(), hints, "{settings}");
    }
}
