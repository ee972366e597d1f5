//! Skips through the engine's wait for a raster line, which is most of a frame.
//!
//! Such a loop only reads, and what it does depends only on the raster line. So we try one iteration
//! for each coming line, on a bus that has no beam. Then the real bus passes all those lines at once.

use super::access::Access;
use super::bus::Bus;
use super::cpu::Cpu;
use super::registers::Registers;
use super::stop::Cause;

const RASTER: u16 = 0xd012;
/// The last iteration may be stopped by a bad line and by sprites, so the skip ends this early.
const SPARE_LINES: u64 = 2;
/// The engine has three.
const MOST_WAITS: usize = 4;

/// A bus on which no time passes, with a raster line of our choice.
struct TrialBus<'a> {
    ram: &'a [u8; 0x10000],
    raster: u8,
    cycles: u64,
    /// The code has done something that a wait loop does not do.
    has_failed: bool,
}

/// For the last few wait loops: the address, and the raster lines on which it has gone on.
#[derive(Clone, Default)]
pub(super) struct KnownWaits(Vec<(u16, [bool; 256])>);

impl KnownWaits {
    /// The processor stands at the start of a wait loop, whose iterations take `period` cycles. This
    /// passes whole iterations, and stops before the loop ends, an interrupt comes or it is `end`.
    pub(super) fn skip_lines(
        &mut self,
        registers: Registers,
        bus: &mut Bus,
        period: u64,
        end: u64,
    ) {
        let (revision, end) = (bus.beam.revision, end.min(bus.next_interrupt()));
        let line_cycles = u64::from(revision.cycles_per_line);
        let spare = SPARE_LINES * line_cycles;
        if end <= bus.clock + spare {
            return;
        }
        let goes_on = |line: u8| try_iteration(registers, &bus.ram, line, period);
        let known = self.lines_of(registers.pc);
        let (mut line, mut line_start) = (bus.beam.line(), bus.beam.line_start);
        let mut last = line as u8;
        while line_start < end && (known[usize::from(line as u8)] || goes_on(line as u8)) {
            (last, known[usize::from(line as u8)]) = (line as u8, true);
            line = if line + 1 == revision.lines { 0 } else { line + 1 };
            line_start += line_cycles;
        }
        let end = line_start.min(end).saturating_sub(spare);
        if end <= bus.clock {
            return;
        }
        // The engine moves the end of a wait when it shows a screen.
        if !goes_on(last) {
            return known.fill(false);
        }
        bus.pass_iterations(period, end);
    }

    fn lines_of(&mut self, pc: u16) -> &mut [bool; 256] {
        let index = self.0.iter().position(|it| it.0 == pc).unwrap_or_else(|| {
            self.0.truncate(MOST_WAITS - 1);
            self.0.push((pc, [false; 256]));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }
}

/// Whether the loop is back at its start after `period` cycles on this raster line.
fn try_iteration(registers: Registers, ram: &[u8; 0x10000], raster: u8, period: u64) -> bool {
    let bus = TrialBus { ram, raster, cycles: 0, has_failed: false };
    let mut cpu = Cpu { registers, bus, interrupt: None };
    while cpu.bus.cycles < period {
        let (operation, mode) = cpu.decode();
        cpu.execute(operation, mode);
    }
    !cpu.bus.has_failed && cpu.bus.cycles == period && cpu.registers.pc == registers.pc
}

impl Access for TrialBus<'_> {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.cycles += 1;
        self.has_failed |= address >> 12 == RASTER >> 12 && address != RASTER;
        if address == RASTER { self.raster } else { self.ram[usize::from(address)] }
    }

    fn write(&mut self, _: u16, _: u8) {
        (self.cycles, self.has_failed) = (self.cycles + 1, true);
    }

    fn dummy_read(&mut self, address: u16) {
        self.read(address);
    }

    fn pass_read_cycle(&mut self) {
        self.cycles += 1;
    }

    fn clock(&self) -> u64 {
        self.cycles
    }

    fn final_vector(&mut self, vector: u16, _: bool) -> u16 {
        vector
    }

    fn fail(&mut self, _: Cause) {
        self.has_failed = true;
    }
}
