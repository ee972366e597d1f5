//! Estimates how the engine's work in a frame races the beam.
//!
//! The estimates only choose where the timetable cuts the work. The budget measures the result.

use std::ops::Range;

use super::span::Span;
use crate::c64::VideoStandard;
use crate::scroller::Scroller;
use crate::vic::ScreenCell;

/// Music that takes longer may still be playing when the next frame should start.
pub(crate) const MAX_MUSIC_CYCLES: u32 = 2800;
/// So many stars have code of their own. The others share loops, at twice the time.
pub(crate) const UNROLLED_STARS: usize = 32;

/// With YSCROLL 0, the line on which the first row is fetched.
const FIRST_BAD_LINE: usize = 48;
/// With more rows, a band's loop would be too long for a branch.
const MOST_BAND_ROWS: usize = 17;
/// A shift's loop is quicker over so few rows: if both axes scroll, and if only one does.
const FEW_ROWS: usize = 4;
const FEW_ROWS_ON_ONE_AXIS: usize = 10;

/// What a row of codes or colours takes to move, and the loop around some rows.
const ROW_CYCLES: usize = 351;
const LOOP_CYCLES: usize = 280;
/// What can come before a flip's first row: the registers and eight sprites, and four redrawn chars.
const START_CYCLES: usize = 720;
const CHARS_CYCLES: usize = 800;
/// What a turn of the music takes beside the tune.
const INTERRUPT_CYCLES: usize = 250;
/// What bad lines take from each line of the picture, on average.
const BAD_LINE_SHARE: usize = 6;
/// What a multiplexer's interrupts and fetches take for each sprite, and at most on one line.
const SPRITE_CYCLES: usize = 140;
const SPRITE_CYCLES_IN_A_LINE: usize = 42;

/// What a moving star takes to be aimed at, and to be put or taken off. Its colour takes more.
const AIM_CYCLES: usize = 32;
const CHANGE_CYCLES: usize = 10;
const STAR_COLOUR_CYCLES: usize = 34;
/// What a layer takes beside its stars: to move, and to be scrubbed.
const LAYER_MOVE_CYCLES: usize = 220;
const LAYER_SCRUB_CYCLES: usize = 60;
/// What a bullet takes to be put or scrubbed, to be passed over, and to be lifted, located and merged.
const BULLET_CYCLES: usize = 46;
const SKIP_CYCLES: usize = 10;
const LIFT_CYCLES: usize = 6;
const LOCATE_CYCLES: usize = 103;
const MERGE_CYCLES: usize = 148;
/// What the test for a still star takes more beside bullets.
const COVERED_STAR_CYCLES: usize = 7;
/// What a char of the backdrop takes to copy, and the work before the first.
const BACKDROP_CHAR_CYCLES: usize = 68;
const BACKDROP_CYCLES: usize = 80;

/// What takes the processor's time beside the scroller.
#[derive(Clone, Copy)]
pub(crate) struct Load {
    pub(crate) sprites: usize,
    pub(crate) backdrop_chars: usize,
    pub(crate) bullets: usize,
    pub(crate) merges_bullets: bool,
    /// How many turns the music has in a frame, and the cycles of one.
    pub(crate) turns: usize,
    pub(crate) turn_cycles: usize,
}

/// The work of one engine, against the beam of one machine.
#[derive(Clone, Copy)]
pub(super) struct Race<'a> {
    pub(super) scroller: &'a Scroller,
    pub(super) spans: [Span; 2],
    pub(super) load: Load,
    /// The lines of the music's turns, if it has several. A single turn waits for the flip.
    pub(super) turn_lines: &'a [usize],
    pub(super) frame_line: usize,
    pub(super) rows: usize,
    pub(super) video: VideoStandard,
    /// Whether the plan leaves time for a game that calls `redraw_char`.
    pub(super) allows_for_chars: bool,
}

impl Race<'_> {
    /// The fewest bands that stay ahead of the beam.
    pub(super) fn bands(&self, early_rows: usize) -> Option<usize> {
        let rows = self.rows - early_rows;
        let fewest = (rows - 1).div_ceil(MOST_BAND_ROWS);
        (fewest..=rows / 4).find(|&bands| {
            let is_in_time = |band: usize| {
                let cycles = rows * (band + 1) / bands * ROW_CYCLES + (band + 1) * LOOP_CYCLES;
                self.line_after(cycles) <= self.fetch_line(early_rows + rows * band / bands)
            };
            // If no interrupt comes in it, a band takes less time than the beam does to cross it.
            let is_interrupted = self.load.sprites > 8 || !self.turn_lines.is_empty();
            !self.scroller.scrolls_colour()
                || (0..if is_interrupted { bands } else { 1 }).all(is_in_time)
        })
    }

    /// How many early rows make the two frames even.
    pub(super) fn even_early_rows(&self) -> usize {
        let build =
            self.edge_cycles() + self.star_cycles(0..self.rows, 2) + self.overlay_build_cycles();
        (self.rows * ROW_CYCLES).saturating_sub(build) / (2 * ROW_CYCLES)
    }

    /// The cycles that a plan may keep for the music beside the early rows, with the best choice first.
    /// A late start can leave no time for the longest music. The plan then counts only the tune.
    pub(super) fn music_reserves(&self) -> impl Iterator<Item = usize> {
        let of_tune = self.has_late_start().then_some(self.load.turn_cycles + INTERRUPT_CYCLES);
        std::iter::once(MAX_MUSIC_CYCLES as usize).chain(of_tune)
    }

    /// Whether the early rows are done before the next frame, beside so much music and all sprites.
    pub(super) fn has_time_for(&self, early_rows: usize, early_line: usize, music: usize) -> bool {
        let free_in_line = self.video.cycles_per_line() as usize - BAD_LINE_SHARE;
        let later_turns = self
            .turn_lines
            .iter()
            .filter(|line| (early_line + 1..self.frame_line).contains(line))
            .count();
        let others = music
            + later_turns * (self.load.turn_cycles + INTERRUPT_CYCLES)
            + self.load.sprites * SPRITE_CYCLES;
        let early = (early_rows + 1) * ROW_CYCLES + LOOP_CYCLES;
        early + others <= self.frame_line.saturating_sub(early_line) * free_in_line
    }

    /// How many late rows make the two frames even, and still stay ahead of the beam.
    pub(super) fn late_rows(&self, bands: usize) -> usize {
        let is_in_time = |&late: &usize| {
            let first_row = self.first_late_stars(late)[1];
            late == 0
                || self.line_after(self.flip_cycles(0, bands, late)) <= self.fetch_line(first_row)
        };
        let worst_frame = |&late: &usize| {
            let loops = if late == 0 { 2 } else { 1 };
            let build = (self.rows - late) * ROW_CYCLES + loops * self.shift_loop_cycles();
            let stars = self.star_cycles(0..self.first_late_stars(late)[1], 2);
            (build + self.edge_cycles() + stars + self.overlay_build_cycles())
                .max(self.flip_cycles(0, bands, late))
        };
        (0..self.rows - 3).filter(is_in_time).min_by_key(worst_frame).unwrap_or(0)
    }

    /// The rows of a step 2 that is not late. Steps 1 and 2 get a half each, unless they share a frame.
    pub(super) fn lower_rows(&self) -> usize {
        let Scroller { geometry, preset, mistakes, .. } = self.scroller;
        let half = geometry.rows().end - geometry.middle_row();
        match geometry.scrolls() {
            _ if preset.build_frames().len() > 1 || !mistakes.is_empty() => half,
            [true, true] => FEW_ROWS,
            _ => half.min(FEW_ROWS_ON_ONE_AXIS),
        }
    }

    pub(super) fn first_late_stars(&self, late_rows: usize) -> [usize; 2] {
        let drag = usize::from(late_rows > 0 && self.scroller.geometry.scrolls()[1]);
        [drag, 2 * drag].map(|rows| self.rows - late_rows - rows)
    }

    pub(super) fn flip_cycles(&self, early_rows: usize, bands: usize, late_rows: usize) -> usize {
        let colours = if self.scroller.scrolls_colour() {
            let carried = if self.scroller.geometry.scrolls()[1] { bands - 1 } else { 0 };
            (self.rows - early_rows + carried) * ROW_CYCLES + bands * LOOP_CYCLES
        } else {
            self.star_cycles(0..self.rows, 1)
        };
        let late_stars = self.star_cycles(self.first_late_stars(late_rows)[1]..self.rows, 2);
        let loop_cycles =
            if late_rows <= FEW_ROWS { LOOP_CYCLES / 2 } else { self.shift_loop_cycles() };
        let put_again = self.moving_stars() * CHANGE_CYCLES + self.load.bullets * SKIP_CYCLES;
        let late = late_rows * ROW_CYCLES + loop_cycles + late_stars + put_again;
        200 + colours + if late_rows > 0 { late } else { 0 }
    }

    /// Whether a frame has more to do before its flip than the scroller and the sprites need.
    pub(super) fn has_late_start(&self) -> bool {
        self.moving_stars() + self.load.bullets + self.load.backdrop_chars > 0
            || self.load.turns > 1
    }

    fn moving_stars(&self) -> usize {
        self.scroller.stars.moving.iter().map(|layer| layer.len()).sum()
    }

    /// What a build takes more for the overlay than a flip does.
    fn overlay_build_cycles(&self) -> usize {
        let (stars, bullets) = (&self.scroller.stars, self.load.bullets);
        let of_layers = stars.moving.len() * LAYER_SCRUB_CYCLES
            + self.moving_stars() * (AIM_CYCLES + CHANGE_CYCLES);
        let of_still_stars = if bullets > 0 { stars.cells.len() * COVERED_STAR_CYCLES } else { 0 };
        of_layers + of_still_stars + bullets * (BULLET_CYCLES + LOCATE_CYCLES)
    }

    /// What can come before a flip's first row.
    fn start_cycles(&self) -> usize {
        let Load { backdrop_chars, bullets, merges_bullets, .. } = self.load;
        let backdrop = if backdrop_chars > 0 {
            BACKDROP_CYCLES + backdrop_chars * BACKDROP_CHAR_CYCLES
        } else {
            0
        };
        let colour = if self.scroller.scrolls_colour() { 0 } else { STAR_COLOUR_CYCLES };
        let stars = self.moving_stars() * (AIM_CYCLES + 2 * CHANGE_CYCLES + colour);
        let merge = if merges_bullets { MERGE_CYCLES } else { 0 };
        let bullets = bullets * (LIFT_CYCLES + BULLET_CYCLES + merge);
        START_CYCLES
            + CHARS_CYCLES * usize::from(self.allows_for_chars)
            + backdrop
            + self.scroller.stars.moving.len() * LAYER_MOVE_CYCLES
            + stars
            + bullets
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
    pub(super) fn fetch_line(&self, row: usize) -> usize {
        let geometry = self.scroller.geometry;
        let y_scroll = geometry.fixed_scroll[1].map_or(0, usize::from);
        FIRST_BAD_LINE + y_scroll + 8 * (geometry.rows().start + row)
    }

    /// The line of the next picture by which a frame has done `cycles` of a flip, at worst.
    pub(super) fn line_after(&self, cycles: usize) -> usize {
        let line_cycles = self.video.cycles_per_line() as usize;
        let below_picture = (usize::from(self.video.lines()) - self.frame_line) * line_cycles;
        let turn_cycles = self.load.turn_cycles + INTERRUPT_CYCLES;
        let past_start = |&line: &usize| {
            turn_cycles.saturating_sub(
                self.frame_line.saturating_sub(line) * (line_cycles - BAD_LINE_SHARE),
            )
        };
        let low_turns: usize = self.turn_lines.iter().map(past_start).sum();
        let mut left = (self.start_cycles() + low_turns + cycles).saturating_sub(below_picture);
        let mut sprite_load =
            if self.load.sprites > 8 { self.load.sprites * SPRITE_CYCLES } else { 0 };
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
            left += if self.turn_lines.contains(&line) { turn_cycles } else { 0 };
            left = left.saturating_sub(line_cycles - bad_lines - sprites);
            line += 1;
        }
        line
    }
}
