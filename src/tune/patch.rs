//! The instructions of a tune that must change, so that it can play beside the engine.

use super::start::{STAND_INS, TIMER};
use crate::c64::opcodes::{INSTRUCTIONS, Mode, Operation};

/// What takes the place of one instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Patch {
    /// So many NOPs. The instruction would take the interrupts, the video chip or the memory map.
    Skip(usize),
    /// An RTS. The instruction begins to end an interrupt.
    Return,
    /// The same instruction, on the stand-in for this address.
    StandIn(u16),
}

/// One instruction, as the processor is about to run it.
#[derive(Clone, Copy)]
pub(super) struct Instruction {
    pub(super) operation: Operation,
    mode: Mode,
    /// For a mode in the zero page, this has only one byte.
    pub(super) operand: u16,
}

impl Instruction {
    #[inline]
    pub(super) fn at(ram: &[u8; 0x10000], pc: u16) -> Self {
        let byte = |offset: u16| ram[usize::from(pc.wrapping_add(offset))];
        let (operation, mode) = INSTRUCTIONS[usize::from(byte(0))];
        let high = if mode == Mode::ZeroPage { 0 } else { byte(2) };
        Self { operation, mode, operand: u16::from_le_bytes([byte(1), high]) }
    }

    /// Whether its operand is a whole address, with or without an index.
    pub(super) fn is_absolute(self) -> bool {
        matches!(self.mode, Mode::Absolute | Mode::AbsoluteX | Mode::AbsoluteY)
    }

    #[inline]
    pub(super) fn patch(self) -> Option<Patch> {
        use Operation::*;
        let writes = matches!(self.operation, Sta | Stx | Sty | Asl | Lsr | Rol | Ror | Dec | Inc);
        match (self.mode, self.operand) {
            _ if matches!(self.operation, Cli | Sei) => Some(Patch::Skip(1)),
            (Mode::ZeroPage, 0 | 1) if writes => Some(Patch::Skip(2)),
            // A tune may read the running timer for a random number.
            (_, address) if TIMER.contains(&address) => {
                (writes && self.is_absolute()).then_some(Patch::StandIn(address))
            }
            (Mode::Absolute, address) if STAND_INS.contains(&address) => {
                Some(Patch::StandIn(address))
            }
            (Mode::Absolute, 0 | 1 | 0xd000..0xd400 | 0xdd00..0xde00 | 0xfffa..) if writes => {
                Some(Patch::Skip(3))
            }
            _ => None,
        }
    }
}
