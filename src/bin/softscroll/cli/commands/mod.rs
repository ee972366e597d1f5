//! A function for each command.

mod budget;
mod budget_game;
mod budget_table;
mod common;
mod export;
mod level;
mod map;
mod play;
mod progress;
mod render;
mod wav;

pub(super) use budget::budget;
pub(super) use export::export;
pub(super) use level::{info, new};
pub(super) use map::map;
pub(super) use play::play;
pub(super) use render::render;
