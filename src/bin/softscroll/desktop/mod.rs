//! The desktop host: the clock, a window and a speaker.

mod flight_files;
mod icon;
mod idle_sleep;
mod session;
mod speaker;
#[cfg(test)]
mod tests;
pub(crate) mod window;

pub(crate) use flight_files::{Recorder, Trace};
pub(crate) use session::Session;
