//! How the camera moves: evenly, with no needless hold, and over all of the level.

use proptest::prelude::*;
use proptest::sample::select;
use softscroll::demo::{Demo, Joystick, Preset};

use crate::flight::*;
use crate::support::seeded;
use crate::support::worlds::{joysticks, presets};

/// Frames at top speed after which a diagonal has no more holds.
const SETTLING: usize = 16;

fn assert_cruises(demo: &mut Demo, keys: Joystick, case: &str) {
    let expected = heading(keys).map(|sign| sign * top_speed(demo.preset()));
    for frame in 0..24 {
        let moved = step(demo, keys);
        assert_eq!((moved, demo.held()), (expected, false), "{case}, {keys:?}, frame {frame}");
    }
}

/// Loading a level cancels the move that the camera has prepared, and leaves the ship alone.
fn cancel_move(demo: &mut Demo) {
    demo.set_level(demo.level().clone());
}

/// `demo` at rest again, with the camera this far into its cell on each axis.
fn at_phase(demo: &Demo, phase: [i32; 2]) -> Demo {
    let mut demo = demo.clone();
    for (key, pixels) in [RIGHT, DOWN].into_iter().zip(phase) {
        for _ in 0..pixels {
            demo.step(key);
            demo.step(NONE);
            cancel_move(&mut demo);
            come_to_rest(&mut demo);
        }
    }
    assert_eq!(camera(&demo).map(|pixel| pixel % 8), phase);
    demo
}

/// Brings the ship to top speed with the camera where it is.
fn wind_up(demo: &mut Demo, keys: Joystick) {
    let before = camera(demo);
    for _ in 0..SECOND {
        demo.step(keys);
        cancel_move(demo);
    }
    assert_eq!(camera(demo), before);
}

#[test]
fn all_64_diagonal_phases_settle_into_no_holds() {
    for &preset in Preset::ALL {
        let start = far_from_edges(preset);
        for phase in (0..64).map(|phase| [phase % 8, phase / 8]) {
            let at_rest = at_phase(&start, phase);
            for keys in DIAGONALS {
                let mut demo = at_rest.clone();
                wind_up(&mut demo, keys);
                fly(&mut demo, keys, SETTLING);
                assert_cruises(&mut demo, keys, &format!("{preset:?} from {phase:?}"));
            }
        }
    }
}

#[test]
fn straight_travel_has_no_holds_at_top_speed_in_any_phase() {
    for &preset in Preset::ALL {
        let start = far_from_edges(preset);
        for phase in 0..8 {
            let at_rest = at_phase(&start, [phase; 2]);
            for keys in STRAIGHTS {
                let mut demo = at_rest.clone();
                wind_up(&mut demo, keys);
                // The first cell may be too near for its buffer to be ready.
                fly(&mut demo, keys, 4);
                assert_cruises(&mut demo, keys, &format!("{preset:?} from {phase}"));
            }
        }
    }
}

#[test]
fn speeding_up_and_drifting_to_rest_have_no_holds() {
    for &preset in Preset::ALL {
        let start = at_phase(&far_from_edges(preset), [4, 4]);
        for (keys, push) in STRAIGHTS.into_iter().flat_map(|it| (1..SECOND).map(move |n| (it, n))) {
            let mut demo = start.clone();
            for frame in 0..push + 2 * SECOND {
                demo.step(if frame < push { keys } else { NONE });
                assert!(!demo.held(), "{preset:?}, {keys:?} for {push} frames, frame {frame}");
            }
        }
    }
}

#[test]
fn a_cell_that_is_not_ready_holds_the_camera_at_its_edge() {
    let mut demo = far_from_edges(Preset::Article);
    let frames = [(); 5].map(|()| (step(&mut demo, LEFT)[0], demo.held()));
    // The build takes three frames, and the camera does not catch up afterwards.
    assert_eq!(frames, [(0, false), (0, true), (0, true), (-1, false), (-1, false)]);
}

#[test]
fn stopping_at_the_edge_of_the_level_is_not_a_hold() {
    for &preset in Preset::ALL {
        for keys in STRAIGHTS {
            let mut demo = Flight::tour(preset).demo();
            fly(&mut demo, keys, 8);
            for _ in 0..2 * SECOND {
                demo.step(keys);
                assert!(!demo.held(), "{preset:?}, {keys:?}");
            }
            assert_eq!(step(&mut demo, keys), [0, 0]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn held_keys_settle_whatever_came_before(
        preset in presets(),
        before in joysticks(60),
        keys in select([STRAIGHTS, DIAGONALS].concat()),
    ) {
        let mut demo = far_from_edges(preset);
        before.iter().for_each(|&keys| demo.step(keys - Joystick::FIRE));
        fly(&mut demo, keys, SECOND + SETTLING);
        assert_cruises(&mut demo, keys, "after other keys");
    }

    #[test]
    fn the_camera_never_jumps_and_is_held_only_at_the_edge_of_a_cell(flight in flights(400)) {
        let (mut demo, reach) = (flight.demo(), flight.reach());
        for &keys in &flight.keys {
            let moved = step(&mut demo, keys);
            prop_assert!(moved.iter().all(|pixels| pixels.abs() <= top_speed(demo.preset())));
            prop_assert!(reach.iter().zip(camera(&demo)).all(|(it, at)| (it.0..=it.1).contains(&at)));
            let is_at_an_edge = camera(&demo).iter().any(|pixel| matches!(pixel % 8, 0 | 7));
            prop_assert!(is_at_an_edge || !demo.held());
        }
    }

    #[test]
    fn the_camera_reaches_every_corner_of_the_level(flight in flights(60)) {
        let (mut demo, reach) = (flight.demo(), flight.reach());
        flight.keys.iter().for_each(|&keys| demo.step(keys));
        if !demo.is_multidirectional() {
            demo.step(NONE);
            demo.step(Joystick::FIRE);
        }
        for keys in DIAGONALS {
            fly(&mut demo, keys, 7 * SECOND);
            let end = |axis: usize| if heading(keys)[axis] < 0 { reach[axis].0 } else { reach[axis].1 };
            prop_assert_eq!(camera(&demo), [0, 1].map(end));
        }
    }

    #[test]
    fn the_flight_starts_at_the_given_cell_clamped(flight in flights(1)) {
        let start = flight.settings.start.unwrap_or_default();
        prop_assert_eq!(flight.demo().camera(), flight.camera_at([8 * start.column, 8 * start.row]));
    }
}
