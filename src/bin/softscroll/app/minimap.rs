//! A small map of the whole level, which converts between its own pixels and the level's.

use std::ops::Range;

use softscroll::demo::Camera;
use softscroll::level::{Level, Position};
use softscroll::vic::PALETTE;

/// The least room that the map takes, however thin the level is.
const THINNEST: u32 = 12;
/// Level rows averaged for a row of the map, so that a huge level takes little longer.
const SAMPLED_ROWS: usize = 8;

pub(super) struct Minimap {
    /// The largest size that the map may have.
    pub(super) room: [u32; 2],
    pub(super) size: [u32; 2],
    pub(super) pixels: Vec<[u8; 3]>,
    /// In pixels.
    level_size: [u32; 2],
    /// Whether the level repeats on each axis.
    wraps: [bool; 2],
}

impl Minimap {
    pub(super) fn of(level: &Level, room: [u32; 2]) -> Self {
        let level_size = [8 * level.width(), 8 * level.height()];
        let fits = [0, 1].map(|axis| f64::from(room[axis]) / f64::from(level_size[axis]));
        let scale = fits[0].min(fits[1]).min(1.0);
        let size =
            level_size.map(|it| ((f64::from(it) * scale).round() as u32).max(THINNEST.min(it)));
        let mut map =
            Self { room, size, pixels: Vec::new(), level_size, wraps: level.wrap().axes() };
        for y in 0..size[1] {
            let (rows, mut sums) = (map.span(1, y), vec![[0_u64; 4]; size[0] as usize]);
            let stride = rows.len().div_ceil(SAMPLED_ROWS);
            for row in rows.step_by(stride) {
                let mut indices = level.pixel_row(row).flatten();
                for (x, sum) in (0..).zip(&mut sums) {
                    for index in indices.by_ref().take(map.span(0, x).len()) {
                        let [red, green, blue] = PALETTE[usize::from(index)].map(u64::from);
                        *sum = [sum[0] + red, sum[1] + green, sum[2] + blue, sum[3] + 1];
                    }
                }
            }
            map.pixels.extend(sums.iter().map(|sum| [0, 1, 2].map(|at| (sum[at] / sum[3]) as u8)));
        }
        map
    }

    /// The columns and rows of the map that the camera sees through a `window` of pixels. On an
    /// axis that wraps, they may go on past the map's end.
    pub(super) fn seen_by(&self, camera: Camera, window: [u32; 2]) -> [Range<u32>; 2] {
        [(0, camera.x), (1, camera.y)].map(|(axis, from)| {
            let to_map = |pixel| rescale(pixel, self.level_size[axis], self.size[axis]);
            let end = if self.wraps[axis] { u32::MAX } else { self.size[axis] };
            to_map(from)..to_map(from + window[axis]).clamp(to_map(from) + 1, end)
        })
    }

    /// The top left cell of the window that has this point of the map in its middle.
    pub(super) fn corner_for(&self, point: [u32; 2], window: [u32; 2]) -> Position {
        let [column, row] = [0, 1].map(|axis| {
            if self.wraps[axis] {
                let (middle, lap) = (point[axis].min(self.size[axis] - 1), self.level_size[axis]);
                return (self.span(axis, middle).start + lap - window[axis] / 2) % lap / 8;
            }
            let last = self.level_size[axis].saturating_sub(window[axis]);
            // The map's last pixel may stand for more than a window's worth of level.
            if point[axis] + 1 >= self.size[axis] {
                return last / 8;
            }
            self.span(axis, point[axis]).start.saturating_sub(window[axis] / 2).min(last) / 8
        });
        Position { column, row }
    }

    /// The level pixels that a column or row of the map stands for. There is at least one.
    fn span(&self, axis: usize, at: u32) -> Range<u32> {
        let to_level = |at| rescale(at, self.size[axis], self.level_size[axis]);
        to_level(at)..to_level(at + 1)
    }
}

fn rescale(value: u32, from: u32, to: u32) -> u32 {
    (u64::from(value) * u64::from(to) / u64::from(from)) as u32
}
