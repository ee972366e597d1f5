//! What the user asks for, a level and its settings, in terms that every front end shares.

mod advice;
pub(crate) mod job;
pub(crate) mod level_file;
mod options;
mod plan;
pub(crate) mod setting;

use softscroll::demo::Demo;
use softscroll::level::Level;

pub(crate) use advice::{Advice, Wording};
pub(crate) use level_file::LevelFile;
pub(crate) use options::Options;
pub(crate) use plan::Plan;
pub(crate) use setting::Choice;

#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) file: LevelFile,
    pub(crate) options: Options,
}

impl Setup {
    pub(crate) fn level(&self) -> Result<Level, Advice> {
        let LevelFile { name, project } = &self.file;
        let level = project.level(&self.options.selection);
        level.map_err(|error| Advice::of_level(&error, project).about(name))
    }

    /// The ship at rest over the level.
    pub(crate) fn demo(&self) -> Result<Demo, Advice> {
        let level = self.level()?;
        let settings = self.options.settings_for(&level);
        Demo::new(level, &settings).map_err(Advice::plain)
    }

    /// The program that these settings export.
    pub(crate) fn plan(&self) -> Result<Plan, Advice> {
        Plan::new(&self.level()?, &self.options).map_err(|advice| advice.about(&self.file.name))
    }
}
