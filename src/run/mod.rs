//! Runs a `.prg` on an emulated 6502 and VIC-II. It finds where the time goes, and what a game does
//! wrong.

mod activity;
mod fault;
mod frame_record;
mod game;
mod labels;
mod landmarks;
mod owners;
mod profiler;
mod report;
mod routines;
mod scan;
mod sprites;
mod synthesiser;
#[cfg(test)]
mod tests;
mod totals;

pub use crate::c64::{LoadError, Stop, VideoStandard};
pub use activity::Activity;
pub use fault::Fault;
pub use game::Game;
pub(crate) use labels::PIECE_PREFIX;
pub use labels::{Labels, NoLabels};
pub(crate) use profiler::{ExtraLoad, Poke, Profiler};
pub use report::{Report, Unmeasurable};
pub use routines::Routine;
pub use scan::{Cycle, RowTimes, Scan};
pub use sprites::SpriteUse;
pub use synthesiser::Synthesiser;
