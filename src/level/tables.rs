//! Numbered chars, tiles and colours, as CharPad projects and raw binaries both store them.

use super::draft::DraftCell;
use super::info::Colouring;
use super::{LevelError, Size};
use crate::vic::{Colour, Glyph, TextMode};

/// A file's tables, still in its own bytes. Every index is checked as it is followed.
pub(super) struct Tables<'a> {
    pub(super) mode: TextMode,
    pub(super) glyphs: &'a [Glyph],
    pub(super) tiles: Option<Tiles<'a>>,
    pub(super) colours: Colours<'a>,
    /// What to do about an index that is out of range.
    pub(super) remedy: &'static str,
}

pub(super) struct Tiles<'a> {
    pub(super) count: usize,
    pub(super) size: Size,
    pub(super) chars: TileChars<'a>,
}

/// The char numbers of every tile's cells.
pub(super) enum TileChars<'a> {
    Bytes(&'a [u8]),
    Words(&'a [[u8; 2]]),
    /// CharPad's "expanded" data: 0, 1, 2 and so on.
    Counting,
}

/// Records whose last byte has a colour in its low four bits.
pub(super) struct Colours<'a> {
    pub(super) per: Colouring,
    pub(super) records: &'a [u8],
    pub(super) record_length: usize,
}

impl<'a> Colours<'a> {
    pub(super) fn bytes(per: Colouring, records: &'a [u8]) -> Self {
        Self { per, records, record_length: 1 }
    }

    fn get(&self, index: usize) -> Option<Colour> {
        self.records.get((index + 1) * self.record_length - 1).copied().map(Colour::new)
    }
}

impl Tables<'_> {
    pub(super) fn tile_size(&self) -> Size {
        self.tiles.as_ref().map_or(Size::ONE_CHAR, |tiles| tiles.size)
    }

    /// Cell `index` of the map entry `tile`, which is a char number if there are no tiles.
    pub(super) fn cell(&self, tile: usize, index: usize) -> Result<DraftCell, LevelError> {
        let cell = tile * self.tile_size().area() + index;
        let char = match &self.tiles {
            None => tile,
            Some(Tiles { count, .. }) if tile >= *count => {
                return Err(self.out_of_range("the map", "tile", tile, *count));
            }
            Some(Tiles { chars, .. }) => match chars {
                TileChars::Bytes(bytes) => bytes[cell].into(),
                TileChars::Words(words) => u16::from_le_bytes(words[cell]).into(),
                TileChars::Counting => cell,
            },
        };
        let missing_char = |count| match self.tiles {
            None => self.out_of_range("the map", "char", char, count),
            Some(_) => self.out_of_range(&format!("tile {tile}"), "char", char, count),
        };

        // In ECM the bytes stored for chars 64 and up are not their shapes.
        let (glyph, background) = match self.mode {
            TextMode::Ecm if char > 255 => return Err(missing_char(256)),
            TextMode::Ecm => (char % 64, char / 64),
            TextMode::Hires | TextMode::Multicolour => (char, 0),
        };
        let colour = match self.colours.per {
            Colouring::Project => self.colours.get(0),
            Colouring::Tile => self.colours.get(tile),
            // An ECM charset may stop at 64 chars, and its colours with it.
            Colouring::Char => self.colours.get(char).or(self.colours.get(glyph)),
            Colouring::Cell => self.colours.get(cell),
        };
        match colour {
            Some(colour) if glyph < self.glyphs.len() => {
                Ok(DraftCell { glyph: glyph as u32, background: background as u8, colour })
            }
            _ => Err(missing_char(self.glyphs.len())),
        }
    }

    fn out_of_range(&self, user: &str, kind: &str, number: usize, count: usize) -> LevelError {
        let last = count - 1;
        LevelError::new(
            format!(
                "{user} uses {kind} {number}, which is out of range: the last {kind} is {last}"
            ),
            self.remedy,
        )
    }
}
