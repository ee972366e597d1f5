//! The inspector's sheet for a running program: one whole frame, as the beam met it.

mod costs;
mod inks;
mod raster;
mod rows;

use softscroll::run::Game;

use super::canvas::{Canvas, Point};
use super::layout::SHEET_SIZE;
use super::theme::BACKDROP;
pub(super) use raster::line_at;

pub(super) fn draw(canvas: &mut Canvas, game: &Game, pointer: Option<Point>) {
    let scan = game.scan();
    canvas.reset(SHEET_SIZE, BACKDROP);
    raster::draw(canvas, game, &scan, pointer);
    rows::draw(canvas, game.video(), &scan, pointer);
    costs::draw(canvas, game, &scan);
}
