//! On which raster lines the engine does what.

use crate::c64::VideoStandard;
use crate::scroller::Geometry;

/// With YSCROLL 0, the line on which the first row is fetched.
const FIRST_BAD_LINE: usize = 48;
/// The last row is fetched by then.
const AFTER_BAD_LINES: usize = 248;

/// What a row of colours takes to move.
const ROW_CYCLES: usize = 351;
/// What comes before the first band is done, apart from its rows: eight sprites, four chars and
/// the band's loop.
const OTHER_CYCLES: usize = 1800;
/// A band's loop must end within reach of a branch.
const MOST_BAND_ROWS: usize = 18;

#[derive(Clone, Copy, Debug)]
pub(super) struct Timetable {
    /// Where a frame starts: as soon as the beam has left the playfield, and any split is done.
    pub(super) frame_line: usize,
    /// Where the last band of colours is fetched, so that music cannot make it late.
    pub(super) music_line: usize,
    /// Colour RAM scrolls in as few bands as stay ahead of the beam on NTSC, the harder of the two.
    pub(super) bands: usize,
    /// Whether the playfield's last row is cut short, which takes a write on an exact cycle.
    pub(super) has_exact_split: bool,
}

impl Timetable {
    pub(super) fn of(geometry: Geometry) -> Self {
        let (rows, y_scroll) = (geometry.rows(), geometry.fixed_scroll[1].map(usize::from));
        let gap = geometry.split().map(|split| usize::from(split.gap.start));
        let (gap_above, gap_below) = if rows.start > 0 { (gap, None) } else { (None, gap) };
        let frame_line =
            gap_below.map_or(AFTER_BAD_LINES + y_scroll.map_or(0, |_| 3), |gap| gap + 3);

        let fetch = |row: usize| FIRST_BAD_LINE + y_scroll.unwrap_or(0) + 8 * (rows.start + row);
        let ntsc = VideoStandard::Ntsc;
        let lead =
            (usize::from(ntsc.lines()) - frame_line + fetch(0)) * ntsc.cycles_per_line() as usize;
        let band_rows = ((lead - OTHER_CYCLES) / ROW_CYCLES).min(MOST_BAND_ROWS - 1);
        // The last band carries no row over to the next, so it has time for one more.
        let bands = (rows.len() - 1).div_ceil(band_rows);
        let music_line =
            fetch(rows.len() * (bands - 1) / bands).max(gap_above.map_or(0, |gap| gap + 5));
        Self {
            frame_line,
            music_line,
            bands,
            has_exact_split: gap_below.is_some() && y_scroll.is_none(),
        }
    }
}
