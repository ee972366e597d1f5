//! The inspector's sheet for a running program: one whole frame, line by line as the beam drew it.

mod costs;
mod inks;
mod raster;
mod rows;
mod sprites;

use super::canvas::{Canvas, Point};
use super::layout::Sheet;
use super::theme::BACKDROP;
use crate::app::Playback;
pub(super) use raster::line_at;

pub(super) fn draw(
    canvas: &mut Canvas,
    sheet: &Sheet,
    playback: &Playback,
    pointer: Option<Point>,
) {
    let Some((game, finished)) = playback.game().zip(playback.show().run()) else { return };
    let mut scan = game.scan();
    // Lines that the beam has yet to cross would show the frame before. Show this frame's.
    if game.line() != finished.game.line() {
        let whole = finished.game.scan();
        (scan.lines, scan.routines) = (whole.lines, whole.routines);
    }
    canvas.reset(sheet.program_size, BACKDROP);
    raster::draw(canvas, sheet, game, &scan, pointer);
    rows::draw(canvas, sheet, game.video(), &scan, pointer);
    costs::draw(canvas, sheet.costs, game, &scan);
}
