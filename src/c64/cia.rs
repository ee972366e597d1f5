//! A 6526's two ports, two timers and interrupt. A timer's count is calculated only when it is
//! needed.

const PORTS: usize = 0x0;
const DIRECTIONS: usize = 0x2;
const TIMERS: usize = 0x4;
const INTERRUPT: usize = 0xd;
const CONTROLS: usize = 0xe;

// Bits of a control register.
const START: u8 = 0x01;
const ONE_SHOT: u8 = 0x08;
const LOAD: u8 = 0x10;
/// For each timer, the bits that make it count something other than cycles.
const OTHER_INPUTS: [u8; 2] = [0x20, 0x60];

/// Bit 7 of the interrupt register. In a write, it sets bits of the mask. In a read, it says that
/// an interrupt was raised.
const SET: u8 = 0x80;

#[derive(Clone, Default)]
pub(super) struct Cia {
    registers: [u8; 16],
    timers: [Timer; 2],
    flags: u8,
    mask: u8,
    /// The cycle from which the interrupt line is held.
    pub(super) interrupting_since: Option<u64>,
}

#[derive(Clone, Copy, Default)]
struct Timer {
    latch: u16,
    count: u16,
    /// While it runs, the last cycle on which it shows `count`.
    since: Option<u64>,
}

impl Timer {
    fn count_at(&self, clock: u64) -> u16 {
        let passed = self.since.map_or(0, |since| clock.saturating_sub(since));
        u64::from(self.count).saturating_sub(passed) as u16
    }

    /// The cycle of the next underflow. A timer never shows 0: it is reloaded on that cycle, and
    /// shows the latch value twice.
    fn underflow(&self) -> Option<u64> {
        Some(self.since? + u64::from(self.count))
    }
}

impl Cia {
    /// The levels that the chip drives port A or B to. Inputs float high.
    pub(super) fn port(&self, port: usize) -> u8 {
        self.registers[PORTS + port] | !self.registers[DIRECTIONS + port]
    }

    pub(super) fn run_to(&mut self, clock: u64) {
        for number in 0..2 {
            let timer = &mut self.timers[number];
            let Some(underflow) = timer.underflow().filter(|&at| at <= clock) else { continue };
            let period = u64::from(timer.latch) + 1;
            timer.count = timer.latch;
            timer.since = Some(clock - (clock - underflow) % period + 1);
            if self.registers[CONTROLS + number] & ONE_SHOT != 0 {
                self.registers[CONTROLS + number] &= !START;
                timer.since = None;
            }
            self.flags |= 1 << number;
            self.raise(underflow + 1);
        }
    }

    pub(super) fn read(&mut self, register: usize, clock: u64) -> u8 {
        self.run_to(clock);
        match register {
            PORTS..DIRECTIONS => self.port(register),
            TIMERS..8 => self.timers[register / 2 % 2].count_at(clock).to_le_bytes()[register % 2],
            INTERRUPT => {
                let raised = self.interrupting_since.take().is_some_and(|since| since <= clock);
                std::mem::take(&mut self.flags) | if raised { SET } else { 0 }
            }
            _ => self.registers[register],
        }
    }

    pub(super) fn write(&mut self, register: usize, value: u8, clock: u64) {
        self.run_to(clock);
        self.registers[register] = value;
        match register {
            TIMERS..8 => {
                let (timer, byte) = (&mut self.timers[register / 2 % 2], register % 2);
                let mut latch = timer.latch.to_le_bytes();
                latch[byte] = value;
                timer.latch = u16::from_le_bytes(latch);
                let is_reloading = timer.since == Some(clock + 1);
                if is_reloading || byte == 1 && timer.since.is_none() {
                    timer.count = timer.latch;
                }
            }
            INTERRUPT => {
                self.mask = if value & SET == 0 { self.mask & !value } else { self.mask | value };
                self.raise(clock + 2);
            }
            CONTROLS.. => self.control(register - CONTROLS, value, clock),
            _ => {}
        }
    }

    /// The next underflow that the mask lets through.
    pub(super) fn next_interrupt(&self) -> u64 {
        let enabled = (0..2).filter(|timer| self.mask >> timer & 1 == 1);
        let underflows = enabled.filter_map(|timer| self.timers[timer].underflow());
        underflows.min().unwrap_or(u64::MAX)
    }

    /// A start or a stop takes two cycles to reach the counter, and a load one more.
    fn control(&mut self, number: usize, value: u8, clock: u64) {
        self.run_to(clock + 1 + u64::from(value & START));
        self.registers[CONTROLS + number] &= !LOAD;
        let (timer, loads) = (&mut self.timers[number], value & LOAD != 0);
        let runs = self.registers[CONTROLS + number] & (START | OTHER_INPUTS[number]) == START;
        if loads || runs != timer.since.is_some() {
            timer.count = if loads { timer.latch } else { timer.count_at(clock + 2) };
            timer.since = runs.then_some(clock + 2 + u64::from(loads));
        }
    }

    fn raise(&mut self, clock: u64) {
        if self.flags & self.mask != 0 {
            self.interrupting_since.get_or_insert(clock);
        }
    }
}
