//! How one axis of a region lies on the file's grid of tiles.

use crate::level::Region;
use crate::scroller::Scroller;

/// `edges.asm` has code for each cell along a tile's side, so larger tiles are cut into parts.
const MAX_TILE_SIDE: u32 = 16;

/// On an axis that wraps, the map goes on with a copy of so many of its first cells: see `wrap.asm`.
const COPIED_CELLS: [u32; 2] = [40, 26];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub(crate) tile_side: u32,
    /// The file's cell at which the map starts.
    origin: u32,
    /// How many cells of the first tile lie before the region.
    pub(crate) lead: u32,
    pub(crate) length: u32,
    /// Whether the playfield shows cells past the region's end.
    is_small: bool,
    /// How many tiles the map has after the seam. It is 0 if the axis does not wrap.
    copied_tiles: u32,
}

impl Span {
    /// Horizontal, then vertical, for a region of the scroller's level.
    pub(crate) fn pair(scroller: &Scroller, region: Region) -> [Self; 2] {
        let (sides, level) = (scroller.level.tile_size(), scroller.level.region().corner);
        let firsts = [level.column + region.corner.column, level.row + region.corner.row];
        let playfield = scroller.geometry.playfield;
        [0, 1].map(|axis| {
            let divides = |side: &u32| sides[axis].is_multiple_of(*side);
            let tile_side = (1..=MAX_TILE_SIDE).rfind(divides).unwrap_or(1);
            let (lead, length) = (firsts[axis] % tile_side, region.size()[axis]);
            let is_small = 8 * (length as usize) < [playfield.width, playfield.height][axis];
            let wraps = scroller.level.wrap().axes()[axis];
            let copied_tiles = if wraps { COPIED_CELLS[axis].div_ceil(tile_side) } else { 0 };
            Self { tile_side, origin: firsts[axis] - lead, lead, length, is_small, copied_tiles }
        })
    }

    /// The map's length in tiles. A small region gets one more tile of sky, which is used for
    /// everything outside it.
    pub(crate) fn tiles(self) -> u32 {
        (self.lead + self.length).div_ceil(self.tile_side)
            + u32::from(self.is_small)
            + self.copied_tiles
    }

    pub(crate) fn wraps(self) -> bool {
        self.copied_tiles > 0
    }

    /// The file's cell for a cell of a map entry, or `None` for the sky around a small region.
    pub(crate) fn cell(self, entry: u32, in_tile: u32) -> Option<u32> {
        let cell = entry * self.tile_side + in_tile;
        let cell = if self.wraps() { cell % self.length } else { cell };
        (!self.is_small || cell < self.lead + self.length).then_some(self.origin + cell)
    }
}
