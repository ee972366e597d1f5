//! What the user asks for, a level and its settings, in terms that every front end shares.

mod advice;
pub(crate) mod job;
pub(crate) mod level_file;
mod options;
pub(crate) mod plan;
pub(crate) mod setting;
mod shortfall;

use softscroll::demo::{Demo, Settings};
use softscroll::level::{Level, Position, Region, Selection};

pub(crate) use advice::{Advice, Wording};
pub(crate) use level_file::LevelFile;
pub(crate) use options::Options;
pub(crate) use plan::Plan;
pub(crate) use setting::Choice;

/// A level with its settings.
#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) file: LevelFile,
    /// A panel shows its top left. `None` is the built-in picture.
    pub(crate) panel_art: Option<LevelFile>,
    pub(crate) options: Options,
}

impl Setup {
    pub(crate) fn new(file: LevelFile, options: Options) -> Self {
        Self { file, panel_art: None, options }
    }

    pub(crate) fn level(&self) -> Result<Level, Advice> {
        self.file.level(&self.options.selection)
    }

    /// The ship at rest over the level.
    pub(crate) fn demo(&self) -> Result<Demo, Advice> {
        let level = self.level()?;
        let settings = self.settings_for(&level)?;
        Demo::new(level, &settings).map_err(|error| Advice::of_settings(&error, &self.options))
    }

    fn settings_for(&self, level: &Level) -> Result<Settings, Advice> {
        let mut settings = self.options.settings();
        settings.start = settings.start.map(|start| level.region().relative(start));
        if let (Some(panel), Some(art)) = (&mut settings.panel, &self.panel_art) {
            // The rest of a big map may have more shapes than a charset holds.
            let mut corner = Selection::default();
            corner.region =
                Some(Region { corner: Position::default(), width: 40, height: panel.rows.into() });
            panel.art =
                Some(art.level(&Selection::default()).or_else(|_| art.level(&corner))?.into());
        }
        Ok(settings)
    }
}
