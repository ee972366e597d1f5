//! The program that a request exports, and its budget.

use std::cell::RefCell;

use softscroll::demo::Settings;
use softscroll::export::{
    Budget, ExampleOptions, ExportError, ExportNotice, Extras, MemoryBlock, Program, VideoStandard,
};
use softscroll::level::Level;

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
        let program = match self.values.example {
            true => self.example_game(&level, settings, &self.extras()?),
            false => Program::with_extras(&level, &settings, &self.extras()?),
        };
        let program = program.map_err(advise)?.with_music(self.values.music);
        Ok(Export { program, request: self.clone() })
    }

    /// The game chooses whatever the user has not set.
    fn example_game(
        &self,
        level: &Level,
        mut settings: Settings,
        extras: &Extras,
    ) -> Result<Program, ExportError> {
        thread_local! {
            /// Choosing is slow, and playing, measuring and downloading all need the same game.
            static LAST: RefCell<Option<(Request, Program)>> = const { RefCell::new(None) };
        }
        let last = LAST.with_borrow(|last| {
            Some(last.as_ref().filter(|it| it.0.has_same_program(self))?.1.clone())
        });
        if let Some(program) = last {
            return Ok(program);
        }
        let (values, mut options) = (&self.values, ExampleOptions::default());
        options.chooses_panel = values.panel.is_none();
        options.chooses_preset = values.preset.is_none();
        options.chooses_axes = values.axes.is_none() && !values.multi;
        options.ignores_materials = values.no_materials;
        // The mistakes are lessons about the flight, and would only spoil a game.
        settings.mistakes.clear();
        let program = Program::example_on(level, &settings, extras, &options)?;
        LAST.set(Some((self.clone(), program.clone())));
        Ok(program)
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

    /// Most notices matter only if a game `is_built_on` the export.
    pub(crate) fn notices(&self, is_built_on: bool) -> impl Iterator<Item = ExportNotice> {
        let notices = self.program.notices().into_iter();
        notices.filter(move |&notice| is_built_on || notice == ExportNotice::SecondSid)
    }

    /// A program that does not fit is refused, unless the user has asked for a mistake that makes
    /// it tear.
    pub(crate) fn may_be_given_out(&self, budget: &Budget) -> bool {
        budget.fits(self.request.values.reserve) || self.request.values.has_beam_mistake()
    }
}

/// How much of this memory a game may use.
pub(crate) fn free_bytes(blocks: &[MemoryBlock]) -> usize {
    blocks.iter().filter(|block| block.is_free).map(|it| (it.first..=it.last).len()).sum()
}
