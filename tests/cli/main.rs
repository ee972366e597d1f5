//! The `softscroll` program without a window, run as its users run it.

mod arguments;
mod export;
mod files;
mod game_files;
mod kinds;
mod level;
mod limits;
mod own_game;
mod pictures;
mod programs;
mod remembering;
mod render;
mod shell;
mod sound;
mod states;
#[path = "../support/mod.rs"]
mod support;
