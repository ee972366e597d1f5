//! A flight as a real C64 program, and the raster time that it takes.
//!
//! The program is the 6502 engine in `src/engine`, assembled for the settings, and then the level
//! and the ship. Given the same joystick, it shows the same frames as a [`Demo`](crate::demo::Demo).
//!
//! ```
//! use softscroll::export::{Program, VideoStandard};
//! use softscroll::{demo::Settings, level::Level};
//!
//! let program = Program::new(&Level::built_in(), &Settings::default())?;
//! assert!(program.measure(VideoStandard::Pal).fits(2000));
//! assert_eq!(program.prg()[..2], [0x01, 0x08]);
//! # Ok::<(), softscroll::export::ExportError>(())
//! ```

mod budget;
mod codes;
mod engine;
mod error;
mod example;
mod extras;
mod folder;
mod generate;
mod image;
mod legacy;
mod markers;
mod memory_plan;
mod music;
mod pack;
mod program;
mod shapes;
mod span;
mod stage;
mod test_flight;
#[cfg(test)]
pub(crate) mod tests;
mod tiling;
mod timetable;

pub use crate::level::Region;
pub use crate::run::{
    Activity, Cycle, Game, LoadError, Report, RowTimes, Scan, Stop, Unmeasurable, VideoStandard,
};
pub use budget::{Budget, Measurement};
pub use error::{ExportError, ExportNotice};
pub use example::{ExampleOptions, ExampleSummary};
pub use extras::{Extras, SpriteCount};
pub use folder::{Assembler, FolderError, FolderNotice, FolderUpdate, SourceFile};
pub use memory_plan::MemoryBlock;
pub use program::Program;
