//! Chooses the cells in which stars stand. `stars.rs` makes them stand still.

use std::sync::Arc;

use super::geometry::{Geometry, star_pixel};
use crate::vic::{Colour, ScreenCell};

/// How many cells are tried for each star. With more, the stars would look like a grid.
const CANDIDATES: usize = 6;

/// Chosen so that the default seed puts plenty of stars beside the built-in level.
const SALT: u32 = 772;

/// A star, as it is in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Star {
    /// The screen cell that it is printed in.
    pub cell: ScreenCell,
    /// Whether that cell of the active buffer holds the star's char.
    pub shown: bool,
}

impl Star {
    /// The (x, y) of the frame at which the star stands, whatever the scroll registers say.
    pub const fn pixel(self) -> (usize, usize) {
        star_pixel(self.cell)
    }
}

/// Where the stars are, and their colour.
#[derive(Clone, Debug)]
pub(crate) struct Stars {
    /// No cell occurs twice, and they are in the order of their addresses.
    pub(crate) cells: Arc<[ScreenCell]>,
    pub(crate) colour: Colour,
    /// How many were asked for. A layout may have room for fewer.
    count: usize,
    seed: u32,
}

impl Stars {
    /// Stars that are not [placed](Self::place) yet.
    pub(crate) fn new(count: usize, seed: u32, colour: Colour) -> Self {
        Self { cells: Arc::default(), colour, count, seed }
    }

    pub(super) fn place(&mut self, geometry: Geometry) {
        let Self { count, seed, .. } = *self;
        let mut cells: Vec<_> = geometry.star_cells().collect();
        cells.sort_by_key(|cell| scramble(u64::from(seed ^ SALT) << 16 | cell.offset() as u64));
        // Purely random cells give clusters and empty areas. So try a few free cells, and take the
        // one that is furthest from the other stars.
        for placed in 0..count.min(cells.len()) {
            let (stars, free) = cells.split_at(placed);
            let distance =
                |at: &usize| stars.iter().map(|&star| distance_squared(star, free[*at])).min();
            let candidates = (0..CANDIDATES).map(|at| (placed * CANDIDATES + at) % free.len());
            let furthest = candidates.max_by_key(distance).unwrap_or(0);
            cells.swap(placed, placed + furthest);
        }
        cells.truncate(count);
        cells.sort();
        self.cells = cells.into();
    }
}

fn distance_squared(a: ScreenCell, b: ScreenCell) -> usize {
    a.column().abs_diff(b.column()).pow(2) + a.row().abs_diff(b.row()).pow(2)
}

/// SplitMix64's output function. We do not use a crate, because a seed must give the same stars in
/// every release.
fn scramble(mut bits: u64) -> u64 {
    bits = bits.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
