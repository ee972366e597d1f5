//! What a tune's header does not say, learned by running each of its songs.

use std::collections::BTreeSet;

use bitflags::bitflags;

use super::header::File;
use super::player::{Player, STACK};
use crate::c64::{Cause, Uses};

/// Each song is run for this long, unless it uses up its share of [`MAX_CYCLES`] first.
const SECONDS: f64 = 300.0;
/// For the play calls of all songs together.
const MAX_CYCLES: u64 = 100_000_000;
/// A shorter call counts as this long, since it takes us about as much time.
const MIN_CALL_CYCLES: u64 = 100;

/// What a program must know to play a tune with the ROMs switched off.
#[derive(Debug, Default)]
pub(crate) struct Analysis {
    /// The bytes to load. They are the file's, but an interrupt handler ends in RTS here.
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
    pub(crate) init_touches: Touches,
    pub(crate) play_touches: Touches,
}

/// Cycles include the RTS and no JSR.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Song {
    /// The mean, if the song changes its timer as it plays.
    pub(crate) calls_per_second: f64,
    pub(crate) changes_rate: bool,
    pub(crate) init_cycles: u32,
    pub(crate) slowest_play: u32,
}

bitflags! {
    /// What a routine does to the machine, besides using memory and the first SID.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Touches: u8 {
        /// It reads or writes `$dc04`, `$dc05` or `$dc0e`.
        const TIMER_A = 1;
        /// It reads or writes any other register of either CIA.
        const OTHER_CIA = 2;
        /// It writes to the VIC-II or to colour RAM.
        const VIC = 4;
        /// It writes `$00` or `$01`.
        const PORT = 8;
        /// It writes to an address at which a second SID may be. With one SID, most of those
        /// addresses reach the first.
        const SECOND_SID = 16;
        /// It lets interrupts in.
        const CLI = 32;
    }
}

/// Why a tune cannot play in a game. It reads well after "the tune".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TuneFault {
    #[error("is a BASIC program")]
    Basic,
    #[error("calls the ROM at ${0:04x}")]
    CallsRom(u16),
    #[error("reads the ROM at ${0:04x}")]
    ReadsRom(u16),
    /// A BRK, or an opcode that jams or is unstable.
    #[error("stops at ${address:04x}, where it {cause}")]
    Stops { address: u16, cause: Cause },
    #[error("runs code at ${0:04x}, where the file has none")]
    LeavesItself(u16),
    #[error("never returns from its routine at ${0:04x}")]
    NeverReturns(u16),
    #[error("has no play address, and installs no single interrupt handler in its place")]
    NoHandler,
    #[error("takes interrupts from CIA 2, as tunes with samples do")]
    UsesNmi,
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

    pub(crate) fn slowest_play(&self) -> u32 {
        self.songs.iter().map(|song| song.slowest_play).max().unwrap_or(0)
    }

    fn run_song(&mut self, file: &File, song: u16) -> Result<Song, TuneFault> {
        let mut player = Player::new(file, song);
        let init_cycles = player.init()?;
        let touches = self.note_uses(file, &mut player)?;
        self.init_touches |= touches;

        let play = player.play_address()?;
        if song > 0 && play != self.play {
            return Err(TuneFault::NoHandler);
        }
        self.play = play;
        let mut cycles_left = MAX_CYCLES / u64::from(file.songs);
        let (mut calls, mut seconds) = (0.0, 0.0);
        let mut result = Song { init_cycles, ..Song::default() };
        let mut last_period = None;
        while seconds < SECONDS && cycles_left > 0 {
            let io_writes = player.io_writes();
            let cycles = player.play(play, &mut self.code)?;
            result.slowest_play = result.slowest_play.max(cycles);
            cycles_left = cycles_left.saturating_sub(u64::from(cycles).max(MIN_CALL_CYCLES));
            let period = player.seconds_to_next_call();
            (calls, seconds) = (calls + 1.0, seconds + period);
            // The silence after a song's end does not count.
            if player.io_writes() > io_writes || last_period.is_none() {
                result.calls_per_second = calls / seconds;
                result.changes_rate |= last_period.replace(period).is_some_and(|it| it != period);
            }
        }
        let touches = self.note_uses(file, &mut player)?;
        self.play_touches |= touches;
        Ok(result)
    }

    /// Sorts what the player has used since the last time.
    fn note_uses(&mut self, file: &File, player: &mut Player) -> Result<Touches, TuneFault> {
        let mut touches = Touches::empty();
        touches.set(Touches::CLI, player.take_cli());
        for (address, uses) in player.take_uses() {
            let is_written = uses.contains(Uses::RAM_WRITTEN);
            match address {
                0..2 if is_written => touches |= Touches::PORT,
                2..0x100 => _ = self.zero_page.insert(address as u8),
                _ if STACK.contains(&address) || file.addresses().contains(&address) => {}
                _ if is_written => _ = self.outside_ram.insert(address),
                _ => {}
            }
            if uses.intersects(Uses::IO_READ | Uses::IO_WRITTEN) {
                touches |= Touches::of_register(address, uses.contains(Uses::IO_WRITTEN));
            }
            if uses == Uses::RAM_READ && player.expects_rom(address) {
                return Err(TuneFault::ReadsRom(address));
            }
        }
        if player.has_nmi() { Err(TuneFault::UsesNmi) } else { Ok(touches) }
    }
}

impl Touches {
    fn of_register(address: u16, is_written: bool) -> Self {
        match address {
            0xdc00..0xdd00 if matches!(address % 16, 0x4 | 0x5 | 0xe) => Self::TIMER_A,
            0xdc00..0xde00 => Self::OTHER_CIA,
            0xd000..0xd400 | 0xd800..0xdc00 if is_written => Self::VIC,
            0xd420..0xd800 | 0xde00.. if is_written => Self::SECOND_SID,
            _ => Self::empty(),
        }
    }
}
