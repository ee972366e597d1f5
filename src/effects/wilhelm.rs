//! "Tiny Parallax Starfield" by Matthew Wilhelm with Adam Letts (DOS, 24 bytes, 1996).
//!
//! There is no list of stars. A cursor scans video memory and moves each byte left by its own value.

use std::mem;

use super::dos::{self, Machine, Segment};
use super::random;

/// Fewer stars than this no longer look like a field, unless there were few from the start.
const SPARSE: usize = 40;

#[derive(Clone, Debug)]
pub(super) struct Wilhelm {
    pub(super) memory: Segment,
    pub(super) di: u16,
    stars_at_start: usize,
}

impl Wilhelm {
    pub(super) fn new(seed: u32, rounds: u16) -> Self {
        Self::set_up(Machine::default(), random::bytes(seed), rounds)
    }

    /// Scatters the stars. `timer` gives the readings of port 40h, with zeros beyond its end.
    pub(super) fn set_up(
        mut machine: Machine,
        mut timer: impl Iterator<Item = u8>,
        rounds: u16,
    ) -> Self {
        for _ in 0..rounds {
            let reading = timer.next().unwrap_or(0);
            let (ax, carry) = machine.aaa(u16::from_le_bytes([reading, machine.ah]));
            let [colour, ah] = ax.to_le_bytes();
            // AH is never cleared. It keeps growing, which spreads the stars over the screen.
            machine.ah = ah;
            // SBB DI, AX and then STOSB.
            machine.af = machine.di & 15 < (ax & 15) + u16::from(carry);
            let address = machine.di.wrapping_sub(ax).wrapping_sub(carry.into());
            machine.memory[address] = colour;
            machine.di = address.wrapping_add(1);
        }
        Self { stars_at_start: machine.memory.star_count(), memory: machine.memory, di: machine.di }
    }

    /// Runs one frame, and returns the number of steps that it took.
    pub(super) fn sweep(&mut self) -> u32 {
        let memory = &mut self.memory;
        dos::sweep(&mut self.di, |di| {
            let speed = mem::take(&mut memory[di]);
            // A star that was already there is overwritten.
            memory[di.wrapping_sub(speed.into())] = speed;
            // The scan goes on from the star's new place. So a star that it has passed is moved
            // again, and seems to jump.
            1 - i32::from(speed)
        })
    }

    pub(super) fn picture(&self) -> &[u8] {
        self.memory.picture_from(0)
    }

    pub(super) fn has_thinned_out(&self) -> bool {
        self.memory.star_count() < SPARSE.min(self.stars_at_start / 4)
    }
}
