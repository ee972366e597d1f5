//! What a tune's header does not say, learned by running each of its songs.

use std::collections::BTreeSet;

use super::fault::TuneFault;
use super::header::File;
use super::player::{Player, STACK};
use crate::c64::Uses;

/// Each song is run for this long, unless it uses up its share of [`MAX_CYCLES`] first.
const SECONDS: f64 = 300.0;
/// For the play calls of all songs together.
const MAX_CYCLES: u64 = 100_000_000;
/// A shorter call counts as this long, since it takes us about as much time.
const MIN_CALL_CYCLES: u64 = 100;

/// What a program must know to play a tune with the ROMs switched off.
#[derive(Clone, Debug, Default)]
pub(crate) struct Analysis {
    /// The bytes to load. They are the file's, but an interrupt handler ends in RTS here, and
    /// NOPs replace what would take the interrupts, the video chip or the memory map.
    pub(crate) code: Vec<u8>,
    /// The subroutine that starts a song. It takes the song in A, counted from 0.
    pub(crate) init: u16,
    /// The subroutine to call at the song's rate.
    pub(crate) play: u16,
    pub(crate) songs: Vec<Song>,
    /// What it reads or writes, from `$02` on.
    pub(crate) zero_page: BTreeSet<u8>,
    /// The RAM that it writes, apart from itself, the zero page and its calls' stack.
    pub(crate) outside_ram: BTreeSet<u16>,
    /// With one SID, most of the addresses of a second one reach the first.
    pub(crate) has_second_sid: bool,
}

/// Cycles include the RTS and no JSR.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Song {
    /// The mean, if the song changes its timer as it plays.
    pub(crate) calls_per_second: f64,
    pub(crate) init_cycles: u32,
    pub(crate) slowest_play: u32,
}

impl Analysis {
    pub(super) fn of(file: &File) -> Result<Self, TuneFault> {
        if file.is_basic {
            return Err(TuneFault::Basic);
        }
        let mut analysis = Self { code: file.code.clone(), init: file.init, ..Self::default() };
        for song in 0..file.songs {
            let song = analysis.run_song(file, song)?;
            analysis.songs.push(song);
        }
        Ok(analysis)
    }

    pub(crate) fn slowest_init(&self) -> u32 {
        self.songs.iter().map(|song| song.init_cycles).max().unwrap_or(0)
    }

    fn run_song(&mut self, file: &File, song: u16) -> Result<Song, TuneFault> {
        let mut player = Player::new(file, song);
        let init_cycles = player.init(&mut self.code)?;
        self.note_uses(file, &mut player)?;

        let play = player.play_address()?;
        if song > 0 && play != self.play {
            return Err(TuneFault::NoHandler);
        }
        self.play = play;
        let mut cycles_left = MAX_CYCLES / u64::from(file.songs);
        let (mut calls, mut seconds) = (0.0, 0.0);
        let mut result = Song { init_cycles, ..Song::default() };
        while seconds < SECONDS && cycles_left > 0 {
            let io_writes = player.io_writes();
            let cycles = player.play(play, &mut self.code)?;
            result.slowest_play = result.slowest_play.max(cycles);
            cycles_left = cycles_left.saturating_sub(u64::from(cycles).max(MIN_CALL_CYCLES));
            let period = player.seconds_to_next_call();
            (calls, seconds) = (calls + 1.0, seconds + period);
            // The silence after a song's end does not count.
            if player.io_writes() > io_writes || calls == 1.0 {
                result.calls_per_second = calls / seconds;
            }
        }
        self.note_uses(file, &mut player)?;
        Ok(result)
    }

    /// Sorts what the player has used since the last time.
    fn note_uses(&mut self, file: &File, player: &mut Player) -> Result<(), TuneFault> {
        for (address, uses) in player.take_uses() {
            let is_written = uses.contains(Uses::RAM_WRITTEN);
            match address {
                0..2 => {}
                2..0x100 => _ = self.zero_page.insert(address as u8),
                _ if STACK.contains(&address) || file.addresses().contains(&address) => {}
                _ if is_written => _ = self.outside_ram.insert(address),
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
}
