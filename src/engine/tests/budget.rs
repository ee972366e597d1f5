//! The budget is an upper bound, and says when and where a program fails.

use proptest::prelude::*;

use super::layout;
use super::rig::{light_settings, ship_with, videos, with_music};
use crate::demo::{Axes, Demo, Joystick, Layout, PanelPlace, Preset, Settings, Step};
use crate::export::budget::measurement::MARGIN_CYCLES;
use crate::export::budget::{slowest, test_flight};
use crate::export::{Budget, Extras, Measurement, Program, SpriteCount, VideoStandard};
use crate::level::Level;
use crate::run::ExtraLoad;
use crate::scroller::Axis;
use crate::support::seeded;
use crate::support::window::in_layout;
use crate::support::worlds::{Colouring, Recipe, joysticks, worlds};

fn measure(preset: Preset, stars: usize, video: VideoStandard) -> Budget {
    let settings = Settings { preset, stars, ..Settings::default() };
    Program::new(&Level::built_in(), &settings).unwrap().measure(video)
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn no_flight_is_slower_than_the_budget_says(
        world in worlds(), settings in light_settings(), video in videos(), keys in joysticks(600),
    ) {
        assert_is_bound(&Program::new(&world.level(), &settings).unwrap(), video, keys);
    }
}

#[test]
fn the_budget_counts_a_flip_and_a_build_in_one_frame_on_a_level_with_little_room() {
    let settings = Settings { preset: Preset::Fast, ..Settings::default() };
    let settings = in_layout(settings, layout((Axes::Y, 5, PanelPlace::Bottom)));
    let program = Program::new(&Recipe::sized(85, 24).world().level(), &settings).unwrap();
    // The ship creeps down, and goes back and forth at each pixel.
    let (down, up, rest) = (Joystick::DOWN, Joystick::UP, Joystick::empty());
    let keys = [down, rest, rest, down, up, down, up, rest, rest].repeat(20);
    assert_is_bound(&program, VideoStandard::Pal, keys);
}

/// A flight leaves at least what the budget does, over the level itself and over the slowest one.
pub(super) fn assert_is_bound(program: &Program, video: VideoStandard, keys: Vec<Joystick>) {
    let promised = program.measure(video).report.left_cycles();
    for prg in [&slowest::prg(program), &program.prg()] {
        let left = left_on(prg, &keys, video, ExtraLoad::default());
        assert!(left >= promised, "{left} of {promised}");
    }
}

/// What `softscroll budget game.prg` gives for this flight. It takes off no margin.
pub(super) fn left_on(prg: &[u8], keys: &[Joystick], video: VideoStandard, load: ExtraLoad) -> i64 {
    let mut flown = Measurement::of_flight(prg, keys.to_vec(), video, load);
    let flown = std::iter::repeat_with(|| flown.advance()).flatten().next().unwrap().report;
    flown.left_cycles() + i64::from(MARGIN_CYCLES)
}

#[test]
fn the_flight_crosses_cells_in_all_eight_directions() {
    for [width, height] in [[80, 60], [40, 26], [200, 25], [39, 200]] {
        for &preset in Preset::ALL {
            let settings = Settings { preset, ..Settings::default() };
            let mut demo =
                Demo::new(Recipe::sized(width, height).world().level(), &settings).unwrap();
            let mut met = std::collections::BTreeSet::new();
            for joystick in test_flight::plan(&demo) {
                demo.step(joystick);
                met.insert(demo.scroller.axes.map(Axis::crossing));
            }
            assert_eq!(met.len(), 9, "{width}x{height}, {preset:?}: {met:?}");
        }
    }
}

/// Emulated cycles, so this is the same on every machine.
#[test]
fn the_engine_leaves_a_game_at_least_this_much() {
    use SpriteCount::{Eight, Sixteen, TwentyFour};
    let below = layout((Axes::Both, 3, PanelPlace::Bottom));
    let above = |rows| layout((Axes::X, rows, PanelPlace::Top));
    let floors = [
        (Preset::Colour, false, Layout::default(), Eight, [5600, 3050]),
        (Preset::Colour, false, below, Eight, [7100, 4550]),
        (Preset::Colour, true, below, Eight, [10800, 8200]),
        (Preset::Article, false, below, Eight, [10500, 7900]),
        (Preset::Colour, false, above(4), Eight, [8400, 5850]),
        (Preset::Colour, true, above(4), Eight, [11800, 9200]),
        (Preset::Colour, true, below, Sixteen, [6200, 3600]),
        (Preset::Colour, true, above(4), TwentyFour, [4800, 2200]),
        (Preset::Fast, false, Layout::default(), Eight, [5317, 2749]),
        (Preset::Fast, false, above(8), Eight, [9200, 6600]),
    ];
    for (preset, fixed_colour, layout, sprites, floors) in floors {
        let settings = in_layout(Settings { preset, fixed_colour, ..Settings::default() }, layout);
        let extras = Extras { sprites: Some(sprites), ..Extras::default() };
        let program = ship_with(&Level::built_in(), &settings, &extras).unwrap();
        for (video, floor) in [VideoStandard::Pal, VideoStandard::Ntsc].into_iter().zip(floors) {
            let budget = program.measure(video);
            let left = budget.report.available_cycles - budget.report.worst_frame_cycles;
            assert!(budget.fits(floor), "{preset:?}, {layout:?}, {video:?}: {left}");
            assert!(budget.fits(left) && !budget.fits(left + 1) && !budget.fits(u32::MAX));
            assert!(budget.report.worst_frame_lines() <= video.lines().into());
        }
    }
}

#[test]
fn a_level_of_one_colour_does_not_pay_for_scrolling_it() {
    let flip = |colouring, scroll_colour| {
        let level = Recipe { colouring, ..Recipe::sized(60, 40) }.world().level();
        let program = Program::new(&level, &Settings { scroll_colour, ..Settings::default() });
        program.unwrap().measure(VideoStandard::Pal).step_cycles(Step::Flip)
    };
    assert!(flip(Colouring::Level, false) < 700);
    assert!(flip(Colouring::Level, true) > 9000 && flip(Colouring::Char, false) > 9000);
}

/// 25 bad lines of 43 cycles, and two sprites that overlap on 13 of their 21 lines.
#[test]
fn a_frame_has_what_bad_lines_and_sprites_leave() {
    for (video, cycles) in [(VideoStandard::Pal, 63 * 312), (VideoStandard::Ntsc, 65 * 263)] {
        let free = cycles - 25 * 43 - (13 * 7 + 16 * 5) - MARGIN_CYCLES;
        let available = measure(Preset::Colour, 0, video).report.available_cycles;
        assert!((free - 30..free).contains(&available), "{available} of {free}");
    }
}

/// An indexed load and store take 9 cycles.
#[test]
fn a_step_takes_a_little_more_than_its_copying() {
    let settings = Settings { preset: Preset::Article, stars: 0, ..Settings::default() };
    let program = Program::new(&Level::built_in(), &settings).unwrap();
    let budget = program.measure(VideoStandard::Pal);
    let flipped = 25 - program.engine.timetable.early_rows as u32;
    for (step, rows) in [(Step::ShiftUpper, 13), (Step::ShiftLower, 12), (Step::Flip, flipped)] {
        let least = 9 * 39 * rows;
        assert!((least..least * 3 / 2).contains(&budget.step_cycles(step)), "{step:?}: {budget:?}");
        assert!(budget.report.step_lines(step) >= budget.step_cycles(step) / 63);
    }
}

#[test]
fn music_comes_off_what_is_left() {
    let program = Program::new(&Level::built_in(), &Settings::default()).unwrap();
    let worst = |music| {
        with_music(program.clone(), music).measure(VideoStandard::Pal).report.worst_frame_cycles
    };
    // An interrupt waits for the instruction that it meets, so the two differ by a few cycles more.
    let more = worst(1500) - worst(0);
    assert!(more.abs_diff(1500) < 20, "{more}");
}
