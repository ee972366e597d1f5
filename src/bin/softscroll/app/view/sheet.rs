//! The inspector's sheet, with a hole for the picture.

use softscroll::demo::{Buffer, Demo};
use softscroll::level::Position;
use softscroll::vic::ScreenCell;

use super::canvas::{Area, Canvas, Point};
use super::heading::heading;
use super::layout::{
    COLOUR_RAM, HEADING, MINIMAP, PICTURE, RASTER, READING, REGISTERS, SHEET_SIZE,
};
use super::theme::*;
use super::{font, memory, timing};
use crate::app::App;
use crate::app::inspection::{self, Reading};
use crate::app::minimap::Minimap;

pub(super) fn draw(canvas: &mut Canvas, app: &App, pointed: Option<(Buffer, ScreenCell)>) {
    let demo = app.flight.demo();
    canvas.reset(SHEET_SIZE, BACKDROP);
    canvas.fill(PICTURE, BLACK);
    for panel in [RASTER, REGISTERS, MINIMAP, READING, Area { y: COLOUR_RAM.y, ..READING }] {
        canvas.fill(Area { y: panel.y - HEADING - 7, h: 1, ..panel }, WELL);
    }
    legend(canvas, demo);
    timing::steps(canvas, &app.flight);
    timing::raster_time(canvas, app);
    registers(canvas, demo);
    if let Some(map) = &app.minimap {
        minimap(canvas, demo, map);
    }
    memory::buffers(canvas, demo, app.switches.paused || app.clock.slowdown() >= 10);
    memory::colour_ram(canvas, demo);
    memory::star_char(canvas, demo);
    match pointed {
        Some((buffer, cell)) => reading(canvas, demo, buffer, cell),
        None => {
            _ = heading(canvas, READING, "Cell", "point at the picture, a buffer or colour RAM")
        }
    }
}

/// The cell under a point of the sheet, and the buffer to read it in.
pub(super) fn cell_at(demo: &Demo, point: Point) -> Option<(Buffer, ScreenCell)> {
    let mut grids = memory::GRIDS.into_iter().chain([(demo.active_buffer(), COLOUR_RAM)]);
    grids.find_map(|(buffer, grid)| Some((buffer, memory::cell_at(grid, point)?)))
}

pub(super) fn minimap_area(map: &Minimap) -> Area {
    MINIMAP.centre(map.size.map(|length| length as i32))
}

fn legend(canvas: &mut Canvas, demo: &Demo) {
    let shown = demo.stars().filter(|star| star.shown).count();
    let hidden = demo.stars().count() - shown;
    let (mut x, y) = (PICTURE.x, PICTURE.bottom() + 4);
    for (colour, text) in [
        (SHOWN_STAR, format!("{shown} shown, on sky")),
        (HIDDEN_STAR, format!("{hidden} hidden, behind the level")),
    ] {
        if x == PICTURE.x {
            x = canvas.text([x, y], DIM, "Stars:") + 10;
        }
        canvas.outline(Area::new(x, y, 9, 9), 1, colour);
        x = canvas.text([x + 14, y], DIM, &text) + 16;
    }
    if let Some(gap) = demo.layout().gap() {
        canvas.fill(Area::new(x, y + 3, 9, 3), SPLIT);
        canvas.text([x + 14, y], DIM, &format!("split, lines {} to {}", gap.start, gap.end - 1));
    }
    canvas.text_before([PICTURE.right(), y], DIM, "C: char grid");
}

fn registers(canvas: &mut Canvas, demo: &Demo) {
    let remark =
        demo.layout().panel().map(|_| "of the playfield: the split's interrupts set the panel's");
    heading(canvas, REGISTERS, "Registers", remark.unwrap_or_default());
    let x = REGISTERS.x;
    for (y, register) in (REGISTERS.y..).step_by(LINE as usize).zip(inspection::registers(demo)) {
        canvas.text([x, y + 2], DIM, &format!("${:04x}", register.address));
        canvas.text([x + 48, y + 2], TEXT, &format!("${:02x}", register.value));
        for place in 0..8 {
            let [is_set, moves] =
                [register.value, register.moving_bits].map(|it| it << place & 0x80 != 0);
            let (ink, left) = (if moves { YELLOW } else { DIM }, x + 82 + 13 * place);
            canvas.fill(Area::new(left, y, 12, 14), if is_set { ink } else { WELL });
            canvas.text(
                [left + 3, y + 2],
                if is_set { BACKDROP } else { ink },
                if is_set { "1" } else { "0" },
            );
        }
        canvas.text([x + 200, y + 2], YELLOW, &register.moving);
        canvas.text([x + 304, y + 2], DIM, &register.fixed);
    }
}

fn minimap(canvas: &mut Canvas, demo: &Demo, map: &Minimap) {
    let (area, level, camera) = (minimap_area(map), demo.level(), demo.camera());
    heading(
        canvas,
        MINIMAP,
        "Level",
        &format!("{}x{} chars: click to go there", level.width(), level.height()),
    );
    let place = format!("camera {}, {}", camera.x, camera.y);
    canvas.text_before([MINIMAP.right(), MINIMAP.y - HEADING], TEXT, &place);
    canvas.fill(MINIMAP, BAR);
    for (at, &colour) in (0..).zip(&map.pixels) {
        canvas.dot([area.x + at % area.w, area.y + at / area.w], opaque(colour));
    }
    let [columns, rows] = map.seen_by(camera, inspection::window(demo));
    let (x, y) = (area.x + columns.start as i32, area.y + rows.start as i32);
    let seen = Area::new(x, y, columns.len() as i32, rows.len() as i32);
    canvas.outline(seen.grown(3), 1, BLACK);
    canvas.outline(seen.grown(2), 2, GREEN);
}

fn reading(canvas: &mut Canvas, demo: &Demo, buffer: Buffer, cell: ScreenCell) {
    let reading = Reading::of(demo, buffer, cell);
    for grid in memory::GRIDS.map(|(_, grid)| grid).into_iter().chain([COLOUR_RAM]) {
        canvas.outline(memory::area_of(grid, cell).grown(3), 1, BLACK);
        canvas.outline(memory::area_of(grid, cell).grown(2), 2, WHITE);
    }
    let place = format!("column {}, row {} of buffer {buffer:?}", cell.column(), cell.row());
    heading(canvas, READING, "Cell", &place);
    let position = match demo.level().source(reading.position) {
        Some(source) => format!("level cell {}", source.position),
        None => "outside the level".into(),
    };
    let y = READING.y - HEADING;
    let x = canvas.text_before([READING.right(), y], TEXT, &position);
    if buffer != demo.active_buffer() {
        canvas.text_before([x - 8, y], DIM, "on screen here:");
    }
    let (code, colour) =
        (format!("code ${:02x}", reading.code.0), format!("colour {}", reading.colour.index()));
    canvas.spans(
        [READING.x, READING.y],
        &[
            (DIM, &format!("${:04x}  ", reading.address)),
            (TEXT, &code),
            (GREEN, if reading.is_star { "  the star" } else { "" }),
        ],
    );
    canvas.spans(
        [READING.x + 200, READING.y],
        &[
            (DIM, &format!("${:04x}  ", reading.colour_address)),
            (TEXT, &colour),
            (DIM, &format!("  {}", inspection::colour_meaning(demo, reading.colour))),
        ],
    );
    source(canvas, demo, reading.position);
}

fn source(canvas: &mut Canvas, demo: &Demo, position: Position) {
    let (facts, y) = (inspection::source_facts(demo, position), READING.y + LINE);
    if facts.is_empty() {
        return;
    }
    let mut x = canvas.text([READING.x, y], DIM, "in the file:");
    for (name, value) in facts {
        x = canvas.spans([x + 12, y], &[(DIM, name), (DIM, " "), (TEXT, &value)]);
    }
    // Also covers the end of a name that is too long.
    let hint = if demo.level().is_space(position) { "sky" } else { "K: make it the sky" };
    let left = READING.right() - font::width(hint) - 12;
    canvas.fill(Area::new(left, y - 2, SHEET_SIZE[0] - left, LINE), BACKDROP);
    canvas.text_before([READING.right(), y], DIM, hint);
}
