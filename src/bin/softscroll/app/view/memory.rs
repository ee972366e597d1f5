//! The sheet's lower row: both buffers, colour RAM and the star's char.

use softscroll::demo::{Buffer, Demo, Mistake};
use softscroll::vic::ScreenCell;

use super::canvas::{Area, Canvas, Point, Rgba, tag_width};
use super::font;
use super::heading::heading;
use super::layout::{HEADING, Sheet};
use super::theme::*;
use crate::app::inspection::{self, BufferCell, StarChar};

pub(super) fn grids(sheet: &Sheet) -> impl Iterator<Item = (Buffer, Area)> {
    [Buffer::A, Buffer::B].into_iter().zip(sheet.buffers)
}

/// At full speed the buffers swap 25 times a second, and a strong tint would strobe.
pub(super) fn buffers(canvas: &mut Canvas, sheet: &Sheet, demo: &Demo, is_slow: bool) {
    for (buffer, area) in grids(sheet) {
        let mut written = 0;
        for cell in ScreenCell::all() {
            let (shown, place) = (BufferCell::of(demo, buffer, cell), area_of(area, cell));
            for (y, row) in (place.y..).zip(shown.pixels) {
                (place.x..).zip(row).for_each(|(x, index)| canvas.dot([x, y], c64(index)));
            }
            if shown.was_written {
                written += 1;
                canvas.fill(place, faded(WRITTEN, if is_slow { 72 } else { 16 }));
                outline_written(canvas, place, cell, |other| demo.wrote(buffer, other));
            }
            if let Some(layer) = shown.star_layer {
                canvas.outline(place, 1, STAR_LAYERS[layer]);
            }
        }
        cover_panels_rows(canvas, demo, area);
        let end = heading(
            canvas,
            area,
            &format!("Buffer {buffer:?}"),
            &format!("${:04x}", buffer.address()),
        );
        let y = area.y - HEADING;
        if buffer == demo.active_buffer() {
            canvas.outline(area.grown(2), 2, if is_slow { GREEN } else { faded(GREEN, 90) });
            canvas.tag(
                [area.right() - tag_width("ON SCREEN"), y - 1],
                [BACKDROP, GREEN],
                "ON SCREEN",
            );
        } else {
            canvas.outline(area.grown(1), 1, RULE);
            canvas.text([end + 8, y], DIM, "hidden");
            if written > 0 {
                canvas.text_before([area.right(), y], WRITTEN, &format!("{written} cells written"));
            }
        }
    }
}

/// A panel has a screen of its own.
fn cover_panels_rows(canvas: &mut Canvas, demo: &Demo, grid: Area) {
    let mut cells = ScreenCell::all().filter(|&cell| inspection::is_panels(demo, cell));
    let (Some(first), Some(last)) = (cells.next(), cells.last()) else { return };
    let top = area_of(grid, first).y;
    let rows = Area { y: top, h: area_of(grid, last).bottom() - top, ..grid };
    canvas.fill(rows, BAR);
    let text = "the panel has its own screen";
    if rows.h > font::HEIGHT {
        let Area { x, y, .. } = rows.centre([font::width(text), font::HEIGHT - 2]);
        canvas.text([x, y], DIM, text);
    }
}

/// Draws those edges of a written cell that border on an unwritten one.
fn outline_written(
    canvas: &mut Canvas,
    place: Area,
    cell: ScreenCell,
    wrote: impl Fn(ScreenCell) -> bool,
) {
    let [top, bottom, ..] = place.edges(1);
    let (left, right) = (Area { w: 1, ..place }, Area { x: place.right() - 1, w: 1, ..place });
    for (edge, [across, down]) in
        [(top, [0, -1]), (bottom, [0, 1]), (left, [-1, 0]), (right, [1, 0])]
    {
        let (column, row) =
            (cell.column().wrapping_add_signed(across), cell.row().wrapping_add_signed(down));
        if !ScreenCell::new(column, row).is_some_and(&wrote) {
            canvas.fill(edge, WRITTEN);
        }
    }
}

/// A multicolour cell is a square and a hires one a ring, each in the colour that it gives. Under a
/// blank char the colour cannot show, so it is dim.
pub(super) fn colour_ram(canvas: &mut Canvas, panel: Area, demo: &Demo) {
    heading(canvas, panel, "Colour RAM", &format!("${:04x}", inspection::COLOUR_RAM));
    canvas.fill(panel, WELL);
    canvas.outline(panel.grown(1), 1, RULE);
    let has_multicolour = inspection::has_multicolour(demo);
    for cell in ScreenCell::all() {
        let (colour, is_multicolour) = inspection::ink(demo, demo.chip().colour(cell));
        let alpha = if inspection::is_blank(demo, cell) && !inspection::is_panels(demo, cell) {
            44
        } else {
            255
        };
        let colour = faded(c64(colour.index()), alpha);
        swatch(canvas, area_of(panel, cell), colour, is_multicolour || !has_multicolour);
    }
    let (mut x, y) = (panel.right(), panel.y - HEADING);
    for (name, is_multicolour) in [("hires", false), ("multicolour", true)] {
        if has_multicolour {
            x = canvas.text_before([x, y], DIM, name) - 12;
            swatch(canvas, Area::new(x, y + 1, 8, 8), TEXT, is_multicolour);
            x -= 10;
        }
    }
}

fn swatch(canvas: &mut Canvas, place: Area, colour: Rgba, is_solid: bool) {
    canvas.outline(place.grown(-1), if is_solid { 3 } else { 1 }, colour);
}

/// The glyph as it is in memory, then the same glyph where the scroll registers put it.
pub(super) fn star_char(canvas: &mut Canvas, panel: Area, demo: &Demo) {
    let Area { x, y, w, .. } = panel;
    let Some(star) = StarChar::of(demo) else {
        heading(canvas, panel, "Star char", "");
        canvas.text([x, y], DIM, "none: the level leaves no code free");
        return;
    };
    let kind = if star.is_hole { ", a hole" } else { "" };
    heading(canvas, panel, "Star char", &format!("code ${:02x}{kind}", star.code.0));
    glyph(canvas, [x, y], 13, star.glyph, star.is_hole);
    for (row, bits) in (0..).zip(star.glyph) {
        canvas.text(
            [x + 109, y + 13 * row + 2],
            if row == i32::from(star.bit[1]) {
                TEXT
            } else if star.is_hole {
                DIM
            } else {
                RULE
            },
            &format!("{bits:02x}"),
        );
    }
    let field = Area::new(x + w - 105, y, 105, 105);
    canvas.fill(field, BAR);
    let [across, down] = star.scroll.map(i32::from);
    glyph(canvas, [field.x + 7 * across, field.y + 7 * down], 7, star.glyph, star.is_hole);
    let home = field.centre([7, 7]);
    for line in [Area { x: home.x + 3, w: 1, ..field }, Area { y: home.y + 3, h: 1, ..field }] {
        canvas.fill(line, faded(GREEN, 110));
    }
    for (left, caption) in [(x, "in memory"), (field.x, "on screen")] {
        canvas.text([left + (105 - font::width(caption)) / 2, y + 111], DIM, caption);
    }

    let is_as_printed = demo.mistakes().contains(&Mistake::AsPrinted);
    let verdict = if is_as_printed { RED } else { GREEN };
    for (axis, [register, part]) in
        [["XSCROLL", "column"], ["YSCROLL", "row"]].into_iter().enumerate()
    {
        let y = y + 136 + LINE * axis as i32;
        canvas.spans([x, y], &[(DIM, register), (YELLOW, &format!(" {}", star.scroll[axis]))]);
        canvas.spans([x + 72, y], &[(DIM, "+ bit's "), (DIM, part)]);
        canvas.spans(
            [x + 168, y],
            &[
                (TEXT, &star.bit[axis].to_string()),
                (DIM, " = "),
                (verdict, &star.on_screen()[axis].to_string()),
            ],
        );
    }
    let moral = if is_as_printed {
        "The bit moves with the scroll, so the sums change and the star runs."
    } else if star.is_hole {
        "The sky is solid, so the star is its one clear bit, and shows $d021."
    } else {
        "The bit moves against the scroll, so the sums stay 7: the star is still."
    };
    for (y, line) in (y + 173..).step_by(15).zip(font::wrap(moral, w)) {
        canvas.text([x, y], verdict, line);
    }
}

/// A star's char, with its one bit in white.
pub(super) fn glyph(canvas: &mut Canvas, [x, y]: Point, pitch: i32, rows: [u8; 8], is_hole: bool) {
    let whole = Area::new(x, y, 8 * pitch + 1, 8 * pitch + 1);
    let sky = if is_hole { SOLID_SKY } else { BLACK };
    canvas.fill(whole, RULE);
    for (row, bits) in (0..).zip(rows) {
        for column in 0..8 {
            let pixel =
                Area::new(x + pitch * column + 1, y + pitch * row + 1, pitch - 1, pitch - 1);
            canvas.fill(pixel, if (bits << column & 0x80 == 0) == is_hole { WHITE } else { sky });
        }
    }
    canvas.outline(whole, 1, DIM);
}

pub(super) fn area_of(grid: Area, cell: ScreenCell) -> Area {
    Area::new(grid.x + 8 * cell.column() as i32, grid.y + 8 * cell.row() as i32, 8, 8)
}

pub(super) fn cell_at(grid: Area, point: Point) -> Option<ScreenCell> {
    let [x, y] = grid.locate(point)?;
    ScreenCell::new(x as usize / 8, y as usize / 8)
}
