//! The whole computer, one instruction at a time.

use super::bus::{Bus, Written};
use super::cpu::Cpu;
use super::fetch::{Fetch, Memory};
use super::prg::{self, LoadError};
use super::registers::Registers;
use super::sprites::{Cycles, SpriteStart};
use super::stop::{Cause, Stop};
use super::video::ChipRevision;
use super::wait::KnownWaits;
use crate::sid;
use crate::vic::Frame;

/// Where BASIC's SYS leaves the stack pointer.
const STACK_AT_SYS: u8 = 0xf6;
/// One iteration of a wait loop is shorter than this, unless an interrupt came in it.
const MAX_ITERATION_CYCLES: u64 = 24;

/// A moment, or a length of time, on two clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Time {
    /// Cycles in which the processor ran.
    pub(crate) working: u64,
    /// The working cycles plus those that the VIC-II took.
    pub(crate) elapsed: u64,
}

impl std::ops::Sub for Time {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self { working: self.working - earlier.working, elapsed: self.elapsed - earlier.elapsed }
    }
}

/// A C64 with a program in it. A clone is a snapshot.
#[derive(Clone)]
pub(crate) struct Machine {
    pub(super) cpu: Cpu,
    /// The address of the last instruction that was begun.
    instruction: u16,
    /// The registers, the clock and the stolen cycles when a wait loop last began an iteration.
    last_iteration: (Registers, u64, u64),
    waits: KnownWaits,
}

impl Machine {
    /// The beam has drawn the whole [`Frame`] when this line starts.
    pub(crate) const PICTURE_DONE: u16 = 252;

    /// Loads a `.prg`, and sets the program counter to its SYS address.
    pub(crate) fn new(prg: &[u8], revision: impl Into<ChipRevision>) -> Result<Self, LoadError> {
        let mut bus = Bus::new(revision.into());
        let pc = prg::load(prg, &mut bus.ram)?;
        // An RTS from the program goes back to BASIC.
        bus.ram[0x101 + usize::from(STACK_AT_SYS)..][..2].copy_from_slice(&[0x46, 0xe1]);
        let registers = Registers { pc, sp: STACK_AT_SYS, ..Registers::default() };
        Ok(Self {
            cpu: Cpu { registers, bus, interrupt: None },
            instruction: pc,
            last_iteration: Default::default(),
            waits: KnownWaits::default(),
        })
    }

    /// Runs one instruction, or enters an interrupt. Returns the last byte that this stored.
    #[inline(always)]
    pub(crate) fn step(&mut self) -> Result<Option<Written>, Stop> {
        let pc = self.cpu.registers.pc;
        self.cpu.step();
        let Some(cause) = self.cpu.bus.fault else {
            self.instruction = pc;
            return Ok(self.cpu.bus.written.take());
        };
        Err(match cause {
            Cause::ReadsRom(address) if address == pc => {
                Stop { address: self.instruction, cause: Cause::CallsRom(pc) }
            }
            _ => Stop { address: pc, cause },
        })
    }

    /// Lets two cycles of work pass, as if there were one more NOP here.
    pub(crate) fn spend_two_cycles(&mut self) {
        self.cpu.spend_two_cycles();
    }

    /// Runs a step of a wait loop, which only reads memory and the raster line. If a whole
    /// iteration on one line has changed nothing, we skip ahead, but not past the elapsed time `end`.
    #[inline]
    pub(crate) fn step_in_wait(&mut self, end: u64) -> Result<(), Stop> {
        self.step()?;
        let Cpu { registers, bus, interrupt } = &mut self.cpu;
        if registers.pc < self.instruction {
            let (before, start, stolen) = self.last_iteration;
            let is_same = before == *registers && stolen == bus.stolen && interrupt.is_none();
            if is_same
                && start >= bus.beam.line_start + 2
                && bus.clock - start < MAX_ITERATION_CYCLES
            {
                let period = bus.clock - start;
                self.waits.skip_lines(*registers, bus, period, end);
            }
            self.last_iteration = (*registers, bus.clock, bus.stolen);
        }
        Ok(())
    }

    pub(crate) fn ram(&self) -> &[u8; 0x10000] {
        &self.cpu.bus.ram
    }

    pub(crate) fn ram_mut(&mut self) -> &mut [u8; 0x10000] {
        &mut self.cpu.bus.ram
    }

    /// How many pictures the beam has finished. The first is that of frame 0.
    pub(crate) fn pictures(&self) -> u64 {
        let before_end = u32::from(Self::PICTURE_DONE) * self.revision().cycles_per_line;
        self.now().elapsed.saturating_sub(before_end.into()) / self.revision().cycles_per_frame()
    }

    /// The hardware sprites that have started since line 0.
    pub(crate) fn sprite_starts(&self) -> &[SpriteStart] {
        &self.cpu.bus.beam.sprite_starts
    }

    /// What has been written to the SID, in elapsed time.
    pub(crate) fn sid(&self) -> &sid::Log {
        &self.cpu.bus.sid
    }

    /// Whether the next [`Self::step`] enters an interrupt.
    pub(crate) fn is_interrupted(&self) -> bool {
        self.cpu.interrupt.is_some()
    }

    pub(crate) fn registers(&self) -> &Registers {
        &self.cpu.registers
    }

    /// Closes these switches in port 2, in the bit order of `$dc00`.
    pub(crate) fn set_joystick(&mut self, pressed: u8) {
        self.cpu.bus.joystick = pressed;
    }

    /// Elapsed time counts from the start of line 0 in the frame before frame 0.
    #[inline]
    pub(crate) fn now(&self) -> Time {
        let elapsed = self.cpu.bus.clock - 1;
        Time { working: elapsed - self.cpu.bus.stolen, elapsed }
    }

    /// The raster line on which the next instruction is due.
    pub(crate) fn line(&self) -> u16 {
        self.revision().line_at(self.now().elapsed)
    }

    /// The elapsed time at which `line` next starts.
    pub(crate) fn next_start_of(&self, line: u16) -> u64 {
        let (now, frame) = (self.now().elapsed, self.revision().cycles_per_frame());
        let in_frame = u64::from(line) * u64::from(self.revision().cycles_per_line);
        now + frame - (now + frame - in_frame) % frame
    }

    /// When the program last read the joystick.
    pub(crate) fn joystick_used(&self) -> u64 {
        self.cpu.bus.joystick_used
    }

    /// When the program last read the raster line, or acknowledged a VIC-II interrupt.
    pub(crate) fn beam_used(&self) -> u64 {
        self.cpu.bus.beam_used
    }

    pub(crate) fn revision(&self) -> ChipRevision {
        self.cpu.bus.beam.revision
    }

    /// For each screen row, when the beam last fetched it.
    pub(crate) fn fetches(&self) -> &[Fetch] {
        &self.cpu.bus.beam.fetches
    }

    /// For each raster line, the cycles in which the VIC-II last asked for the bus. The processor
    /// may still have written in the first three.
    pub(crate) fn held_lines(&self) -> &[Cycles] {
        &self.cpu.bus.beam.held
    }

    /// Brings the chips up to now. Otherwise they are as the last instruction left them.
    pub(crate) fn catch_up(&mut self) {
        self.cpu.bus.catch_up();
    }

    /// Draws what `fetch` would find in memory now, unscrolled.
    pub(crate) fn draw_row(&self, row: usize, fetch: &Fetch, frame: &mut Frame) {
        let Bus { ram, colours, .. } = &self.cpu.bus;
        fetch.draw(row, Memory::around(fetch.screen, ram, colours), frame);
    }

    /// Switches drawing off, which is faster for a caller that needs only the timing.
    pub(crate) fn stop_drawing(&mut self) {
        self.cpu.bus.beam.picture = None;
    }

    /// Draws each line as the beam last passed it.
    pub(crate) fn draw(&self, frame: &mut Frame) {
        if let Some(picture) = &self.cpu.bus.beam.picture {
            frame.copy_from(picture);
        }
    }
}
