//! On which raster lines the engine does what, and how it shares its work between two frames.
//!
//! The cycles here are estimates. They only choose where to cut the work: the budget measures the
//! result.

use std::ops::Range;

use super::span::Span;
use crate::c64::VideoStandard;
use crate::scroller::Scroller;
use crate::vic::ScreenCell;

/// Music that takes longer may still be playing when the next frame should start.
pub(crate) const MAX_MUSIC_CYCLES: u32 = 2800;

/// With YSCROLL 0, the line on which the first row is fetched.
const FIRST_BAD_LINE: usize = 48;
/// The last row is fetched by then.
const AFTER_BAD_LINES: usize = 248;
/// `$d012` alone cannot tell a line before this one from a line past 255.
const FIRST_MUSIC_LINE: usize = 58;
/// The music starts at least this many lines before a frame does.
const MUSIC_ROOM: usize = 24;

/// So many stars have code of their own. The others share loops, at twice the time.
pub(crate) const UNROLLED_STARS: usize = 32;
/// With more rows, a band's loop would be too long for a branch.
const MOST_BAND_ROWS: usize = 17;

/// What a row of codes or colours takes to move, and the loop around some rows.
const ROW_CYCLES: usize = 351;
const LOOP_CYCLES: usize = 280;
/// What can come before a flip's first row: the registers, eight sprites and four chars.
const START_CYCLES: usize = 1520;
/// What bad lines take from each line of the picture, on average.
const BAD_LINE_SHARE: usize = 6;
/// What a multiplexer's interrupts and fetches take for each sprite, and at most on one line.
const SPRITE_CYCLES: usize = 140;
const SPRITE_CYCLES_IN_A_LINE: usize = 42;

#[derive(Clone, Debug)]
pub(crate) struct Timetable {
    /// Where a frame starts: as soon as the beam has left the playfield, and any split is done.
    pub(crate) frame_line: usize,
    /// By then the flip is done, so music cannot make it late.
    pub(crate) music_line: usize,
    /// The flip's frame moves colour RAM in as few bands as stay ahead of the beam.
    pub(crate) bands: usize,
    /// The rows of step 2, if it waits for the frame of the flip.
    pub(crate) late_rows: usize,
    /// The rows whose colours move in the frame before the flip, and the line that they wait for.
    pub(crate) early_rows: usize,
    pub(crate) early_line: usize,
    /// Whether the playfield's last row is cut short, which takes a write on an exact cycle.
    pub(crate) has_exact_split: bool,
    /// The first rows of the playfield whose stars wait with the late rows: to be erased, and to be
    /// printed. The shift can move a star from one row into the next.
    pub(crate) first_late_stars: [usize; 2],
}

/// The work of one engine, against the beam of one machine.
struct Race<'a> {
    scroller: &'a Scroller,
    spans: [Span; 2],
    sprites: usize,
    frame_line: usize,
    rows: usize,
    video: VideoStandard,
}

impl Timetable {
    pub(crate) fn new(scroller: &Scroller, spans: [Span; 2], sprites: usize) -> Self {
        let (geometry, rows) = (scroller.geometry, scroller.geometry.rows().len());
        let scrolls_down = geometry.scrolls()[1];
        let gap = geometry.split().map(|split| usize::from(split.gap.start));
        let (gap_above, gap_below) =
            if geometry.rows().start > 0 { (gap, None) } else { (None, gap) };
        let frame_line =
            gap_below.map_or(AFTER_BAD_LINES + if scrolls_down { 0 } else { 3 }, |gap| gap + 3);

        // NTSC has less time above the picture. If no number of bands is in time there, we plan for PAL.
        let [ntsc, pal] = [VideoStandard::Ntsc, VideoStandard::Pal].map(|video| Race {
            scroller,
            spans,
            sprites,
            frame_line,
            rows,
            video,
        });
        let table = |early_rows: usize, may_be_late: bool| {
            let race = if ntsc.bands(early_rows).is_some() { &ntsc } else { &pal };
            let bands = race.bands(early_rows).unwrap_or(rows.div_ceil(5));
            let late_rows = if may_be_late { race.late_rows(bands) } else { 0 };
            let flip_end = if scroller.mistakes.is_empty() {
                race.line_after(race.flip_cycles(early_rows, bands, late_rows))
            } else {
                race.fetch_line(rows * (bands - 1) / bands)
            };
            let first_line = gap_above.map_or(FIRST_MUSIC_LINE, |gap| gap + 5);
            let music_line = flip_end.min(frame_line - MUSIC_ROOM).max(first_line);
            let is_bad_line = !scrolls_down && music_line % 8 == race.fetch_line(0) % 8;
            let music_line = music_line + usize::from(is_bad_line);
            Self {
                frame_line,
                music_line,
                bands,
                late_rows,
                early_rows,
                early_line: race.fetch_line(early_rows).max(music_line),
                has_exact_split: gap_below.is_some() && scrolls_down,
                first_late_stars: race.first_late_stars(late_rows),
            }
        };

        let is_even = scroller.mistakes.is_empty() && scroller.preset.scrolls_colour();
        let is_slow_build = scroller.preset.build_frames().len() > 1;
        let has_early_rows = is_even && is_slow_build && scroller.scrolls_colour();
        let most_early_rows = if has_early_rows { ntsc.even_early_rows() } else { 0 };
        let mut early = (2..=most_early_rows).rev().map(|rows| table(rows, false));
        early
            .find(|it| ntsc.has_time_for(it))
            .unwrap_or_else(|| table(0, is_even && !is_slow_build))
    }
}

impl Race<'_> {
    /// The fewest bands that stay ahead of the beam.
    fn bands(&self, early_rows: usize) -> Option<usize> {
        let rows = self.rows - early_rows;
        let fewest = (rows - 1).div_ceil(MOST_BAND_ROWS);
        (fewest..=rows / 4).find(|&bands| {
            let is_in_time = |band: usize| {
                let cycles = rows * (band + 1) / bands * ROW_CYCLES + (band + 1) * LOOP_CYCLES;
                self.line_after(cycles) <= self.fetch_line(early_rows + rows * band / bands)
            };
            // Without a multiplexer, a band takes less time than the beam does to cross it.
            !self.scroller.scrolls_colour()
                || (0..if self.sprites > 8 { bands } else { 1 }).all(is_in_time)
        })
    }

    /// How many early rows make the two frames even.
    fn even_early_rows(&self) -> usize {
        let build = self.edge_cycles() + self.star_cycles(0..self.rows, 2);
        (self.rows * ROW_CYCLES).saturating_sub(build) / (2 * ROW_CYCLES)
    }

    /// Whether the early rows are done before the next frame, beside the longest music and all sprites.
    fn has_time_for(&self, table: &Timetable) -> bool {
        let free_in_line = self.video.cycles_per_line() as usize - BAD_LINE_SHARE;
        let others = MAX_MUSIC_CYCLES as usize + self.sprites * SPRITE_CYCLES;
        let early = (table.early_rows + 1) * ROW_CYCLES + LOOP_CYCLES;
        early + others <= self.frame_line.saturating_sub(table.early_line) * free_in_line
    }

    /// How many late rows make the two frames even, and still stay ahead of the beam.
    fn late_rows(&self, bands: usize) -> usize {
        let is_in_time = |&late: &usize| {
            let first_row = self.first_late_stars(late)[1];
            late == 0
                || self.line_after(self.flip_cycles(0, bands, late)) <= self.fetch_line(first_row)
        };
        let worst_frame = |&late: &usize| {
            let loops = if late == 0 { 2 } else { 1 };
            let build = (self.rows - late) * ROW_CYCLES + loops * self.shift_loop_cycles();
            let stars = self.star_cycles(0..self.first_late_stars(late)[1], 2);
            (build + self.edge_cycles() + stars).max(self.flip_cycles(0, bands, late))
        };
        (0..self.rows - 3).filter(is_in_time).min_by_key(worst_frame).unwrap_or(0)
    }

    fn first_late_stars(&self, late_rows: usize) -> [usize; 2] {
        let drag = usize::from(late_rows > 0 && self.scroller.geometry.scrolls()[1]);
        [drag, 2 * drag].map(|rows| self.rows - late_rows - rows)
    }

    fn flip_cycles(&self, early_rows: usize, bands: usize, late_rows: usize) -> usize {
        let colours = if self.scroller.scrolls_colour() {
            let carried = if self.scroller.geometry.scrolls()[1] { bands - 1 } else { 0 };
            (self.rows - early_rows + carried) * ROW_CYCLES + bands * LOOP_CYCLES
        } else {
            self.star_cycles(0..self.rows, 1)
        };
        let late_stars = self.star_cycles(self.first_late_stars(late_rows)[1]..self.rows, 2);
        let loop_cycles = if late_rows == 1 { LOOP_CYCLES / 2 } else { self.shift_loop_cycles() };
        let late = late_rows * ROW_CYCLES + loop_cycles + late_stars;
        200 + colours + if late_rows > 0 { late } else { 0 }
    }

    fn shift_loop_cycles(&self) -> usize {
        if self.scroller.geometry.scrolls() == [true; 2] { LOOP_CYCLES } else { LOOP_CYCLES / 2 }
    }

    /// A diagonal draws both edges, and shifts a row fewer.
    fn edge_cycles(&self) -> usize {
        let colour = usize::from(self.scroller.scrolls_colour());
        let [across, down] = self.spans.map(|span| span.tile_side as usize);
        let line = |cells: usize, cell: usize, side: usize, tile: usize| {
            110 + cells * (cell + 9 * colour) + cells * tile / side + side * (16 + 16 * colour)
        };
        let column = line(self.rows, 22, down, 24);
        let row = line(ScreenCell::COLUMNS, 14, across, 13);
        match self.scroller.geometry.scrolls() {
            [true, true] => column + row - ROW_CYCLES,
            [true, false] => column,
            _ => row.saturating_sub(ROW_CYCLES),
        }
    }

    /// What so many of the three jobs (erase, print, colour) take for the stars in these rows.
    fn star_cycles(&self, rows: Range<usize>, jobs: usize) -> usize {
        let first_row = self.scroller.geometry.rows().start;
        let stars = self.scroller.stars.cells.iter().enumerate();
        let stars = stars.filter(|(_, cell)| rows.contains(&(cell.row() - first_row)));
        stars.map(|(number, _)| jobs * if number < UNROLLED_STARS { 12 } else { 28 }).sum()
    }

    /// The earliest line on which this row of the playfield is fetched.
    fn fetch_line(&self, row: usize) -> usize {
        let geometry = self.scroller.geometry;
        let y_scroll = geometry.fixed_scroll[1].map_or(0, usize::from);
        FIRST_BAD_LINE + y_scroll + 8 * (geometry.rows().start + row)
    }

    /// The line of the next picture by which a frame has done `cycles` of a flip, at worst.
    fn line_after(&self, cycles: usize) -> usize {
        let line_cycles = self.video.cycles_per_line() as usize;
        let below_picture = (usize::from(self.video.lines()) - self.frame_line) * line_cycles;
        let mut left = (START_CYCLES + cycles).saturating_sub(below_picture);
        let mut sprite_load = if self.sprites > 8 { self.sprites * SPRITE_CYCLES } else { 0 };
        let first_sprite_line = self.scroller.geometry.playfield.y + 30;
        let mut line = 0;
        while left > 0 {
            let bad_lines = if line >= FIRST_BAD_LINE { BAD_LINE_SHARE } else { 0 };
            let sprites = if line >= first_sprite_line {
                sprite_load.min(SPRITE_CYCLES_IN_A_LINE)
            } else {
                0
            };
            sprite_load -= sprites;
            left = left.saturating_sub(line_cycles - bad_lines - sprites);
            line += 1;
        }
        line
    }
}
