//! A tune as the engine plays it: its memory, its tempo and its cycles.

use std::ops::{Range, RangeInclusive};

use super::error::Refusal;
use super::memory_plan::{Fixed, IO, TUNE};
use super::notice::ExportNotice;
use crate::c64::{ChipRevision, VideoStandard};
use crate::sid;
use crate::tune::Tune;
use crate::tune::analysis::{Analysis, Performance};
use crate::tune::start::{RASTER_FLAGS, TIMER_FLAGS};

pub(crate) const MACHINES: [VideoStandard; 2] = [VideoStandard::Pal, VideoStandard::Ntsc];

/// The engine counts songs in a byte, from 1.
const MAX_SONGS: usize = 255;
/// Below this lie the zero page and the stack.
const FIRST_FREE: usize = 0x0200;
/// Where the engine's interrupts have their variables, unless the tune is in the way.
const INTERRUPT_BYTES: RangeInclusive<u8> = 0x31..=0x36;
/// A tune that is faster than this gets more than one call in a turn.
pub(crate) const MAX_TURNS: usize = 4;

/// What `tune.asm` takes in a turn with calls, beyond what a turn without any takes: once, around each
/// call, and for each byte of the zero page.
const TURN_CYCLES: u32 = 7;
const CALL_CYCLES: u32 = 32;
const SWAP_CYCLES: u32 = 2 * 14;
/// What a turn takes more if the music has several.
const SPREAD_CYCLES: u32 = 9;
/// What a call takes more if a turn can have several, if the tempo changes, and if the tune tests
/// which interrupt has come.
const LOOP_CYCLES: u32 = 20;
const TEMPO_CYCLES: u32 = 23;
const FLAGS_CYCLES: u32 = 16;
/// What each write to a voice takes more while the game holds a voice.
const GUARD_CYCLES: u32 = 29;

#[derive(Clone, Debug)]
pub(crate) struct Music {
    pub(crate) analysis: Analysis,
    pub(crate) addresses: Range<usize>,
    /// Counted from 1.
    pub(crate) first_song: u16,
    pub(crate) chip: Option<sid::Model>,
    /// How often in a frame the music's interrupt comes. In each turn, the engine makes the calls that
    /// have become due.
    pub(crate) turns: usize,
}

impl Music {
    pub(crate) fn new(tune: &Tune, song: Option<u16>) -> Result<Self, Refusal> {
        let addresses =
            (*tune.addresses().start()).into()..usize::from(*tune.addresses().end()) + 1;
        if addresses.start < FIRST_FREE || addresses.end > IO.into() {
            return Err(Refusal::TuneInTheWay(addresses));
        }
        let mut analysis = tune.analysis().map_err(Refusal::TuneFault)?.clone();
        analysis.songs.truncate(MAX_SONGS);
        let plays =
            |&song: &u16| analysis.songs.get(usize::from(song) - 1).is_some_and(Result::is_ok);
        let own_choice = [tune.first_song()].into_iter().chain(1..=tune.songs()).find(plays);
        let (first_song, songs) = (song.or(own_choice).unwrap_or(1), analysis.songs.len());
        if !(1..=songs).contains(&first_song.into()) {
            return Err(Refusal::NoSuchSong { song: first_song, songs });
        }
        let calls_on =
            |machine| analysis.performances(machine).map(move |it| calls_in_frame(it, machine));
        let calls = MACHINES.into_iter().flat_map(calls_on).fold(0.0, f64::max);
        // A tune of 60 Hz gets two calls together in one PAL frame of five.
        let turns = if calls < 1.5 { 1 } else { MAX_TURNS.min(calls.ceil() as usize) };
        Ok(Self { analysis, addresses, first_song, chip: tune.chip(), turns })
    }

    pub(crate) fn notices(&self) -> Vec<ExportNotice> {
        let Analysis { songs, needs, .. } = &self.analysis;
        let silent = songs.iter().zip(1..).filter_map(|(it, song)| {
            Some(ExportNotice::SilentSong { song, why: it.err()?.to_string() })
        });
        let others = [
            self.chip.map(|chip| ExportNotice::Chip(chip.name())),
            needs.has_second_sid.then_some(ExportNotice::SecondSid),
            needs.has_hidden_writer.then_some(ExportNotice::UnguardedVoices),
        ];
        silent.chain(others.into_iter().flatten()).collect()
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
        let written = self.analysis.needs.outside_ram.range(FIRST_FREE as u16..);
        let written: Vec<usize> = written.map(|&address| address.into()).collect();
        written.chunk_by(|a, b| b - a < 256).map(|run| run[0]..run[run.len() - 1] + 1).collect()
    }

    pub(crate) fn takes_interrupt_bytes(&self) -> bool {
        self.analysis.needs.zero_page.range(INTERRUPT_BYTES).next().is_some()
    }

    /// Every song that plays, on both machines.
    pub(crate) fn performances(&self) -> impl Iterator<Item = &Performance> {
        self.analysis.songs.iter().flatten().flatten()
    }

    pub(crate) fn changes_tempo(&self) -> bool {
        self.performances().any(|it| it.changes_tempo)
    }

    pub(crate) fn tests_flags(&self) -> bool {
        [RASTER_FLAGS, TIMER_FLAGS].iter().any(|&it| self.analysis.needs.has_stand_in(it))
    }

    /// How much of the song's time passes from one turn to the next, in the song's own cycles.
    pub(crate) fn turn_length(&self, song: &Performance, machine: VideoStandard) -> u16 {
        let frame = calls_in_frame(song, machine) * f64::from(song.shortest_period);
        (frame / self.turns as f64).round() as u16
    }

    fn calls_in_turn(&self, song: &Performance, machine: VideoStandard) -> u32 {
        u32::from(self.turn_length(song, machine))
            .div_ceil(song.shortest_period)
            .min(u8::MAX.into())
    }

    /// The engine makes no more calls than these in one turn, whatever the timer says.
    pub(crate) fn most_calls(&self) -> u32 {
        let calls_on = |machine| {
            self.analysis.performances(machine).map(move |it| self.calls_in_turn(it, machine))
        };
        MACHINES.into_iter().flat_map(calls_on).max().unwrap_or(1)
    }

    /// The most that playing takes in one turn.
    pub(crate) fn turn_cycles(&self, machine: VideoStandard) -> u32 {
        let around_call = CALL_CYCLES
            + LOOP_CYCLES * u32::from(self.most_calls() > 1 || self.changes_tempo())
            + TEMPO_CYCLES * u32::from(self.changes_tempo())
            + FLAGS_CYCLES * u32::from(self.tests_flags());
        let calls =
            |it: &Performance| self.calls_in_turn(it, machine) * (it.slowest_play + around_call);
        let calls = self.analysis.performances(machine).map(calls).max().unwrap_or(0);
        TURN_CYCLES
            + SPREAD_CYCLES * u32::from(self.turns > 1)
            + SWAP_CYCLES * self.analysis.needs.zero_page.len() as u32
            + calls
    }

    /// The most that a call takes more while the game holds a voice.
    pub(crate) fn guard_cycles(&self) -> u32 {
        GUARD_CYCLES * self.performances().map(|it| it.most_voice_writes).max().unwrap_or(0)
    }
}

/// At the song's fastest tempo.
fn calls_in_frame(song: &Performance, machine: VideoStandard) -> f64 {
    let seconds = |cycles: f64, video: VideoStandard| cycles / f64::from(video.cycles_per_second());
    let frame = seconds(ChipRevision::from(machine).cycles_per_frame() as f64, machine);
    let calls = frame / seconds(song.shortest_period.into(), song.video);
    // An even tempo is worth half a percent.
    if (calls / calls.round() - 1.0).abs() < 0.005 { calls.round() } else { calls }
}
