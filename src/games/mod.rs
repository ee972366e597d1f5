//! The games that softscroll can build on the engine.
//!
//! Each game has a folder here, with its 6502 source beside the Rust that prepares its data. To add
//! a game, make such a folder and name its [`Game`] in [`ALL`].
//!
//! ```
//! use softscroll::export::{Extras, NamedLevel, SpriteCount};
//! use softscroll::{demo::Settings, games, level::Level};
//!
//! let mut extras = Extras::default();
//! extras.sprites = Some(SpriteCount::Eight);
//! let levels = [NamedLevel::new("space", Level::built_in())];
//! let program = games::SHIP.build(&levels, &Settings::default(), &extras, &Default::default())?;
//! assert!(program.memory().iter().any(|block| block.is_free));
//! # Ok::<(), softscroll::export::ExportError>(())
//! ```

mod choices;
mod example;
mod game;
mod ship;

pub use choices::{ChoiceError, EnemyChoice, EnemyKind, MaterialChoice, MaterialRole};
pub use example::{EXAMPLE, MaterialInLevel, materials};
pub use game::{Game, Options};
pub use ship::SHIP;

/// Every game. The first is the one that an export has unless the user asks for another.
pub const ALL: &[&Game] = &[&SHIP, &EXAMPLE];
