//! The whole frame: the picture in borders that are coloured by the work, and every line's cycles.

use softscroll::run::{Activity, Cycle, Game, Scan};
use softscroll::vic::Frame;

use super::inks::{self, BEAM, LATE};
use crate::app::view::canvas::{Area, Canvas, Point, tag_width};
use crate::app::view::font;
use crate::app::view::heading::heading;
use crate::app::view::layout::HEADING;
use crate::app::view::theme::*;

/// The size of a pixel, a raster line and a cycle.
const SCALE: i32 = 2;
/// These are as high as the frame has lines.
const SCREEN: Area = Area::new(48, 20, 672, 0);
const CYCLES: Area = Area::new(730, 20, 130, 0);
const PICTURE: Area = Area::new(64, y_of(Frame::FIRST_LINE as i32), 640, 400);
/// A frame's work starts about here, and this is where the beam stands between two frames.
const AFTER_PICTURE: i32 = 252;

const fn y_of(line: i32) -> i32 {
    SCREEN.y + SCALE * line
}

fn whole(game: &Game) -> Area {
    Area { w: CYCLES.right() - SCREEN.x, h: SCALE * i32::from(game.video().lines()), ..SCREEN }
}

/// The raster line at a point of the sheet.
pub(crate) fn line_at(game: &Game, point: Point) -> Option<u16> {
    whole(game).locate(point).map(|[_, y]| (y / SCALE) as u16)
}

pub(super) fn draw(canvas: &mut Canvas, game: &Game, scan: &Scan, pointer: Option<Point>) {
    let (lines, beam) = (scan.lines.len() as i32, i32::from(game.line()));
    let whole = whole(game);
    let title = scan.frame.map_or("Starting".into(), |frame| format!("Frame {frame}"));
    let remark = format!("on {}: the border shows who has the processor", game.video().name());
    let pointed = pointer.and_then(|point| line_at(game, point)).map(i32::from);
    match pointed {
        Some(line) => describe(canvas, &title, line, &scan.lines[line as usize]),
        None => _ = heading(canvas, SCREEN, &title, &remark),
    }
    heading(canvas, CYCLES, "Cycles", &format!("1-{}", game.video().cycles_per_line()));

    for (line, cycles) in (0..).zip(&scan.lines) {
        let (y, colour) = (y_of(line), inks::look(Cycle::Processor(main_activity(cycles))).0);
        // Faint, since so large an area changes with every frame.
        canvas.fill(Area { y, h: SCALE, ..SCREEN }, faded(colour, 85));
        for (x, &cycle) in (CYCLES.x..).step_by(SCALE as usize).zip(cycles) {
            canvas.fill(Area::new(x, y, SCALE, SCALE), faded(inks::look(cycle).0, 215));
        }
    }
    let mut frame = Frame::new();
    game.draw(&mut frame);
    inks::picture(canvas, PICTURE, &frame);
    name_bands(canvas, scan);

    // What the beam has yet to cross is left from the frame before.
    for line in (0..(AFTER_PICTURE - beam).rem_euclid(lines)).map(|ahead| (beam + ahead) % lines) {
        canvas.fill(Area { y: y_of(line), h: SCALE, ..whole }, faded(BACKDROP, 200));
    }
    let line_cycles = i64::from(game.video().cycles_per_line());
    for fetched in scan.rows.iter().filter(|row| row.is_late()).filter_map(|row| row.fetched) {
        let y = y_of((fetched / line_cycles) as i32);
        for x in [SCREEN.x, PICTURE.right()] {
            let mark = Area::new(x, y, PICTURE.x - SCREEN.x, 8 * SCALE);
            canvas.fill(mark, BACKDROP);
            canvas.fill(mark.grown(-1), LATE);
            canvas.text([x + 6, y + 3], BACKDROP, "!");
        }
    }
    if let Some(line) = pointed {
        canvas.fill(Area { y: y_of(line), h: SCALE, ..whole }, faded(WHITE, 130));
    }
    if !scan.rows.is_empty() {
        let y = y_of(scan.span.start.div_euclid(line_cycles).rem_euclid(lines.into()) as i32);
        canvas.fill(Area::new(CYCLES.x - 6, y, 4, 12), YELLOW);
        canvas.fill(Area::new(CYCLES.x - 6, y, SCALE * scan.lines[0].len() as i32 + 6, 1), YELLOW);
    }
    ruler(canvas, whole, beam);
}

/// What the processor did for most of a line. Any work counts for more than none.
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
fn name_bands(canvas: &mut Canvas, scan: &Scan) {
    let activities: Vec<_> = scan.lines.iter().map(|cycles| main_activity(cycles)).collect();
    let (above, rest) = activities.split_at(Frame::FIRST_LINE.into());
    let (beside, below) = rest.split_at(Frame::HEIGHT);
    let mut y = SCREEN.y;
    for (column, lines) in [(SCREEN, above), (CYCLES, beside), (SCREEN, below)] {
        for band in lines.chunk_by(PartialEq::eq) {
            let area = Area { y, h: SCALE * band.len() as i32, ..column };
            y = area.bottom();
            if area.h >= font::HEIGHT + 4 {
                let (colour, name) = inks::look(Cycle::Processor(band[0]));
                let place = area.centre([tag_width(name), font::HEIGHT - 2]);
                let ink = if band[0] == Activity::Idle { DIM } else { colour };
                canvas.tag([place.x, place.y], [ink, BACKDROP], name);
            }
        }
    }
}

fn describe(canvas: &mut Canvas, title: &str, line: i32, cycles: &[Cycle]) {
    let mut x = heading(canvas, SCREEN, title, &format!("line {line} (${line:02x}):"));
    for (at, cycle) in cycles.iter().enumerate() {
        if !cycles[..at].contains(cycle) && x < SCREEN.right() - 120 {
            let (count, (colour, name)) =
                (cycles.iter().filter(|&it| it == cycle).count(), inks::look(*cycle));
            x = inks::key(
                canvas,
                [x + 12, SCREEN.y - HEADING],
                colour,
                TEXT,
                &format!("{name} {count}"),
            );
        }
    }
}

fn ruler(canvas: &mut Canvas, whole: Area, beam: i32) {
    let label_y = |line: i32| (y_of(line) - 4).clamp(whole.y, whole.bottom() - font::HEIGHT);
    for line in [0, 51, 100, 150, 200, 250, whole.h / SCALE - 1] {
        if (label_y(line) - label_y(beam)).abs() > font::HEIGHT + 1 {
            canvas.text_before([whole.x - 8, label_y(line)], DIM, &line.to_string());
            canvas.fill(Area::new(whole.x - 4, y_of(line), 4, SCALE), RULE);
        }
    }
    canvas.fill(Area::new(whole.x - 4, y_of(beam), whole.w + 4, 1), BEAM);
    let number = beam.to_string();
    canvas.tag([whole.x - 3 - tag_width(&number), label_y(beam)], [BACKDROP, BEAM], &number);
}
