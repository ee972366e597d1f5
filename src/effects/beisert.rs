//! Niklas Beisert's reworking of Wilhelm's starfield (DOS, 20 bytes).
//!
//! One XCHG picks up a star and puts down the previous one, so no star is ever overwritten.

use std::mem;

use super::dos::{self, Machine, Segment};
use super::random;

/// The program uses segment 9FFFh, which it gets from DOS. That starts this many bytes below video
/// memory.
const PICTURE_START: usize = 16;

/// The program reads its own memory as random numbers. On a clean machine, only this many bytes are
/// not zero: the DOS header and the code.
const RANDOM_BYTES: usize = 272;

#[derive(Clone, Debug)]
pub(super) struct Beisert {
    pub(super) memory: Segment,
    pub(super) di: u16,
    /// The star that is being moved, or 0. It is kept from one frame to the next.
    pub(super) al: u8,
}

impl Beisert {
    pub(super) fn new(seed: u32, rounds: u16) -> Self {
        let stack = random::bytes(seed).take(RANDOM_BYTES);
        Self::set_up(Machine::default(), stack, rounds)
    }

    /// Scatters the stars. `stack` is what POP reads, with zeros beyond its end.
    pub(super) fn set_up(
        mut machine: Machine,
        mut stack: impl Iterator<Item = u8>,
        rounds: u16,
    ) -> Self {
        let mut al = 0;
        for _ in 0..rounds {
            let popped = [(); 2].map(|()| stack.next().unwrap_or(0));
            let (ax, _) = machine.aaa(u16::from_le_bytes(popped));
            let [colour, ah] = ax.to_le_bytes();
            // XCHG [DI], AL and then ADD DI, AX.
            al = mem::replace(&mut machine.memory[machine.di], colour);
            machine.af = (machine.di & 15) + u16::from(al & 15) > 15;
            machine.di = machine.di.wrapping_add(u16::from_le_bytes([al, ah]));
        }
        Self { memory: machine.memory, di: machine.di.wrapping_add(1), al }
    }

    /// Runs one frame, and returns the number of steps that it took.
    pub(super) fn sweep(&mut self) -> u32 {
        let Self { memory, di, al } = self;
        dos::sweep(di, |di| {
            // CBW is there to clear AH, but sets it to FFh after a byte of 80h or more.
            let pull_back = if *al >= 0x80 { 256 } else { 0 };
            // If a star was already here, it is picked up and moved next.
            mem::swap(al, &mut memory[di]);
            // Any star in between is skipped, and does not move in this frame.
            1 + i32::from(*al) - pull_back
        })
    }

    pub(super) fn picture(&self) -> &[u8] {
        self.memory.picture_from(PICTURE_START)
    }
}
