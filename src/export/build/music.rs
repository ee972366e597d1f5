//! A tune as the engine plays it: its memory, its tempo and its cycles.

use std::ops::{Range, RangeInclusive};

use super::error::Refusal;
use super::memory_plan::{Fixed, IO, TUNE};
use crate::c64::VideoStandard;
use crate::tune::Tune;
use crate::tune::analysis::Analysis;

/// The engine counts songs in a byte, from 1.
const MAX_SONGS: usize = 255;
/// Below this lie the zero page and the stack.
const FIRST_FREE: usize = 0x0200;
/// A tune may set the processor's vectors. Those writes are taken out of its code.
const VECTORS: u16 = 0xfffa;
/// Where the engine's interrupts have their variables, unless the tune is in the way.
const INTERRUPT_BYTES: RangeInclusive<u8> = 0x31..=0x36;

/// What `tune.asm` takes: in a frame, around each call, and for each byte of the zero page.
const FRAME_CYCLES: u32 = 40;
const CALL_CYCLES: u32 = 20;
const SWAP_CYCLES: u32 = 2 * 14;

#[derive(Clone, Debug)]
pub(crate) struct Music {
    pub(crate) analysis: Analysis,
    pub(crate) addresses: Range<usize>,
    /// Counted from 1.
    pub(crate) first_song: u16,
}

impl Music {
    pub(crate) fn new(tune: &Tune, song: Option<u16>) -> Result<Self, Refusal> {
        let addresses =
            (*tune.addresses().start()).into()..usize::from(*tune.addresses().end()) + 1;
        if addresses.start < FIRST_FREE || addresses.end > IO.into() {
            return Err(Refusal::TuneInTheWay { verb: "lies at", addresses });
        }
        let mut analysis = tune.analysis().map_err(Refusal::TuneFault)?.clone();
        analysis.songs.truncate(MAX_SONGS);
        let (first_song, songs) = (song.unwrap_or(tune.first_song()), analysis.songs.len());
        if !(1..=songs).contains(&first_song.into()) {
            return Err(Refusal::NoSuchSong { song: first_song, songs });
        }
        let music = Self { analysis, addresses, first_song };
        match music.ram().into_iter().find(|ram| ram.end > IO.into()) {
            Some(addresses) => Err(Refusal::TuneInTheWay { verb: "writes to", addresses }),
            None => Ok(music),
        }
    }

    /// The tune itself, and the RAM that it writes.
    pub(crate) fn fixed(&self) -> impl Iterator<Item = Fixed> {
        let ram = self.ram().into_iter().map(|addresses| Fixed { name: "tune's RAM", addresses });
        [Fixed { name: TUNE, addresses: self.addresses.clone() }].into_iter().chain(ram)
    }

    /// From the first address of those to the last.
    pub(crate) fn extent(&self) -> Range<usize> {
        let ram = self.ram().into_iter();
        ram.fold(self.addresses.clone(), |all, it| all.start.min(it.start)..all.end.max(it.end))
    }

    /// Bytes that are less than a page apart make one range, since a song may use more of a table
    /// than we saw.
    fn ram(&self) -> Vec<Range<usize>> {
        let written = self.analysis.outside_ram.range(FIRST_FREE as u16..VECTORS);
        let written: Vec<usize> = written.map(|&address| address.into()).collect();
        written.chunk_by(|a, b| b - a < 256).map(|run| run[0]..run[run.len() - 1] + 1).collect()
    }

    pub(crate) fn takes_interrupt_bytes(&self) -> bool {
        self.analysis.zero_page.range(INTERRUPT_BYTES).next().is_some()
    }

    /// For each song, 256 times its calls in a frame.
    pub(crate) fn steps(&self, video: VideoStandard) -> Vec<u16> {
        let frame = u32::from(video.lines()) * video.cycles_per_line();
        let seconds = f64::from(frame) / f64::from(video.cycles_per_second());
        let step = |rate: f64| {
            // An even tempo is worth half a percent.
            let calls = rate * seconds;
            let calls =
                if (calls / calls.round() - 1.0).abs() < 0.005 { calls.round() } else { calls };
            (256.0 * calls).round().min(0xfe00.into()) as u16
        };
        self.analysis.songs.iter().map(|song| step(song.calls_per_second)).collect()
    }

    /// The most that playing takes in one frame.
    pub(crate) fn cycles(&self, video: VideoStandard) -> u32 {
        let songs = self.analysis.songs.iter().zip(self.steps(video));
        let calls = songs
            .map(|(song, step)| u32::from(step.div_ceil(256)) * (song.slowest_play + CALL_CYCLES));
        FRAME_CYCLES + SWAP_CYCLES * self.analysis.zero_page.len() as u32 + calls.max().unwrap_or(0)
    }
}
