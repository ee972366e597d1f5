//! The build: the engine's tables, the memory plan and the program, for any game.

mod codes;
pub(crate) mod engine;
mod error;
mod extras;
pub(crate) mod game;
pub(crate) mod generate;
pub(crate) mod image;
pub(crate) mod markers;
pub(crate) mod memory_plan;
mod music;
mod notice;
mod pack;
mod parts;
mod program;
mod shapes;
mod span;
mod stage;
pub(crate) mod tiling;
pub(crate) mod timetable;

pub use error::ExportError;
pub(crate) use error::Refusal;
pub use extras::{Extras, NamedLevel, SpriteCount};
pub use memory_plan::MemoryBlock;
pub use notice::ExportNotice;
pub use program::Program;
