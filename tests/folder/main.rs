//! The folder in which people build their game.

mod disk;
mod old_engine;
#[path = "../support/mod.rs"]
mod support;
