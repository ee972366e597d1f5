//! Star layers, the backdrop and levels that wrap, each alone and all three together.

use std::collections::BTreeSet;

use proptest::prelude::*;
use softscroll::demo::{
    Autopilot, Axes, BackdropSpeed, Camera, Command, Demo, Joystick, Notice, Preset, Script,
    Settings, SettingsError,
};
use softscroll::level::{Level, Position, Wrap};

use crate::flight::*;
use crate::oracle::{Oracle, Sight, empty_space};
use crate::support::depth::{BLOCK_SIZES, Depth, plant_backdrop};
use crate::support::seeded;
use crate::support::window::kinds_of_layout;
use crate::support::worlds::{Colouring, Mode, Recipe, World, joysticks, kinds_of_sky, positions};

/// Three layers and a backdrop, in a level that wraps both ways. The flight starts beside both seams.
fn all_three(mut world: World, preset: Preset, block: [u32; 2]) -> Flight {
    let backdrop = plant_backdrop(&mut world, [5, 3], block);
    let mut flight = Flight { world, ..Flight::tour(preset) };
    flight.depth = Depth { backdrop, wrap: Wrap::Both };
    (flight.settings.star_layers, flight.settings.start) = (3, Some(Position::default()));
    flight
}

/// How far the camera goes in each frame, with a step over a seam counted as the short way round.
fn moves(demo: &mut Demo, keys: &[Joystick], laps: [i32; 2]) -> Vec<[i32; 2]> {
    let short_way = |moved: [i32; 2]| {
        [0, 1].map(|axis| (moved[axis] + laps[axis] / 2).rem_euclid(laps[axis]) - laps[axis] / 2)
    };
    keys.iter().map(|&keys| short_way(step(demo, keys))).collect()
}

#[test]
fn all_three_keep_the_star_rule_over_the_seams_in_each_layout_preset_and_sky() {
    // Each push is followed by a longer one the other way, so the seams are crossed in all eight
    // directions. The level's sides are no multiple of the block's, nor of a layer's period.
    let pushes = [LEFT, UP, LEFT | UP, RIGHT | UP].map(|keys| {
        let opposite = [(LEFT, RIGHT), (RIGHT, LEFT), (UP, DOWN)].into_iter();
        let back = opposite.filter(|it| keys.contains(it.0)).map(|it| it.1).collect();
        [vec![keys; 10], vec![back; 22]].concat()
    });
    let (skies, mut number) = (kinds_of_sky(41, 27), 0);
    for (layout, solid) in kinds_of_layout(3).into_iter().zip((1..5).cycle()) {
        for (preset, sky) in Preset::ALL.iter().flat_map(|&it| [(it, 0), (it, solid)]) {
            number += 1;
            let mut flight = all_three(skies[sky].clone(), preset, BLOCK_SIZES[number % 8]);
            flight.settings.backdrop_speed = BackdropSpeed::ALL[number % 3];
            let flight = flight.in_layout(layout);
            let oracle = flight.oracle();
            for keys in &pushes {
                let verdict = check(&mut flight.demo(), keys, &oracle, Oracle::star_rule);
                assert_eq!(verdict, Ok(()), "{layout:?}, {preset:?}, sky {sky}, {:?}", keys[0]);
            }
        }
        number += 1;
    }
}

#[test]
fn the_star_rule_holds_for_lap_after_lap() {
    for keys in DIAGONALS {
        let flight = all_three(Recipe::sized(43, 25).world(), Preset::Fast, [4, 2]);
        let flight = Flight { keys: vec![keys; 200], ..flight };
        assert_eq!(flight.check(Oracle::star_rule), Ok(()), "{keys:?}");
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_seam_changes_no_move_of_the_camera(
        keys in joysticks(300),
        preset in prop::sample::select(Preset::ALL),
        [columns, rows] in [40..50u32, 25..35u32],
    ) {
        let depth = Depth { wrap: Wrap::Both, ..Depth::default() };
        let level = depth.level(&empty_space(columns, rows));
        let laps = [8 * columns as i32, 8 * rows as i32];
        let mut endless = Demo::new(level, &multidirectional(preset, 0)).unwrap();
        let mut wide = far_from_edges(preset);
        for keys in keys.chunks(1).take(170) {
            prop_assert_eq!(moves(&mut endless, keys, laps), moves(&mut wide, keys, laps));
            prop_assert_eq!(endless.held(), wide.held());
            prop_assert!((0..2).all(|axis| (0..laps[axis]).contains(&camera(&endless)[axis])));
        }
    }

    #[test]
    fn goto_and_another_number_of_layers_leave_nothing_behind(
        mut flight in deep_flights(60),
        cell in positions(),
        layers in 1..=3u8,
        after in joysticks(40),
    ) {
        let mut demo = flight.demo();
        flight.keys.iter().for_each(|&keys| demo.step(keys));
        demo.apply(Command::Goto(cell));
        demo.apply(Command::StarLayers(layers));
        flight.settings.star_layers = layers;
        prop_assert_eq!(check(&mut demo, &after, &flight.oracle(), Oracle::star_rule), Ok(()));
    }

    #[test]
    fn the_demo_says_where_each_moving_star_shows(flight in deep_flights(60)) {
        let (mut demo, oracle) = (flight.demo(), flight.oracle());
        let mut sight = Sight::of(&demo);
        for &keys in &flight.keys {
            demo.step(keys);
            sight = oracle.next_sight(&sight, &demo);
            let due = oracle.stars(&sight).into_iter().filter(|&it| oracle.is_over_space(it, &sight));
            let said = demo.stars().filter(|star| star.shown).map(|star| star.pixel());
            let said = said.filter(|&pixel| flight.window().contains(pixel));
            prop_assert_eq!(BTreeSet::from_iter(said), BTreeSet::from_iter(due));
        }
    }
}

#[test]
fn goto_counts_on_past_a_seam() {
    let mut demo = all_three(Recipe::sized(50, 30).world(), Preset::Colour, [2, 2]).demo();
    for ([column, row], [x, y]) in
        [([49, 29], [392, 232]), ([50, 30], [0, 0]), ([153, 61], [24, 8])]
    {
        demo.apply(Command::Goto(Position { column, row }));
        assert_eq!(demo.camera(), Camera { x, y });
    }
}

#[test]
fn the_stars_are_shared_out_evenly() {
    let mut settings = Settings::default();
    for (stars, layers, shares) in [(24, 3, [8, 8, 8]), (25, 2, [13, 12, 0]), (2, 3, [1, 1, 0])] {
        (settings.stars, settings.star_layers) = (stars, layers);
        let demo = Demo::new(empty_space(50, 30).level(), &settings).unwrap();
        assert_eq!(
            [0, 1, 2].map(|it| demo.stars().filter(|star| star.layer == it).count()),
            shares
        );
    }
}

#[test]
fn only_one_to_three_layers_are_accepted() {
    let mut settings = Settings::default();
    for layers in [0, 4] {
        settings.star_layers = layers;
        assert!(matches!(settings.layout(), Err(SettingsError::StarLayers(it)) if it == layers));
        assert!(format!("0:layers={layers}").parse::<Script>().is_err());
    }
    let script: Script = "7:layers=3".parse().unwrap();
    assert_eq!(script.commands(7), [Command::StarLayers(3)]);
    assert_eq!(script.to_string(), "7:layers=3");
}

#[test]
fn a_multicolour_backdrop_has_a_notice_if_it_can_move_sideways() {
    let notices = |colour, axes| {
        let recipe = Recipe { colouring: Colouring::Level, ..Recipe::sized(50, 30) };
        let mut world = Recipe { mode: Mode::Multicolour, ..recipe }.world();
        world.colours[0] = colour;
        let mut flight = all_three(world, Preset::Colour, [2, 2]);
        flight.settings.axes = axes;
        flight.demo().notices()
    };
    assert_eq!(notices(9, Axes::Both), [Notice::BackdropWobbles]);
    assert_eq!(notices(9, Axes::Y), []);
    assert_eq!(notices(1, Axes::Both), []);
}

#[test]
fn the_autopilot_flies_round_and_round_the_station() {
    let mut settings = Settings::default();
    (settings.multidirectional, settings.star_layers) = (true, 3);
    let (mut demo, mut autopilot) =
        (Demo::new(Level::station(), &settings).unwrap(), Autopilot::default());
    assert_eq!(demo.notices(), []);
    let mut seams = [0; 2];
    for _ in 0..30 * SECOND {
        let keys = autopilot.steer(&demo);
        let moved = step(&mut demo, keys);
        (0..2).for_each(|axis| seams[axis] += i32::from(moved[axis] < 0));
        assert!(moved.iter().all(|pixels| !(-200..0).contains(pixels)), "it has turned back");
    }
    assert!(seams[0] >= 5 && seams[1] >= 2, "{seams:?}");
}

#[test]
fn a_frame_with_all_three_allocates_nothing() {
    let flight = all_three(Recipe::sized(50, 30).world(), Preset::Colour, [4, 2]);
    let mut demo = flight.demo();
    let used = allocation_counter::measure(|| flight.keys.iter().for_each(|&keys| demo.step(keys)));
    assert_eq!(used.count_total, 0);
}
