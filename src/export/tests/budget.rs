//! The budget is an upper bound, and says when and where a program fails.

use proptest::prelude::*;

use super::support::seeded;
use super::support::worlds::{Recipe, joysticks, settings, worlds};
use crate::demo::{Demo, Preset, Settings, Step};
use crate::export::profile::MARGIN_CYCLES;
use crate::export::{Budget, Measurement, Program, VideoStandard, flight};
use crate::level::Level;
use crate::scroller::Axis;

fn measure(preset: Preset, stars: usize, video: VideoStandard) -> Budget {
    let settings = Settings { preset, stars, ..Settings::default() };
    Program::new(&Level::built_in(), &settings).unwrap().measure(video)
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn no_flight_is_slower_than_the_budget_says(
        world in worlds(), mut settings in settings(), keys in joysticks(600),
    ) {
        settings.stars %= 50;
        let program = Program::new(&world.level(), &settings).unwrap();
        let mut flown = Measurement::start(&program.prg(), keys, VideoStandard::Pal, 0);
        let flown = std::iter::repeat_with(|| flown.advance()).flatten().next().unwrap();
        let promised = program.measure(VideoStandard::Pal).worst_frame_cycles;
        prop_assert!(flown.worst_frame.working <= u64::from(promised) + MARGIN_CYCLES);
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
            for joystick in flight::plan(&demo) {
                demo.step(joystick);
                met.insert(demo.scroller.axes.map(Axis::crossing));
            }
            assert_eq!(met.len(), 9, "{width}x{height}, {preset:?}: {met:?}");
        }
    }
}

#[test]
fn the_built_in_level_fits_every_preset_on_both_systems() {
    for &preset in Preset::ALL {
        for video in [VideoStandard::Pal, VideoStandard::Ntsc] {
            let budget = measure(preset, Settings::default().stars, video);
            let left = budget.available_cycles - budget.worst_frame_cycles;
            assert!(budget.fits(left) && !budget.fits(left + 1) && !budget.fits(u32::MAX));
            assert!(budget.worst_frame_lines() <= video.lines().into());
        }
    }
}

/// 25 bad lines of 43 cycles, and two sprites that overlap on 13 of their 21 lines.
#[test]
fn a_frame_has_what_bad_lines_and_sprites_leave() {
    for (video, cycles) in [(VideoStandard::Pal, 63 * 312), (VideoStandard::Ntsc, 65 * 263)] {
        let free = cycles - 25 * 43 - (13 * 7 + 16 * 5);
        let available = measure(Preset::Colour, 0, video).available_cycles;
        assert!((free - 120..free - 100).contains(&available), "{available} of {free}");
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
fn too_many_stars_tear_on_ntsc_before_they_do_on_pal() {
    let torn = |video| measure(Preset::Article, 150, video).first_torn_row;
    assert_eq!(torn(VideoStandard::Pal), None);
    assert!(torn(VideoStandard::Ntsc).is_some_and(|row| row.is_multiple_of(5)));
}
