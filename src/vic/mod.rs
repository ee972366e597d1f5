//! The VIC-II: registers, a 16 KiB bank and colour RAM in, colour indices out.
//!
//! A [`Chip`] holds one state and draws it as a PAL 6569 would. Registers may change between
//! raster lines, as they do for a panel, but not during one.

mod bitmap;
mod cell;
mod chip;
mod colour;
mod draw;
mod frame;
mod line;
pub(crate) mod registers;
mod row_cache;
mod sequencer;
mod sprite;
mod sprite_line;
mod text;

pub use cell::ScreenCell;
pub(crate) use chip::Changes;
pub use chip::{Chip, ChipError};
pub use colour::{Colour, PALETTE};
pub use frame::Frame;
pub(crate) use line::{CHARACTER_ROM, Line, TextRow};
pub(crate) use registers::{Bank, Display, Registers};
pub use registers::{Control1, Control2, MemoryPointers};
pub(crate) use sequencer::{FETCH_LINES, Sequencer};
pub(crate) use sprite::{Sprite, SpriteFlags, SpriteShape};
pub(crate) use sprite_line::SpriteRows;
pub use text::ScreenCode;
pub(crate) use text::{Glyph, TextMode};
