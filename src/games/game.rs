//! What every game offers to a front end.

use super::choices::{EnemyChoice, MaterialChoice};
use crate::demo::Settings;
use crate::export::{ExportError, Extras, Folder, FolderError, NamedLevel, Program};
use crate::level::Level;

type Build = fn(&[NamedLevel], &Settings, &Extras, &Options) -> Result<Program, ExportError>;

/// A game that can be built on any level.
#[derive(Debug)]
pub struct Game {
    pub(super) name: &'static str,
    pub(super) about: &'static str,
    pub(super) level: fn() -> Level,
    pub(super) build: Build,
    /// A name that the game's main file uses, and that only an export of this game defines.
    pub(super) own_table: Option<&'static str>,
}

impl Game {
    /// One word in lower case. A front end has a switch of this name.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What that switch does, in one short sentence without its full stop.
    pub const fn about(&self) -> &'static str {
        self.about
    }

    /// The level that the game is played on if the user gives none.
    pub fn level(&self) -> Level {
        (self.level)()
    }

    /// The game as a program. [`Settings::start`] is a cell of the first level.
    ///
    /// # Errors
    ///
    /// If the parts do not fit in memory, a level has more than 256 tiles in use, or the settings
    /// have too many stars or a mistake that the engine does not make. A game also refuses
    /// `options` that it cannot follow. Raster time is not checked here, but by [`Program::measure`].
    pub fn build(
        &self,
        levels: &[NamedLevel],
        settings: &Settings,
        extras: &Extras,
        options: &Options,
    ) -> Result<Program, ExportError> {
        (self.build)(levels, settings, extras, options)
    }

    /// Whether the code in `folder` needs the tables that only an export of this game writes.
    ///
    /// # Errors
    ///
    /// If the folder's main file cannot be read.
    pub fn is_needed_by(&self, folder: &Folder) -> Result<bool, FolderError> {
        let main = folder.main_text()?;
        Ok(self.own_table.is_some_and(|name| main.contains(name)))
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// What a game is told, and what it may decide by itself. The default leaves all of it to the game. A
/// game may also choose the number of sprites, if [`Extras::sprites`] is `None`. The ship uses none of this.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Whether the game replaces [`Settings::panel`].
    pub chooses_panel: bool,
    /// Whether the game replaces [`Settings::preset`].
    pub chooses_preset: bool,
    /// Whether the game replaces [`Settings::axes`].
    pub chooses_axes: bool,
    /// Whether a material means nothing to the game unless [`Self::materials`] names it.
    pub ignores_materials: bool,
    /// The name on the title screen. With `None` or a blank text, the game has its own name.
    pub title: Option<String>,
    /// The enemies' sprites in [`Settings::sprite_art`]. The last choice for a kind counts.
    pub enemies: Vec<EnemyChoice>,
    /// What the materials mean. The last choice for a material counts.
    pub materials: Vec<MaterialChoice>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            chooses_panel: true,
            chooses_preset: true,
            chooses_axes: true,
            ignores_materials: false,
            title: None,
            enemies: Vec::new(),
            materials: Vec::new(),
        }
    }
}
