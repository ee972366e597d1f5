//! The inspector's sheet, with a hole for the picture.

use softscroll::demo::{Buffer, Demo};
use softscroll::level::{Position, Wrap};
use softscroll::vic::ScreenCell;

use super::canvas::{Area, Canvas, Point};
use super::heading::{heading, rule};
use super::layout::{HEADING, Sheet};
use super::theme::*;
use super::{depth, font, memory, timing};
use crate::app::App;
use crate::app::inspection::{self, Reading};
use crate::app::minimap::Minimap;

pub(super) fn draw(
    canvas: &mut Canvas,
    sheet: &Sheet,
    app: &App,
    pointed: Option<(Buffer, ScreenCell)>,
) {
    let (demo, has_keyboard) = (app.flight_demo(), app.host.has_keyboard);
    canvas.reset(sheet.flight_size, BACKDROP);
    canvas.fill(sheet.picture, BLACK);
    let lower_row = Area { y: sheet.buffers[0].y, ..sheet.reading };
    for panel in [sheet.raster_time, sheet.registers, sheet.minimap, sheet.reading, lower_row] {
        rule(canvas, panel);
    }
    legend(canvas, sheet, demo, has_keyboard);
    timing::steps(canvas, sheet, &app.flight, demo);
    timing::raster_time(canvas, sheet, app);
    registers(canvas, sheet, demo);
    if let Some(map) = &app.minimap {
        minimap(canvas, sheet.minimap, demo, map);
    }
    memory::buffers(canvas, sheet, demo, app.switches.paused || app.clock.slowdown() >= 10);
    memory::colour_ram(canvas, sheet.colour_ram, demo);
    if depth::is_in_use(demo) {
        depth::draw(canvas, sheet.star_char, app);
    } else {
        memory::star_char(canvas, sheet.star_char, demo);
    }
    let verb = if has_keyboard { "point at" } else { "touch" };
    match pointed {
        Some((buffer, cell)) => reading(canvas, sheet, app, buffer, cell),
        None => {
            _ = heading(
                canvas,
                sheet.reading,
                "Cell",
                &format!("{verb} the picture, a buffer or colour RAM"),
            )
        }
    }
}

/// The cell under a point of the sheet, and the buffer to read it in.
pub(super) fn cell_at(sheet: &Sheet, demo: &Demo, point: Point) -> Option<(Buffer, ScreenCell)> {
    let mut grids = memory::grids(sheet).chain([(demo.active_buffer(), sheet.colour_ram)]);
    grids.find_map(|(buffer, grid)| Some((buffer, memory::cell_at(grid, point)?)))
}

pub(super) fn minimap_area(panel: Area, map: &Minimap) -> Area {
    panel.centre(map.size.map(|length| length as i32))
}

fn legend(canvas: &mut Canvas, sheet: &Sheet, demo: &Demo, has_keyboard: bool) {
    let stars = || inspection::stars_in_playfield(demo);
    let shown = stars().filter(|star| star.shown).count();
    let (hidden, picture) = (stars().count() - shown, sheet.picture);
    let mut y = picture.bottom() + 4;
    let mut x = canvas.text([picture.x, y], DIM, "Stars:") + 10;
    for (colours, text) in [
        (&STAR_LAYERS[..demo.star_layers().into()], format!("{shown} shown, on sky")),
        (&[HIDDEN_STAR], format!("{hidden} hidden, behind the level")),
    ] {
        for &colour in colours {
            canvas.outline(Area::new(x, y, 9, 9), 1, colour);
            x += 11;
        }
        x = canvas.text([x + 3, y], DIM, &text) + 16;
    }
    if sheet.is_column {
        (x, y) = (picture.x, y + LINE);
    }
    if let Some(gap) = demo.layout().gap() {
        canvas.fill(Area::new(x, y + 3, 9, 3), SPLIT);
        canvas.text([x + 14, y], DIM, &format!("split, lines {} to {}", gap.start, gap.end - 1));
    }
    if has_keyboard {
        canvas.text_before([picture.right(), y], DIM, "C: char grid");
    }
}

fn registers(canvas: &mut Canvas, sheet: &Sheet, demo: &Demo) {
    let remark =
        demo.layout().panel().map(|_| "of the playfield: the split's interrupts set the panel's");
    heading(canvas, sheet.registers, "Registers", remark.unwrap_or_default());
    let Area { x, y, .. } = sheet.registers;
    let (pitch, fixed) = if sheet.is_column { (2 * LINE, [82, LINE]) } else { (LINE, [304, 0]) };
    for (y, register) in (y..).step_by(pitch as usize).zip(inspection::registers(demo)) {
        canvas.text([x, y + 2], DIM, &format!("${:04x}", register.address));
        canvas.text([x + 48, y + 2], TEXT, &format!("${:02x}", register.value));
        for place in 0..8 {
            let [is_set, moves] =
                [register.value, register.moving_bits].map(|it| it << place & 0x80 != 0);
            let (ink, left) = (if moves { YELLOW } else { DIM }, x + 82 + 13 * place);
            canvas.fill(Area::new(left, y, 12, 14), if is_set { ink } else { WELL });
            let (ink, digit) = if is_set { (BACKDROP, "1") } else { (ink, "0") };
            canvas.text([left + 3, y + 2], ink, digit);
        }
        canvas.text([x + 200, y + 2], YELLOW, &register.moving);
        canvas.text([x + fixed[0], y + 2 + fixed[1]], DIM, &register.fixed);
    }
}

fn minimap(canvas: &mut Canvas, panel: Area, demo: &Demo, map: &Minimap) {
    let (area, level, camera) = (minimap_area(panel, map), demo.level(), demo.camera());
    let wraps = if level.wrap() == Wrap::None { "" } else { ", wraps" };
    let remark = format!("{}x{} chars{wraps}: click to go there", level.width(), level.height());
    heading(canvas, Area { w: panel.w - 120, ..panel }, "Level", &remark);
    let place = format!("camera {}, {}", camera.x, camera.y);
    canvas.text_before([panel.right(), panel.y - HEADING], TEXT, &place);
    canvas.fill(panel, BAR);
    for (at, &colour) in (0..).zip(&map.pixels) {
        canvas.dot([area.x + at % area.w, area.y + at / area.w], opaque(colour));
    }
    let [columns, rows] = map.seen_by(camera, inspection::window(demo));
    let (x, y) = (area.x + columns.start as i32, area.y + rows.start as i32);
    let seen = Area::new(x, y, columns.len() as i32, rows.len() as i32);
    // What the camera sees past a seam is at the other side of the map.
    let past_seams = [columns.end > map.size[0], rows.end > map.size[1]].map(i32::from);
    let limits = area.grown(3);
    for (left, up) in (0..=past_seams[0]).flat_map(|x| (0..=past_seams[1]).map(move |y| (x, y))) {
        let seen = Area { x: seen.x - left * area.w, y: seen.y - up * area.h, ..seen };
        for (edges, colour) in [(seen.grown(3).edges(1), BLACK), (seen.grown(2).edges(2), GREEN)] {
            edges.into_iter().for_each(|edge| canvas.fill(edge.within(limits), colour));
        }
    }
}

fn reading(canvas: &mut Canvas, sheet: &Sheet, app: &App, buffer: Buffer, cell: ScreenCell) {
    let (demo, panel) = (app.flight_demo(), sheet.reading);
    let reading = Reading::of(demo, buffer, cell);
    for grid in sheet.buffers.into_iter().chain([sheet.colour_ram]) {
        canvas.outline(memory::area_of(grid, cell).grown(3), 1, BLACK);
        canvas.outline(memory::area_of(grid, cell).grown(2), 2, WHITE);
    }
    let place = format!("column {}, row {} of buffer {buffer:?}", cell.column(), cell.row());
    heading(canvas, panel, "Cell", &place);
    // In the column, the position and the colour each get a line of their own.
    let [position_y, code_y, colour_y] =
        if sheet.is_column { [0, LINE, 2 * LINE] } else { [-HEADING, 0, 0] }.map(|y| panel.y + y);
    let position = match demo.level().source(reading.position) {
        Some(source) => format!("level cell {}", source.position),
        None => "outside the level".into(),
    };
    let x = canvas.text_before([panel.right(), position_y], TEXT, &position);
    if buffer != demo.active_buffer() {
        canvas.text_before([x - 8, position_y], DIM, "on screen here:");
    }
    canvas.spans(
        [panel.x, code_y],
        &[
            (DIM, &format!("${:04x}  ", reading.address)),
            (TEXT, &format!("code ${:02x}", reading.code.0)),
            (GREEN, if reading.is_star { "  the star" } else { "" }),
        ],
    );
    canvas.spans(
        [panel.x + if sheet.is_column { 0 } else { 200 }, colour_y],
        &[
            (DIM, &format!("${:04x}  ", reading.colour_address)),
            (TEXT, &format!("colour {}", reading.colour.index())),
            (DIM, &format!("  {}", inspection::colour_meaning(demo, reading.colour))),
        ],
    );
    source(canvas, Area { y: colour_y + LINE, ..panel }, app, reading.position);
}

fn source(canvas: &mut Canvas, line: Area, app: &App, position: Position) {
    let facts = inspection::source_facts(app.flight_demo(), position);
    if facts.is_empty() {
        return;
    }
    let mut x = canvas.text([line.x, line.y], DIM, "in the file:");
    for (name, value) in facts {
        x = canvas.spans([x + 12, line.y], &[(DIM, name), (DIM, " "), (TEXT, &value)]);
    }
    let hint = match app.flight_demo().level().is_space(position) {
        true => "sky",
        false if app.host.has_keyboard => "K: sky, J: backdrop",
        false => "",
    };
    // This also covers the end of a name that is too long.
    let left = line.right() - font::width(hint) - 12;
    canvas.fill(Area::new(left, line.y - 2, canvas.size[0] - left, LINE), BACKDROP);
    canvas.text_before([line.right(), line.y], DIM, hint);
}
