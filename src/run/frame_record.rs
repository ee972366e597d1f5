//! The record of one frame: what it costs, when each row is written, and whether that is in time
//! for the beam.

use std::ops::Range;

use super::activity::Cost;
use super::sprites::SpriteUse;
use crate::c64::{Fetch, Written};
use crate::vic::ScreenCell;

const SCREEN_BYTES: u16 = 0x400;
const SCREENS_IN_BANK: usize = 16;

/// For each row, the elapsed time from the first write to the last.
pub(super) type Writes = [Option<Range<u64>>; ScreenCell::ROWS];

#[derive(Clone, Default)]
pub(super) struct FrameRecord {
    /// When the frame's work began.
    pub(super) start: u64,
    /// When the beam starts on the picture that the work is for.
    pub(super) picture: u64,
    pub(super) cost: Cost,
    /// The playfield is black for a jump or a new level, so the frame may take any time.
    pub(super) is_redraw: bool,
    /// The frame began with step 4.
    pub(super) has_flipped: bool,
    pub(super) codes: [Writes; SCREENS_IN_BANK],
    pub(super) colours: Writes,
    /// The colours that were moved behind the beam, for the next picture. The next field says when
    /// that ended.
    early_colours: Writes,
    pub(super) early_flip_end: u64,
    /// A bit for each row that was written too late, or too early, for the beam's fetch.
    pub(super) torn_rows: u32,
    pub(super) sprites: Vec<SpriteUse>,
}

impl FrameRecord {
    pub(super) fn next(&self, start: u64, picture: u64) -> Self {
        Self { start, picture, colours: self.early_colours.clone(), ..Self::default() }
    }

    /// An early write is for the next picture, and must come after this picture's fetch.
    #[inline(always)]
    pub(super) fn note(&mut self, written: Written, now: u64, fetches: &[Fetch], is_early: bool) {
        let (Written::Ram(address) | Written::Colour(address)) = written else { return };
        let row = usize::from(address % SCREEN_BYTES) / ScreenCell::COLUMNS;
        let Some(fetch) = fetches.get(row) else { return };
        let (writes, is_shown) = match written {
            Written::Colour(_) if is_early => (&mut self.early_colours, true),
            Written::Colour(_) => (&mut self.colours, true),
            _ if address >> 14 != fetch.screen >> 14 => return,
            _ => (
                &mut self.codes[Self::screen_number(address)],
                address / SCREEN_BYTES == fetch.screen / SCREEN_BYTES,
            ),
        };
        writes[row].get_or_insert(now - 1..now).end = now;
        self.torn_rows |= u32::from(is_shown && (fetch.time >= self.picture) != is_early) << row;
    }

    pub(super) fn screen_number(address: u16) -> usize {
        usize::from(address / SCREEN_BYTES) % SCREENS_IN_BANK
    }
}
