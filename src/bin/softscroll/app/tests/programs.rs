//! Running a real program in place of the model.

use softscroll::demo::{Mistake, Step};
use softscroll::run::{Activity, Cycle, VideoStandard};

use super::*;
use crate::request::Edit;

fn line(app: &App) -> u16 {
    app.shown().game().unwrap().line()
}

fn program(settings: &str) -> File {
    file(Role::Program, "game.prg", request(settings).export().ok().unwrap().program.prg())
}

#[test]
fn the_export_runs_from_the_same_place_and_the_model_takes_up_where_it_got_to() {
    let mut app = open("joy=0: region=20,10,200,60");
    app.go_to(softscroll::level::Position { column: 50, row: 9 });
    let picture = app.pixels().to_vec();
    app.act(Action::Run);
    assert!(app.shown().game().is_some() && app.pixels() == picture);
    app.hold(&[RIGHT]);
    play(&mut app, 40);
    assert!(app.pixels() != picture);
    app.act(Action::Run);
    assert!(app.shown().game().is_none() && app.flight_demo().camera().x > 8 * 60);
}

#[test]
fn keys_change_the_export_that_runs_and_one_that_it_cannot_take_leads_back_to_the_model() {
    let mut app = open("joy=0:");
    app.act(Action::Run);
    app.act(Action::NextLayout);
    play(&mut app, 40);
    assert!(app.shown().game().is_some() && app.pixels() == open("panel=3").pixels());
    app.act(Action::Toggle(Mistake::NoErase));
    assert!(app.shown().game().is_none() && messages(&app, Tone::News)[0].contains("no-erase"));
}

#[test]
fn keys_five_and_six_switch_to_the_program() {
    for (digit, name) in [('5', "single-buffer"), ('6', "late-colour")] {
        let mut app = open("");
        app.act(Action::of_character(digit).unwrap());
        assert!(app.shown().game().is_some() && messages(&app, Tone::Mistake)[0].starts_with(name));
        assert!(open(&format!("mistake={name}")).shown().game().is_some());
        app.act(Action::Run);
        assert!(app.shown().game().is_none() && messages(&app, Tone::Mistake).is_empty());
    }
}

#[test]
fn a_frames_worth_of_lines_is_a_frame_in_either_direction() {
    let (mut app, mut by_frames) = (open("joy=0:R"), open("joy=0:R"));
    for app in [&mut app, &mut by_frames] {
        app.edit(&[Edit::Open(program(""))]);
        play(app, 60);
    }
    let (first_line, before) = (line(&app), app.pixels().to_vec());
    press(&mut app, Action::StepLines(8), 26);
    assert_eq!(line(&app), (first_line + 208) % 312);
    by_frames.act(Action::StepForward);
    let (halfway, after) = (app.pixels().to_vec(), by_frames.pixels());
    assert!(halfway[..20_000] == after[..20_000] && halfway[40_000..] == before[40_000..]);
    press(&mut app, Action::StepLines(8), 13);
    assert!(app.pixels() == after && after != before);
    press(&mut app, Action::StepLines(-8), 39);
    assert!(app.pixels() == before && line(&app) == first_line);
    app.go_to_line(100);
    assert_eq!(line(&app), 100);
}

#[test]
fn a_program_rewinds_records_and_outlives_a_bad_save() {
    let mut app = open("");
    app.edit(&[Edit::Open(program(""))]);
    app.hold(&[RIGHT, FIRE]);
    play(&mut app, 50);
    let picture = app.pixels().to_vec();
    play(&mut app, 20);
    press(&mut app, Action::StepBack, 20);
    assert!(app.pixels() == picture);
    assert_eq!(app.recorded().log().script.to_string(), "1:RF,71:");
    app.edit(&[Edit::Reload(file(Role::Program, "game.prg", Vec::new()))]);
    assert!(app.pixels() == picture && messages(&app, Tone::Error)[0].contains("game.prg"));
    app.edit(&[Edit::Reload(program("panel=3"))]);
    assert!(messages(&app, Tone::Error).is_empty() && app.shown().present().frame < 20);
}

#[test]
fn the_mode_and_the_pilot_go_into_the_export_and_come_back() {
    let mut app = open("");
    app.act(Action::Run);
    app.act(FIRE);
    play(&mut app, 5);
    assert!(app.shown().model().unwrap().is_multidirectional());
    app.act(Action::Run);
    play(&mut app, 1);
    assert!(app.flight_demo().is_multidirectional() && Status::of(&app).state == "FLYING");
}

#[test]
fn a_program_that_is_opened_in_a_pause_shows_its_first_picture() {
    let mut app = open("");
    app.act(Action::Pause);
    app.edit(&[Edit::Open(program(""))]);
    assert!(app.shown().game().is_some() && app.pixels() == open("").pixels());
}

#[test]
fn a_clicked_line_shows_the_work_of_its_own_frame() {
    use crate::app::view::{Layer, Mouse, View, WINDOW_SIZE};
    let (mut app, mut view) = (open("run inspect joy=0:R"), View::new());
    press(&mut app, Action::StepForward, 30);
    let mut title = |app: &mut App, events: &[Mouse]| {
        view.draw(app, WINDOW_SIZE);
        events.iter().for_each(|&event| view.point(app, event));
        let Layer::Image { pixels, size, .. } = view.draw(app, WINDOW_SIZE)[0] else { panic!() };
        pixels[..14 * size[0] as usize].to_vec()
    };
    let pointed = title(&mut app, &[Mouse::Move([400, 130])]);
    let clicked = title(&mut app, &[Mouse::Press, Mouse::Release]);
    assert!(line(&app) < 100);
    assert!(clicked == pointed);
}

#[test]
fn a_fault_is_shown_once_and_by_the_labels_that_were_last_saved() {
    let labels = |at: u16| file(Role::Labels, "game.lbl", format!("al C:{at:x} .tune").into());
    let mut app = open("");
    app.edit(&[Edit::Open(file(
        Role::Program,
        "game.prg",
        with_fault(request("").export().ok().unwrap().program.prg()).0,
    ))]);
    play(&mut app, 40);
    let [fault] = &messages(&app, Tone::Error)[..] else { panic!() };
    assert!(fault.contains("wrote to $0080"), "{fault}");

    let music = app.shown().game().unwrap().faults()[0].instruction;
    app.edit(&[Edit::Open(labels(0))]);
    app.edit(&[Edit::Reload(labels(music))]);
    play(&mut app, 40);
    assert!(messages(&app, Tone::Error)[0].contains("(tune)"));
}

#[test]
fn skipping_pauses_on_the_frame_with_that_number() {
    for (settings, frame) in [("", 0), ("", 70), ("example", 70), ("run", 3), ("run", 70)] {
        let mut app = open(settings);
        app.skip_to(frame);
        play(&mut app, 5);
        assert_eq!(app.shown().present().frame, frame, "{settings}");
        assert!(app.shown().game().is_none_or(|game| game.scan().frame == Some(frame)));
    }
}

/// The engine moves parts of a step to the frame before or after, and the model does not.
#[test]
fn the_inspectors_raster_time_has_the_steps_that_the_engine_takes_in_that_frame() {
    for settings in ["", "preset=article", "preset=fast", "panel=3 fixed-colour", "axes=x"] {
        let settings = format!("run {settings} joy=20:R,60:F,61:DR,110:UL,150:");
        let budget = request(&settings).export().ok().unwrap().program.measure(VideoStandard::Pal);
        let mut app = open(&settings);
        for frame in 0..160 {
            // The engine reads the joystick below a picture, so it is a frame behind the model.
            let shown = budget.steps_in(app.shown().model().unwrap());
            play(&mut app, 1);
            let scan = app.shown().game().unwrap().scan();
            for step in Step::ALL {
                let most = shown.iter().find(|it| it.0 == step).map_or(0, |it| it.1);
                let taken = scan.cycles(Activity::Step(step));
                let is_true = frame == 0 || taken <= most && (taken > 0) == (most > 0);
                assert!(is_true, "{settings}, frame {frame}: {step:?} takes {taken} of {most}");
            }
        }
    }
}

/// With a panel, a frame's work begins before the picture ends.
#[test]
fn the_beam_views_lines_add_up_to_the_cycles_of_the_same_frame() {
    for settings in ["panel=8", "panel=3 preset=article", "panel=3 fixed-colour"] {
        let mut app = open(&format!("run {settings} joy=0:R"));
        play(&mut app, 30);
        for _ in 0..8 {
            play(&mut app, 1);
            let scan = app.shown().game().unwrap().scan();
            for activity in Step::ALL.map(Activity::Step) {
                let is_it = |cycle: &&Cycle| **cycle == Cycle::Processor(activity);
                let drawn = scan.lines.iter().flatten().filter(is_it).count() as u32;
                // A write may run in a cycle that the VIC-II has asked for.
                let is_close = drawn.abs_diff(scan.cycles(activity)) < 100;
                assert!(is_close, "{settings}: {activity:?} {drawn} {}", scan.cycles(activity));
            }
        }
    }
}

#[test]
fn a_program_that_stops_says_why() {
    let jam = b"\x01\x08\x0b\x08\x0a\x00\x9e2061\0\0\0\x02";
    let mut app = open_over(file(Role::Program, "jam.prg", jam.to_vec()), "");
    play(&mut app, 3);
    assert!(app.shown().show().stop().unwrap().contains("$080d"));
}

#[test]
fn stepping_back_undoes_a_mistake_of_the_program_and_shows_no_blank_frame() {
    let mut app = open("");
    play(&mut app, 45);
    let before = app.pixels().to_vec();
    for digit in ['5', '6'] {
        app.act(Action::of_character(digit).unwrap());
        press(&mut app, Action::StepForward, 3);
    }
    for mistakes in [2, 2, 2, 1, 0] {
        app.act(Action::StepBack);
        assert_eq!(app.request().values.mistakes.len(), mistakes);
        assert!(app.pixels().iter().any(|&pixel| pixel != 0));
    }
    assert!(app.shown().game().is_none() && app.pixels() == before);

    let mut app = open("run");
    app.act(Action::StepBack);
    assert!(app.pixels() == open("").pixels() && messages(&app, Tone::News)[0].contains("as far"));
}

#[test]
fn a_coasting_ship_coasts_on_in_the_program() {
    let travel = |switches: bool| {
        let mut app = open("");
        app.hold(&[RIGHT]);
        play(&mut app, 60);
        app.hold(&[]);
        if switches {
            app.act(Action::Run);
        }
        let x = |app: &App| app.shown().model().unwrap().camera().x;
        let from = x(&app);
        play(&mut app, 40);
        [from, x(&app) - from]
    };
    let (model, program) = (travel(false), travel(true));
    assert!(model[1] > 50 && model[0].abs_diff(program[0]) < 16, "{model:?} {program:?}");
    assert!(program[1] > model[1] * 2 / 3, "{model:?} {program:?}");
}

#[test]
fn in_a_pause_the_frame_and_the_line_come_first() {
    let mut app = open("run");
    app.act(Action::Pause);
    let facts = Status::of(&app).facts;
    assert!(facts[0].starts_with("frame ") && facts[1].starts_with("line "), "{facts:?}");
}
