//! Whether a program fits the raster time. The command line and the page say the same.

use softscroll::run::{Report, Unmeasurable, VideoStandard};

use super::Advice;
use crate::show::Run;

/// How many cycles fewer than a later NTSC C64 the first ones have.
const OLD_CHIP_CYCLES: i64 = 327;

pub(crate) struct Verdict {
    pub(crate) report: Report,
    pub(crate) reserve: u32,
    /// Why it does not fit.
    pub(crate) problem: Option<Advice>,
}

impl Verdict {
    /// For a program that has been run with one joystick script.
    pub(crate) fn of_run(run: &Run, reserve: u32) -> Result<Self, Unmeasurable> {
        let report = run.game.report()?;
        let Report { worst_frame_number, dropped_frames, torn_frames, .. } = report;
        let excess = i64::from(reserve) - report.left_cycles();
        let owners = Vec::from_iter(report.faults.iter().map(|fault| fault.owner));
        let problems = [
            (!owners.is_empty()).then(|| format!("it writes to {}", owners.join(" and to "))),
            run.stop.is_some().then(|| format!("it stops in frame {}", run.game.frames())),
            (excess > 0).then(|| format!("frame {worst_frame_number} is {excess} cycles too long")),
            (dropped_frames > 0).then(|| format!("{dropped_frames} frames were dropped")),
            (torn_frames > 0).then(|| format!("{torn_frames} frames tore")),
        ];
        let problem = problems.into_iter().flatten().reduce(|all, next| format!("{all}, {next}"));
        Ok(Self { report, reserve, problem: problem.map(Advice::plain) })
    }

    /// Below 0 if the worst frame and the reserve take more than there is.
    pub(crate) fn left_cycles(&self) -> i64 {
        self.report.left_cycles() - i64::from(self.reserve)
    }

    /// If it fits NTSC, but too tightly for the first NTSC C64s.
    pub(crate) fn old_chip_warning(&self) -> Option<String> {
        let is_tight = (0..OLD_CHIP_CYCLES).contains(&self.left_cycles());
        (is_tight && self.problem.is_none() && self.report.video == VideoStandard::Ntsc).then(
            || {
                format!(
                    "not the old NTSC chip (6567R56A), which has {OLD_CHIP_CYCLES} cycles fewer"
                )
            },
        )
    }
}
