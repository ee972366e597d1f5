//! The inspector's sheet for a running program: one whole frame, line by line.

use softscroll::export::Game;

use super::canvas::{Canvas, Point};
use super::layout::{PICTURE, SHEET_SIZE};
use super::theme::{BACKDROP, BLACK};

/// `pointer` is on the sheet, and may be beyond its edges.
pub(super) fn draw(canvas: &mut Canvas, _game: &Game, _pointer: Option<Point>) {
    canvas.reset(SHEET_SIZE, BACKDROP);
    canvas.fill(PICTURE, BLACK);
}

/// The raster line that a click on this point of the sheet moves the beam to.
pub(super) fn line_at(_game: &Game, _point: Point) -> Option<u16> {
    None
}
