//! The VIC-II.

mod colour;
mod text;

pub use colour::{Colour, PALETTE};
pub use text::ScreenCode;
pub(crate) use text::{Glyph, TextMode};
