//! The fixed panel: its picture, its place in memory, and the raster split that shows it.

mod art;
mod split;
mod text_art;

pub(crate) use art::PanelArt;
