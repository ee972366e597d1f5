//! Memory as it is now, and for each of its rows the race between the writes and the beam.

use std::ops::Range;

use softscroll::run::{RowTimes, Scan, VideoStandard};

use super::inks::{self, BEAM, LATE};
use crate::app::view::canvas::{Area, Canvas, Point, Rgba};
use crate::app::view::font;
use crate::app::view::heading::heading;
use crate::app::view::layout::{HEADING, Sheet};
use crate::app::view::theme::*;

/// Both panels have the rows' numbers on their left.
const NUMBERS_WIDTH: i32 = 24;
const ROW_HEIGHT: i32 = 8;

const CODES: Rgba = CYAN;
const HIDDEN_CODES: Rgba = opaque([0x3d, 0x63, 0x6a]);
const COLOURS: Rgba = PINK;

/// Where the times of a scan are in the chart, and on which raster line.
struct Axis {
    chart: Area,
    span: Range<i64>,
    video: VideoStandard,
}

impl Axis {
    fn x(&self, time: i64) -> i32 {
        let Range { start, end } = self.span;
        let passed = time.clamp(start, end.max(start)) - start;
        self.chart.x + (passed * i64::from(self.chart.w - 2) / (end - start).max(1)) as i32
    }

    fn line(&self, time: i64) -> i64 {
        time.div_euclid(self.video.cycles_per_line().into()).rem_euclid(self.video.lines().into())
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    sheet: &Sheet,
    video: VideoStandard,
    scan: &Scan,
    pointer: Option<Point>,
) {
    let memory = Area { x: sheet.memory.x + NUMBERS_WIDTH, w: 320, ..sheet.memory };
    let chart = Area { x: memory.x, w: sheet.race.w - NUMBERS_WIDTH, ..sheet.race };
    heading(canvas, sheet.memory, "Memory now", "the shown screen, in colour RAM's colours");
    inks::picture(canvas, memory, &scan.memory);
    canvas.outline(memory.grown(1), 1, RULE);
    canvas.fill(Area { y: chart.y - HEADING - 5, h: 1, ..sheet.race }, WELL);
    heading(canvas, sheet.race, "The race", "when each row is written, and fetched");
    canvas.fill(chart, BAR);
    for (panel, row) in
        [memory, chart].into_iter().flat_map(|it| [0, 6, 12, 18, 24].map(|row| (it, row)))
    {
        canvas.text_before([panel.x - 7, area_of(panel, row).y - 1], DIM, &row.to_string());
    }
    if scan.rows.is_empty() {
        let text = "No frame of the engine has been seen.";
        let place = chart.centre([font::width(text), font::HEIGHT]);
        canvas.text([place.x, place.y], DIM, text);
        return;
    }

    let axis = Axis { chart, span: scan.span.clone(), video };
    time_marks(canvas, &axis);
    for (number, row) in scan.rows.iter().enumerate() {
        lane(canvas, &axis, memory, number, row, scan.now);
    }
    canvas.fill(Area { x: axis.x(scan.now), w: 1, ..chart }, faded(BEAM, 160));

    let is_to_come = |row: &RowTimes| row.fetched.is_some_and(|time| time >= scan.now);
    if let Some(next) = scan.rows.iter().position(is_to_come) {
        let y = area_of(memory, next).y;
        canvas.fill(Area { y, h: 1, w: memory.w + 4, ..memory }, BEAM);
        canvas.text([memory.right() + 12, y - 4], TEXT, "next");
    }

    let pointed = pointer.and_then(|point| memory.locate(point).or(chart.locate(point)));
    let (mut x, y) = (sheet.race.x, chart.bottom() + 21);
    for (colour, word) in
        [(CODES, "codes"), (HIDDEN_CODES, "hidden buffer"), (COLOURS, "colours"), (BEAM, "fetch")]
    {
        x = inks::key(canvas, [x + 1, y], colour, DIM, word) + 14;
    }
    let (colour, text) = match pointed.map(|[_, y]| (y / ROW_HEIGHT) as usize) {
        Some(number) => {
            [memory, chart]
                .into_iter()
                .for_each(|it| canvas.outline(area_of(it, number).grown(1), 1, WHITE));
            describe(&axis, number, &scan.rows[number])
        }
        None => verdict(&scan.rows),
    };
    canvas.text([sheet.race.x, y + LINE + 1], colour, &text);
}

fn area_of(panel: Area, row: usize) -> Area {
    Area { y: panel.y + ROW_HEIGHT * row as i32, h: ROW_HEIGHT, ..panel }
}

fn time_marks(canvas: &mut Canvas, axis: &Axis) {
    let chart = axis.chart;
    let (line_cycles, y) = (i64::from(axis.video.cycles_per_line()), chart.bottom() + 4);
    let mut free = canvas.text(
        [chart.x - NUMBERS_WIDTH, y],
        DIM,
        &format!("line {}", axis.line(axis.span.start)),
    );
    for line in [0, 51, 100, 150, 200, 250] {
        let (x, label) = (axis.x(line * line_cycles), line.to_string());
        canvas.fill(Area { x, w: 1, h: chart.h + 2, ..chart }, WELL);
        let left = (x - font::width(&label) / 2).min(chart.right() - font::width(&label));
        if left > free + 4 {
            free = canvas.text([left, y], DIM, &label);
        }
    }
}

fn lane(canvas: &mut Canvas, axis: &Axis, memory: Area, number: usize, row: &RowTimes, now: i64) {
    let (lane, in_memory) = (area_of(axis.chart, number), area_of(memory, number));
    if row.is_late() {
        canvas.fill(Area { h: ROW_HEIGHT - 1, ..lane }, faded(LATE, 50));
    }
    let deadline = row.fetched.unwrap_or(i64::MAX);
    for (writes, colour, is_shown, y) in [
        (&row.hidden_codes, HIDDEN_CODES, false, 0),
        (&row.codes, CODES, true, 0),
        (&row.colours, COLOURS, true, 3),
    ] {
        let Some(Range { start, end }) = *writes else { continue };
        let bar =
            |from| Area::new(axis.x(from), lane.y + y, axis.x(end) - axis.x(from) + 1, 4 - y / 3);
        canvas.fill(bar(start), colour);
        if is_shown && end > deadline {
            canvas.fill(Area { y: lane.y, h: ROW_HEIGHT - 1, ..bar(start.max(deadline)) }, LATE);
        }
    }
    let Some(fetched) = row.fetched else { return };
    let is_fetched = fetched < now;
    let tick = Area { x: axis.x(fetched), w: 2, h: ROW_HEIGHT - 1, ..lane };
    canvas.fill(tick, if is_fetched { BEAM } else { faded(DIM, 150) });
    if row.is_late() {
        canvas.fill(Area::new(memory.right() + 4, in_memory.y, 6, ROW_HEIGHT - 1), LATE);
    }
}

fn describe(axis: &Axis, number: usize, row: &RowTimes) -> (Rgba, String) {
    let written = [&row.codes, &row.colours].into_iter().flatten().map(|writes| writes.end).max();
    let text = match (written, row.fetched) {
        (_, None) => "is not shown".into(),
        (None, Some(fetched)) => format!("is fetched on line {}, as it was", axis.line(fetched)),
        (Some(written), Some(fetched)) => {
            format!(
                "is written until line {}, fetched on {}",
                axis.line(written),
                axis.line(fetched)
            )
        }
    };
    (if row.is_late() { LATE } else { TEXT }, format!("Row {number} {text}."))
}

fn verdict(rows: &[RowTimes]) -> (Rgba, String) {
    let late: Vec<_> = (0..rows.len()).filter(|&row| rows[row].is_late()).collect();
    let is_spared = |row: &RowTimes| {
        row.hidden_codes.as_ref().zip(row.fetched).is_some_and(|(writes, time)| writes.end > time)
    };
    match late[..] {
        [] if rows.iter().any(is_spared) => {
            (GREEN, "Behind the beam, only the hidden buffer is written.".into())
        }
        [] => (GREEN, "No row is written behind the beam.".into()),
        [row] => (LATE, format!("Row {row} is late: the beam drew old data.")),
        [first, .., last] => (
            LATE,
            format!("{} rows from {first} to {last} are late: the picture tears.", late.len()),
        ),
    }
}
