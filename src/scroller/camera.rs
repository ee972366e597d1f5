//! Where the playfield is in the level, an axis at a time.

use super::Geometry;
use crate::level::Position;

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
    shown: Place,
    next: Place,
    limit: u32,
}

/// Where the camera is in one frame.
#[derive(Clone, Copy, Debug)]
struct Place {
    pixel: u32,
    /// It wanted to be in another cell, which was not ready.
    held: bool,
}

impl Axis {
    /// Both axes at rest, as near to `camera` as a level of this many cells allows.
    pub(crate) fn pair_in(geometry: Geometry, sizes: [u32; 2], camera: Camera) -> [Self; 2] {
        let (pixels, limits) = (geometry.snap([camera.x, camera.y]), geometry.camera_limits(sizes));
        std::array::from_fn(|axis| {
            let place = Place { pixel: pixels[axis].min(limits[axis]), held: false };
            Self { shown: place, next: place, limit: limits[axis] }
        })
    }

    pub(crate) fn shown(self) -> u32 {
        self.shown.pixel
    }

    pub(crate) fn was_held(self) -> bool {
        self.shown.held
    }

    /// The furthest that the camera can go.
    pub(crate) fn limit(self) -> u32 {
        self.limit
    }

    /// XSCROLL or YSCROLL. The picture moves against the camera, so the register counts down.
    pub(super) fn scroll(self) -> u8 {
        7 - (self.shown.pixel % 8) as u8
    }

    /// Takes the prepared move, and returns the cells that it crossed.
    pub(super) fn show(&mut self) -> i8 {
        let crossing = self.crossing();
        self.shown = self.next;
        crossing
    }

    /// Prepares a move, which stops at the level's edges.
    pub(super) fn aim(&mut self, speed: i8) {
        self.next = Place { pixel: self.within_level(self.shown.pixel, speed), held: false };
    }

    /// Cuts the prepared move short at the edge of the cell. The rest is dropped: catching up
    /// later would keep the axes of a diagonal out of step for ever.
    pub(super) fn hold(&mut self) {
        let first = self.shown.pixel & !7;
        self.next = Place { pixel: self.next.pixel.clamp(first, first + 7), held: true };
    }

    /// The prepared move, in pixels.
    pub(crate) fn moved(self) -> i8 {
        self.next.pixel.wrapping_sub(self.shown.pixel) as i8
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
        (self.within_level(self.next.pixel, further) / 8).cmp(&(self.shown.pixel / 8)) as i8
    }

    fn within_level(self, pixel: u32, distance: i8) -> u32 {
        pixel.saturating_add_signed(distance.into()).min(self.limit)
    }
}
