//! The patches of cells whose material marks a place, such as where an enemy appears.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::level::{Level, Position, Region};

const MATERIALS: RangeInclusive<u8> = 8..=15;
/// A point has 16 bits for its pixels, and the last few cells are kept for a marker's size.
const MAX_CELLS: u32 = 0x1ff0;
/// No patch winds round a level this often.
const FIRST_LAP: u32 = 1 << 16;
/// More than this means that the file uses these materials for something else.
pub(crate) const MAX_MARKERS: usize = 500;

/// Cells of one material that touch on their sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marker {
    pub(crate) material: u8,
    /// The first and the last cell, across and then down, counted from the region's corner. The last may
    /// lie past a seam.
    pub(crate) cells: [[u32; 2]; 2],
}

/// Those of a region of the level, in reading order. The search stops at one too many.
pub(crate) fn find(level: &Level, region: Region) -> Vec<Marker> {
    let [width, height] = region.size().map(|side| side.min(MAX_CELLS));
    // A patch may go on across a seam. Its search starts so many laps on that no place is negative.
    let laps = [0, 1].map(|axis| level.laps()[axis].filter(|&lap| lap == region.size()[axis]));
    let wrapped =
        |cell: [u32; 2]| [0, 1].map(|axis| laps[axis].map_or(cell[axis], |lap| cell[axis] % lap));
    let material_at = |cell: [u32; 2]| {
        let [x, y] = wrapped(cell);
        let position = || Position { column: region.corner.column + x, row: region.corner.row + y };
        (x < width && y < height).then(|| level.drawn(position())).flatten().map(|it| it.material)
    };
    let mut seen = HashSet::new();
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
    let markers = cells.filter_map(|start| {
        let material =
            material_at(start).filter(|it| MATERIALS.contains(it) && seen.insert(start))?;
        let start = [0, 1].map(|axis| start[axis] + FIRST_LAP * laps[axis].unwrap_or(0));
        let (mut cells, mut waiting) = (start.map(|it| [it; 2]), vec![start]);
        while let Some(cell) = waiting.pop() {
            cells =
                [0, 1].map(|axis| [cells[axis][0].min(cell[axis]), cells[axis][1].max(cell[axis])]);
            let is_new =
                |&it: &[u32; 2]| material_at(it) == Some(material) && seen.insert(wrapped(it));
            waiting.extend(sides(cell).into_iter().filter(is_new));
        }
        let first = wrapped(cells.map(|[first, _]| first));
        let length = |axis: usize| (cells[axis][1] - cells[axis][0]).min(region.size()[axis] - 1);
        Some(Marker {
            material,
            cells: [0, 1].map(|axis| [first[axis], first[axis] + length(axis)]),
        })
    });
    markers.take(MAX_MARKERS + 1).collect()
}

/// The four places that touch this one. Those past the edge wrap round, far outside any level.
pub(crate) fn sides([x, y]: [u32; 2]) -> [[u32; 2]; 4] {
    [[x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]]
}
