//! Whether the engine leaves the game enough time.
//!
//! The budget has the ship in the game's place. These figures are the cycles that the game takes
//! beyond that, counted from its source. A test checks them on real levels.

use super::course::Course;
use crate::demo::{Preset, Step};
use crate::export::{Program, VideoStandard};

/// In the frame of a flip, where it only moves its objects and plays its sound.
const FLIP_FRAME: u32 = 950;
/// In any other frame, before it looks at the level or prints: with 8 sprites, and with more.
const OTHER_FRAME: [u32; 2] = [1800, 2600];
const PRINT_MESSAGE: u32 = 1600;
/// Beside `set_tile`: the fuses, the blast and the score.
const WRECK_TILE: u32 = 900;
/// The sprites that it has beside the ship's two, if there is no multiplexer.
const FURTHER_SPRITES: u32 = 6;

/// NTSC has less time than PAL, unless a tune plays twice in some PAL frames.
pub(super) fn has_time(program: &Program, courses: &[Course]) -> bool {
    let (engine, other_frame) = (&program.engine, other_frame(program, courses));
    let has_only_flip_in_frame =
        engine.model.scroller.preset == Preset::Article && engine.timetable.early_rows == 0;
    let fits = |video| {
        let budget = program.measure(video);
        let [upper, lower, edges, flip] = Step::ALL.map(|step| budget.step_cycles(step));
        let shorter_by = flip.saturating_sub(upper.max(lower).max(edges));
        let cycles = other_frame.saturating_sub(shorter_by * u32::from(has_only_flip_in_frame));
        budget.fits(cycles.max(FLIP_FRAME) + FURTHER_SPRITES * budget.sprite_cycles)
    };
    let of_tune = |video| engine.music.as_ref().map_or(0, |music| music.cycles(video));
    let (pal, ntsc) = (VideoStandard::Pal, VideoStandard::Ntsc);
    fits(ntsc) && (of_tune(pal) <= of_tune(ntsc) || fits(pal))
}

/// The engine's comments give the cycles of its calls, which depend on the size of the tiles.
fn other_frame(program: &Program, courses: &[Course]) -> u32 {
    let [width, height] = program.engine.spans.map(|span| span.tile_side);
    let look_up = if width.is_power_of_two() && height.is_power_of_two() { 300 } else { 1250 };
    let set_tile = look_up + 300 + 120 * height + 85 * width * height;
    let has_ground = courses.iter().any(|it| it.found.walls + it.found.runways > 0);
    let slowest_job = if courses.iter().any(|it| it.found.targets > 0) {
        (WRECK_TILE + set_tile).max(PRINT_MESSAGE + look_up + 300)
    } else {
        PRINT_MESSAGE
    };
    OTHER_FRAME[usize::from(program.engine.multiplexes())]
        + look_up * u32::from(has_ground)
        + slowest_job
}
