//! Runs a program and finds where its time goes, for an export's budget and a user's game alike.

mod activity;
mod game;
mod landmarks;
mod profiler;
mod race;
mod report;
mod scan;
#[cfg(test)]
mod tests;

pub use activity::Activity;
pub use game::Game;
pub(crate) use landmarks::Landmarks;
#[cfg(test)]
pub(crate) use profiler::MARGIN_CYCLES;
pub(crate) use profiler::Profiler;
pub use report::{Report, Unmeasurable};
pub use scan::{Cycle, RowTimes, Scan};
