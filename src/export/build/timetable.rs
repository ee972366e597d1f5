//! On which raster lines the engine does what, and how it shares its work between two frames.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::race::{Load, Race};
use super::span::Span;
use super::turns;
use crate::c64::VideoStandard;
use crate::scroller::Scroller;

/// The last row is fetched by then.
const AFTER_BAD_LINES: usize = 248;
/// `$d012` alone cannot tell a line before this one from a line past 255.
const FIRST_MUSIC_LINE: usize = 58;
/// The music starts at least this many lines before a frame does.
const MUSIC_ROOM: usize = 24;

#[derive(Clone, Debug)]
pub(crate) struct Timetable {
    /// Where a frame starts: as soon as the beam has left the playfield, and any split is done.
    pub(crate) frame_line: usize,
    /// By then the flip is done, so music cannot make it late.
    pub(crate) music_line: usize,
    /// Every line on which the music has a turn, from the top. One of them is `music_line`.
    pub(crate) turn_lines: Vec<usize>,
    /// The flip's frame moves colour RAM in as few bands as stay ahead of the beam.
    pub(crate) bands: usize,
    /// The rows of step 2.
    pub(crate) lower_rows: usize,
    /// The same, if step 2 waits for the frame of the flip, and otherwise 0.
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

impl Timetable {
    pub(crate) fn new(scroller: &Scroller, spans: [Span; 2], load: Load) -> Self {
        let geometry = scroller.geometry;
        let gap = geometry.split().map(|split| usize::from(split.gap.start));
        let (gap_above, gap_below) =
            if geometry.rows().start > 0 { (gap, None) } else { (None, gap) };
        let frame_line = gap_below
            .map_or(AFTER_BAD_LINES + if geometry.scrolls()[1] { 0 } else { 3 }, |gap| gap + 3);
        let music_lines =
            gap_above.map_or(FIRST_MUSIC_LINE, |gap| gap + 5)..=frame_line - MUSIC_ROOM;
        let with_turns = |turn_lines: &[usize]| {
            let races = [VideoStandard::Ntsc, VideoStandard::Pal].map(|video| Race {
                scroller,
                spans,
                load,
                turn_lines,
                frame_line,
                rows: geometry.rows().len(),
                video,
                allows_for_chars: true,
            });
            Self::for_races(&races, music_lines.clone(), gap_below.is_some())
        };
        if load.turns == 1 {
            return with_turns(&[]).0;
        }
        // No turn may start in a split, or just before one.
        let split = gap.map(|gap| {
            if gap_above.is_some() { gap - 4..gap + 5 } else { gap - MUSIC_ROOM..gap + 11 }
        });
        let sets = turns::spread(load.turns, split.unwrap_or_default());
        let sets = sets.iter().filter(|lines| lines.iter().any(|line| music_lines.contains(line)));
        let rank = |(table, cost): &(Self, (usize, usize))| {
            (!turns::are_apart(&table.turn_lines), *cost, Reverse(table.late_rows))
        };
        sets.map(|lines| with_turns(lines)).min_by_key(rank).unwrap_or_else(|| with_turns(&[])).0
    }

    /// NTSC has less time above the picture. If no number of bands is in time there, a frame with a
    /// late start gets no time for redrawn chars. If that does not help, we plan for PAL.
    ///
    /// Also gives the plan's cost: a number that is higher the more of the plan comes too late, and
    /// the cycles of a flip.
    fn for_races(
        [ntsc, pal]: &[Race; 2],
        music_lines: RangeInclusive<usize>,
        has_panel_below: bool,
    ) -> (Self, (usize, usize)) {
        let Race { scroller, rows, frame_line, .. } = *ntsc;
        let scrolls_down = scroller.geometry.scrolls()[1];
        let without_chars =
            ntsc.has_late_start().then_some(Race { allows_for_chars: false, ..*ntsc });
        let races = [Some(*ntsc), without_chars, Some(*pal)];
        let table = |early_rows: usize, may_be_late: bool| {
            let in_time = races.iter().flatten().position(|race| race.bands(early_rows).is_some());
            let race = in_time.and_then(|at| races.iter().flatten().nth(at)).unwrap_or(pal);
            let bands = race.bands(early_rows).unwrap_or(rows.div_ceil(5));
            let late_rows = if may_be_late { race.late_rows(bands) } else { 0 };
            let flip_end = if scroller.mistakes.is_empty() {
                race.line_after(race.flip_cycles(early_rows, bands, late_rows))
            } else {
                race.fetch_line(rows * (bands - 1) / bands)
            };
            let music_line = flip_end.min(*music_lines.end()).max(*music_lines.start());
            let is_bad_line = !scrolls_down && music_line % 8 == race.fetch_line(0) % 8;
            let turns =
                || race.turn_lines.iter().copied().filter(|line| music_lines.contains(line));
            let main_turn = turns().find(|&line| line >= music_line).or(turns().next_back());
            let is_music_early = main_turn.is_some_and(|line| line < music_line);
            let music_line = main_turn.unwrap_or(music_line + usize::from(is_bad_line));
            let table = Self {
                frame_line,
                music_line,
                turn_lines: main_turn.map_or(vec![music_line], |_| race.turn_lines.into()),
                bands,
                lower_rows: if late_rows > 0 { late_rows } else { race.lower_rows() },
                late_rows,
                early_rows,
                early_line: race.fetch_line(early_rows).max(music_line),
                has_exact_split: has_panel_below && scrolls_down,
                first_late_stars: race.first_late_stars(late_rows),
            };
            let lateness = 2 * in_time.unwrap_or(races.len()) + usize::from(is_music_early);
            (table, (lateness, race.flip_cycles(early_rows, bands, 0)))
        };

        let is_even = scroller.mistakes.is_empty() && scroller.preset.scrolls_colour();
        let is_slow_build = scroller.preset.build_frames().len() > 1;
        let has_early_rows = is_even && is_slow_build && scroller.scrolls_colour();
        let most_early_rows = if has_early_rows { ntsc.even_early_rows() } else { 0 };
        let beside_music = |music: usize| {
            let mut early = (2..=most_early_rows).rev().map(|rows| table(rows, false));
            early.find(|(it, _)| ntsc.has_time_for(it.early_rows, it.early_line, music))
        };
        ntsc.music_reserves()
            .find_map(beside_music)
            .unwrap_or_else(|| table(0, is_even && !is_slow_build))
    }
}
