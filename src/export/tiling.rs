//! Cuts a region of a level into the tiles and map that the engine reads.

use std::collections::HashMap;

use super::engine;
use super::error::{Cause, Excess};
use crate::level::{Cell, Level, Position, Region};
use crate::scroller::{Preset, WINDOW_CELLS};

pub(super) const MAX_TILES: usize = 256;
pub(super) const MAX_LENGTH: u32 = u16::MAX as u32;
/// Each cell of a tile's side costs a pass in `edges.asm`, and an entry in its tables.
pub(super) const MAX_TILE_SIDE: u32 = 16;

/// How one axis of a region lies on the level's grid of tiles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub(super) tile_side: u32,
    /// The level cell at which the map starts.
    origin: u32,
    /// Cells of the first tile that lie before the region.
    pub(super) lead: u32,
    length: u32,
    window: u32,
}

impl Span {
    fn pair(level: &Level, region: Region) -> [Self; 2] {
        let sides = level.tile_size();
        let firsts = [region.corner.column, region.corner.row];
        std::array::from_fn(|axis| {
            let tile_side =
                (1..=MAX_TILE_SIDE).rfind(|side| sides[axis].is_multiple_of(*side)).unwrap_or(1);
            let (lead, length) = (firsts[axis] % tile_side, region.size()[axis]);
            Self {
                tile_side,
                origin: firsts[axis] - lead,
                lead,
                length,
                window: WINDOW_CELLS[axis],
            }
        })
    }

    /// The map also covers the cell after the region, since the screen is larger than the window.
    /// Around a small region, one whole tile of space stands for all the rest.
    pub(super) fn tiles(self) -> u32 {
        let end = self.lead + self.length;
        if self.is_small() {
            end.div_ceil(self.tile_side) + 1
        } else {
            (end + 1).div_ceil(self.tile_side)
        }
    }

    /// How many map entries lie between the engine's corner tile and a cell counted from that tile.
    pub(super) fn entries_to(self, cell: u32) -> u32 {
        // The camera cannot move here, and its corner tile is the first or the one before.
        let to_last = if self.is_small() { self.tiles() - self.lead.min(1) } else { u32::MAX };
        (cell / self.tile_side).min(to_last)
    }

    fn is_small(self) -> bool {
        self.length < self.window
    }

    /// The level cell for a cell of a map entry, or `None` for the space around a small region.
    /// Past the end of a larger one nothing shows, so its last tile is repeated at no cost.
    fn cell(self, entry: u32, in_tile: u32) -> Option<u32> {
        let end = self.lead + self.length;
        if self.is_small() {
            Some(entry * self.tile_side + in_tile).filter(|&cell| cell < end)
        } else {
            Some(entry.min((end - 1) / self.tile_side) * self.tile_side + in_tile)
        }
        .map(|cell| self.origin + cell)
    }
}

pub(super) struct Tiling {
    /// Horizontal, then vertical.
    pub(super) spans: [Span; 2],
    /// Each row by row.
    pub(super) tiles: Vec<Vec<Cell>>,
    pub(super) map: Vec<u8>,
}

impl Tiling {
    pub(super) fn new(level: &Level, preset: Preset, region: Region) -> Result<Self, Cause> {
        Self::cut(level, preset, region)
            .map_err(|excess| Cause::TooBig { excess, fitting: fitting(level, preset, region) })
    }

    fn cut(level: &Level, preset: Preset, region: Region) -> Result<Self, Excess> {
        let spans @ [across, down] = Span::pair(level, region);
        let cell = |column: Option<u32>, row: Option<u32>| {
            let Some((column, row)) = column.zip(row) else { return level.outside() };
            let cell = level.cell(Position { column, row });
            if preset.scrolls_colour() {
                cell
            } else {
                Cell { colour: level.main_colour(), ..cell }
            }
        };

        let mut numbers: HashMap<Vec<Cell>, usize> = HashMap::new();
        let (mut tiles, mut map, mut tile) = (Vec::new(), Vec::new(), Vec::new());
        for (x, y) in grid(across.tiles(), down.tiles()) {
            tile.clear();
            tile.extend(
                grid(across.tile_side, down.tile_side)
                    .map(|(column, row)| cell(across.cell(x, column), down.cell(y, row))),
            );
            let number = numbers.get(&tile).copied().unwrap_or(tiles.len());
            if number == tiles.len() {
                numbers.insert(tile.clone(), number);
                tiles.push(tile.clone());
            }
            map.push(number as u8);
        }

        // A code and a colour for each cell of each tile.
        let bytes = map.len() + 2 * tiles.len() * tile.len();
        match region.width.max(region.height) {
            _ if tiles.len() > MAX_TILES => Err(Excess::Tiles(tiles.len())),
            _ if bytes > engine::room_for_level() => Err(Excess::Memory(bytes)),
            length if length > MAX_LENGTH => Err(Excess::Length(length)),
            _ => Ok(Self { spans, tiles, map }),
        }
    }
}

/// The largest part that fits, with the same corner. The longer side is cut first.
fn fitting(level: &Level, preset: Preset, region: Region) -> Region {
    let (mut fits, mut too_long) = (1, region.width.max(region.height));
    while too_long - fits > 1 {
        let side = fits.midpoint(too_long);
        let part = region.at_most([side; 2]);
        let [across, down] = Span::pair(level, part).map(|span| span.tiles() as usize);
        if across * down < engine::room_for_level() && Tiling::cut(level, preset, part).is_ok() {
            fits = side;
        } else {
            too_long = side;
        }
    }
    region.at_most([fits; 2])
}

/// Every (x, y), row by row.
fn grid(width: u32, height: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}
