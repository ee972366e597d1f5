//! Where the stars are, as calls of the macros in `stars.asm`.

use super::text::Text;
use crate::export::build::engine::Engine;
use crate::export::build::race::UNROLLED_STARS;
use crate::scroller::Scroller;
use crate::vic::ScreenCell;

/// The shift can move a star off the screen if its cell comes before this one. The loops do not
/// check for that, so such a star always gets code of its own.
const FURTHEST: usize = ScreenCell::COLUMNS + 1;

/// The offsets of the stars with code of their own, and of the others.
fn offsets(scroller: &Scroller) -> (Vec<usize>, Vec<usize>) {
    let mut unrolled: Vec<usize> = scroller.stars.cells.iter().map(|cell| cell.offset()).collect();
    let count = unrolled.partition_point(|&offset| offset < FURTHEST).max(UNROLLED_STARS);
    let looped = unrolled.split_off(count.min(unrolled.len()));
    (unrolled, looped)
}

pub(crate) fn has_loops(scroller: &Scroller) -> bool {
    !offsets(scroller).1.is_empty()
}

/// Whether any star waits for the late rows.
pub(crate) fn has_lower_part(engine: &Engine) -> bool {
    let scroller = &engine.model.scroller;
    let first_row = scroller.geometry.rows().start + engine.timetable.first_late_stars[1];
    scroller.stars.cells.iter().any(|cell| cell.row() >= first_row)
}

/// A level with no free code gets this code too, since a game may load another level that has stars.
pub(crate) fn star_cells(engine: &Engine) -> String {
    let scroller = &engine.model.scroller;
    let (unrolled, looped) = offsets(scroller);
    let mut text = Text::default();
    text.heading("Where the stars are. A cell is 40 times its row, plus its column.");

    let first_row = scroller.geometry.rows().start;
    let [erased, printed] =
        engine.timetable.first_late_stars.map(|row| ScreenCell::COLUMNS * (first_row + row));
    let jobs = [
        ("erase", ".shown, .hidden", erased),
        ("print", ".hidden", printed),
        ("colour", ".shown", printed),
    ];
    for &(job, buffers, first_late) in &jobs[..if scroller.scrolls_colour() { 2 } else { 3 }] {
        text.line(format_args!("\n!macro {job}_each_star .part, {buffers} {{"));
        // The moving stars are put before the late rows are there, and must not take a still star's
        // cell. So the lower stars are printed with the upper ones too.
        let is_early_too = job == "print" && !scroller.stars.moving.is_empty();
        let upper_end = if is_early_too { usize::MAX } else { first_late };
        for (part, cells) in [("UPPER_PART", 0..upper_end), ("LOWER_PART", first_late..usize::MAX)]
        {
            text.line(format_args!("        !if .part = {part} {{"));
            for cell in unrolled.iter().filter(|cell| cells.contains(cell)) {
                let part = if job == "colour" { ".part, " } else { "" };
                text.line(format_args!("        +{job}_star {part}{buffers}, {cell}"));
            }
            let mut index = looped.partition_point(|&cell| cell < cells.start);
            let in_part = &looped[index..looped.partition_point(|&cell| cell < cells.end)];
            for in_page in in_part.chunk_by(|a, b| a / 256 == b / 256) {
                let (page, count) = (in_page[0] / 256, in_page.len());
                let list = format!("looped_stars + {index}, {count}");
                text.line(format_args!("        +{job}_page {buffers}, {page}, {list}"));
                index += count;
            }
            text.line("        }");
        }
        text.line("}");
    }
    if !looped.is_empty() {
        let low_bytes: Vec<u8> = looped.iter().map(|&cell| cell as u8).collect();
        text.table("looped_stars", "The low bytes of the cells in the loops", &low_bytes);
    }
    text.0
}

/// Where the moving stars are while the camera is at 0,0, as calls of a macro in `layers.asm`.
pub(crate) fn moving_stars(scroller: &Scroller) -> String {
    let mut text = Text::default();
    text.heading("The column and the row of each moving star, while the camera is at 0,0.");
    for (layer, cells) in ["first", "second"].into_iter().zip(scroller.stars.moving.iter()) {
        text.line("");
        text.constant(&format!("STARS_OF_{}_LAYER", layer.to_uppercase()), cells.len(), "");
        text.line(format_args!("!macro aim_at_{layer}_layer .change, .bytes {{"));
        for (star, cell) in cells.iter().enumerate() {
            let (column, row) = (cell.column(), cell.row() - scroller.geometry.rows().start);
            text.line(format_args!(
                "        +aim_at_star .change + {star} * .bytes, .bytes, {column}, {row}"
            ));
        }
        text.line("}");
    }
    text.0
}
