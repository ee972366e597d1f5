//! Changes in flight: the preset, the multidirectional toggle, a jump, another level, a rewind.

use proptest::prelude::*;
use softscroll::demo::{Axes, Camera, Command, Joystick, Preset};
use softscroll::level::Position;

use crate::flight::*;
use crate::oracle::{Oracle, Sight};
use crate::support::seeded;
use crate::support::worlds::{joysticks, positions, presets, worlds};

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_preset_changes_on_any_frame_with_no_jump_or_glitch(
        flight in flights(160),
        changes in prop::collection::vec(prop::option::weighted(0.15, presets()), 160),
    ) {
        let (mut demo, oracle) = (flight.demo(), flight.oracle());
        for (&keys, change) in flight.keys.iter().zip(changes) {
            // The move that a step shows was prepared under the preset before it.
            let (before, limit) = (demo.camera(), top_speed(demo.preset()));
            if let Some(preset) = change {
                demo.apply(Command::Preset(preset));
                prop_assert_eq!((demo.camera(), demo.preset()), (before, preset));
                prop_assert_eq!(oracle.star_rule(&Sight::of(&demo)), Ok(()));
            }
            prop_assert!(step(&mut demo, keys).iter().all(|pixels| pixels.abs() <= limit));
            prop_assert_eq!(oracle.star_rule(&Sight::of(&demo)), Ok(()));
        }
    }

    #[test]
    fn goto_lands_on_the_cell_and_flies_on(
        flight in flights(60),
        cell in positions(),
        after in joysticks(60),
    ) {
        let mut demo = flight.demo();
        flight.keys.iter().for_each(|&keys| demo.step(keys));
        demo.apply(Command::Goto(cell));
        prop_assert_eq!(demo.camera(), flight.camera_at([8 * cell.column, 8 * cell.row]));
        prop_assert_eq!(check(&mut demo, &after, &flight.oracle(), Oracle::star_rule), Ok(()));
    }

    #[test]
    fn another_level_keeps_the_camera_and_leaves_nothing_of_the_old_one(
        flight in flights(60),
        other in worlds(),
        after in joysticks(60),
    ) {
        let mut demo = flight.demo();
        flight.keys.iter().for_each(|&keys| demo.step(keys));
        let Camera { x, y } = demo.camera();
        demo.set_level(other.level());
        let flight = Flight { world: other, ..flight };
        prop_assert_eq!(demo.camera(), flight.camera_at([x, y]));
        prop_assert_eq!(check(&mut demo, &after, &flight.oracle(), Oracle::star_rule), Ok(()));
    }

    #[test]
    fn a_clone_replays_the_same_frames(flight in flights(100), after in joysticks(60)) {
        let mut demo = flight.demo();
        flight.keys.iter().for_each(|&keys| demo.step(keys));
        let [first, again] = [demo.clone(), demo].map(|mut demo| {
            after.iter().for_each(|&keys| demo.step(keys));
            demo
        });
        prop_assert!(first.chip() == again.chip());
    }

    #[test]
    fn each_press_of_fire_toggles_and_side_scrolling_keeps_the_height(flight in flights(400)) {
        let mut demo = flight.demo();
        let axes = flight.settings.axes;
        let mut is_multi = flight.settings.multidirectional || axes == Axes::Y;
        let mut was_down = false;
        for &keys in &flight.keys {
            let [_, down] = step(&mut demo, keys);
            prop_assert!(is_multi || down == 0);
            is_multi ^= keys.contains(Joystick::FIRE) && !was_down && axes == Axes::Both;
            was_down = keys.contains(Joystick::FIRE);
            prop_assert_eq!(demo.is_multidirectional(), is_multi);
        }
    }
}

#[test]
fn the_toggle_works_in_mid_char_at_speed_with_no_glitch() {
    for &preset in Preset::ALL {
        let flight = Flight::tour(preset);
        let oracle = flight.oracle();
        for (off, pause) in (16..24).flat_map(|off| [2, 3, 5].map(|pause| (off, pause))) {
            let mut keys = [RIGHT | DOWN; 34];
            keys[off] |= Joystick::FIRE;
            keys[off + pause] |= Joystick::FIRE;
            let mut demo = flight.demo();
            fly(&mut demo, keys[0], off);
            let verdict = check(&mut demo, &keys[off..], &oracle, Oracle::star_rule);
            assert_eq!(verdict, Ok(()), "{preset:?}, off in frame {off} for {pause}");
            assert!(demo.is_multidirectional());
        }
    }
}

#[test]
fn a_slower_preset_clamps_the_speed_and_the_camera_flies_on() {
    for frames in SECOND..SECOND + 8 {
        let mut demo = far_from_edges(Preset::Fast);
        fly(&mut demo, RIGHT, frames);
        demo.apply(Command::Preset(Preset::Article));
        assert_eq!(step(&mut demo, RIGHT), [8, 0], "the move that was already prepared");
        let moves = [(); 12].map(|()| step(&mut demo, RIGHT)[0]);
        assert!(moves.iter().all(|moved| (0..=2).contains(moved)), "{moves:?}");
        assert_eq!(moves[4..], [2; 8]);
    }
}

#[test]
fn goto_clamps_the_largest_position() {
    let flight = Flight::tour(Preset::Colour);
    let mut demo = flight.demo();
    demo.apply(Command::Goto(Position { column: u32::MAX, row: u32::MAX }));
    assert_eq!(demo.camera(), Camera { x: 8 * (64 - 38), y: 8 * (48 - 24) });
}
