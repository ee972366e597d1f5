//! Every glyph row in every cell colour, ready to copy. This is what makes drawing fast.

use super::Colour;
use super::text::Inks;

/// The pixels for each value of a glyph row.
type Rows = [[u8; 8]; 256];

/// For each of ECM's four backgrounds, and each value of colour RAM.
type Tables = [[Rows; 16]; 4];

/// The two mode bits and the four backgrounds: all else that decides a cell's colours.
pub(super) type Look = ([bool; 2], [Colour; 4]);

#[derive(Clone)]
pub(super) struct RowCache {
    look: Option<Look>,
    tables: Box<Tables>,
}

impl RowCache {
    pub(super) fn new() -> Self {
        Self { look: None, tables: Box::new([[[[0; 8]; 256]; 16]; 4]) }
    }

    /// Fills the tables again only if `look` has changed, which in a flight it does not.
    pub(super) fn tables(&mut self, look: Look, inks: impl Fn(u8, Colour) -> Inks) -> &Tables {
        if self.look.replace(look) != Some(look) {
            for (background, tables) in (0..).zip(self.tables.iter_mut()) {
                for (colour, rows) in (0..).zip(tables) {
                    let inks = inks(background, Colour::new(colour));
                    *rows = std::array::from_fn(|row| inks.pixels(row as u8));
                }
            }
        }
        &self.tables
    }
}
