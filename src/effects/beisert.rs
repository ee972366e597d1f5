//! Niklas Beisert's reworking of Wilhelm's starfield (DOS, 20 bytes).
//!
//! One exchange both lifts a star and puts the last one down, so none is ever overwritten.

use std::mem;

use super::dos::{self, Machine, Segment};
use super::random;

/// The program borrows segment 9FFFh from DOS, which starts this far below video memory.
const PICTURE_START: usize = 16;

/// The program reads its own memory for randomness. On a clean machine only the start of it, where
/// the DOS header and the code lie, holds anything.
const RANDOM_BYTES: usize = 272;

#[derive(Clone, Debug)]
pub(super) struct Beisert {
    pub(super) memory: Segment,
    pub(super) di: u16,
    /// The star in transit, or 0. It is carried from one frame into the next.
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
            // A star that was already here is lifted in turn: the two swap.
            mem::swap(al, &mut memory[di]);
            // Any star in between is skipped, and stalls for this frame.
            1 + i32::from(*al) - pull_back
        })
    }

    pub(super) fn picture(&self) -> &[u8] {
        self.memory.picture_from(PICTURE_START)
    }
}
