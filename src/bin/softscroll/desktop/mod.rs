//! The desktop host: files, threads, the clock and a window.

pub(crate) mod failure;
mod icon;
mod idle_sleep;
pub(crate) mod input;
mod logbook;
pub(crate) mod output;
mod session;
mod speaker;
#[cfg(test)]
mod tests;
mod watch;
pub(crate) mod window;

pub(crate) use logbook::{Recorder, Trace};
pub(crate) use session::Session;
pub(crate) use watch::Watch;
