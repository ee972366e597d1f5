//! A level with its settings.

use softscroll::demo::{Demo, Settings};
use softscroll::level::{Level, Position, Region, Selection};

use super::advice::Advice;
use super::level_file::LevelFile;
use super::options::Options;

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

    pub(super) fn settings_for(&self, level: &Level) -> Result<Settings, Advice> {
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
