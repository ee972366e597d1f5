//! The sheet's panels for the chars that give depth: those of the star layers, and the backdrop's.

use softscroll::demo::{BackdropSpeed, Demo};
use softscroll::run::Activity;

use super::canvas::{Area, Canvas, Rgba};
use super::heading::{heading, rule};
use super::layout::HEADING;
use super::theme::*;
use super::{font, memory};
use crate::app::App;
use crate::app::budgets::RasterTime;

const LAYER_SPEEDS: [&str; 3] = ["still", "1/4 speed", "1/2 speed"];
/// The size of a bit of a layer's char, and of the whole char with its lines.
const PITCH: i32 = 8;
const CHAR_SIZE: i32 = 8 * PITCH + 1;
/// From the top of the layers to the top of the backdrop.
const BACKDROP_TOP: i32 = 114;
/// The most room that the backdrop's chars take.
const PATTERN_ROOM: [i32; 2] = [128, 64];

/// Whether there is more to show than the still star's char.
pub(super) fn is_in_use(demo: &Demo) -> bool {
    demo.star_layers() > 1 || demo.level().backdrop().is_some()
}

pub(super) fn draw(canvas: &mut Canvas, panel: Area, app: &App) {
    layers(canvas, panel, app);
    let below = Area { y: panel.y + BACKDROP_TOP, h: panel.h - BACKDROP_TOP, ..panel };
    if app.flight_demo().level().backdrop().is_some() {
        rule(canvas, below);
        backdrop(canvas, below, app);
    } else {
        let text = "Each layer has one char. The still star's bit undoes all of the scroll. The other \
                    bits undo only a part, so their stars move more slowly than the level.";
        for (y, line) in (below.y - HEADING..).step_by(15).zip(font::wrap(text, panel.w)) {
            canvas.text([panel.x, y], GREEN, line);
        }
    }
}

/// Ends a heading with the most raster time that the exported program spends on this part in a frame.
fn cost(canvas: &mut Canvas, panel: Area, app: &App, part: Activity, colour: Rgba) {
    let time = app.budgets.raster_time(app.flight_demo(), app.request.values.video());
    let RasterTime::Known { budget, .. } = time else { return };
    let cycles = budget.report.cycles(part);
    if cycles > 0 {
        let percent =
            (100.0 * f64::from(cycles) / f64::from(budget.report.available_cycles)).round();
        let text = format!("{cycles} cycles, {percent}%");
        canvas.text_before([panel.right(), panel.y - HEADING], colour, &text);
    }
}

fn layers(canvas: &mut Canvas, panel: Area, app: &App) {
    let demo = app.flight_demo();
    heading(canvas, panel, "Star layers", "");
    cost(canvas, panel, app, Activity::Layers, MOVING_STARS);
    let (mut codes, step) = (demo.layer_codes(), (panel.w - CHAR_SIZE) / 2);
    for (layer, x) in (0..LAYER_SPEEDS.len()).zip((panel.x..).step_by(step as usize)) {
        let area = Area::new(x, panel.y, CHAR_SIZE, CHAR_SIZE);
        let centred = |canvas: &mut Canvas, y, colour, text: &str| {
            canvas.text([area.centre([font::width(text), 0]).x, y], colour, text);
        };
        let Some(code) = codes.next() else {
            canvas.fill(area, BAR);
            let can_be_added = layer >= demo.star_layers().into() && app.host.has_keyboard;
            centred(canvas, area.y + 27, DIM, if can_be_added { "press D" } else { "not used" });
            continue;
        };
        memory::glyph(canvas, [x, area.y], PITCH, demo.chip().glyph(code), demo.has_solid_sky());
        canvas.outline(area, 1, STAR_LAYERS[layer]);
        centred(canvas, area.bottom() + 7, STAR_LAYERS[layer], LAYER_SPEEDS[layer]);
    }
}

/// The block's chars side by side, as their bits are in memory.
fn backdrop(canvas: &mut Canvas, panel: Area, app: &App) {
    let demo = app.flight_demo();
    let Some(block) = demo.level().backdrop() else { return };
    heading(canvas, panel, "Backdrop", "");
    cost(canvas, panel, app, Activity::Backdrop, BACKDROP_CHARS);
    let [columns, rows] = [block.width, block.height].map(|chars| chars as i32);
    let scale = (PATTERN_ROOM[0] / (8 * columns)).min(PATTERN_ROOM[1] / (8 * rows));
    let pitch = 8 * scale + 1;
    let whole = Area::new(panel.x, panel.y, columns * pitch + 1, rows * pitch + 1);
    canvas.fill(whole, TEXT);
    for (at, code) in (0..).zip(demo.backdrop_codes()) {
        let [left, top] = [whole.x + 1 + at % columns * pitch, whole.y + 1 + at / columns * pitch];
        for (row, bits) in (0..).zip(demo.chip().glyph(code)) {
            for column in 0..8 {
                let bit = Area::new(left + scale * column, top + scale * row, scale, scale);
                canvas.fill(bit, if bits << column & 0x80 == 0 { BLACK } else { BACKDROP_CHARS });
            }
        }
    }

    let speed = match app.request.values.backdrop_speed {
        BackdropSpeed::Half => LAYER_SPEEDS[2],
        BackdropSpeed::Quarter => LAYER_SPEEDS[1],
        _ => LAYER_SPEEDS[0],
    };
    let facts =
        [(BACKDROP_CHARS, speed), (DIM, &format!("{columns}x{rows} chars")), (DIM, "in memory")];
    for (y, (colour, fact)) in (panel.y + 2..).step_by(LINE as usize).zip(facts) {
        canvas.text([whole.right() + 12, y], colour, fact);
    }
    canvas.text([panel.x, panel.bottom() - 12], GREEN, "The bits move against the scroll.");
}
