//! The VIC-II in its text modes: registers, a 16 KiB bank and colour RAM in, colour indices out.
//!
//! A [`Chip`] holds one state and draws it as a PAL 6569 would if nothing changed during the frame.

mod cell;
mod chip;
mod colour;
mod draw;
mod frame;
mod registers;
mod row_cache;
mod sprite;
mod text;

pub use cell::ScreenCell;
pub use chip::{Chip, ChipError};
pub use colour::{Colour, PALETTE};
pub use frame::Frame;
pub use registers::{Control1, Control2, MemoryPointers};
pub(crate) use sprite::{Sprite, SpriteFlags, SpriteShape};
pub use text::ScreenCode;
pub(crate) use text::{Glyph, TextMode};
