//! Calls one song's routines on a bare 6502, as a SID player would.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::fault::TuneFault;
use super::header::File;
use super::patch::{Instruction, Patch};
use super::start::{self, RAISED, RASTER_FLAGS, TIMER, TIMER_FLAGS};
use crate::c64::opcodes::Operation;
use crate::c64::{BareMachine, ChipRevision, Uses, VideoStandard};

/// The part of the stack that calls may use. What a tune keeps below it counts as its own RAM.
pub(super) const STACK: Range<u16> = 0x01c0..0x0200;
/// A routine returns to here.
const RETURN: u16 = 0x0000;
const STACK_IN_A_ROUTINE: u8 = 0xfd;
/// About two seconds.
const MAX_CALL_CYCLES: u64 = 2_000_000;

const IRQ_VECTORS: [usize; 2] = [0xfffe, 0x0314];
const VIC_INTERRUPTS: u16 = 0xd01a;
const CIA_2_INTERRUPTS: u16 = 0xdd0d;

const RTS: u8 = 0x60;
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
    /// By the address of the instruction.
    pub(super) patches: BTreeMap<u16, Patch>,
    /// The addresses of the play routine's instructions that write to a voice, and that the engine
    /// can guard.
    pub(super) voice_writers: BTreeSet<u16>,
    /// Whether another instruction of the play routine has written to a voice.
    pub(super) has_hidden_writer: bool,
    /// Whether the last call has set the timer by an instruction that gets a patch.
    has_set_timer: bool,
}

/// What one call of a routine took.
#[derive(Clone, Copy)]
pub(super) struct Call {
    /// With the RTS and no JSR.
    pub(super) cycles: u32,
    pub(super) voice_writes: u32,
}

impl<'a> Player<'a> {
    pub(super) fn new(file: &'a File, song: u16, video: VideoStandard) -> Self {
        let (mut machine, mut is_filled) = (BareMachine::new(), vec![false; 0x10000]);
        start::before_init(video)
            .into_iter()
            .for_each(|(address, byte)| *machine.byte(address) = byte);
        machine.ram()[file.load.into()..][..file.code.len()].copy_from_slice(&file.code);
        is_filled[file.load.into()..][..file.code.len()].fill(true);
        let (patches, voice_writers, has_hidden_writer, has_set_timer) = Default::default();
        Self {
            file,
            song,
            video,
            machine,
            is_filled,
            patches,
            voice_writers,
            has_hidden_writer,
            has_set_timer,
        }
    }

    pub(super) fn init(&mut self) -> Result<Call, TuneFault> {
        self.call(self.file.init, self.song as u8, false)
    }

    /// The header's play address, or else the handler that init has installed.
    pub(super) fn play_address(&mut self) -> Result<u16, TuneFault> {
        let ram = self.machine.ram();
        let handlers = IRQ_VECTORS.map(|at| u16::from_le_bytes([ram[at], ram[at + 1]]));
        let handler = handlers.into_iter().find(|&handler| handler != 0);
        self.file.play.or(handler).ok_or(TuneFault::NoHandler)
    }

    pub(super) fn play(&mut self, address: u16) -> Result<Call, TuneFault> {
        let (has_timer, period) = (self.has_timer(), self.period());
        *self.machine.byte(RASTER_FLAGS) = if has_timer { 0 } else { RAISED };
        *self.machine.byte(TIMER_FLAGS) = if has_timer { RAISED } else { 0 };
        self.has_set_timer = false;
        let call = self.call(address, 0, true)?;
        // Handlers that take turns cannot be called as one routine.
        if self.play_address()? != address || self.has_timer() != has_timer {
            return Err(TuneFault::NoHandler);
        }
        if self.period() == period || self.has_set_timer {
            Ok(call)
        } else {
            Err(TuneFault::HidesTempo)
        }
    }

    /// Whether a timer calls the song, and not the beam.
    pub(super) fn has_timer(&mut self) -> bool {
        match self.file.play {
            Some(_) => self.file.has_timer(self.song),
            None => *self.machine.byte(VIC_INTERRUPTS) & 1 == 0,
        }
    }

    /// The cycles from one call to the next.
    pub(super) fn period(&mut self) -> u32 {
        let latch = u16::from_le_bytes(TIMER.map(|register| *self.machine.byte(register)));
        let frame = ChipRevision::from(self.video).cycles_per_frame() as u32;
        if self.has_timer() { u32::from(latch) + 1 } else { frame }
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

    pub(super) fn has_nmi(&mut self) -> bool {
        *self.machine.byte(CIA_2_INTERRUPTS) > 0x80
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

    fn call(&mut self, address: u16, a: u8, is_play: bool) -> Result<Call, TuneFault> {
        let (start, first_write) = (self.machine.cycles(), self.machine.voice_writes());
        self.machine.ram()[0x1fe..0x200].copy_from_slice(&RETURN.wrapping_sub(1).to_le_bytes());
        let registers = self.machine.registers();
        (registers.pc, registers.sp, registers.a) = (address, STACK_IN_A_ROUTINE, a);
        (registers.irq_disabled, registers.decimal) = (true, false);
        loop {
            let (registers, cycles) = (*self.machine.registers(), self.machine.cycles() - start);
            let pc = registers.pc;
            if cycles > MAX_CALL_CYCLES {
                return Err(TuneFault::NeverReturns(address));
            }
            let is_written = self.machine.uses()[usize::from(pc)].contains(Uses::RAM_WRITTEN);
            if !self.is_filled[usize::from(pc)] && !is_written {
                let voice_writes = (self.machine.voice_writes() - first_write) as u32;
                return match pc {
                    RETURN if registers.sp == STACK_IN_A_ROUTINE + 2 => {
                        Ok(Call { cycles: cycles as u32, voice_writes })
                    }
                    _ if self.expects_rom(pc) => Err(TuneFault::CallsRom(pc)),
                    _ => Err(TuneFault::LeavesItself(pc)),
                };
            }
            self.step(pc, is_play, registers.sp == STACK_IN_A_ROUTINE)?;
        }
    }

    /// Runs one instruction, and notes what the engine must do about it.
    #[inline]
    fn step(&mut self, pc: u16, is_play: bool, is_outermost: bool) -> Result<(), TuneFault> {
        let (instruction, writes) =
            (Instruction::at(self.machine.ram(), pc), self.machine.voice_writes());
        if is_play && is_outermost && self.ends_interrupt(instruction) && self.is_as_loaded(pc, 1) {
            self.patches.insert(pc, Patch::Return);
            self.machine.ram()[usize::from(pc)] = RTS;
        } else if let Some(patch) = instruction.patch() {
            let length = if let Patch::Skip(length) = patch { length } else { 3 };
            if self.is_as_loaded(pc, length) {
                self.patches.insert(pc, patch);
                self.has_set_timer |= TIMER.contains(&instruction.operand);
            }
        }
        self.machine.step().map_err(|cause| TuneFault::Stops { address: pc, cause })?;
        if is_play && self.machine.voice_writes() > writes {
            if instruction.is_absolute() && self.is_as_loaded(pc, 3) {
                self.voice_writers.insert(pc);
            } else {
                self.has_hidden_writer = true;
            }
        }
        Ok(())
    }

    /// A patch changes the file, so it reaches only code that the tune has not moved or changed.
    fn is_as_loaded(&mut self, address: u16, length: usize) -> bool {
        let in_file = self.file.code.get(usize::from(address.wrapping_sub(self.file.load))..);
        let bytes = in_file.and_then(|code| code.get(..length));
        bytes.is_some_and(|bytes| self.machine.ram()[address.into()..].starts_with(bytes))
    }

    /// A handler ends with an RTI, or by a jump to the KERNAL, or it first pulls the registers that
    /// the KERNAL has pushed.
    fn ends_interrupt(&self, Instruction { operation, operand, .. }: Instruction) -> bool {
        match operation {
            Operation::Rti => true,
            Operation::Pla => self.file.play.is_none(),
            Operation::Jmp => KERNAL_EXITS.contains(&operand) && self.expects_rom(operand),
            _ => false,
        }
    }
}
