//! The program that a request exports, and its budget.

use std::rc::Rc;

use softscroll::demo::Notice;
use softscroll::export::{
    Budget, ExportNotice, LevelNotice, Measurement, MemoryBlock, Program, VideoStandard,
};
use softscroll::games::Options;

use super::{Advice, Request, job};

pub(crate) struct Export {
    pub(crate) program: Rc<Program>,
    pub(crate) request: Request,
}

/// The program that was built last. A build can take a second, and playing, measuring and
/// downloading all need the same program.
#[derive(Default)]
pub(crate) struct LastProgram(Option<(Request, Rc<Program>)>);

impl LastProgram {
    /// Builds the program again only if `request` asks for another one.
    pub(crate) fn export(&mut self, request: &Request) -> Result<Export, Advice> {
        let program = match &self.0 {
            Some((last, program)) if last.has_same_program(request) => Rc::clone(program),
            _ => Rc::clone(&self.0.insert((request.clone(), request.export()?.program)).1),
        };
        Ok(Export { program, request: request.clone() })
    }
}

impl Request {
    pub(crate) fn export(&self) -> Result<Export, Advice> {
        let (values, level) = (&self.values, self.level()?);
        let mut settings = self.settings_for(&level)?;
        if values.no_stars {
            settings.stars = 0;
        }
        // The mistakes are lessons about the flight, and would only spoil a game.
        settings.mistakes.retain(|_| !values.is_game());
        let built = values.game.build(&self.levels()?, &settings, &self.extras()?, &self.options());
        let program = built.map_err(|error| Advice::of_export(&error, &level, self))?;
        Ok(Export { program: program.into(), request: self.clone() })
    }

    /// A game chooses whatever the user has not set.
    pub(crate) fn options(&self) -> Options {
        let (values, mut options) = (&self.values, Options::default());
        options.chooses_panel = values.panel.is_none();
        options.chooses_preset = values.preset.is_none();
        options.chooses_axes = values.axes.is_none() && !values.multi;
        options.ignores_materials = values.no_materials;
        (options.title, options.enemies) = (values.title.clone(), values.enemies.clone());
        options.materials.clone_from(&values.materials);
        options
    }
}

impl Export {
    pub(crate) async fn measure(&self, video: VideoStandard) -> Budget {
        job::pause().await;
        let mut measurement = Measurement::new(&self.program, video);
        loop {
            job::pause().await;
            if let Some(budget) = measurement.advance() {
                return budget;
            }
        }
    }

    /// Some notices matter only if a game `is_built_on` the export.
    pub(crate) fn notices(&self, is_built_on: bool) -> Vec<Advice> {
        let notices = self.program.notices().into_iter();
        let advice = |notice| match notice {
            // The settings that choose a sky are about the first level alone.
            ExportNotice::Level { number, name, notice: LevelNotice::Flight(notice) }
                if number == 0 || matches!(notice, Notice::OneColour(_)) =>
            {
                Advice::of_notice(notice, &self.request.values).about(&name)
            }
            other => Advice::plain(other),
        };
        notices.filter(|notice| is_built_on || !notice.is_for_programmers()).map(advice).collect()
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
