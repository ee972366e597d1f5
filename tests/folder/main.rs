//! The folder in which people build their game.

mod assemblers;
mod disk;
mod exporting_again;
mod old_engine;
#[path = "../support/mod.rs"]
mod support;
