//! What is laid over the picture: the char grid, the stars' cells and the cell pointed at.

use softscroll::demo::Demo;
use softscroll::vic::{Frame, ScreenCell};

use super::canvas::{Area, Rgba};
use super::layer::Layer;
use super::layout::Placement;
use super::theme::{BLACK, BLUE, HIDDEN_STAR, SPLIT, STAR_LAYERS, faded};
use crate::app::inspection::{self, cell_corner};

pub(super) fn grid<'a>(demo: &Demo, place: Placement) -> impl Iterator<Item = Layer<'a>> {
    let Placement { picture, picture_scale: scale, .. } = place;
    let (open, thickness) = (demo.layout().playfield(), (scale / 4).max(1));
    let [x, y, w, h] = [open.x, open.y, open.width, open.height].map(|it| it as i32 * scale);
    let picture = Area::new(picture.x + x, picture.y + y, w, h);
    let corner = move |column, row| Some(area_of(demo, place, ScreenCell::new(column, row)?));
    let columns =
        (0..).map_while(move |it| Some(Area { x: corner(it, 0)?.x, w: thickness, ..picture }));
    let rows =
        (0..).map_while(move |it| Some(Area { y: corner(0, it)?.y, h: thickness, ..picture }));
    columns.chain(rows).map(move |line| Layer::Fill(line.within(picture), faded(BLUE, 120)))
}

/// The black lines in which the registers change, with a bar at either end.
pub(super) fn split<'a>(demo: &Demo, place: Placement) -> impl Iterator<Item = Layer<'a>> {
    let Placement { picture, picture_scale: scale, .. } = place;
    demo.layout().gap().into_iter().flat_map(move |gap| {
        let y = picture.y + i32::from(gap.start - Frame::FIRST_LINE) * scale;
        let lines = Area { y, h: gap.len() as i32 * scale, ..picture };
        let ends = [picture.x - 4 * scale, picture.right() + scale];
        let ends = ends.map(|x| Layer::Fill(Area { x, w: 3 * scale, ..lines }, SPLIT));
        ends.into_iter().chain([Layer::Fill(lines, faded(SPLIT, 70))])
    })
}

pub(super) fn stars<'a>(demo: &Demo, place: Placement) -> impl Iterator<Item = Layer<'a>> {
    inspection::stars_in_playfield(demo).flat_map(move |star| {
        cell(demo, place, star.cell, if star.shown { STAR_LAYERS[star.layer] } else { HIDDEN_STAR })
    })
}

/// A box just outside the cell, so that a star in its corner still shows. A dark line on either
/// side keeps it clear on any level.
pub(super) fn cell<'a>(
    demo: &Demo,
    place: Placement,
    cell: ScreenCell,
    colour: Rgba,
) -> impl Iterator<Item = Layer<'a>> + use<'a> {
    let (area, unit) = (area_of(demo, place, cell), (place.picture_scale / 3).max(1));
    let shade = area.grown(3 * unit).edges(3 * unit).map(|edge| (edge, faded(BLACK, 170)));
    let line = area.grown(2 * unit).edges(unit).map(|edge| (edge, colour));
    shade.into_iter().chain(line).map(move |(edge, it)| Layer::Fill(edge.within(place.picture), it))
}

fn area_of(demo: &Demo, place: Placement, cell: ScreenCell) -> Area {
    let ([x, y], scale) = (cell_corner(demo, cell), place.picture_scale);
    Area::new(place.picture.x + x * scale, place.picture.y + y * scale, 8 * scale, 8 * scale)
}
