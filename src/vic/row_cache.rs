//! Every glyph row in every cell colour, ready to copy. This is what makes drawing fast.

use std::sync::Arc;

use super::{Colour, Registers, ScreenCode, TextMode};

/// The pixels for each value of a glyph row.
type Rows = [[u8; 8]; 256];

/// For each of ECM's four backgrounds, and each value of colour RAM.
pub(super) type Tables = [[Rows; 16]; 4];

/// The mode and the four backgrounds, on which the tables depend.
type Key = (TextMode, [Colour; 4]);

/// The last two sets of tables, with the latest first: one for the playfield and one for the panel.
/// Clones share the tables, which keeps a snapshot small.
#[derive(Clone)]
pub(super) struct RowCache([(Option<Key>, Arc<Tables>); 2]);

impl RowCache {
    pub(super) fn new() -> Self {
        Self(std::array::from_fn(|_| (None, Arc::new([[[[0; 8]; 256]; 16]; 4]))))
    }

    #[inline]
    pub(super) fn tables(&mut self, registers: &Registers) -> &Tables {
        let key = (registers.text_mode(), registers.backgrounds());
        if self.0[0].0 != Some(key) {
            self.0.swap(0, 1);
            if self.0[0].0.replace(key) != Some(key) {
                fill(Arc::make_mut(&mut self.0[0].1), key);
            }
        }
        &self.0[0].1
    }
}

fn fill(tables: &mut Tables, (mode, backgrounds): Key) {
    let in_use = if mode == TextMode::Ecm { 4 } else { 1 };
    for (background, tables) in (0..in_use).zip(tables) {
        for (colour, rows) in (0..).zip(tables) {
            let colours =
                mode.cell_colours(backgrounds, ScreenCode(background << 6), Colour::new(colour));
            *rows = std::array::from_fn(|row| colours.pixels(row as u8));
        }
    }
}
