//! A flight as a real C64 program, and the raster time that it takes.
//!
//! A [`Program`] is the 6502 engine in `src/engine`, assembled for the settings, and then the levels
//! and one of the [games](crate::games). With the ship as its game and the same joystick, the program
//! shows the same frames as a [`Demo`](crate::demo::Demo). A [`Budget`] gives its raster time, and a
//! [`Folder`] takes its source.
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

pub(crate) mod budget;
pub(crate) mod build;
pub(crate) mod folder;

pub use crate::c64::VideoStandard;
pub use budget::{Budget, Measurement};
pub use build::{
    ExportError, ExportNotice, Extras, LevelNotice, MemoryBlock, NamedLevel, Program, SpriteCount,
};
pub use folder::{Assembler, Folder, FolderError, FolderNotice, FolderUpdate, SourceFile};
