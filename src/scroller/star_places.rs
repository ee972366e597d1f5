//! Chooses the cells in which stars stand. `stars.rs` makes them stand still.

use std::sync::Arc;

use super::Scroller;
use super::geometry::{Geometry, star_pixel};
use crate::vic::{Chip, Colour, ScreenCell};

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
    /// Its layer: 0 stands still, 1 moves at a quarter of the camera's speed, and 2 at half.
    pub layer: usize,
    pixel: (usize, usize),
}

impl Star {
    /// The (x, y) of the frame at which the star is. A moving star may be behind the border.
    pub const fn pixel(self) -> (usize, usize) {
        self.pixel
    }
}

impl Scroller {
    /// The still stars, and then those of each moving layer.
    pub(crate) fn all_stars(&self, chip: &Chip) -> Vec<Star> {
        let still = self.stars.cells.iter().filter(|_| self.shows_stars).map(|&cell| Star {
            cell,
            shown: self.holds_star(self.active, cell, chip),
            layer: 0,
            pixel: star_pixel(cell),
        });
        let mut stars = Vec::from_iter(still);
        let [x_scroll, y_scroll] = self.scroll().map(usize::from);
        for (layer, number) in self.layers().zip(1..) {
            let [x, y] = layer.pixel().map(usize::from);
            stars.extend(self.cells_of(&layer, [0, 0]).map(|cell| Star {
                cell,
                shown: self.active.code(chip, cell) == layer.code,
                layer: number,
                pixel: (
                    8 * cell.column() + x + x_scroll,
                    (8 * cell.row() + y + y_scroll).saturating_sub(3),
                ),
            }));
        }
        stars
    }
}

/// Where the stars are, and their colour.
#[derive(Clone, Debug)]
pub(crate) struct Stars {
    /// The cells of the still stars. No cell occurs twice, and they are in the order of their addresses.
    pub(crate) cells: Arc<[ScreenCell]>,
    /// For each moving layer, the cells of its stars while the camera is at 0,0.
    pub(crate) moving: Arc<[Arc<[ScreenCell]>]>,
    pub(crate) layers: usize,
    pub(crate) colour: Colour,
    /// How many were asked for. A layout may have room for fewer.
    count: usize,
    seed: u32,
}

impl Stars {
    /// Stars that are not [placed](Self::place) yet.
    pub(crate) fn new(count: usize, layers: usize, seed: u32, colour: Colour) -> Self {
        Self { cells: Arc::default(), moving: Arc::default(), layers, colour, count, seed }
    }

    pub(crate) fn place(&mut self, geometry: Geometry) {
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
        // The stars are dealt out in turn, so that each layer is spread as evenly as all are.
        let layer = |number: usize| {
            let mut cells = Vec::from_iter(cells.iter().copied().skip(number).step_by(self.layers));
            cells.sort();
            Arc::from(cells)
        };
        (self.cells, self.moving) =
            (layer(0), (1..self.layers.min(cells.len())).map(layer).collect());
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
