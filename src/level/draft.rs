//! From a level as its file numbers it to a [`Level`]: what every reader has in common.

use std::collections::{HashMap, HashSet};

use super::{Cell, Census, Level, LevelError, Origin, Position, Size};
use crate::vic::{Colour, Glyph, ScreenCode, TextMode};

pub(super) const BLANK: Glyph = [0; 8];

/// The most chars that a level may cover, width times height.
const MAX_CELLS: u64 = 1 << 22;

/// A level with its file's own char and tile numbers.
pub(super) struct Draft<'a> {
    pub(super) origin: Origin,
    pub(super) mode: TextMode,
    pub(super) backgrounds: [Colour; 4],
    pub(super) glyphs: &'a [Glyph],
    pub(super) tile_size: Size,
    pub(super) map_size: Size,
    /// Tile numbers, row by row, for a `map_size` that has passed [`check_size`].
    pub(super) map: Vec<u16>,
    pub(super) start: Position,
}

/// One char of a tile.
#[derive(Clone, Copy)]
pub(super) struct DraftCell {
    /// An index into [`Draft::glyphs`].
    pub(super) glyph: u32,
    /// Which register from `$d021` on is the background. Only ECM has a choice.
    pub(super) background: u8,
    pub(super) colour: Colour,
}

/// Refuses a level that is empty or past [`MAX_CELLS`]. Call it before reading the map.
pub(super) fn check_size(map_size: Size, tile_size: Size) -> Result<(), LevelError> {
    let width = u64::from(map_size.width) * u64::from(tile_size.width);
    let height = u64::from(map_size.height) * u64::from(tile_size.height);
    match width.saturating_mul(height) {
        0 => Err(LevelError::new(
            format!("the level is empty: its map is {map_size} and its tiles are {tile_size}"),
            "make both at least 1x1",
        )),
        1..=MAX_CELLS => Ok(()),
        _ => Err(LevelError::new(
            format!("the level is {width}x{height} chars, past the limit of {MAX_CELLS} cells"),
            "crop the map or split it into several levels",
        )),
    }
}

impl Draft<'_> {
    /// Drops what the map does not use, merges equal shapes and renumbers the rest.
    ///
    /// `cell_of(tile, index)` is asked only about tiles in use. So the work is bounded by the
    /// level's size, whatever the file claims, and rubbish in spare tiles does no harm.
    pub(super) fn finish(
        mut self,
        cell_of: impl Fn(usize, usize) -> Result<DraftCell, LevelError>,
    ) -> Result<Level, LevelError> {
        let tiles_in_use = renumber_tiles(&mut self.map);
        let mut cells = Vec::with_capacity(tiles_in_use.len() * self.tile_size.area());
        for tile in tiles_in_use {
            for index in 0..self.tile_size.area() {
                cells.push(cell_of(tile, index)?);
            }
        }

        let (charset, codes) = self.renumber_shapes(&cells)?;
        let tiles: Vec<Cell> = cells
            .iter()
            .map(|cell| Cell {
                code: ScreenCode(codes[cell.glyph as usize] | cell.background << 6),
                colour: cell.colour,
            })
            .collect();
        let start = Position {
            column: self.start.column.min(self.map_size.width * self.tile_size.width - 1),
            row: self.start.row.min(self.map_size.height * self.tile_size.height - 1),
        };
        Ok(Level {
            census: Census::take(self.mode, &charset, &tiles, self.tile_size, &self.map),
            origin: self.origin,
            mode: self.mode,
            backgrounds: self.backgrounds,
            charset,
            tile_size: self.tile_size,
            tiles,
            map_size: self.map_size,
            map: self.map,
            start,
        })
    }

    /// The new charset, and the new code of each of the file's glyphs.
    fn renumber_shapes(
        &self,
        cells: &[DraftCell],
    ) -> Result<(Box<[Glyph; 256]>, Vec<u8>), LevelError> {
        let highest = cells.iter().map(|cell| cell.glyph as usize).max().unwrap_or(0);
        let glyphs = &self.glyphs[..=highest];
        let mut is_used = vec![false; glyphs.len()];
        for cell in cells {
            is_used[cell.glyph as usize] = true;
        }

        let mut seen = HashSet::new();
        let mut shapes: Vec<Glyph> = std::iter::zip(glyphs, is_used)
            .filter_map(|(&glyph, is_used)| (is_used && seen.insert(glyph)).then_some(glyph))
            .collect();
        let room = self.mode.shapes();
        if shapes.len() > room {
            let who = if self.mode == TextMode::Ecm { "ECM" } else { "a charset" };
            return Err(LevelError::new(
                format!(
                    "more than {room} chars in use: the map shows {} different shapes, \
                     and {who} holds {room}",
                    shapes.len()
                ),
                "use fewer shapes, or split the level",
            ));
        }
        shapes.retain(|&shape| shape != BLANK);
        if shapes.len() < room {
            shapes.insert(0, BLANK);
        }

        let mut charset = Box::new([BLANK; 256]);
        charset[..shapes.len()].copy_from_slice(&shapes);
        let code_of: HashMap<Glyph, u8> = shapes.into_iter().zip(0..=u8::MAX).collect();
        let codes = glyphs.iter().map(|glyph| code_of.get(glyph).copied().unwrap_or(0));
        Ok((charset, codes.collect()))
    }
}

/// Closes the gaps in the map's tile numbers, and returns the old number of each new one.
fn renumber_tiles(map: &mut [u16]) -> Vec<usize> {
    let highest = map.iter().copied().max().unwrap_or(0);
    let mut is_used = vec![false; usize::from(highest) + 1];
    for &tile in map.iter() {
        is_used[usize::from(tile)] = true;
    }
    let in_use: Vec<usize> = (0..is_used.len()).filter(|&tile| is_used[tile]).collect();

    let mut new_numbers = vec![0; is_used.len()];
    for (new, &old) in (0..=u16::MAX).zip(&in_use) {
        new_numbers[old] = new;
    }
    for tile in map {
        *tile = new_numbers[usize::from(*tile)];
    }
    in_use
}
