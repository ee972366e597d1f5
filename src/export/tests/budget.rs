//! The budget is an upper bound, and says when and where a program fails.

use proptest::prelude::*;

use super::layout;
use super::rig::{light_settings, videos};
use super::support::seeded;
use super::support::window::in_layout;
use super::support::worlds::{Colouring, Recipe, joysticks, worlds};
use crate::demo::{Axes, Demo, Joystick, Layout, PanelPlace, Preset, Settings, Step};
use crate::export::budget::MARGIN_CYCLES;
use crate::export::{Budget, Measurement, Program, VideoStandard, test_flight};
use crate::level::Level;
use crate::run::Load;
use crate::scroller::Axis;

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

/// A flight leaves at least what the budget does, over the level itself and over the slowest one.
pub(super) fn assert_is_bound(program: &Program, video: VideoStandard, keys: Vec<Joystick>) {
    let promised = program.measure(video).report.left_cycles();
    for prg in [&program.slowest_prg, &program.prg()] {
        let mut flown = Measurement::start(prg, keys.clone(), video, Load::default());
        let flown = std::iter::repeat_with(|| flown.advance()).flatten().next().unwrap().report;
        // `softscroll budget game.prg` measures such a flight, and takes off no margin.
        let left = flown.left_cycles() + i64::from(MARGIN_CYCLES);
        assert!(left >= promised, "{left} of {promised}");
    }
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
    let below = layout((Axes::Both, 3, PanelPlace::Bottom));
    let above = |rows| layout((Axes::X, rows, PanelPlace::Top));
    let floors = [
        (Preset::Colour, Layout::default(), [4800, 2250]),
        (Preset::Colour, below, [6300, 3750]),
        (Preset::Article, below, [7900, 5300]),
        (Preset::Colour, above(4), [7600, 5000]),
        (Preset::Fast, above(8), [9200, 6600]),
    ];
    for (preset, layout, floors) in floors {
        let settings = in_layout(Settings { preset, ..Settings::default() }, layout);
        let program = Program::new(&Level::built_in(), &settings).unwrap();
        for (video, floor) in [VideoStandard::Pal, VideoStandard::Ntsc].into_iter().zip(floors) {
            let budget = program.measure(video);
            let left = budget.available_cycles - budget.worst_frame_cycles;
            assert!(budget.fits(floor), "{preset:?}, {layout:?}, {video:?}: {left}");
            assert!(budget.fits(left) && !budget.fits(left + 1) && !budget.fits(u32::MAX));
            assert!(budget.worst_frame_lines() <= video.lines().into());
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
        let available = measure(Preset::Colour, 0, video).available_cycles;
        assert!((free - 30..free).contains(&available), "{available} of {free}");
    }
}

/// An indexed load and store take 9 cycles.
#[test]
fn a_step_takes_a_little_more_than_its_copying() {
    let budget = measure(Preset::Article, 0, VideoStandard::Pal);
    for (step, rows) in [(Step::ShiftUpper, 13), (Step::ShiftLower, 12), (Step::Flip, 25)] {
        let least = 9 * 39 * rows;
        assert!((least..least * 3 / 2).contains(&budget.step_cycles(step)), "{step:?}: {budget:?}");
        assert!(budget.step_lines(step) >= budget.step_cycles(step) / 63);
    }
}

#[test]
fn music_comes_off_what_is_left() {
    let program = Program::new(&Level::built_in(), &Settings::default()).unwrap();
    let worst =
        |music| program.clone().with_music(music).measure(VideoStandard::Pal).worst_frame_cycles;
    // An interrupt waits for the instruction that it meets, so the two differ by a few cycles more.
    let more = worst(1500) - worst(0);
    assert!(more.abs_diff(1500) < 20, "{more}");
}
