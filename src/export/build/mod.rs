//! The build: the engine's tables, the memory plan and the program, for any game.

mod codes;
pub(crate) mod engine;
mod error;
mod extras;
mod features;
pub(crate) mod game;
pub(crate) mod generate;
pub(crate) mod image;
pub(crate) mod markers;
pub(crate) mod memory_plan;
mod misfit;
pub(crate) mod music;
mod notice;
mod pack;
mod parts;
mod program;
pub(crate) mod race;
mod shapes;
mod span;
mod stage;
pub(crate) mod tiling;
mod timetable;
mod turns;

pub use error::ExportError;
pub(crate) use error::Refusal;
pub use extras::{Extras, NamedLevel, SpriteCount};
pub use memory_plan::MemoryBlock;
pub use notice::{ExportNotice, LevelNotice};
pub use program::Program;
