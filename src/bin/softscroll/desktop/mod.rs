//! The desktop host: files, threads, the clock and a window.

pub(crate) mod failure;
mod icon;
pub(crate) mod input;
pub(crate) mod logbook;
pub(crate) mod output;
pub(crate) mod watch;
pub(crate) mod window;
