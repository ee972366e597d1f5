//! Runs a `.prg` on a 6502 under the beam, and finds where its time goes.

mod activity;
mod game;
mod landmarks;
mod profiler;
mod race;
mod report;
mod scan;
#[cfg(test)]
mod tests;

pub use crate::c64::{LoadError, Stop, VideoStandard};
pub use activity::Activity;
pub use game::Game;
pub(crate) use landmarks::Landmarks;
#[cfg(test)]
pub(crate) use profiler::MARGIN_CYCLES;
pub(crate) use profiler::Profiler;
pub use report::{Report, Unmeasurable};
pub use scan::{Cycle, RowTimes, Scan};
