//! Cuts a region of a level into the tiles and map that the engine of 0.1.0 reads.

use std::collections::HashMap;

use super::packing::{Cell, Packing};
use crate::level::{Level, Position, Region};

pub(super) const MAX_TILE_SIDE: u32 = 16;
pub(super) const WINDOW_CELLS: [u32; 2] = [38, 24];
/// From `tile_codes` in the engine as it was released, to `$d000`.
const ROOM: usize = 0xd000 - 0x3f0f;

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
    /// Or what the engine has too little of.
    pub(super) fn new(
        packing: &Packing,
        region: Region,
        fixed_colour: Option<u8>,
    ) -> Result<Self, String> {
        let spans @ [across, down] = Span::pair(packing.level, region);
        let mut numbers: HashMap<Vec<Cell>, usize> = HashMap::new();
        let (mut tiles, mut map) = (Vec::new(), Vec::new());
        for (x, y) in grid(across.tiles(), down.tiles()) {
            let tile = grid(across.tile_side, down.tile_side).map(|(column, row)| {
                let place = across.cell(x, column).zip(down.cell(y, row));
                packing.cell(place.map(|(column, row)| Position { column, row }), fixed_colour)
            });
            map.push(*numbers.entry(tile.collect()).or_insert_with_key(|tile| {
                tiles.push(tile.clone());
                tiles.len() - 1
            }) as u8);
        }

        let (count, bytes) = (tiles.len(), map.len() + 2 * tiles.len() * tiles[0].len());
        match region.width.max(region.height) {
            _ if count > 256 => Err(format!("has room for 256 different tiles, not {count}")),
            _ if bytes > ROOM => Err(format!("has {ROOM} bytes for map and tiles, not {bytes}")),
            length @ 0x1_0000.. => Err(format!("counts to 65535 chars, not {length}")),
            _ => Ok(Self { spans, tiles, map }),
        }
    }
}

/// Every (x, y), row by row.
fn grid(width: u32, height: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}
