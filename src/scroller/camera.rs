//! The camera: where the playfield is in the level. Each axis is handled by itself.

use super::Geometry;
use crate::level::{Level, Position};

/// A move of -1, 0 or 1 cells: horizontal, then vertical.
pub(crate) type Direction = [i8; 2];

/// The level pixel in the top left corner of the [playfield](super::Playfield).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Camera {
    /// From the level's left edge.
    pub x: u32,
    /// From the level's top edge.
    pub y: u32,
}

impl From<Position> for Camera {
    fn from(cell: Position) -> Self {
        Self { x: cell.column.saturating_mul(8), y: cell.row.saturating_mul(8) }
    }
}

/// The camera on one axis, in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axis {
    shown: State,
    next: State,
    /// On an axis that wraps, this is the length of a lap.
    limit: u32,
    wraps: bool,
}

/// Where the camera is in one frame.
#[derive(Clone, Copy, Debug)]
struct State {
    /// On an axis that wraps, this goes on counting past the seam.
    pixel: i64,
    /// The camera had to wait, because the buffer for the next cell was not ready.
    held: bool,
}

impl Axis {
    /// Both axes at rest, as near to `camera` as the level allows.
    pub(crate) fn pair_in(geometry: Geometry, level: &Level, camera: Camera) -> [Self; 2] {
        let (pixels, limits) =
            (geometry.snap([camera.x, camera.y]), geometry.camera_limits(level.region().size()));
        std::array::from_fn(|axis| {
            let lap = level.laps()[axis].map(|cells| 8 * cells);
            let pixel = lap.map_or(pixels[axis].min(limits[axis]), |lap| pixels[axis] % lap);
            let state = State { pixel: pixel.into(), held: false };
            Self {
                shown: state,
                next: state,
                limit: lap.unwrap_or(limits[axis]),
                wraps: lap.is_some(),
            }
        })
    }

    pub(crate) fn shown(self) -> u32 {
        (if self.wraps { self.travel().rem_euclid(self.limit.into()) } else { self.travel() })
            as u32
    }

    /// The same, with every lap since the camera was placed. So what follows this does not jump at a
    /// seam.
    pub(super) fn travel(self) -> i64 {
        self.shown.pixel
    }

    pub(crate) fn was_held(self) -> bool {
        self.shown.held
    }

    /// The furthest that the camera can go. On an axis that wraps, it never gets there.
    pub(crate) fn limit(self) -> u32 {
        self.limit
    }

    /// XSCROLL or YSCROLL. The picture moves against the camera, so the register counts down.
    pub(super) fn scroll(self) -> u8 {
        7 - (self.shown.pixel & 7) as u8
    }

    /// Makes the prepared move. Returns the cells that it crossed: -1, 0 or 1.
    pub(super) fn show(&mut self) -> i8 {
        let crossing = self.crossing();
        self.shown = self.next;
        crossing
    }

    /// Prepares a move, which stops at the level's edges.
    pub(super) fn aim(&mut self, speed: i8) {
        self.next = State { pixel: self.within_level(self.shown.pixel, speed), held: false };
    }

    /// Stops the prepared move at the edge of the cell. The camera does not catch up later, because
    /// the two axes of a diagonal move would then never cross a cell in the same frame.
    pub(super) fn hold(&mut self) {
        let first = self.shown.pixel & !7;
        self.next = State { pixel: self.next.pixel.clamp(first, first + 7), held: true };
    }

    /// The prepared move, in pixels.
    pub(crate) fn moved(self) -> i8 {
        (self.next.pixel - self.shown.pixel) as i8
    }

    pub(super) fn heading(self) -> i8 {
        self.moved().signum()
    }

    /// The cells that the prepared move crosses.
    pub(crate) fn crossing(self) -> i8 {
        self.crossing_after(0)
    }

    /// The cells crossed if the prepared move were `further` pixels longer.
    pub(super) fn crossing_after(self, further: i8) -> i8 {
        (self.within_level(self.next.pixel, further) >> 3).cmp(&(self.shown.pixel >> 3)) as i8
    }

    fn within_level(self, pixel: i64, distance: i8) -> i64 {
        let pixel = pixel + i64::from(distance);
        if self.wraps { pixel } else { pixel.clamp(0, self.limit.into()) }
    }
}
