//! The folder in which people build their game.

mod assemblers;
mod disk;
mod exporting_again;
mod ready;
#[path = "../support/mod.rs"]
mod support;
