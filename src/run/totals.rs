//! The totals over all frames that have ended.

use super::activity::{Activity, Cost};
use super::frame_record::FrameRecord;
use crate::c64::Machine;

/// The most cycles from the end of a frame's work until the engine sees that the next is due.
const POLLING_CYCLES: u64 = 25;

#[derive(Clone, Debug, Default)]
pub(super) struct Totals {
    pub(super) frames: u64,
    /// The maximum of each figure: in the frames without a flip, and in those that start with one.
    pub(super) most: [Cost; 2],
    /// The number of the picture that the longest frame worked for.
    pub(super) worst_frame_number: u64,
    pub(super) dropped_frames: u64,
    /// A bit for each screen row.
    pub(super) torn_rows: u32,
    pub(super) torn_frames: u64,
    /// A bit for each screen in the bank that the engine has shown.
    pub(super) screens_shown: u16,
    /// The most cycles in one frame in which the VIC-II asked for the bus.
    held: u64,
    /// When the first frame began, plus the time that redraws took.
    first_start: Option<u64>,
}

impl Totals {
    /// Adds the frame that ends now, and returns whether it counts. A frame with a redraw does not.
    pub(super) fn add(&mut self, record: &FrameRecord, machine: &Machine) -> bool {
        let (now, length) = (machine.now().elapsed, machine.revision().cycles_per_frame());
        let Some(first_start) = self.first_start.filter(|_| !record.is_redraw) else {
            self.first_start =
                Some(self.first_start.map_or(now, |first| first + now - record.start));
            return false;
        };
        if self.most.iter().all(|most| record.cost.whole.working > most.whole.working) {
            self.worst_frame_number = (record.picture / length).saturating_sub(1);
        }
        self.frames += 1;
        let most = &mut self.most[usize::from(record.has_flipped)];
        *most = most.max(&record.cost);
        let beam_frames = (now - first_start + length / 2) / length;
        self.dropped_frames = beam_frames.saturating_sub(self.frames);
        self.torn_rows |= record.torn_rows;
        self.torn_frames += u64::from(record.torn_rows != 0);
        let held = machine.held_lines().iter().filter(|&&it| it != 0).map(|it| it.count_ones());
        self.held = self.held.max(held.sum::<u32>().into());
        for fetch in machine.fetches().iter().filter(|fetch| fetch.time >= record.picture) {
            self.screens_shown |= 1 << FrameRecord::screen_number(fetch.screen);
        }
        true
    }

    /// The early part of a flip waits for the beam, and may then end after the frame should have.
    /// The next frame has that much less time.
    pub(super) fn lateness_after_wait(&self, record: &FrameRecord, machine: &Machine) -> u64 {
        let now = machine.now().elapsed;
        let lateness = now.saturating_sub(record.start + machine.revision().cycles_per_frame());
        let has_just_ended = now < record.early_flip_end + 2 * POLLING_CYCLES;
        if has_just_ended { lateness.min(record.cost.of(Activity::Idle)) } else { 0 }
    }

    /// What a frame has, less what the VIC-II took at worst and the wait for the next frame.
    pub(super) fn available_cycles(&self, machine: &Machine) -> u64 {
        machine.revision().cycles_per_frame() - self.held - POLLING_CYCLES
    }
}
