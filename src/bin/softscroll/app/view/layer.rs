//! What the view hands to the display.

use super::canvas::{Area, Canvas, Point, Rgba};

/// Places are in the window's physical pixels.
pub(crate) enum Layer<'a> {
    Image { pixels: &'a [Rgba], size: Point, at: Point, scale: f32 },
    Fill(Area, Rgba),
}

impl<'a> Layer<'a> {
    pub(super) fn of(canvas: &'a Canvas, at: Point, scale: f32) -> Self {
        Self::Image { pixels: &canvas.pixels, size: canvas.size, at, scale }
    }
}
