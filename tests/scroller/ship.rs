//! How the ship flies and looks, read from the camera and the sprite registers.

use std::collections::HashSet;

use proptest::prelude::*;
use softscroll::demo::{Command, Demo, Joystick, Preset, Settings};

use crate::flight::*;
use crate::oracle::{OPEN_X, OPEN_Y, Sight, empty_space, sky};
use crate::support::seeded;
use crate::support::window::{Window, every_layout, in_layout};

/// Sprite coordinates of the frame's top left pixel.
const ORIGIN: [i32; 2] = [24, 50];
const SPRITE_SIZE: [i32; 2] = [24, 21];

/// The ship's pointer, which follows the displayed screen in a `.vic` file's bank.
fn pose(demo: &Demo) -> u8 {
    let screen = usize::from(demo.chip().memory_pointers().screen());
    demo.chip().to_bytes()[47 + 1000 + screen + 0x3f8]
}

/// The poses shown while `keys` are held for a second, each once.
fn poses(demo: &mut Demo, keys: Joystick) -> Vec<u8> {
    let mut poses = Vec::from_iter((0..SECOND).map(|_| {
        demo.step(keys);
        pose(demo)
    }));
    poses.dedup();
    poses
}

/// The camera's speed along `way` in each frame for which `keys` are held.
fn speeds(demo: &mut Demo, way: Joystick, keys: Joystick, frames: usize) -> Vec<i32> {
    let [across, down] = heading(way);
    (0..frames).map(|_| step(demo, keys)).map(|[x, y]| x * across + y * down).collect()
}

/// A level that cannot scroll, so that the sprite does all the flying.
fn one_screen(preset: Preset, multi: bool) -> Demo {
    let mut settings = Settings::default();
    (settings.preset, settings.multidirectional) = (preset, multi);
    Demo::new(empty_space(38, 24).level(), &settings).unwrap()
}

/// Takes a step, and returns how far the ship's sprite moved in it.
fn sprite_step(demo: &mut Demo, keys: Joystick) -> [i32; 2] {
    let before = sprite(demo, 0);
    demo.step(keys);
    difference(sprite(demo, 0), before)
}

#[test]
fn the_ship_gathers_top_speed_within_a_second_and_drifts_to_rest() {
    for &preset in Preset::ALL {
        for way in STRAIGHTS {
            let (mut demo, top) = (far_from_edges(preset), top_speed(preset));
            let rising = speeds(&mut demo, way, way, SECOND);
            assert!(rising.windows(2).all(|it| matches!(it[1] - it[0], 0 | 1)), "{rising:?}");
            assert!(rising[4] < top && rising[SECOND - 1] == top, "{rising:?}");

            let falling = speeds(&mut demo, way, NONE, 2 * SECOND);
            assert!(falling.windows(2).all(|it| matches!(it[0] - it[1], 0 | 1)), "{falling:?}");
            assert!(falling[5] > 0 && falling[3 * SECOND / 2] == 0, "{falling:?}");
        }
    }
}

#[test]
fn pushing_the_other_way_brakes_harder_than_the_ship_speeds_up() {
    for (way, back) in [(RIGHT, LEFT), (LEFT, RIGHT), (DOWN, UP), (UP, DOWN)] {
        let mut demo = far_from_edges(Preset::Fast);
        let to_top = speeds(&mut demo, way, way, SECOND).iter().position(|&it| it == 8).unwrap();
        let braking = speeds(&mut demo, way, back, SECOND);
        let to_stop = braking.iter().position(|&it| it <= 0).unwrap();
        assert!(braking.is_sorted_by(|a, b| a >= b) && to_stop < to_top, "{braking:?}");
        assert_eq!(braking[SECOND - 1], -8);
    }
}

#[test]
fn the_ship_answers_on_the_next_frame_even_in_a_hold() {
    for &preset in Preset::ALL {
        for keys in [STRAIGHTS, DIAGONALS].concat() {
            let mut demo = far_from_edges(preset);
            let (at_rest, home) = (demo.chip().clone(), sprite(&demo, 0));
            assert_eq!((step(&mut demo, keys), sprite(&demo, 0)), ([0, 0], home));
            assert_eq!(demo.chip().to_bytes()[..47], at_rest.to_bytes()[..47]);

            let camera_moved = step(&mut demo, keys);
            let sprite_moved = difference(sprite(&demo, 0), home);
            assert_eq!(difference(heading(keys), camera_moved), sprite_moved, "{preset:?}");
        }
    }
}

#[test]
fn opposite_keys_cancel() {
    let mut demo = far_from_edges(Preset::Colour);
    let at_rest = demo.chip().clone();
    fly(&mut demo, LEFT | RIGHT | UP | DOWN, 10);
    assert!(*demo.chip() == at_rest);
}

#[test]
fn where_the_camera_cannot_go_the_sprite_flies_at_the_same_speed() {
    for way in STRAIGHTS {
        let (mut scrolling, mut fixed) =
            (far_from_edges(Preset::Fast), one_screen(Preset::Fast, true));
        for _ in 0..20 {
            assert_eq!(sprite_step(&mut fixed, way), step(&mut scrolling, way));
        }
    }
}

#[test]
fn side_scrolling_moves_the_ship_up_and_down_at_a_gentle_pace() {
    for (preset, pace) in [(Preset::Article, 2), (Preset::Colour, 3), (Preset::Fast, 3)] {
        let mut demo = one_screen(preset, false);
        let climbs = [(); SECOND].map(|()| -sprite_step(&mut demo, UP)[1]);
        assert_eq!(climbs.iter().max(), Some(&pace));

        // It stays at that height, however it flies along.
        let mut demo = far_from_edges(preset);
        fly(&mut demo, UP | Joystick::FIRE, 12);
        come_to_rest(&mut demo);
        assert!((0..SECOND).all(|_| sprite_step(&mut demo, RIGHT) == [0, 0]));
    }
}

#[test]
fn the_ship_eases_back_home_once_the_camera_moves_again() {
    for (way, back) in [(LEFT, RIGHT), (RIGHT, LEFT), (UP, DOWN), (DOWN, UP)] {
        let mut flight = Flight::tour(Preset::Article);
        flight.world = empty_space(120, 120);
        let mut demo = flight.demo();
        let home = sprite(&demo, 0);
        fly(&mut demo, way, 12 * SECOND);
        assert_ne!(sprite(&demo, 0), home);
        fly(&mut demo, back, 20);
        for _ in 0..3 * SECOND {
            assert!(sprite_step(&mut demo, back).iter().all(|pixels| pixels.abs() <= 1));
        }
        assert_eq!(sprite(&demo, 0), home, "{back:?}");
    }
}

#[test]
fn a_reversal_turns_the_ship_through_the_same_poses_each_way() {
    let mut demo = far_from_edges(Preset::Colour);
    assert_eq!(poses(&mut demo, RIGHT).len(), 1);
    let mut turn = poses(&mut demo, LEFT);
    assert!(turn.len() >= 7 && turn.iter().collect::<HashSet<_>>().len() == turn.len(), "{turn:?}");
    assert_eq!(poses(&mut demo, NONE), turn[turn.len() - 1..], "it keeps facing left");
    turn.reverse();
    assert_eq!(poses(&mut demo, RIGHT), turn);

    // A tap is enough for the whole turn.
    demo.step(LEFT);
    assert_eq!(poses(&mut demo, NONE).last(), turn.first());
}

#[test]
fn the_ship_banks_each_way_and_levels_out() {
    let mut seen = HashSet::new();
    let mut demo = far_from_edges(Preset::Colour);
    for facing in [RIGHT, LEFT] {
        fly(&mut demo, facing, SECOND);
        for keys in [UP, DOWN] {
            let mut roll = poses(&mut demo, keys);
            seen.extend(roll.clone());
            roll.reverse();
            assert_eq!((roll.len(), poses(&mut demo, NONE)), (3, roll));
        }
    }
    assert_eq!(seen.len(), 10);
    let turn = poses(&mut demo, RIGHT);
    assert!(turn[1..turn.len() - 1].iter().all(|pose| !seen.contains(pose)), "{turn:?}");
}

#[test]
fn the_shadow_has_the_ships_shape_in_every_pose() {
    const GREEN: u8 = 5;
    let (mut world, mut settings) = (empty_space(200, 200), multidirectional(Preset::Colour, 80));
    (world.recipe.backgrounds[0], settings.stars) = (GREEN, 0);
    let mut demo = Demo::new(world.level(), &settings).unwrap();
    for keys in eight_ways(16) {
        demo.step(keys);
        let sight = Sight::of(&demo);
        let is_ship = |pixel| ![0, GREEN].contains(&sight.at(pixel));
        for (x, y) in OPEN_Y.skip(8).flat_map(|y| OPEN_X.skip(8).map(move |x| (x, y))) {
            let is_shadow = is_ship((x - 8, y - 8)) && !is_ship((x, y));
            assert_eq!(sight.at((x, y)) == 0, is_shadow, "({x}, {y}), pose {}", pose(&demo));
        }
    }
}

#[test]
fn the_shadow_never_covers_a_star() {
    let mut settings = Settings::default();
    settings.stars = Settings::MAX_STARS;
    let (sky, mut demo) =
        (sky(&settings), Demo::new(empty_space(38, 24).level(), &settings).unwrap());
    for keys in eight_ways(8) {
        demo.step(keys);
        let (sight, ship) = (Sight::of(&demo), sprite(&demo, 0));
        assert!(sky.iter().all(|&star| sight.at(star) == 1 || covers(ship, star)));
    }
}

/// It starts in the middle, and with its shadow it goes up to the upper and lower edge.
#[test]
fn the_ship_has_the_whole_playfield_and_no_more_in_every_layout() {
    for layout in every_layout() {
        let mut settings = in_layout(Settings::default(), layout);
        settings.preset = Preset::Fast;
        let (mut demo, Window { x, y, .. }) =
            (Demo::new(empty_space(1, 1).level(), &settings).unwrap(), Window::of(&settings));
        let corner =
            |demo: &Demo, number| difference(sprite(demo, number), ORIGIN).map(|it| it as usize);
        assert_eq!(corner(&demo, 0), [147, y.start + y.len() / 2 - 11], "{layout:?}");
        fly(&mut demo, UP | LEFT, 2 * SECOND);
        assert_eq!(corner(&demo, 0), [28, y.start.max(4) + 4], "{layout:?}");
        fly(&mut demo, DOWN | RIGHT, 3 * SECOND);
        // The last row of every pose is empty.
        let [left, top] = corner(&demo, 1);
        assert!(left + 24 <= x.end && top + 20 == y.end, "{layout:?}");
    }
}

#[test]
fn another_layout_keeps_the_ship_over_the_same_spot_if_that_is_inside() {
    let height_in = |mut demo: Demo, layout| {
        demo.apply(Command::Layout(layout));
        sprite(&demo, 0)[1] - ORIGIN[1] - demo.layout().playfield().y as i32
    };
    for keys in [NONE, UP, DOWN] {
        let mut demo = one_screen(Preset::Colour, false);
        fly(&mut demo, keys, 2 * SECOND);
        let height = sprite(&demo, 0)[1] - ORIGIN[1] - 4;
        for layout in every_layout() {
            let open = layout.playfield();
            let inside = height.clamp(8 - open.y.min(4) as i32, open.height as i32 - 28);
            assert_eq!(height_in(demo.clone(), layout), inside, "{layout:?}");
        }
    }
}

fn covers(sprite: [i32; 2], (x, y): (usize, usize)) -> bool {
    let inside = difference([x as i32, y as i32], difference(sprite, ORIGIN));
    (0..2).all(|axis| (0..SPRITE_SIZE[axis]).contains(&inside[axis]))
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn hiding_the_ship_keeps_the_motion_and_the_rest_of_the_picture(mut flight in flights(100)) {
        let mut hidden = flight.demo();
        flight.settings.ship = true;
        let mut shown = flight.demo();
        for &keys in &flight.keys {
            prop_assert_eq!(step(&mut hidden, keys), step(&mut shown, keys));
            prop_assert_eq!(hidden.held(), shown.held());
        }
        let sprites = [0, 1].map(|number| sprite(&shown, number));
        let (without, with) = (Sight::of(&hidden), Sight::of(&shown));
        let open = (0..200).flat_map(|y| (0..320).map(move |x| (x, y)));
        let changed: Vec<_> = open.filter(|&pixel| without.at(pixel) != with.at(pixel)).collect();
        prop_assert!(changed.len() > 20);
        prop_assert!(changed.iter().all(|&pixel| sprites.iter().any(|&it| covers(it, pixel))));
    }

    #[test]
    fn at_rest_no_state_changes(flight in flights(100)) {
        let mut demo = flight.demo();
        flight.keys.iter().for_each(|&keys| demo.step(keys));
        come_to_rest(&mut demo);
        // `Debug` shows the private state too.
        let at_rest = format!("{demo:?}");
        for frames in [1, 2, 97] {
            fly(&mut demo, NONE, frames);
            prop_assert!(format!("{demo:?}") == at_rest, "{frames} frames on");
        }
    }
}
