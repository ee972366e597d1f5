//! The patches of cells whose material marks a place, such as where an enemy appears.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::level::{Level, Position, Region};

const MATERIALS: RangeInclusive<u8> = 8..=15;
/// A point has 16 bits for its pixels, and the last few cells are kept for a marker's size.
const MAX_CELLS: u32 = 0x1ff0;
/// More than this means that the file uses these materials for something else.
pub(crate) const MAX_MARKERS: usize = 500;

/// Cells of one material that touch on their sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marker {
    pub(crate) material: u8,
    /// The first and the last cell, across and then down, counted from the region's corner.
    pub(crate) cells: [[u32; 2]; 2],
}

/// Those of a region of the level, in reading order. The search stops at one too many.
pub(crate) fn find(level: &Level, region: Region) -> Vec<Marker> {
    let [width, height] = region.size().map(|side| side.min(MAX_CELLS));
    let material_at = |[x, y]: [u32; 2]| {
        let position = || Position { column: region.corner.column + x, row: region.corner.row + y };
        (x < width && y < height).then(|| level.drawn(position())).flatten().map(|it| it.material)
    };
    let mut seen = HashSet::new();
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
    let markers = cells.filter_map(|start| {
        let material =
            material_at(start).filter(|it| MATERIALS.contains(it) && seen.insert(start))?;
        let (mut cells, mut waiting) = (start.map(|it| [it; 2]), vec![start]);
        while let Some(cell) = waiting.pop() {
            cells =
                [0, 1].map(|axis| [cells[axis][0].min(cell[axis]), cells[axis][1].max(cell[axis])]);
            waiting.extend(
                sides(cell)
                    .into_iter()
                    .filter(|&it| material_at(it) == Some(material) && seen.insert(it)),
            );
        }
        Some(Marker { material, cells })
    });
    markers.take(MAX_MARKERS + 1).collect()
}

/// The four places that touch this one. Those past the edge wrap round, far outside any level.
pub(crate) fn sides([x, y]: [u32; 2]) -> [[u32; 2]; 4] {
    [[x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]]
}
