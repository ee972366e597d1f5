//! The program that the settings ask for, and its budget.

use softscroll::export::{Budget, Program, VideoStandard};
use softscroll::level::Level;

use super::{Advice, Setup, job};

pub(crate) struct Plan {
    pub(crate) program: Program,
    pub(super) level: Level,
    pub(super) setup: Setup,
}

impl Setup {
    /// The program that these settings export.
    pub(crate) fn plan(&self) -> Result<Plan, Advice> {
        Plan::new(self.clone(), self.level()?).map_err(|advice| advice.about(&self.file.name))
    }
}

impl Plan {
    /// `level` is the one that `setup` gives.
    pub(crate) fn new(setup: Setup, level: Level) -> Result<Self, Advice> {
        let mut settings = setup.settings_for(&level)?;
        settings.mistakes.extend(&setup.options.beam_mistakes);
        let program =
            Program::new(&level, &settings).map_err(|it| Advice::of_export(&it, &level))?;
        Ok(Self { program: program.with_music(setup.options.music), level, setup })
    }

    pub(crate) async fn measure(&self, video: VideoStandard) -> Budget {
        job::pause().await;
        let mut measurement = self.program.start_measuring(video);
        loop {
            job::pause().await;
            if let Some(budget) = measurement.advance() {
                return budget;
            }
        }
    }

    /// Below 0 if the worst frame and the reserve take more than there is.
    pub(crate) fn left_cycles(&self, budget: &Budget) -> i64 {
        budget.report.left_cycles() - i64::from(self.setup.options.reserve)
    }

    /// A program that does not fit is not given out, unless it is there to be seen tearing.
    pub(crate) fn may_export(&self, budget: &Budget) -> bool {
        budget.fits(self.setup.options.reserve) || !self.setup.options.beam_mistakes.is_empty()
    }
}

/// For a budget that fits with `left_cycles` to spare, if that is too few for the first NTSC C64s.
pub(crate) fn old_chip_warning(video: VideoStandard, left_cycles: i64) -> Option<String> {
    const FEWER_CYCLES: i64 = 327;
    let is_tight = video == VideoStandard::Ntsc && (0..FEWER_CYCLES).contains(&left_cycles);
    is_tight
        .then(|| format!("not the old NTSC chip (6567R56A), which has {FEWER_CYCLES} cycles fewer"))
}
