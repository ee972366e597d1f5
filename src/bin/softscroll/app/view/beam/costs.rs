//! The key to the colours, with what each activity has cost in this frame.

use softscroll::demo::Step;
use softscroll::run::{Activity, Cycle, Game, Scan, Unmeasurable};

use super::inks;
use crate::app::view::canvas::{Area, Canvas};
use crate::app::view::font;
use crate::app::view::heading::{heading, rule};
use crate::app::view::theme::*;

/// The left and right edge of each column in the panel.
const COLUMNS: [[i32; 2]; 3] = [[0, 128], [142, 262], [276, 384]];

pub(super) fn draw(canvas: &mut Canvas, panel: Area, game: &Game, scan: &Scan) {
    rule(canvas, panel);
    heading(canvas, panel, "Raster time", "cycles of this frame");
    let others = [
        Activity::Engine,
        Activity::OPTIONAL[0],
        Activity::Split,
        Activity::Game,
        Activity::Music,
        Activity::Idle,
    ];
    let activities = Step::ALL.map(Activity::Step).into_iter().chain(others);
    let cycles = activities.map(Cycle::Processor).chain([Cycle::BadLine, Cycle::Sprites]);
    for (place, cycle) in (0..).zip(cycles) {
        let [x, right] = COLUMNS[place as usize / 4].map(|edge| panel.x + edge);
        let y = panel.y + LINE * (place % 4);
        let cycles_of = |cycle| match cycle {
            Cycle::Processor(activity) if !scan.rows.is_empty() => scan.cycles(activity) as usize,
            _ => scan.lines.iter().flatten().filter(|&&it| it == cycle).count(),
        };
        // The optional parts of the engine share one colour.
        let optional = Activity::OPTIONAL.map(Cycle::Processor);
        let count = if optional.contains(&cycle) {
            optional.map(cycles_of).iter().sum()
        } else {
            cycles_of(cycle)
        };
        let ((colour, name), ink) = (inks::named(game, cycle), if count == 0 { DIM } else { TEXT });
        inks::key(canvas, [x + 1, y], colour, ink, name);
        if count > 0 {
            canvas.text_before([right, y], ink, &count.to_string());
        }
    }

    let y = panel.y + 4 * LINE + 4;
    super::sprites::sum_up(canvas, [panel.x, y + 2 * LINE], &scan.sprites);
    match game.report() {
        Ok(report) => {
            let (left, dropped) = (report.left_cycles(), report.dropped_frames);
            let worst = format!(
                "frame {}, {} cycles, ",
                report.worst_frame_number, report.worst_frame_cycles
            );
            let spare = format!("{} {}", left.abs(), if left < 0 { "over" } else { "spare" });
            let grade = |is_good| if is_good { GREEN } else { RED };
            canvas.spans(
                [panel.x, y],
                &[(DIM, "Worst so far: "), (TEXT, &worst), (grade(left >= 0), &spare)],
            );
            canvas.spans(
                [panel.x, y + LINE],
                &[
                    (DIM, &format!("Of {} frames: ", report.frames + dropped)),
                    (grade(dropped == 0), &format!("{dropped} dropped")),
                    (DIM, ", "),
                    (grade(report.torn_frames == 0), &format!("{} torn", report.torn_frames)),
                ],
            );
        }
        Err(Unmeasurable::NoFrame) => {}
        Err(why) => {
            for (y, line) in (y - 2..).step_by(13).zip(font::wrap(&why.to_string(), panel.w)) {
                canvas.text([panel.x, y], YELLOW, line);
            }
        }
    }
}
