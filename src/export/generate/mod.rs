//! Writes the files that fit the engine to a level and its settings.

mod constants;
mod level;
mod marker_lists;
mod memory_plan;
mod packed_files;
mod panel_art;
mod ship_art;
mod sprite_art;
mod star_cells;
mod text;
mod tune;

pub(super) use constants::constants;
pub(super) use level::{BYTES_BEFORE_TILES, level, room_for_level};
pub(super) use marker_lists::marker_lists;
pub(super) use memory_plan::memory_plan;
pub(super) use packed_files::{packed_files, packed_screen};
pub(super) use panel_art::{charset_pages, panel_art};
pub(super) use ship_art::ship_art;
pub(super) use sprite_art::{art_shapes, art_tables};
pub(super) use star_cells::star_cells;
pub(super) use text::Text;
pub(super) use tune::{tune_bytes, tune_tables};
