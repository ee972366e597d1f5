//! Writes the files that fit the engine to a level and its settings.

mod constants;
mod level;
mod panel_art;
mod ship_art;
mod star_cells;
mod text;

pub(super) use constants::constants;
pub(super) use level::{BYTES_BEFORE_TILES, level};
pub(super) use panel_art::panel_art;
pub(super) use ship_art::ship_art;
pub(super) use star_cells::star_cells;
