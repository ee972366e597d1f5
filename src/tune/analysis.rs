//! What a tune's header does not say, learned by running each of its songs.

use std::collections::{BTreeMap, BTreeSet};

use super::fault::TuneFault;
use super::header::File;
use super::patch::Patch;
use super::player::{Player, STACK};
use crate::c64::{Uses, VideoStandard};

/// Each song is run for this long, unless it uses up its share of [`MAX_CYCLES`] first.
const SECONDS: u64 = 300;
/// For the play calls of all songs together.
const MAX_CYCLES: u64 = 100_000_000;
/// A shorter call counts as this long, since it takes us about as much time.
const MIN_CALL_CYCLES: u64 = 100;
/// From here on lie the video chip's memory and the engine's tables. A tune may still set the
/// processor's vectors, since those writes get a patch.
const RESERVED: std::ops::Range<u16> = 0xd000..0xfffa;

/// What a program must know to play a tune with the ROMs switched off.
#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    /// The bytes to load, without their patches.
    pub(crate) code: Vec<u8>,
    /// The subroutine that starts a song. It takes the song in A, counted from 0.
    pub(crate) init: u16,
    /// At least one of them plays.
    pub(crate) songs: Vec<Result<Song, TuneFault>>,
    /// What the songs that play have used.
    pub(crate) needs: Needs,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Needs {
    /// By the address of the instruction.
    pub(crate) patches: BTreeMap<u16, Patch>,
    /// What the tune reads or writes, from `$02` on.
    pub(crate) zero_page: BTreeSet<u8>,
    /// The RAM that it writes, apart from itself, the zero page and its calls' stack.
    pub(crate) outside_ram: BTreeSet<u16>,
    /// The addresses of the instructions that write to a voice while a song plays.
    pub(crate) voice_writers: BTreeSet<u16>,
    /// Whether it also writes to a voice through a pointer, or by code that it moves or changes.
    pub(crate) has_hidden_writer: bool,
    /// With one SID, most of the addresses of a second one reach the first.
    pub(crate) has_second_sid: bool,
    changed_code: BTreeSet<u16>,
}

/// A song on a PAL machine, and on an NTSC machine.
pub(crate) type Song = [Performance; 2];

/// One song, as it plays on one machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Performance {
    /// The machine that the song takes itself to be on. Its cycles are those of the periods.
    pub(crate) video: VideoStandard,
    /// The subroutine to call at the song's rate.
    pub(crate) play: u16,
    pub(crate) has_timer: bool,
    /// The cycles from the first call to the second.
    pub(crate) first_period: u32,
    /// The least of those while the song sounds.
    pub(crate) shortest_period: u32,
    pub(crate) changes_tempo: bool,
    pub(crate) init_cycles: u32,
    pub(crate) slowest_play: u32,
    pub(crate) most_voice_writes: u32,
}

impl Analysis {
    /// Fails only if no song can play.
    pub(super) fn of(file: &File) -> Result<Self, TuneFault> {
        if file.is_basic {
            return Err(TuneFault::Basic);
        }
        let mut needs = Needs::default();
        let songs = Vec::from_iter((0..file.songs).map(|number| {
            let mut with_song = needs.clone();
            with_song.run_song(file, number).inspect(|_| needs = with_song)
        }));
        if let Some(&Err(fault)) = songs.first().filter(|_| songs.iter().all(Result::is_err)) {
            return Err(fault);
        }
        // With no header, only its notes show that a file is a tune.
        if file.is_raw && songs.iter().flatten().flatten().all(|it| it.most_voice_writes == 0) {
            return Err(TuneFault::RawAndSilent);
        }
        needs.drop_false_finds(file);
        Ok(Self { code: file.code.clone(), init: file.init, songs, needs })
    }

    /// Every song that plays, on this machine.
    pub(crate) fn performances(
        &self,
        machine: VideoStandard,
    ) -> impl Iterator<Item = &Performance> {
        self.songs.iter().flatten().map(move |song| &song[machine as usize])
    }
}

impl Needs {
    /// A SID player gives a tune the machine that its header names. Only a tune that is made for both
    /// machines, and that asks which one it is on, is told the truth.
    fn run_song(&mut self, file: &File, song: u16) -> Result<Song, TuneFault> {
        let first = self.perform(file, song, file.video.unwrap_or(VideoStandard::Pal))?;
        let adapts = file.is_for_both && self.has_stand_in(VideoStandard::KERNAL_FLAG);
        Ok([first, if adapts { self.perform(file, song, VideoStandard::Ntsc)? } else { first }])
    }

    fn perform(
        &mut self,
        file: &File,
        song: u16,
        video: VideoStandard,
    ) -> Result<Performance, TuneFault> {
        let mut player = Player::new(file, song, video);
        let init_cycles = player.init()?.cycles;
        self.note_uses(file, &mut player)?;

        let (play, has_timer, first_period) =
            (player.play_address()?, player.has_timer(), player.period());
        let (mut shortest_period, mut changes_tempo) = (u32::MAX, false);
        let (mut slowest_play, mut most_voice_writes) = (0, 0);
        let mut cycles_left = MAX_CYCLES / u64::from(file.songs);
        let mut time_left = SECONDS * u64::from(video.cycles_per_second());
        while time_left > 0 && cycles_left > 0 {
            let call = player.play(play)?;
            slowest_play = call.cycles.max(slowest_play);
            most_voice_writes = call.voice_writes.max(most_voice_writes);
            let period = player.period();
            changes_tempo |= period != first_period;
            // The silence after a song's end does not count.
            if call.voice_writes > 0 || shortest_period == u32::MAX {
                shortest_period = period.min(shortest_period);
            }
            cycles_left = cycles_left.saturating_sub(u64::from(call.cycles).max(MIN_CALL_CYCLES));
            time_left = time_left.saturating_sub(period.into());
        }
        self.note_uses(file, &mut player)?;
        self.patches.append(&mut player.patches);
        self.voice_writers.append(&mut player.voice_writers);
        self.has_hidden_writer |= player.has_hidden_writer;
        Ok(Performance {
            video,
            play,
            has_timer,
            first_period,
            shortest_period,
            changes_tempo,
            init_cycles,
            slowest_play,
            most_voice_writes,
        })
    }

    /// Sorts what the player has used since the last time.
    fn note_uses(&mut self, file: &File, player: &mut Player) -> Result<(), TuneFault> {
        for (address, uses) in player.take_uses() {
            match address {
                0..2 => {}
                2..0x100 => _ = self.zero_page.insert(address as u8),
                _ if !uses.contains(Uses::RAM_WRITTEN) || STACK.contains(&address) => {}
                _ if file.addresses().contains(&address) => _ = self.changed_code.insert(address),
                _ if RESERVED.contains(&address) => return Err(TuneFault::WritesTooHigh(address)),
                _ if address < RESERVED.start => _ = self.outside_ram.insert(address),
                _ => {}
            }
            self.has_second_sid |=
                uses.contains(Uses::IO_WRITTEN) && matches!(address, 0xd420..0xd800 | 0xde00..);
            if uses == Uses::RAM_READ && player.expects_rom(address) {
                return Err(TuneFault::ReadsRom(address));
            }
        }
        if player.has_nmi() { Err(TuneFault::UsesNmi) } else { Ok(()) }
    }

    /// Drops what looked right for a part of the run, and is not for all of it.
    fn drop_false_finds(&mut self, file: &File) {
        let flag = VideoStandard::KERNAL_FLAG;
        if self.outside_ram.contains(&flag) || file.addresses().contains(&flag) {
            self.patches.retain(|_, &mut patch| patch != Patch::StandIn(flag));
        }
        let is_changed =
            |&at: &u16| self.changed_code.range(at..=at.saturating_add(2)).next().is_some();
        self.has_hidden_writer |= self.voice_writers.iter().any(is_changed);
        self.voice_writers.retain(|address| !is_changed(address));
    }

    pub(crate) fn has_stand_in(&self, address: u16) -> bool {
        self.patches.values().any(|&patch| patch == Patch::StandIn(address))
    }
}
