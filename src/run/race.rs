//! One frame's race with the beam: what it costs, when each row is written, and whether that is in time.

use std::ops::Range;

use super::activity::Cost;
use crate::c64::{Fetch, Written};
use crate::vic::ScreenCell;

const SCREEN_BYTES: u16 = 0x400;
const SCREENS_IN_BANK: usize = 16;

/// For each row, the elapsed time from the first write to the last.
pub(super) type Writes = [Option<Range<u64>>; ScreenCell::ROWS];

#[derive(Clone, Default)]
pub(super) struct Race {
    /// When the frame's work began.
    pub(super) start: u64,
    /// When the beam starts on the picture that the work is for.
    pub(super) picture: u64,
    pub(super) cost: Cost,
    /// The playfield is black for a jump or a new level, so the frame may take any time.
    pub(super) is_redraw: bool,
    pub(super) codes: [Writes; SCREENS_IN_BANK],
    pub(super) colours: Writes,
    /// A bit for each row that was written after the beam had fetched it.
    pub(super) torn_rows: u32,
}

impl Race {
    #[inline]
    pub(super) fn note(&mut self, written: Written, now: u64, fetches: &[Fetch]) {
        let (Written::Ram(address) | Written::Colour(address)) = written;
        let row = usize::from(address % SCREEN_BYTES) / ScreenCell::COLUMNS;
        let Some(fetch) = fetches.get(row) else { return };
        let (writes, is_shown) = match written {
            Written::Colour(_) => (&mut self.colours, true),
            Written::Ram(_) if address >> 14 != fetch.screen >> 14 => return,
            Written::Ram(_) => (
                &mut self.codes[Self::screen_number(address)],
                address / SCREEN_BYTES == fetch.screen / SCREEN_BYTES,
            ),
        };
        writes[row].get_or_insert(now - 1..now).end = now;
        self.torn_rows |= u32::from(is_shown && fetch.time >= self.picture) << row;
    }

    pub(super) fn screen_number(address: u16) -> usize {
        usize::from(address / SCREEN_BYTES) % SCREENS_IN_BANK
    }
}
