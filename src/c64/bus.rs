//! All that the processor can read and write, and the clock: each access is one cycle.

use std::ops::Range;

use super::access::{Access, NMI_VECTOR};
use super::beam::{self, Beam};
use super::cia::Cia;
use super::fetch::Memory;
use super::stop::Cause;
use super::video::{ChipRevision, VideoStandard};
use crate::sid;
use crate::vic::Colour;
use crate::vic::registers::CONTROL_1;

const BASIC: u16 = 0xa000;
const VIC: u16 = 0xd000;
const SID: u16 = 0xd400;
const SID_NOISE: u16 = 0xd41b;
const COLOUR_RAM: u16 = 0xd800;
const CIA_1: u16 = 0xdc00;
const CIA_2: u16 = 0xdd00;
const CARTRIDGE: u16 = 0xde00;
const KERNAL: u16 = 0xe000;

/// The KERNAL jumps through this vector on an interrupt. `KERNAL_IRQ` is its default handler.
const KERNAL_IRQ_VECTOR: usize = 0x0314;
const KERNAL_IRQ: [u8; 2] = [0x31, 0xea];

/// What the KERNAL and BASIC have written before a program starts. Timer A has just started, so a
/// program has one frame in which to switch its interrupt off.
#[rustfmt::skip]
const AFTER_RESET: [(u16, u8); 9] = [
    (0xdc00, 0x7f), (0xdc02, 0xff), (0xdc04, 0x25), (0xdc05, 0x40), (0xdc0d, 0x81), (0xdc0e, 0x11),
    (0xdd00, 0x97), (0xdd02, 0x3f), (0xdd0e, 0x08),
];

/// A byte that the processor has stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    Ram(u16),
    /// The offset from the start of colour RAM.
    Colour(u16),
    /// To a chip's register, with the value.
    Io(u16, u8),
}

#[derive(Clone)]
pub(super) struct Bus {
    pub(super) ram: Box<[u8; 0x10000]>,
    pub(super) colours: [Colour; 0x400],
    pub(super) beam: Beam,
    cias: [Cia; 2],
    pub(super) sid: sid::Log,
    /// The closed switches of the joystick in port 2.
    pub(super) joystick: u8,

    /// The cycle of the next access. Cycle 1 of line 0 was 1.
    pub(super) clock: u64,
    /// The cycles in which the processor has waited for the VIC-II.
    pub(super) stolen: u64,
    /// The chips have nothing to do before this cycle.
    quiet_until: u64,
    /// The next underflow of a timer that may interrupt.
    next_alarm: u64,
    /// The cycles in which the IRQ line is or was last held.
    pub(super) irq: Range<u64>,
    /// When the NMI line fell, until the processor has seen that.
    nmi: Option<u64>,
    nmi_is_held: bool,

    pub(super) fault: Option<Cause>,
    pub(super) written: Option<Written>,
    /// When the program last looked at the joystick or the keys, and at the beam.
    pub(super) joystick_used: u64,
    pub(super) beam_used: u64,
}

impl Bus {
    /// A C64 that has just been told to RUN.
    pub(super) fn new(revision: ChipRevision) -> Self {
        // RAM is not zero at power-on, and a program must not rely on it. This is VICE's pattern.
        let stripe = |at: usize| 0xff * (((at + 2) >> 2 ^ at >> 14) & 1) as u8;
        let mut ram = Box::new([0; 0x10000]);
        ram.iter_mut().enumerate().skip(0x200).for_each(|(at, byte)| *byte = stripe(at));
        ram[..2].copy_from_slice(&[0x2f, 0x37]);
        ram[KERNAL_IRQ_VECTOR..][..2].copy_from_slice(&KERNAL_IRQ);
        ram[usize::from(VideoStandard::KERNAL_FLAG)] = revision.video().kernal_flag();
        ram[0x400..][..1000].fill(b' ');
        let (line, cycle) = revision.start;
        let mut bus = Self {
            ram,
            colours: [Colour::new(14); 0x400],
            beam: Beam::new(revision),
            cias: Default::default(),
            sid: sid::Log::default(),
            joystick: 0,
            clock: u64::from(u32::from(line) * revision.cycles_per_line + cycle),
            stolen: 0,
            quiet_until: 0,
            next_alarm: 0,
            irq: 0..0,
            nmi: None,
            nmi_is_held: false,
            fault: None,
            written: None,
            joystick_used: 0,
            beam_used: 0,
        };
        bus.catch_up();
        AFTER_RESET.into_iter().for_each(|(address, value)| bus.write_io(address, value));
        bus
    }

    #[inline(always)]
    pub(super) fn may_interrupt(&self) -> bool {
        self.irq.end >= self.clock - 2 || self.nmi.is_some()
    }

    /// If the KERNAL's default interrupt handler would run, this acknowledges the timer in its
    /// place. Unpackers let such an interrupt happen before they start the program.
    pub(super) fn take_kernal_interrupt(&mut self) -> bool {
        let is_kernals =
            self.is_rom(KERNAL) && self.ram[KERNAL_IRQ_VECTOR..].starts_with(&KERNAL_IRQ);
        if is_kernals {
            self.read(CIA_1 + 0xd);
        }
        is_kernals
    }

    /// No interrupt comes before this cycle, unless a register is written.
    pub(super) fn next_interrupt(&self) -> u64 {
        if self.may_interrupt() { 0 } else { self.next_alarm.min(self.beam.next_interrupt()) }
    }

    /// Passes whole iterations of a loop that only reads, until the clock has reached `end`. No
    /// interrupt may come before then.
    pub(super) fn pass_iterations(&mut self, period: u64, end: u64) {
        let (start, working) = (self.clock, self.clock - self.stolen);
        self.wait_for_bus();
        let (mut clock, mut stolen) = (self.clock, self.stolen);
        let (beam, memory) = self.beam_and_memory();
        while beam.next_tick < end || beam.holds_processor {
            clock = beam.next_tick;
            beam.tick(memory);
            stolen += if beam.holds_processor { beam.next_tick - clock } else { 0 };
        }
        (self.clock, self.stolen) = (clock.max(end), stolen);
        self.update_quiet_until();
        while !(self.clock - self.stolen - working).is_multiple_of(period) {
            self.pass_read_cycle();
        }
        self.beam_used += self.clock - start;
    }

    pub(super) fn take_nmi(&mut self, cycle: u64) -> bool {
        self.nmi.take_if(|since| *since <= cycle).is_some()
    }

    pub(super) fn is_rom(&self, address: u16) -> bool {
        match address {
            BASIC..0xc000 => self.banks() & 0b011 == 0b011,
            VIC..KERNAL => matches!(self.banks(), 0b001..=0b011),
            KERNAL.. => self.banks() & 0b010 != 0,
            _ => false,
        }
    }

    #[inline(always)]
    fn is_io(&self, address: u16) -> bool {
        address & 0xf000 == VIC && self.banks() > 0b100
    }

    /// CHAREN, HIRAM and LORAM, from the port at address 1. Inputs float high.
    #[inline(always)]
    fn banks(&self) -> u8 {
        (self.ram[1] | !self.ram[0]) & 0b111
    }

    fn beam_and_memory(&mut self) -> (&mut Beam, Memory<'_>) {
        let base = u16::from(!self.cias[1].port(0)) << 14;
        (&mut self.beam, Memory::around(base, &self.ram, &self.colours))
    }

    #[inline(always)]
    fn wait_for_bus(&mut self) {
        if self.clock >= self.quiet_until {
            self.stall();
        }
    }

    #[inline(never)]
    fn stall(&mut self) {
        self.catch_up();
        while self.beam.holds_processor {
            self.stolen += self.beam.next_tick - self.clock;
            self.clock = self.beam.next_tick;
            self.catch_up();
        }
    }

    /// Lets the chips do all that comes before the processor's access on this cycle.
    pub(super) fn catch_up(&mut self) {
        let was_interrupting = self.beam.is_interrupting();
        while self.beam.next_tick <= self.clock {
            let (beam, memory) = self.beam_and_memory();
            beam.tick(memory);
        }
        if self.next_alarm <= self.clock {
            self.cias.iter_mut().for_each(|cia| cia.run_to(self.clock));
        } else if self.beam.is_interrupting() == was_interrupting {
            return self.update_quiet_until();
        }
        self.update_interrupt_lines();
    }

    fn update_interrupt_lines(&mut self) {
        let [first, second] = &self.cias;
        let raster = self.beam.is_interrupting().then_some(self.clock);
        match (raster.or(first.interrupting_since), self.irq.end == u64::MAX) {
            (Some(since), false) => self.irq = since..u64::MAX,
            (None, true) => self.irq.end = self.clock + 1,
            _ => {}
        }
        if !std::mem::replace(&mut self.nmi_is_held, second.interrupting_since.is_some()) {
            self.nmi = self.nmi.or(second.interrupting_since);
        }
        self.next_alarm = first.next_interrupt().min(second.next_interrupt());
        self.update_quiet_until();
    }

    fn update_quiet_until(&mut self) {
        let beam = if self.beam.holds_processor { 0 } else { self.beam.next_tick };
        self.quiet_until = beam.min(self.next_alarm);
    }

    fn read_high(&mut self, address: u16) -> u8 {
        if self.is_io(address) {
            // This case comes first for speed: half of all instructions are part of a wait for the
            // beam.
            if address == VIC + beam::RASTER as u16 {
                self.beam_used = self.clock;
                return self.beam.peek(beam::RASTER);
            }
            return self.read_io(address);
        }
        if self.is_rom(address) {
            self.fail(Cause::ReadsRom(address));
        }
        self.ram[usize::from(address)]
    }

    #[inline(never)]
    fn read_io(&mut self, address: u16) -> u8 {
        let (offset, clock) = (usize::from(address), self.clock);
        let value = match address {
            VIC..SID => {
                if matches!(offset % 64, CONTROL_1 | beam::RASTER | beam::INTERRUPTS) {
                    self.beam_used = clock;
                    return self.beam.peek(offset % 64);
                }
                let (beam, memory) = self.beam_and_memory();
                beam.read(offset % 64, clock, memory)
            }
            // Games read `$d41b` for random numbers, and may loop until they get one in their
            // range.
            SID_NOISE => (clock.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8,
            COLOUR_RAM..CIA_1 => return self.colours[offset % 0x400].index(),
            CIA_1..CIA_2 if offset % 16 < 2 => {
                self.joystick_used = clock;
                self.cias[0].port(offset % 2) & !if offset % 2 == 0 { self.joystick } else { 0 }
            }
            CIA_1..CARTRIDGE => self.cias[offset >> 8 & 1].read(offset % 16, clock),
            _ => 0,
        };
        self.update_interrupt_lines();
        value
    }

    pub(super) fn write_io(&mut self, address: u16, value: u8) {
        let (offset, clock) = (usize::from(address), self.clock);
        match address {
            VIC..SID => {
                if offset % 64 == beam::INTERRUPTS {
                    self.beam_used = clock;
                }
                self.beam.write(offset % 64, value, clock);
            }
            SID..COLOUR_RAM => {
                self.sid.add(sid::Write { cycle: clock - 1, register: address as u8 % 32, value });
            }
            COLOUR_RAM..CIA_1 => {
                self.colours[offset % 0x400] = Colour::new(value);
                self.written = Some(Written::Colour(address - COLOUR_RAM));
                return;
            }
            CIA_1..CARTRIDGE => self.cias[offset >> 8 & 1].write(offset % 16, value, clock),
            _ => {}
        }
        self.update_interrupt_lines();
    }
}

impl Access for Bus {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.wait_for_bus();
        let value =
            if address < BASIC { self.ram[usize::from(address)] } else { self.read_high(address) };
        self.clock += 1;
        value
    }

    #[inline(always)]
    fn dummy_read(&mut self, address: u16) {
        if self.is_io(address) { _ = self.read(address) } else { self.pass_read_cycle() }
    }

    #[inline(always)]
    fn pass_read_cycle(&mut self) {
        self.wait_for_bus();
        self.clock += 1;
    }

    /// The VIC-II cannot stop a write. So it asks for the bus three cycles early, since the 6502
    /// never writes more than three times in a row.
    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        if self.clock >= self.quiet_until {
            self.catch_up();
        }
        if self.is_io(address) {
            self.written = Some(Written::Io(address, value));
            self.write_io(address, value);
        } else {
            self.ram[usize::from(address)] = value;
            self.written = Some(Written::Ram(address));
        }
        self.clock += 1;
    }

    #[inline(always)]
    fn clock(&self) -> u64 {
        self.clock
    }

    fn final_vector(&mut self, vector: u16, is_break: bool) -> u16 {
        // An NMI that comes this early takes over the IRQ or BRK, and uses what that has pushed.
        let vector = if self.take_nmi(self.clock - 2) { NMI_VECTOR } else { vector };
        if self.is_rom(vector) {
            self.fail(if is_break { Cause::Breaks } else { Cause::RomInterrupt });
        }
        vector
    }

    fn fail(&mut self, cause: Cause) {
        self.fault.get_or_insert(cause);
    }
}
