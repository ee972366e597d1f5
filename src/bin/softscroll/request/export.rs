//! The program that a request exports, and its budget.

use softscroll::export::{Budget, ExportNotice, MemoryBlock, Program, VideoStandard};

use super::{Advice, Request, job};

pub(crate) struct Export {
    pub(crate) program: Program,
    pub(crate) request: Request,
}

impl Request {
    pub(crate) fn export(&self) -> Result<Export, Advice> {
        let level = self.level()?;
        let mut settings = self.settings_for(&level)?;
        if self.values.no_stars {
            settings.stars = 0;
        }
        let advise = |error| Advice::of_export(&error, &level, self);
        let program = if self.values.example {
            Program::example()
        } else {
            Program::with_extras(&level, &settings, &self.extras()?)
                .map_err(advise)?
                .with_music(self.values.music)
        };
        Ok(Export { program, request: self.clone() })
    }
}

impl Export {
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

    /// Most of them matter only if a game `is_built_on` the export.
    pub(crate) fn notices(&self, is_built_on: bool) -> impl Iterator<Item = ExportNotice> {
        let notices = self.program.notices().into_iter();
        notices.filter(move |&notice| is_built_on || notice == ExportNotice::SecondSid)
    }

    /// A program that does not fit is not given out, unless it is there to be seen tearing.
    pub(crate) fn may_be_given_out(&self, budget: &Budget) -> bool {
        budget.fits(self.request.values.reserve) || self.request.values.has_beam_mistake()
    }
}

/// How much of this memory a game may use.
pub(crate) fn free_bytes(blocks: &[MemoryBlock]) -> usize {
    blocks.iter().filter(|block| block.is_free).map(|it| (it.first..=it.last).len()).sum()
}
