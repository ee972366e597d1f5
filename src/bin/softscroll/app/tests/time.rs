//! Who steers, pausing, stepping, rewinding, and the other starfields.

use softscroll::demo::{Mistake, Preset};
use softscroll::effects::EffectKind;

use super::*;
use crate::app::HostTask;

fn frame(app: &App) -> u64 {
    app.shown().present().frame
}

#[test]
fn a_second_has_fifty_frames_on_pal_and_sixty_on_ntsc() {
    for (arguments, frames) in [("", 50), ("ntsc", 60), ("effect=wilhelm", 60)] {
        let mut app = open(arguments);
        (0..8).for_each(|_| app.pass_time(Duration::from_millis(125)));
        assert_eq!(frame(&app), frames, "{arguments:?}");
    }
}

#[test]
fn the_first_key_takes_over_and_also_acts() {
    for (arguments, pilot) in [("", "AUTOPILOT"), ("joy=0:R,5:F", "SCRIPT")] {
        let mut app = open(arguments);
        play(&mut app, 5);
        let was_multidirectional = app.flight_demo().is_multidirectional();
        assert_eq!(Status::of(&app).state, pilot);
        app.act(FIRE);
        play(&mut app, 100);
        assert_eq!(Status::of(&app).state, "FLYING");
        assert_ne!(app.flight_demo().is_multidirectional(), was_multidirectional);
        let at_rest = app.flight_demo().camera();
        play(&mut app, 10);
        assert_eq!(app.flight_demo().camera(), at_rest);
    }
}

#[test]
fn arrows_steer_while_stepping() {
    let (mut app, mut scripted) = (open("joy=0:"), open("joy=1:R"));
    app.hold(&[RIGHT]);
    press(&mut app, Action::StepForward, 20);
    play(&mut app, 5);
    play(&mut scripted, 20);
    assert_eq!((frame(&app), Status::of(&app).state), (20, "PAUSED"));
    assert!(app.pixels() == scripted.pixels());
}

#[test]
fn ten_seconds_back_and_forward_again_give_the_same_frames() {
    for arguments in ["multi", "effect=beisert", "effect=cytron"] {
        let mut app = open(arguments);
        let mut frames = vec![app.pixels().to_vec()];
        for number in 0..600 {
            if number % 50 == 20 {
                press(&mut app, if number % 100 == 20 { UP } else { RIGHT }, 25);
            }
            app.act(Action::StepForward);
            frames.push(app.pixels().to_vec());
        }
        for (action, numbers) in [
            (Action::StepBack, (0..600).rev().collect::<Vec<_>>()),
            (Action::StepForward, (1..=600).collect()),
        ] {
            for number in numbers {
                app.act(action);
                assert!(app.pixels() == frames[number], "{arguments:?}, {action:?} to {number}");
            }
        }
    }
}

#[test]
fn a_held_rewind_runs_back_to_the_limit_and_says_so() {
    let mut app = open("");
    play(&mut app, 2000);
    app.hold(&[Action::Rewind]);
    play(&mut app, 100);
    assert_eq!((frame(&app), Status::of(&app).state), (1900, "REWIND"));
    play(&mut app, 1500);
    assert_eq!(frame(&app), 501);
    assert_eq!(messages(&app, Tone::News), ["this is as far back as it goes"]);
    app.hold(&[]);
    play(&mut app, 1);
    assert_eq!((frame(&app), Status::of(&app).state), (502, "REPLAY"));
}

#[test]
fn a_mistake_is_explained_while_it_is_on_and_heals_at_once() {
    for (digit, &mistake) in ('1'..).zip(Mistake::ALL.iter().filter(|it| !it.needs_the_beam())) {
        let (mut app, mut correct) = (open("stars=200"), open("stars=200"));
        let key = Action::of_character(digit).unwrap();
        app.act(key);
        play(&mut app, 30);
        play(&mut correct, 30);
        assert!(app.pixels() != correct.pixels(), "{mistake:?}");
        assert!(messages(&app, Tone::Mistake)[0].contains(mistake.explanation()));
        app.act(key);
        assert!(app.pixels() == correct.pixels(), "{mistake:?}");
        assert!(messages(&app, Tone::Mistake).is_empty());
    }
}

#[test]
fn presets_cycle_and_bring_their_notices() {
    let mut app = open("");
    for (preset, notices) in [(Preset::Fast, 1), (Preset::Article, 0), (Preset::Colour, 0)] {
        app.act(Action::NextPreset);
        assert_eq!(app.flight_demo().preset(), preset);
        assert_eq!(messages(&app, Tone::Notice).len(), notices);
    }
}

#[test]
fn a_restart_keeps_the_preset_and_the_mistakes() {
    let mut app = open("mistake=no-erase");
    play(&mut app, 40);
    app.act(Action::NextPreset);
    app.act(Action::Toggle(Mistake::NoErase));
    app.act(Action::Toggle(Mistake::AsPrinted));
    app.act(Action::Restart);
    let mut fresh = open("preset=fast mistake=as-printed");
    play(&mut app, 40);
    play(&mut fresh, 40);
    assert!(app.pixels() == fresh.pixels());
}

#[test]
fn e_cycles_through_all_four_with_their_credits() {
    let mut app = open("");
    play(&mut app, 7);
    for (&kind, height) in EffectKind::ALL.iter().zip([200, 200, 256]) {
        app.act(Action::NextEffect);
        play(&mut app, 3);
        assert_eq!(messages(&app, Tone::Caption), [kind.caption()]);
        assert_eq!(app.pixels().len(), 320 * height);
    }
    app.act(Action::NextEffect);
    assert_eq!((frame(&app), Status::of(&app).state), (7, "AUTOPILOT"));
}

#[test]
fn a_starfield_takes_one_step_for_each_frame_after_the_first() {
    let mut app = open("effect=beisert");
    let mut effect = request("").values.start_effect(EffectKind::Beisert).unwrap();
    let mut expected = Vec::new();
    for _ in 0..3 {
        effect.draw(&mut expected);
        assert!(app.pixels() == expected);
        app.act(Action::StepForward);
        effect.step();
    }
}

#[test]
fn wilhelm_restarts_on_r_and_when_it_has_thinned_out() {
    let mut app = open("effect=wilhelm");
    let first = app.pixels().to_vec();
    press(&mut app, Action::StepForward, 9);
    app.act(Action::Restart);
    assert!(app.pixels() == first);
    press(&mut app, Action::StepForward, 1667);
    assert_eq!(frame(&app), 1667);
    app.act(Action::StepForward);
    assert!(app.pixels() == first);
}

#[test]
fn escape_closes_the_list_of_keys_before_it_quits() {
    let mut app = open("");
    app.act(Action::Help);
    let quits = |app: &mut App| app.take_tasks().iter().any(|it| matches!(it, HostTask::Quit));
    app.act(Action::Escape);
    assert!(!app.switches.help && !quits(&mut app));
    app.act(Action::Escape);
    assert!(quits(&mut app));
}
