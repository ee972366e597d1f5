//! A level's file as it is, with its own numbers, names and materials, also those not in use.

use std::sync::Arc;

use super::tables::{FileCell, Per, Tables};
use super::{Backdrop, LevelError, Position, Region, Size, Wrap};
use crate::vic::{Colour, Glyph};

/// The most chars that a level may cover, width times height.
const MAX_CELLS: u64 = 1 << 22;

/// All that a level's file says. It may have more shapes than the chip can show at once. A clone
/// shares the data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Project {
    pub(super) origin: Origin,
    pub(super) backgrounds: [Colour; 4],
    pub(super) tables: Arc<Tables>,
    pub(super) map: Arc<Map>,
    pub(super) start: Position,
    pub(super) sky: Option<Sky>,
    pub(super) backdrop: Option<Backdrop>,
    pub(super) wrap: Wrap,
}

/// Where a level came from. Only the report looks at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub(super) format: Format,
    pub(super) version: &'static str,
    pub(super) colouring: Per,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    CharPad,
    TextArt,
    Raw,
}

/// Which part of a [`Project`] to show, and how. Start from [`Selection::default`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selection {
    /// Only this part, clipped to the map. `None` is all of it.
    pub region: Option<Region>,
    /// With `None`, the file's choice is used. If the file has none, the sky is guessed from the
    /// cells.
    pub sky: Option<Sky>,
    /// With `None`, the file's choice is used.
    pub backdrop: Option<Backdrop>,
    /// With `None`, the file's choice is used.
    pub wrap: Option<Wrap>,
}

/// Which cells the stars show in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sky {
    /// Those whose shape is all zero, and which show `$d021`.
    Blank,
    /// Those with the same shape and look as this one, counted from the whole project's corner.
    Like(Position),
}

/// What a char is made of, from 0 to 15. Only a game gives that a meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Material(pub u8);

/// A cell with the numbers and names that its file uses, so that it can be found in an editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source<'a> {
    /// Counted from the corner of the whole project.
    pub position: Position,
    /// The char's number. Text art numbers its different shapes as they first occur.
    pub char: u32,
    /// The tile's number, if the map holds tiles.
    pub tile: Option<u32>,
    /// The tile's name, if it has one.
    pub tile_name: Option<&'a str>,
    /// 0 if the file gives none.
    pub material: Material,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Map {
    size: Size,
    /// Tile numbers, or without tiles char numbers, row by row.
    entries: Vec<u16>,
}

impl Map {
    /// Refuses a level that is empty or past [`MAX_CELLS`]. Call it before reading the entries.
    pub(super) fn check_size(size: Size, tile_size: Size) -> Result<(), LevelError> {
        let width = u64::from(size.width) * u64::from(tile_size.width);
        let height = u64::from(size.height) * u64::from(tile_size.height);
        match width.saturating_mul(height) {
            0 => Err(LevelError::new(
                format!("the level is empty: its map is {size} and its tiles are {tile_size}"),
                "make both at least 1x1",
            )),
            1..=MAX_CELLS => Ok(()),
            _ => Err(LevelError::new(
                format!("the level is {width}x{height} chars, past the limit of {MAX_CELLS} cells"),
                "crop the map or split it into several levels",
            )),
        }
    }

    /// Refuses a map that uses a tile which `tables` lack. The message ends with `remedy`.
    pub(super) fn new(
        size: Size,
        entries: Vec<u16>,
        tables: &Tables,
        remedy: &str,
    ) -> Result<Arc<Self>, LevelError> {
        let count = tables.tiles.as_ref().map_or(usize::MAX, |tiles| tiles.count);
        match entries.iter().find(|&&tile| usize::from(tile) >= count) {
            Some(&tile) => {
                Err(LevelError::out_of_range("the map", "tile", tile.into(), count, remedy))
            }
            None => Ok(Arc::new(Self { size, entries })),
        }
    }
}

impl Project {
    pub(super) fn whole(&self) -> Region {
        let (map, tile) = (self.map.size, self.tables.tile_size);
        let (width, height) = (map.width * tile.width, map.height * tile.height);
        Region { corner: Position::default(), width, height }
    }

    /// The map entry over a cell inside the project.
    #[inline]
    pub(crate) fn entry(&self, Position { column, row }: Position) -> usize {
        let Size { width, height } = self.tables.tile_size;
        self.map.entries[(row / height * self.map.size.width + column / width) as usize].into()
    }

    /// A cell inside the project.
    #[inline]
    pub(crate) fn drawn(&self, position @ Position { column, row }: Position) -> FileCell {
        let Size { width, height } = self.tables.tile_size;
        let index = row % height * width + column % width;
        let map_cell = row * self.map.size.width * width + column;
        self.tables.cell(self.entry(position), index as usize, map_cell as usize)
    }

    pub(super) fn source(&self, position: Position) -> Source<'_> {
        let FileCell { char, material, .. } = self.drawn(position);
        let tile = self.has_tiles().then(|| self.entry(position));
        Source {
            position,
            char,
            tile: tile.map(|tile| tile as u32),
            tile_name: tile.and_then(|tile| self.tile_name(tile)),
            material: Material(material),
        }
    }

    pub(crate) fn has_tiles(&self) -> bool {
        self.tables.tiles.is_some()
    }

    /// Unused tiles count too. Without tiles, each char counts as one.
    pub(crate) fn tile_count(&self) -> usize {
        self.tables.entries()
    }

    /// A tile's cells, row by row. Gives `None` if colours or materials are stored per map cell.
    pub(crate) fn tile(&self, tile: usize) -> Option<Vec<FileCell>> {
        let cells = (0..self.tables.tile_size.area()).map(|index| self.tables.cell(tile, index, 0));
        let attributes = [&self.tables.colours, &self.tables.materials];
        attributes.iter().all(|attribute| attribute.per != Per::MapCell).then(|| cells.collect())
    }

    pub(crate) fn tile_name(&self, tile: usize) -> Option<&str> {
        let name = self.tables.tiles.as_ref()?.names.get(tile)?.trim();
        (!name.is_empty()).then_some(name)
    }

    pub(crate) fn glyphs(&self) -> &[Glyph] {
        &self.tables.glyphs
    }
}
