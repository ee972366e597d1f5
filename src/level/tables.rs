//! Numbered chars, tiles, colours and materials: what every format has in common.

use super::{BLANK, Size};
use crate::vic::{Colour, Glyph, TextMode};

/// A file's tables, with the file's own numbers. An index past a table's end reads as blank or 0.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Tables {
    pub(super) mode: TextMode,
    pub(super) glyphs: Vec<Glyph>,
    pub(super) tile_size: Size,
    /// `None` if the map holds chars.
    pub(super) tiles: Option<Tiles>,
    pub(super) colours: Attribute,
    pub(super) materials: Attribute,
    /// Only text art has these. In other formats, an ECM char's number chooses its background.
    pub(super) backgrounds: Option<Attribute>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Tiles {
    pub(super) count: usize,
    pub(super) chars: TileChars,
    /// Empty, or one for each tile.
    pub(super) names: Vec<String>,
}

/// The char numbers of every tile's cells.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum TileChars {
    Bytes(Vec<u8>),
    Numbers(Vec<u32>),
    /// No table: 0, 1, 2 and so on, as in CharPad's "expanded" data.
    Consecutive,
    /// No table: each cell's char is this far after the last one's, as in VChar64.
    Interleaved(usize),
}

/// What a file attaches a value to, from coarse to fine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Per {
    Project,
    Tile,
    Char,
    TileCell,
    MapCell,
}

/// Colours or materials: a 4-bit value for each tile, char or cell.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Attribute {
    pub(super) per: Per,
    values: Vec<u8>,
}

impl Attribute {
    pub(super) fn constant(value: u8) -> Self {
        Self::low_bits(Per::Project, [value])
    }

    pub(super) fn low_bits(per: Per, bytes: impl IntoIterator<Item = u8>) -> Self {
        Self { per, values: bytes.into_iter().map(|byte| byte & 15).collect() }
    }

    pub(super) fn high_bits(per: Per, bytes: &[u8]) -> Self {
        Self::low_bits(per, bytes.iter().map(|byte| byte >> 4))
    }
}

/// One char of a level, as its file has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileCell {
    /// The file's number, which in ECM includes the background.
    pub(crate) char: u32,
    /// The number of its shape in the file, or `None` if the file lacks this char.
    pub(crate) shape: Option<u32>,
    pub(crate) glyph: Glyph,
    /// Which register from `$d021` on is the background. Only ECM has a choice.
    pub(crate) background: u8,
    pub(crate) colour: Colour,
    pub(crate) material: u8,
}

impl Tables {
    /// How many different entries the map can hold.
    pub(super) fn entries(&self) -> usize {
        match &self.tiles {
            Some(tiles) => tiles.count,
            None if self.mode == TextMode::Ecm => 256,
            None => self.glyphs.len(),
        }
    }

    /// Cell `index` of the map entry `tile`, which is a char number if there are no tiles. It
    /// lies at `map_cell` of the map, counted in chars.
    #[inline]
    pub(super) fn cell(&self, tile: usize, index: usize, map_cell: usize) -> FileCell {
        let tile_cell = tile * self.tile_size.area() + index;
        let char = match self.tiles.as_ref().map(|tiles| &tiles.chars) {
            None | Some(TileChars::Consecutive) => tile_cell,
            Some(TileChars::Bytes(bytes)) => bytes[tile_cell].into(),
            Some(TileChars::Numbers(numbers)) => numbers[tile_cell] as usize,
            Some(TileChars::Interleaved(distance)) => tile + index * distance,
        };
        // In ECM the bytes stored for chars 64 and up are not their shapes.
        let is_ecm_code = self.mode == TextMode::Ecm && self.backgrounds.is_none();
        let shape = if is_ecm_code { char % 64 } else { char };
        let value = |Attribute { per, values }: &Attribute| {
            let value = match per {
                Per::Project => values.first(),
                Per::Tile => values.get(tile),
                // An ECM charset may have only 64 chars, and then it has only 64 colours.
                Per::Char => values.get(char).or(values.get(shape)),
                Per::TileCell => values.get(tile_cell),
                Per::MapCell => values.get(map_cell),
            };
            value.copied().unwrap_or(0)
        };
        let glyph = self.glyphs.get(shape).filter(|_| !is_ecm_code || char < 256);
        let background = match &self.backgrounds {
            Some(backgrounds) => value(backgrounds),
            None if is_ecm_code && glyph.is_some() => (char / 64) as u8,
            None => 0,
        };
        FileCell {
            char: char as u32 + if is_ecm_code { 0 } else { 64 * u32::from(background) },
            shape: glyph.map(|_| shape as u32),
            glyph: glyph.copied().unwrap_or(BLANK),
            background,
            colour: Colour::new(value(&self.colours)),
            material: value(&self.materials),
        }
    }
}
