//! The result of a measurement.

use crate::demo::{Demo, Script, Step};
use crate::run::{Report, Stop};
use crate::scroller::Axis;

/// The most raster time that a [`Program`](crate::export::Program) takes.
///
/// Cycles are the processor's own. Lines are what the beam covers meanwhile, so they include the
/// time that the VIC-II takes for bad lines and sprites.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Budget {
    /// The flight that was measured.
    pub flight: Script,
    /// All that was measured on that flight. The music is as long as it was said to be, and a small
    /// margin is taken from the available cycles.
    pub report: Report,
    /// Why the flight ended early. That is a fault in softscroll, and nothing fits then.
    pub stop: Option<Stop>,
    /// The most that each sprite beside the ship's two takes from a frame, wherever it is. It is 0
    /// with a multiplexer, since the budget has then counted all sprites.
    pub sprite_cycles: u32,
    pub(super) has_late_rows: bool,
    /// What a flip takes more where the level hides all stars. The frame as a whole is no slower then.
    pub(super) hidden_star_cycles: u32,
}

impl Budget {
    /// Whether no row tears, and every frame leaves `reserve` cycles for the game.
    pub fn fits(&self, reserve: u32) -> bool {
        self.report.torn_rows.is_empty()
            && self.stop.is_none()
            && self.report.dropped_frames == 0
            && self.report.left_cycles() >= reserve.into()
    }

    /// The longest that `step` takes; 0 if the level is too small to scroll.
    pub fn step_cycles(&self, step: Step) -> u32 {
        self.with_hidden_stars(step, self.report.step_cycles(step))
    }

    fn with_hidden_stars(&self, step: Step, cycles: u32) -> u32 {
        cycles + if step == Step::Flip && cycles > 0 { self.hidden_star_cycles } else { 0 }
    }

    /// The steps that the engine works on in the frame that `demo` shows, each with its most cycles.
    /// They are not always those that the model took: the engine moves work to a shorter frame.
    pub fn steps_in(&self, demo: &Demo) -> Vec<(Step, u32)> {
        let (has_flipped, will_flip) =
            (demo.took(Step::Flip), demo.scroller.axes.map(Axis::crossing) != [0, 0]);
        let is_due = |step: Step| match step {
            Step::ShiftLower if self.has_late_rows => has_flipped,
            Step::Flip => has_flipped || will_flip,
            _ => demo.took(step),
        };
        let cycles = |step| {
            (step, self.with_hidden_stars(step, self.report.step_cycles_if(has_flipped, step)))
        };
        Step::ALL
            .into_iter()
            .filter(|&step| is_due(step))
            .map(cycles)
            .filter(|it| it.1 > 0)
            .collect()
    }
}
