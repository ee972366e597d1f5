//! The sheet's panels about time: the steps frame by frame, and the raster-time bar.

use softscroll::demo::{Demo, Step};
use softscroll::run::Activity;

use super::canvas::{Area, Canvas};
use super::font;
use super::heading::heading;
use super::layout::{HEADING, Sheet};
use super::theme::*;
use crate::app::budgets::{self, RasterTime};
use crate::app::inspection::{self, Work};
use crate::app::{App, Playback};

/// The room for the names of the steps, and the width of each frame in the timeline.
const NAMES_WIDTH: i32 = 192;
const PITCH: i32 = 12;

pub(super) fn steps(canvas: &mut Canvas, sheet: &Sheet, flight: &Playback, demo: &Demo) {
    let (area, now) = (sheet.steps, flight.present());
    let frames = (area.w - NAMES_WIDTH) / PITCH;
    heading(canvas, area, "Steps", "of one char of travel");
    let left = area.right() - frames * PITCH;
    canvas.text([left + 1, area.y - HEADING], DIM, "earlier frames");
    canvas.text_before([area.right(), area.y - HEADING], TEXT, &format!("frame {}", now.frame));
    let past: Vec<Work> = inspection::timeline(flight).take(frames as usize).collect();

    let mut row = |number: i32, colour, tag: &str, name: &str, is_on: &dyn Fn(&Work) -> bool| {
        let (y, is_lit) = (area.y + LINE * number, past.first().is_some_and(is_on));
        let badge = Area::new(area.x, y, 14, 14);
        canvas.fill(badge, if is_lit { colour } else { WELL });
        let x = badge.centre([font::width(tag) - 1, 0]).x;
        canvas.text([x, y + 2], if is_lit { BACKDROP } else { colour }, tag);
        canvas.text([area.x + 21, y + 2], if is_lit { colour } else { DIM }, name);
        for age in 0..frames {
            let block = Area::new(area.right() - PITCH * (age + 1) + 1, y, PITCH - 1, 14);
            canvas.fill(block, if age == 0 { RULE } else { BAR });
            if past.get(age as usize).is_some_and(is_on) {
                canvas.fill(block, faded(colour, if age == 0 { 255 } else { 170 }));
            }
        }
    };
    for (at, step) in Step::ALL.into_iter().enumerate() {
        let name = inspection::step_name(step, demo);
        row(at as i32, STEPS[at], &(at + 1).to_string(), name, &|work| work.steps[at]);
    }
    row(4, RED, "!", &format!("Holds so far: {}", now.holds), &|work| work.held);
    canvas.outline(Area::new(area.right() - PITCH, area.y - 1, PITCH + 1, area.h + 2), 1, TEXT);
}

pub(super) fn raster_time(canvas: &mut Canvas, sheet: &Sheet, app: &App) {
    let panel = sheet.raster_time;
    let time = app.budgets.raster_time(app.flight_demo(), app.request.values.video());
    let (bar, below) = (Area { h: 14, ..panel }, panel.y + 20);
    let (budget, steps) = match &time {
        RasterTime::Known { budget, steps } => (budget, steps),
        RasterTime::Measuring => {
            heading(canvas, panel, "Raster time", "measuring the exported program...");
            return canvas.fill(bar, BAR);
        }
        RasterTime::Unknown { why } => {
            heading(canvas, panel, "Raster time", "unknown, as this cannot be exported:");
            let why = &app.word(why);
            for (y, line) in (panel.y - 2..).step_by(13).zip(font::wrap(why, panel.w)).take(3) {
                canvas.text([panel.x, y], YELLOW, line);
            }
            return;
        }
    };
    let (available, worst) = (budget.report.available_cycles, budget.report.worst_frame_cycles);
    let used = budgets::frame_cycles(budget, steps);
    let remark = if sheet.is_column { "on" } else { "of this frame, on" };
    heading(canvas, panel, "Raster time", &format!("{remark} {}", budget.report.video.name()));
    let total = format!("up to {used} of {available} cycles");
    canvas.text_before(
        [bar.right(), bar.y - HEADING],
        if used > available { RED } else { TEXT },
        &total,
    );

    let x_of = |cycles: u32| bar.x + (cycles * bar.w as u32 / available.max(worst)) as i32;
    canvas.fill(bar, WELL);
    canvas.fill(Area { x: x_of(available), ..bar }.within(bar), faded(RED, 110));
    let interrupts = format!(
        " in {} interrupt{}",
        budget.report.interrupts,
        if budget.report.interrupts == 1 { "" } else { "s" }
    );
    // A program without music still spends a few cycles on calling it.
    let music = if app.request.values.music > 0 { budget.report.music_cycles } else { 0 };
    let [layers, backdrop] =
        [Activity::Layers, Activity::Backdrop].map(|it| budget.report.cycles(it));
    let always = [
        (DIM, budget.report.every_frame_cycles.saturating_sub(layers + backdrop), " always"),
        (MOVING_STARS, layers, if sheet.is_column { "" } else { " layers" }),
        (BACKDROP_CHARS, backdrop, if sheet.is_column { "" } else { " backdrop" }),
        (
            SPLIT,
            budget.report.split_cycles + budget.report.music_cycles - music,
            interrupts.as_str(),
        ),
        (GREEN, music, " music"),
    ];
    let steps = steps.iter().map(|&(step, cycles)| (STEPS[step as usize], cycles, ""));
    let (mut start, mut x) = (0, bar.x);
    for (colour, cycles, name) in always.into_iter().chain(steps).filter(|it| it.1 > 0) {
        let (left, right) = (x_of(start.min(used)), x_of((start + cycles).min(used)));
        canvas.fill(Area { x: left, w: right - left, ..bar }, colour);
        x = canvas.text([x, below], colour, &format!("{cycles}{name}")) + 10;
        start += cycles;
    }
    let verdict = match budget.report.torn_rows.first() {
        _ if budget.stop.is_some() => "the program stops".into(),
        _ if worst > available => "too slow".into(),
        Some(row) => format!("row {row} tears"),
        None if budget.report.dropped_frames > 0 => "frames are dropped".into(),
        None => format!("{} spare", available - worst),
    };
    let colour = if budget.fits(0) { GREEN } else { RED };
    canvas.fill(Area::new(x_of(worst) - 1, bar.y - 2, 2, bar.h + 4), colour);
    let long = format!("worst frame {worst}: {verdict}");
    let (x, below) = if sheet.is_column { (bar.x, below + LINE) } else { (x, below) };
    let text = if x + font::width(&long) <= bar.right() { long } else { verdict };
    canvas.text_before([bar.right(), below], colour, &text);
}
