//! Every glyph row in every cell colour, ready to copy. This is what makes drawing fast.

use std::sync::Arc;

use super::{Colour, Registers, ScreenCode, TextMode};

/// The pixels for each value of a glyph row.
type Rows = [[u8; 8]; 256];

/// For each of ECM's four backgrounds, and each value of colour RAM.
pub(super) type Tables = [[Rows; 16]; 4];

/// The mode and the four backgrounds: all else that decides a cell's colours.
type Look = (TextMode, [Colour; 4]);

/// The tables of the last two looks, a playfield's and a panel's, with the latest first.
/// Clones share them, which keeps a snapshot small.
#[derive(Clone)]
pub(super) struct RowCache([(Option<Look>, Arc<Tables>); 2]);

impl RowCache {
    pub(super) fn new() -> Self {
        Self(std::array::from_fn(|_| (None, Arc::new([[[[0; 8]; 256]; 16]; 4]))))
    }

    #[inline]
    pub(super) fn tables(&mut self, registers: &Registers) -> &Tables {
        let look = (registers.text_mode(), registers.backgrounds());
        if self.0[0].0 != Some(look) {
            self.0.swap(0, 1);
            if self.0[0].0.replace(look) != Some(look) {
                fill(Arc::make_mut(&mut self.0[0].1), look);
            }
        }
        &self.0[0].1
    }
}

fn fill(tables: &mut Tables, (mode, backgrounds): Look) {
    let in_use = if mode == TextMode::Ecm { 4 } else { 1 };
    for (background, tables) in (0..in_use).zip(tables) {
        for (colour, rows) in (0..).zip(tables) {
            let inks = mode.inks(backgrounds, ScreenCode(background << 6), Colour::new(colour));
            *rows = std::array::from_fn(|row| inks.pixels(row as u8));
        }
    }
}
