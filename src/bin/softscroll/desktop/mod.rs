//! The desktop host: files, threads, the clock and a window.

pub(crate) mod failure;
mod flight_files;
mod icon;
mod idle_sleep;
pub(crate) mod input;
pub(crate) mod output;
mod session;
mod speaker;
#[cfg(test)]
mod tests;
mod watch;
pub(crate) mod window;

pub(crate) use flight_files::{Recorder, Trace};
pub(crate) use session::Session;
pub(crate) use watch::Watch;
