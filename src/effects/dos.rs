//! The parts of a PC that the two DOS effects use. Registers keep their x86 names.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::vga;

/// The originals run as fast as the PC can. We use the rate of the most common displays.
pub(super) const FRAMES_PER_SECOND: f64 = 60.0;

/// Two of Wilhelm's stars can keep jumping over each other for ever, so a frame needs a limit.
pub(super) const MOST_STEPS_PER_FRAME: u32 = 1 << 20;

const SEGMENT_BYTES: usize = 1 << 16;

/// A 64 KiB segment over video memory. A non-zero byte is a star: its colour and its speed.
#[derive(Clone)]
pub(super) struct Segment(Box<[u8; SEGMENT_BYTES]>);

impl Segment {
    pub(super) fn bytes(&self) -> &[u8] {
        self.0.as_slice()
    }

    /// The bytes that the screen shows, if it starts at this address.
    pub(super) fn picture_from(&self, start: usize) -> &[u8] {
        &self.0[start..][..usize::from(vga::WIDTH) * usize::from(vga::HEIGHT)]
    }

    /// Counts the hidden stars too.
    pub(super) fn star_count(&self) -> usize {
        self.bytes().iter().filter(|&&byte| byte != 0).count()
    }
}

impl Index<u16> for Segment {
    type Output = u8;

    fn index(&self, address: u16) -> &u8 {
        &self.0[usize::from(address)]
    }
}

impl IndexMut<u16> for Segment {
    fn index_mut(&mut self, address: u16) -> &mut u8 {
        &mut self.0[usize::from(address)]
    }
}

impl fmt::Debug for Segment {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Segment({} stars)", self.star_count())
    }
}

/// The machine's state when a program starts. Both programs rely on it, to save bytes.
pub(super) struct Machine {
    pub(super) memory: Segment,
    pub(super) di: u16,
    pub(super) ah: u8,
    /// The auxiliary carry flag: the last sum or difference carried out of its low four bits.
    pub(super) af: bool,
    /// How AAA adds 1 to AH and 6 to AL, which depends on the CPU.
    pub(super) aaa_adjustment: fn(u16) -> u16,
}

impl Default for Machine {
    /// MS-DOS 3.2 or later on a 286 or later, where the 6 can carry into AH.
    fn default() -> Self {
        Self {
            memory: Segment(Box::new([0; SEGMENT_BYTES])),
            di: 0xfffe,
            ah: 0,
            af: false,
            aaa_adjustment: |ax| ax.wrapping_add(0x0106),
        }
    }
}

impl Machine {
    /// The AAA instruction, a one-byte way to turn any AL into a colour below 16.
    /// Returns AX and the carry flag.
    pub(super) fn aaa(&self, ax: u16) -> (u16, bool) {
        let carry = ax & 15 > 9 || self.af;
        let adjusted = if carry { (self.aaa_adjustment)(ax) } else { ax };
        (adjusted & 0xff0f, carry)
    }
}

/// Runs one frame: steps until the cursor has gone forwards past the end of the segment.
/// `step` is given the cursor and says how far to move it. Returns the number of steps.
pub(super) fn sweep(di: &mut u16, mut step: impl FnMut(u16) -> i32) -> u32 {
    // The cursor also moves backwards, even across address 0. So a wrap of DI does not always mean
    // that the frame has ended.
    let mut position = i32::from(*di);
    let mut steps = 0;
    while position < SEGMENT_BYTES as i32 && steps < MOST_STEPS_PER_FRAME {
        position += step(position as u16);
        steps += 1;
    }
    *di = position as u16;
    steps
}
