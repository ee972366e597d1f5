//! The whole frame: the picture in borders that are coloured by the work, and every line's cycles.

use softscroll::run::{Activity, Cycle, Game, Scan};
use softscroll::vic::Frame;

use super::inks::{self, BEAM, LATE};
use crate::app::view::canvas::{Area, Canvas, Point, tag_width};
use crate::app::view::font;
use crate::app::view::heading::heading;
use crate::app::view::layout::{HEADING, Sheet};
use crate::app::view::theme::*;

/// A frame's work starts about here, and this is where the beam stands between two frames.
const AFTER_PICTURE: i32 = 252;
/// This many letters of a routine's name fit in a heading.
const MAX_NAME_LETTERS: usize = 24;

/// The frame and the cycles together.
fn whole(sheet: &Sheet, game: &Game) -> Area {
    let h = sheet.beam_scale * i32::from(game.video().lines());
    Area { w: sheet.cycles.right() - sheet.frame.x, h, ..sheet.frame }
}

/// The strip of `area` that shows a raster line.
fn strip(sheet: &Sheet, area: Area, line: i32) -> Area {
    Area { y: sheet.frame.y + sheet.beam_scale * line, h: sheet.beam_scale, ..area }
}

fn picture_area(sheet: &Sheet) -> Area {
    let [w, h] = [Frame::WIDTH, Frame::HEIGHT].map(|length| length as i32 * sheet.beam_scale);
    let Area { x, y, .. } = strip(sheet, sheet.frame.centre([w, h]), Frame::FIRST_LINE.into());
    Area { x, y, w, h }
}

/// The raster line at a point of the sheet.
pub(crate) fn line_at(sheet: &Sheet, game: &Game, point: Point) -> Option<u16> {
    whole(sheet, game).locate(point).map(|[_, y]| (y / sheet.beam_scale) as u16)
}

pub(super) fn draw(
    canvas: &mut Canvas,
    sheet: &Sheet,
    game: &Game,
    scan: &Scan,
    pointer: Option<Point>,
) {
    let (lines, beam) = (scan.lines.len() as i32, i32::from(game.line()));
    let (whole, picture, scale) = (whole(sheet, game), picture_area(sheet), sheet.beam_scale);
    let title = scan.frame.map_or("Starting".into(), |frame| format!("Frame {frame}"));
    let remark = format!("on {}: the border shows who has the processor", game.video().name());
    let pointed = pointer.and_then(|point| line_at(sheet, game, point)).map(i32::from);
    // In the column, the title has the whole width above the other headings.
    let titled = if sheet.is_column { Area { y: whole.y - HEADING, ..whole } } else { sheet.frame };
    match pointed {
        Some(line) => describe(canvas, titled, &title, line as usize, game, scan),
        None => _ = heading(canvas, titled, &title, &remark),
    }
    heading(canvas, sheet.cycles, "Cycles", &format!("1-{}", game.video().cycles_per_line()));

    for (line, cycles) in (0..).zip(&scan.lines) {
        let colour = inks::look(Cycle::Processor(main_activity(cycles))).0;
        // The colours are faint, because this large area changes in every frame and would flash.
        canvas.fill(strip(sheet, sheet.frame, line), faded(colour, 85));
        for (x, &cycle) in (sheet.cycles.x..).step_by(scale as usize).zip(cycles) {
            let dot = Area { x, w: scale, ..strip(sheet, whole, line) };
            canvas.fill(dot, faded(inks::look(cycle).0, 215));
        }
    }
    let mut frame = Frame::new();
    game.draw(&mut frame);
    inks::picture(canvas, picture, &frame);
    super::sprites::mark(canvas, picture, &scan.sprites);
    name_bands(canvas, sheet, game, scan);

    // Dims what the beam has yet to cross. There the picture is left from the frame before.
    for line in (0..(AFTER_PICTURE - beam).rem_euclid(lines)).map(|ahead| (beam + ahead) % lines) {
        canvas.fill(strip(sheet, whole, line), faded(BACKDROP, 200));
    }
    let line_cycles = i64::from(game.video().cycles_per_line());
    for fetched in scan.rows.iter().filter(|row| row.is_late()).filter_map(|row| row.fetched) {
        let y = strip(sheet, whole, (fetched / line_cycles) as i32).y;
        for x in [sheet.frame.x, picture.right()] {
            let mark = Area::new(x, y, 8 * scale, 8 * scale);
            canvas.fill(mark, BACKDROP);
            canvas.fill(mark.grown(-1), LATE);
            canvas.text([x + 6, y + 3], BACKDROP, if sheet.is_column { "" } else { "!" });
        }
    }
    if let Some(line) = pointed {
        canvas.fill(strip(sheet, whole, line), faded(WHITE, 130));
    }
    if !scan.rows.is_empty() {
        let line = scan.start.div_euclid(line_cycles).rem_euclid(lines.into());
        let Area { x, y, .. } = strip(sheet, sheet.cycles, line as i32);
        canvas.fill(Area::new(x - 6, y, 4, 12), YELLOW);
        canvas.fill(Area::new(x - 6, y, scale * line_cycles as i32 + 6, 1), YELLOW);
    }
    ruler(canvas, sheet, whole, beam);
}

/// What the processor did for most of a line. A line counts as idle only if it has no work at all.
fn main_activity(cycles: &[Cycle]) -> Activity {
    let runs = cycles.chunk_by(PartialEq::eq).filter_map(|run| match run[0] {
        Cycle::Processor(Activity::Idle) => None,
        Cycle::Processor(activity) => Some((activity, run.len())),
        _ => None,
    });
    runs.max_by_key(|&(_, length)| length).map_or(Activity::Idle, |(activity, _)| activity)
}

/// Writes on each band of colour what it is, where there is room: in the upper and lower border,
/// and beside the picture on the cycles.
fn name_bands(canvas: &mut Canvas, sheet: &Sheet, game: &Game, scan: &Scan) {
    let activities: Vec<_> = scan.lines.iter().map(|cycles| main_activity(cycles)).collect();
    let (above, rest) = activities.split_at(Frame::FIRST_LINE.into());
    let (beside, below) = rest.split_at(Frame::HEIGHT);
    let mut y = sheet.frame.y;
    for (column, lines) in [(sheet.frame, above), (sheet.cycles, beside), (sheet.frame, below)] {
        for band in lines.chunk_by(PartialEq::eq) {
            let area = Area { y, h: sheet.beam_scale * band.len() as i32, ..column };
            y = area.bottom();
            let (colour, name) = inks::named(game, Cycle::Processor(band[0]));
            if area.h >= font::HEIGHT + 4 && area.w >= tag_width(name) {
                let place = area.centre([tag_width(name), font::HEIGHT - 2]);
                let ink = if band[0] == Activity::Idle { DIM } else { colour };
                canvas.tag([place.x, place.y], [ink, BACKDROP], name);
            }
        }
    }
}

fn describe(canvas: &mut Canvas, panel: Area, title: &str, line: usize, game: &Game, scan: &Scan) {
    let mut x = heading(canvas, panel, title, &format!("line {line} (${line:02x}):"));
    if let Some(Some(routine)) = scan.routines.get(line) {
        let name = String::from_iter(routine.chars().take(MAX_NAME_LETTERS));
        x = canvas.text([x + 8, panel.y - HEADING], YELLOW, &name);
    }
    let cycles = &scan.lines[line];
    for (at, cycle) in cycles.iter().enumerate() {
        if !cycles[..at].contains(cycle) && x < panel.right() - 120 {
            let (count, (colour, name)) =
                (cycles.iter().filter(|&it| it == cycle).count(), inks::named(game, *cycle));
            let text = format!("{name} {count}");
            x = inks::key(canvas, [x + 12, panel.y - HEADING], colour, TEXT, &text);
        }
    }
}

fn ruler(canvas: &mut Canvas, sheet: &Sheet, whole: Area, beam: i32) {
    let tick = |line: i32| Area { x: whole.x - 4, w: 4, ..strip(sheet, whole, line) };
    let label_y = |line: i32| (tick(line).y - 4).clamp(whole.y, whole.bottom() - font::HEIGHT);
    for line in [0, 51, 100, 150, 200, 250, whole.h / sheet.beam_scale - 1] {
        if (label_y(line) - label_y(beam)).abs() > font::HEIGHT + 1 {
            canvas.text_before([whole.x - 8, label_y(line)], DIM, &line.to_string());
            canvas.fill(tick(line), RULE);
        }
    }
    canvas.fill(Area { w: whole.w + 4, h: 1, ..tick(beam) }, BEAM);
    let number = beam.to_string();
    canvas.tag([whole.x - 3 - tag_width(&number), label_y(beam)], [BACKDROP, BEAM], &number);
}
