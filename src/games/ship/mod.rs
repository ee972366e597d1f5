//! The ship: a game that only flies, exactly as the model does. Every new folder starts with it.

mod art;

use super::game::Game;
use crate::demo::Settings;
use crate::engine::Part;
use crate::export::build::game::{GameSource, Trial};
use crate::export::{ExportError, Extras, NamedLevel, Program};
use crate::level::Level;

/// The ship, which flies as a [`Demo`](crate::demo::Demo) does.
pub const SHIP: Game = Game {
    name: "ship",
    about: "Fly over the level",
    level: Level::built_in,
    build: |levels, settings, extras, _| Program::build(levels, settings, extras, &Ship),
    own_table: None,
};

struct Ship;

impl GameSource for Ship {
    fn files(&self) -> Vec<Part> {
        vec![
            Part::new("main.asm", include_str!("main.asm")),
            Part::new("ship.asm", include_str!("ship.asm")),
            Part::new("ship_art.asm", art::source()),
        ]
    }

    fn trial(&self) -> Trial {
        Trial::LikeTheModel
    }
}

impl Program {
    /// A short way to [build](Game::build) the [`SHIP`] on one level, with no extras.
    ///
    /// # Errors
    ///
    /// As for [`Game::build`].
    pub fn new(level: &Level, settings: &Settings) -> Result<Self, ExportError> {
        Self::build(
            &[NamedLevel::new("the level", level.clone())],
            settings,
            &Extras::default(),
            &Ship,
        )
    }
}
