//! The example game, a small shooter on any level: see `docs/example.md`.

mod art;
mod course;
mod enemy_art;
mod heading;
mod legend;
mod maker;
mod materials;
mod shapes;
mod stages_file;
mod summary;
#[cfg(test)]
mod tests;
mod trial;
mod wrecks;

use super::game::Game;
use crate::export::{NamedLevel, Program};
pub use materials::{MaterialInLevel, materials};

/// A small shooting game. A wide level is flown sideways and a tall one upwards. Further levels are
/// the next stages, and the first screen is the title. If the game may drop frames, that is no error,
/// but its [summary](Program::summary) says so.
pub const EXAMPLE: Game = Game {
    name: "example",
    about: "Make the level into a game, which chooses the settings that you leave out",
    level: art::fenced_level,
    build: maker::build,
    own_table: Some("ss_stages"),
};

impl Program {
    /// A short way to [build](Game::build) the [`EXAMPLE`] on its own level.
    pub fn example() -> Self {
        let (settings, extras, options) = Default::default();
        let levels = [NamedLevel::new("the example's level", EXAMPLE.level())];
        EXAMPLE.build(&levels, &settings, &extras, &options).expect("the example's own level fits")
    }
}
