//! Calls one song's routines on a bare 6502, as a SID player would.

use std::ops::Range;

use super::fault::TuneFault;
use super::header::File;
use crate::c64::{BareMachine, ChipRevision, Uses, VideoStandard};

/// The part of the stack that calls may use. What a tune keeps below it counts as its own RAM.
pub(super) const STACK: Range<u16> = 0x01c0..0x0200;
/// A routine returns to here.
const RETURN: u16 = 0x0000;
/// About two seconds.
const MAX_CALL_CYCLES: u64 = 2_000_000;

/// The KERNAL sets this to 1 on PAL, and to 0 on NTSC.
const IS_PAL: usize = 0x02a6;
const IRQ_VECTORS: [usize; 2] = [0xfffe, 0x0314];
const VIC_INTERRUPTS: u16 = 0xd01a;
const TIMER_A: [u16; 2] = [0xdc04, 0xdc05];
const CIA_2_INTERRUPTS: u16 = 0xdd0d;

const JMP: u8 = 0x4c;
const RTI: u8 = 0x40;
const RTS: u8 = 0x60;
const NOP: u8 = 0xea;
const CLI: u8 = 0x58;
const SEI: u8 = 0x78;
/// STY, STA, STX, ASL, LSR, DEC and INC in the zero page. For an absolute address, each is 8 more.
const WRITES: [u8; 7] = [0x84, 0x85, 0x86, 0x06, 0x46, 0xc6, 0xe6];
/// Where a handler jumps to have the KERNAL end an interrupt.
const KERNAL_EXITS: [u16; 4] = [0xea31, 0xea7e, 0xea81, 0xfebc];

pub(super) struct Player<'a> {
    file: &'a File,
    /// Counted from 0.
    song: u16,
    video: VideoStandard,
    machine: BareMachine,
    /// For each address, whether the tune has loaded it, or had written it by [`Self::take_uses`].
    is_filled: Vec<bool>,
}

impl<'a> Player<'a> {
    pub(super) fn new(file: &'a File, song: u16) -> Self {
        let video = file.video.unwrap_or(VideoStandard::Pal);
        let (mut machine, mut is_filled) = (BareMachine::new(), vec![false; 0x10000]);
        machine.ram()[IS_PAL] = u8::from(video == VideoStandard::Pal);
        machine.ram()[file.load.into()..][..file.code.len()].copy_from_slice(&file.code);
        is_filled[file.load.into()..][..file.code.len()].fill(true);
        // The KERNAL has set the timer to 60 Hz.
        let latch = (video.cycles_per_second() / 60) as u16;
        for (register, byte) in TIMER_A.into_iter().zip(latch.to_le_bytes()) {
            *machine.io(register) = byte;
        }
        Self { file, song, video, machine, is_filled }
    }

    /// Gives the cycles that it took.
    pub(super) fn init(&mut self, code: &mut [u8]) -> Result<u32, TuneFault> {
        self.call(self.file.init, self.song as u8, code, false)
    }

    /// The header's play address, or else the handler that init has installed.
    pub(super) fn play_address(&mut self) -> Result<u16, TuneFault> {
        let ram = self.machine.ram();
        let handlers = IRQ_VECTORS.map(|at| u16::from_le_bytes([ram[at], ram[at + 1]]));
        let handler = handlers.into_iter().find(|&handler| handler != 0);
        self.file.play.or(handler).ok_or(TuneFault::NoHandler)
    }

    /// Gives the cycles that it took. Where the routine ends as an interrupt handler does, that
    /// instruction becomes an RTS in `code`.
    pub(super) fn play(&mut self, address: u16, code: &mut [u8]) -> Result<u32, TuneFault> {
        let cycles = self.call(address, 0, code, true)?;
        // Handlers that take turns cannot be called as one routine.
        if self.play_address()? == address { Ok(cycles) } else { Err(TuneFault::NoHandler) }
    }

    pub(super) fn seconds_to_next_call(&mut self) -> f64 {
        let has_timer = match self.file.play {
            Some(_) => self.file.has_timer(self.song),
            None => *self.machine.io(VIC_INTERRUPTS) & 1 == 0,
        };
        let latch = u16::from_le_bytes(TIMER_A.map(|register| *self.machine.io(register)));
        let frame = ChipRevision::from(self.video).cycles_per_frame();
        let cycles = if has_timer { u64::from(latch) + 1 } else { frame };
        cycles as f64 / f64::from(self.video.cycles_per_second())
    }

    /// The addresses that have been used since the last time.
    pub(super) fn take_uses(&mut self) -> Vec<(u16, Uses)> {
        let all = (0..=u16::MAX).zip(self.machine.uses().iter().copied());
        let used: Vec<_> = all.filter(|(_, uses)| !uses.is_empty()).collect();
        for &(address, uses) in &used {
            self.is_filled[usize::from(address)] |= uses.contains(Uses::RAM_WRITTEN);
        }
        self.machine.uses().fill(Uses::empty());
        used
    }

    pub(super) fn io_writes(&self) -> u64 {
        self.machine.io_writes()
    }

    pub(super) fn has_nmi(&mut self) -> bool {
        *self.machine.io(CIA_2_INTERRUPTS) > 0x80
    }

    /// Whether the tune has put nothing at an address at which a SID player would show it a ROM.
    /// A player switches a ROM off if the tune reaches as far as that.
    pub(super) fn expects_rom(&self, address: u16) -> bool {
        let rom = match address {
            0xa000..0xc000 => 0xa000,
            0xe000.. => 0xe000,
            _ => return false,
        };
        *self.file.addresses().end() < rom && !self.is_filled[usize::from(address)]
    }

    fn call(
        &mut self,
        address: u16,
        a: u8,
        code: &mut [u8],
        is_play: bool,
    ) -> Result<u32, TuneFault> {
        let (start, sp) = (self.machine.cycles(), 0xfd);
        self.machine.ram()[0x1fe..0x200].copy_from_slice(&RETURN.wrapping_sub(1).to_le_bytes());
        let registers = self.machine.registers();
        (registers.pc, registers.sp, registers.a) = (address, sp, a);
        (registers.irq_disabled, registers.decimal) = (true, false);
        loop {
            let (registers, cycles) = (*self.machine.registers(), self.machine.cycles() - start);
            let pc = registers.pc;
            if cycles > MAX_CALL_CYCLES {
                return Err(TuneFault::NeverReturns(address));
            }
            let is_written = self.machine.uses()[usize::from(pc)].contains(Uses::RAM_WRITTEN);
            if !self.is_filled[usize::from(pc)] && !is_written {
                return match pc {
                    RETURN if registers.sp == sp + 2 => Ok(cycles as u32),
                    _ if self.expects_rom(pc) => Err(TuneFault::CallsRom(pc)),
                    _ => Err(TuneFault::LeavesItself(pc)),
                };
            }
            let in_code =
                code.get_mut(usize::from(pc.wrapping_sub(self.file.load))..).unwrap_or_default();
            if is_play && registers.sp == sp && self.ends_interrupt(pc) && !in_code.is_empty() {
                (in_code[0], self.machine.ram()[usize::from(pc)]) = (RTS, RTS);
            }
            let harmful = harmful_bytes(&self.machine.ram()[pc.into()..]);
            in_code.iter_mut().take(harmful).for_each(|byte| *byte = NOP);
            self.machine.step().map_err(|cause| TuneFault::Stops { address: pc, cause })?;
        }
    }

    fn ends_interrupt(&mut self, pc: u16) -> bool {
        match self.machine.ram()[pc.into()..] {
            [RTI, ..] => true,
            [JMP, low, high, ..] => {
                let target = u16::from_le_bytes([low, high]);
                KERNAL_EXITS.contains(&target) && self.expects_rom(target)
            }
            _ => false,
        }
    }
}

/// The length of this instruction if it would disturb the engine, or else 0. The engine owns the
/// interrupts, the video chip and the memory map.
fn harmful_bytes(instruction: &[u8]) -> usize {
    match *instruction {
        [CLI | SEI, ..] => 1,
        [opcode, 0 | 1, ..] if WRITES.contains(&opcode) => 2,
        [opcode, low, high, ..] if WRITES.contains(&opcode.wrapping_sub(8)) => {
            let address = u16::from_le_bytes([low, high]);
            3 * usize::from(
                matches!(address, 0 | 1 | 0xd000..0xd400 | 0xdc0d | 0xdd00..0xde00 | 0xfffa..),
            )
        }
        _ => 0,
    }
}
