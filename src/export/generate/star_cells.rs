//! Where the stars are, as calls of the macros in `stars.asm`.

use super::text::Text;
use crate::scroller::Scroller;
use crate::vic::ScreenCell;

/// So many stars have code of their own. The others share loops, at twice the time.
const UNROLLED: usize = 32;
/// A shift can drag the star of a cell before this one off the screen, which only that code checks.
const FURTHEST: usize = ScreenCell::COLUMNS + 1;

/// The offsets of the stars with code of their own, and of the others.
fn offsets(scroller: &Scroller) -> (Vec<usize>, Vec<usize>) {
    let cells = scroller.stars.cells.iter().filter(|_| scroller.level.star_code().is_some());
    let mut unrolled: Vec<usize> = cells.map(|cell| cell.offset()).collect();
    let count = unrolled.partition_point(|&offset| offset < FURTHEST).max(UNROLLED);
    let looped = unrolled.split_off(count.min(unrolled.len()));
    (unrolled, looped)
}

pub(super) fn has_loops(scroller: &Scroller) -> bool {
    !offsets(scroller).1.is_empty()
}

pub(in crate::export) fn star_cells(scroller: &Scroller) -> String {
    let (unrolled, looped) = offsets(scroller);
    let pages: Vec<&[usize]> = looped.chunk_by(|a, b| a / 256 == b / 256).collect();
    let mut text = Text::default();
    text.heading("Where the stars are. A cell is 40 times its row, plus its column.");

    let jobs = [("erase", ".shown, .hidden"), ("print", ".hidden"), ("colour", ".shown")];
    for (job, buffers) in &jobs[..if scroller.scrolls_colour() { 2 } else { 3 }] {
        text.line(format_args!("\n!macro {job}_each_star {buffers} {{"));
        for cell in &unrolled {
            text.line(format_args!("        +{job}_star {buffers}, {cell}"));
        }
        for cells in &pages {
            let (page, count) = (cells[0] / 256, cells.len());
            text.line(format_args!(
                "        +{job}_page {buffers}, {page}, stars_in_page_{page}, {count}"
            ));
        }
        text.line("}");
    }
    for cells in &pages {
        let low_bytes: Vec<u8> = cells.iter().map(|&cell| cell as u8).collect();
        text.table(&format!("stars_in_page_{}", cells[0] / 256), "For the loops", &low_bytes);
    }

    let rows = scroller.geometry.rows();
    let mut map = vec![0; ScreenCell::COLUMNS * rows.len().div_ceil(8)];
    for offset in unrolled.iter().chain(&looped) {
        let (column, row) =
            (offset % ScreenCell::COLUMNS, offset / ScreenCell::COLUMNS - rows.start);
        map[ScreenCell::COLUMNS * (row / 8) + column] |= 0x80 >> (row % 8);
    }
    text.table(
        "star_map",
        "For set_tile: a byte for each column of eight rows, and a bit for each star",
        &map,
    );
    text.0
}
