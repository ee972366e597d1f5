//! Writes the files that fit the engine to a level and its settings.

mod constants;
mod level;
mod level_features;
mod marker_lists;
mod memory_plan;
mod packed_files;
mod panel_art;
mod sprite_art;
mod star_cells;
mod text;
mod tile_names;
mod tune;

pub(crate) use constants::constants;
pub(crate) use level::{bytes_before_tiles, file_prefix, level, room_for_level};
pub(crate) use marker_lists::marker_lists;
pub(crate) use memory_plan::memory_plan;
pub(crate) use packed_files::{packed_files, packed_screen};
pub(crate) use panel_art::panel_art;
pub(crate) use sprite_art::{art_shapes, art_tables};
pub(crate) use star_cells::{moving_stars, star_cells};
pub(crate) use text::Text;
pub(crate) use tune::{tune_bytes, tune_tables, tune_zero_page};
