//! Reads and writes a user's files safely, for the command line and the window.

pub(crate) mod failure;
pub(crate) mod folder;
pub(crate) mod input;
pub(crate) mod output;
pub(crate) mod watch;
