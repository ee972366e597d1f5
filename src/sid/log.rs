//! What a program has written to the chip. It is small, so that a snapshot can hold it.

use std::collections::VecDeque;
use std::ops::Range;

use super::{CONTROL, Control, REGISTERS, VOICE_REGISTERS, VOICES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Write {
    pub(crate) cycle: u64,
    /// From 0 for `$d400`.
    pub(crate) register: u8,
    pub(crate) value: u8,
}

/// Enough to start the chip in the middle of a tune.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct State {
    pub(super) registers: [u8; REGISTERS],
    /// The cycles in which each voice's gate was last open. The end is `u64::MAX` until it closes.
    pub(super) notes: [Range<u64>; VOICES],
}

impl State {
    fn apply(&mut self, Write { cycle, register, value }: Write) {
        let register = usize::from(register);
        let before = std::mem::replace(&mut self.registers[register], value);
        let has_gate = |bits| Control::from_bits_retain(bits).contains(Control::GATE);
        if let Some(note) = self.notes.get_mut(register / VOICE_REGISTERS)
            && register % VOICE_REGISTERS == CONTROL
            && has_gate(before) != has_gate(value)
        {
            *note = if has_gate(value) { cycle..u64::MAX } else { note.start..cycle };
        }
    }
}

/// The latest writes, and what those before them have left.
#[derive(Clone, Default)]
pub(crate) struct Log {
    earlier: State,
    latest: VecDeque<Write>,
    has_sound: bool,
}

impl Log {
    /// A write is kept for at least this many cycles, which is more than two frames.
    const KEPT_CYCLES: u64 = 42_000;

    /// Writes must come in the order of their cycles.
    pub(crate) fn add(&mut self, write: Write) {
        if usize::from(write.register) >= REGISTERS {
            return;
        }
        self.has_sound |= write.value != 0;
        self.latest.push_back(write);
        while self.latest[0].cycle + Self::KEPT_CYCLES < write.cycle {
            self.latest.pop_front().into_iter().for_each(|old| self.earlier.apply(old));
        }
    }

    /// Whether anything but 0 has ever been written.
    pub(crate) fn has_sound(&self) -> bool {
        self.has_sound
    }

    /// The `cycles` must be within the last two frames.
    pub(crate) fn writes(&self, cycles: Range<u64>) -> impl Iterator<Item = Write> {
        self.latest.iter().copied().filter(move |write| cycles.contains(&write.cycle))
    }

    /// The `cycle` must be within the last two frames.
    pub(crate) fn state_before(&self, cycle: u64) -> State {
        let mut state = self.earlier.clone();
        self.writes(0..cycle).for_each(|write| state.apply(write));
        state
    }
}
