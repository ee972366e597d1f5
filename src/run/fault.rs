//! Writes by a game that harm the engine.

use std::fmt;

use super::landmarks::Landmarks;
use crate::c64::Written;
use crate::scroller::{BANK, BLANK_SPRITE, Buffer, CHARSET};

/// The first of the engine's own variables, and the first byte of the zero page after them.
const VARIABLES: u16 = 0x0f;
const FREE_ZERO_PAGE: u16 = 0xb0;
/// The interface has this many bytes from `sprite_x_low` on: see `memory.asm`.
const INTERFACE_BYTES: u16 = 0x80;
const NMI_VECTOR: u16 = 0xfffa;
const IRQ_VECTOR: u16 = 0xfffe;

/// A game or its music has written to memory or a register that the engine owns. It displays as one
/// line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The first frame in which that happened.
    pub frame: u64,
    /// The address that was written to.
    pub address: u16,
    /// What the address belongs to, such as "the engine's variables".
    pub owner: &'static str,
    /// The address of the instruction.
    pub instruction: u16,
    /// The label at or before the instruction, if labels were given.
    pub label: Option<String>,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { frame, address, owner, instruction, label } = self;
        let label = label.as_ref().map(|label| format!(" ({label})")).unwrap_or_default();
        write!(out, "in frame {frame}, the instruction at ${instruction:04x}{label} wrote to ")?;
        write!(out, "${address:04x}, which belongs to {owner}")
    }
}

/// The address and its owner, if the instruction at `pc` may not write there. The engine owns the
/// interrupt and its timer only after it `has_begun` its first frame.
pub(super) fn owner(
    written: Written,
    pc: u16,
    it: &Landmarks,
    has_begun: bool,
) -> Option<(u16, &'static str)> {
    const INTERRUPT: &str = "the engine's raster interrupt";
    let (address, owner) = match written {
        Written::Ram(address @ IRQ_VECTOR..) => (address, has_begun.then_some(INTERRUPT)?),
        Written::Ram(address) => (address, memory_owner(address, pc, it)?),
        Written::Io(address, value) if has_begun => {
            let timer = it.split_timer;
            let is_timer =
                address & !1 == timer || address == (timer & 0xff00) + 14 + (timer >> 1 & 1);
            let takes_interrupt = match address {
                0xd011 => value >= 0x80,
                0xd012 | 0xd01a => true,
                0xdc0d => value > 0x80,
                _ => false,
            };
            let timer = is_timer.then_some("the timer of the engine's split");
            (address, timer.or(takes_interrupt.then_some(INTERRUPT))?)
        }
        _ => return None,
    };
    Some((address, owner))
}

fn memory_owner(address: u16, pc: u16, it: &Landmarks) -> Option<&'static str> {
    let is_in = |start: u16, length: u16| address.wrapping_sub(start) < length;
    let is_sprites =
        is_in(it.sprites.y, it.sprites.count.into()) || is_in(it.sprites.x_low, INTERFACE_BYTES);
    Some(match address {
        _ if is_sprites || is_in(NMI_VECTOR, 2) => return None,
        VARIABLES..FREE_ZERO_PAGE if !it.tune.contains(&pc) => "the engine's variables",
        _ if it.engine.contains(&address) => "the engine's code",
        _ if is_in(BANK + BLANK_SPRITE, 63) => "the engine's blank sprite",
        _ if is_in(Buffer::A.address(), 0x400) || is_in(Buffer::B.address(), 0x400) => {
            "the engine's screen buffers"
        }
        _ if is_in(BANK + CHARSET, 0x800) => "the level's charset",
        _ if address >= BANK + CHARSET => "the engine's tables",
        _ => return None,
    })
}
