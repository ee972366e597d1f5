//! Settings that change in flight, by keys or through a host.

use softscroll::demo::Joystick;
use softscroll::level::Position;

use super::*;
use crate::app::inspection::{self, StarChar};
use crate::request::{Change, Choice};

fn case(name: &str) -> File {
    file(Role::Level, name, case_bytes(name))
}

fn choose(app: &mut App, name: &str, value: &str) -> Result<(), String> {
    app.edit(&[Setting::from_name(name).unwrap().to(value).into()]);
    app.problem().map_or(Ok(()), |advice| Err(app.word(advice)))
}

/// Those that play, apart from the script.
fn choices(app: &App) -> String {
    let word = |it: Choice| match it.change {
        Change::To(value) if it.setting.name != "joy" => {
            Some(format!("{}={value}", it.setting.name))
        }
        _ => None,
    };
    Vec::from_iter(Choice::all_in(&app.request().values).into_iter().filter_map(word)).join(" ")
}

#[test]
fn every_setting_can_change_in_flight_and_the_camera_stays_in_its_cell() {
    let changes = "preset=article multi=on fixed-colour=on no-ship=on ntsc=on stars=0 stars=9 \
                   seed=5 star-colour=3 sky=blank panel=3 multi=off axes=x panel-at=top \
                   mistake=no-erase reserve=9 effect=cytron trails=on";
    let (mut app, mut so_far) = (open(""), String::new());
    play(&mut app, 90);
    for change in changes.split_whitespace() {
        let ((name, value), before) = (change.split_once('=').unwrap(), app.flight_demo().camera());
        choose(&mut app, name, value).unwrap();
        so_far += &format!(" {change}");
        assert_eq!(choices(&app), choices(&open(&so_far)), "after {change}");
        assert_eq!(app.flight_demo().camera().x / 8, before.x / 8, "after {change}");
    }
}

#[test]
fn a_change_that_commands_can_make_keeps_the_past_and_a_refused_one_changes_nothing() {
    let mut app = open("");
    play(&mut app, 90);
    choose(&mut app, "panel", "3").unwrap();
    assert!(choose(&mut app, "panel-at", "top").unwrap_err().contains("use [axes To(\"x\")]"));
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
    let level = app.flight_demo().level().project().level(&Default::default()).unwrap();
    let cells = || (0..40).flat_map(|row| (0..40).map(move |column| Position { column, row }));
    let mut inside = cells().filter(|&cell| level.source(cell).is_some());
    app.pointed = inside.find(|&cell| !level.is_space(cell));
    app.act(Action::Sky);
    assert!(messages(&app, Tone::Error)[0].contains("cannot be the sky"));
    app.pointed = cells().find(|&cell| level.is_space(cell));
    app.act(Action::Sky);
    play(&mut app, 9);
    let star = StarChar::of(app.flight_demo()).unwrap();
    assert!(star.is_hole && star.on_screen() == [7, 7]);
    assert!(choices(&app).contains(&format!("sky={}", app.pointed.unwrap())));
}

#[test]
fn a_cell_is_told_in_its_files_terms() {
    let app = open_over(case("materials.ctm"), "");
    let cells = (0..20).flat_map(|row| (0..60).map(move |column| Position { column, row }));
    let facts: Vec<_> =
        cells.flat_map(|it| inspection::source_facts(app.flight_demo(), it)).collect();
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

#[test]
fn the_mode_outlasts_a_restart_and_its_switch_restarts_nothing() {
    let mut app = open("");
    play(&mut app, 30);
    choose(&mut app, "multi", "on").unwrap();
    play(&mut app, 1);
    assert!(app.flight_demo().is_multidirectional());
    assert_eq!((app.shown().present().frame, Status::of(&app).state), (31, "AUTOPILOT"));
    app.act(Action::Restart);
    let mut fresh = open("multi");
    [&mut app, &mut fresh].into_iter().for_each(|app| play(app, 120));
    assert!(app.pixels() == fresh.pixels() && choices(&app) == "multi=on");
}

#[test]
fn the_mode_outlasts_a_round_of_the_layouts() {
    let mut app = open("multi");
    press(&mut app, Action::NextLayout, 6);
    assert_eq!(choices(&app), "multi=on");
}

#[test]
fn t_brings_stars_even_if_a_link_has_none() {
    for (settings, stars) in [("no-stars stars=40", 40), ("stars=0", 24)] {
        let mut app = open(settings);
        app.act(Action::Stars);
        assert_eq!(app.flight_demo().stars().count(), stars);
    }
}

#[test]
fn a_change_in_a_pause_keeps_that_frames_steps_and_outlasts_a_step_forward_and_back() {
    let mut app = open("joy=0:R preset=article");
    press(&mut app, Action::StepForward, 17);
    let steps = |app: &App| inspection::timeline(&app.flight).next().unwrap().steps;
    let before = steps(&app);
    app.act(Action::of_character('4').unwrap());
    assert!(before.contains(&true) && steps(&app) == before);
    app.act(Action::StepForward);
    app.act(Action::StepBack);
    assert_eq!(choices(&app), "preset=article mistake=no-blank-check");
    app.act(Action::StepBack);
    assert_eq!((&*choices(&app), app.shown().present().frame), ("preset=article", 17));
}

#[test]
fn a_mistake_that_cannot_show_says_so() {
    for (settings, words) in [
        ("mistake=as-printed", "stars move"),
        ("mistake=as-printed preset=fast", "fly slower"),
        ("mistake=no-erase stars=0", "no stars"),
        ("mistake=star-colour", "stars flicker"),
        ("mistake=late-colour", "colours lag"),
        ("mistake=late-colour panel=3", "no row has been written too late"),
        ("mistake=late-colour fixed-colour", "does not scroll"),
    ] {
        let mut app = open(settings);
        play(&mut app, 40);
        assert!(messages(&app, Tone::Mistake)[0].contains(words), "{settings}");
    }
}

#[test]
fn edits_that_come_together_are_refused_together_and_later_ones_still_play() {
    let mut app = open("");
    let edits = [("stars", "30"), ("region", "999,999,5,5")];
    app.edit(&edits.map(|(name, value)| Setting::from_name(name).unwrap().to(value).into()));
    assert!(app.problem().is_some() && choices(&app).is_empty());
    assert!(choose(&mut app, "seed", "2").is_err());
    assert_eq!(choices(&app), "seed=2");
}

#[test]
fn a_refused_edit_forgets_the_frames_that_were_rewound() {
    let replays_after = |name, value| {
        let mut app = open("");
        play(&mut app, 20);
        press(&mut app, Action::StepBack, 9);
        _ = choose(&mut app, name, value);
        app.act(Action::Pause);
        Status::of(&app).state == "REPLAY"
    };
    assert!(replays_after("stars", "24") && !replays_after("region", "999,999,5,5"));
}

#[test]
fn the_window_says_what_the_example_chose_when_that_changes() {
    let mut app = open_over(case("materials.ctm"), "example");
    let mut news_after = |name, value| {
        app.news = None;
        choose(&mut app, name, value).unwrap();
        messages(&app, Tone::News).concat()
    };
    assert_eq!(news_after("reserve", "1"), "");
    assert!(news_after("panel", "6").contains("a panel of 6 rows"));
}
