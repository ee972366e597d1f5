//! A voice's pitch and waveform.

use super::Control;
use super::model::Character;

/// Of the 24 bits of the phase.
const TOP_BIT: u32 = 1 << 23;
/// The noise moves on when this bit of the phase rises.
const NOISE_CLOCK: u32 = 1 << 19;
/// The bits of the shift register that make the noise's output, from the highest.
const NOISE_OUTPUTS: [u32; 8] = [20, 18, 14, 11, 9, 5, 2, 0];
/// A waveform has 12 bits.
pub(super) const HIGHEST: u32 = 0xfff;

#[derive(Default)]
pub(super) struct Oscillator {
    pub(super) frequency: u16,
    pub(super) pulse_width: u16,
    pub(super) control: Control,
    phase: u32,
    noise: Noise,
    /// With no waveform chosen, the last output stays.
    output: u32,
}

impl Oscillator {
    /// Runs the three for one cycle, and returns their outputs. Each takes its sync and its ring
    /// modulation from the one before it, and the first from the last.
    #[inline]
    pub(super) fn clock_all([first, second, third]: &mut [Self; 3], chip: &Character) -> [u32; 3] {
        let has_risen = [first.clock(), second.clock(), third.clock()];
        [
            first.output(third.phase, has_risen[2], chip),
            second.output(first.phase, has_risen[0], chip),
            third.output(second.phase, has_risen[1], chip),
        ]
    }

    /// Returns whether the top bit has risen.
    #[inline(always)]
    fn clock(&mut self) -> bool {
        let (before, is_held) = (self.phase, self.control.contains(Control::TEST));
        self.phase = if is_held { 0 } else { (before + u32::from(self.frequency)) % (2 * TOP_BIT) };
        let risen = self.phase & !before;
        if risen & NOISE_CLOCK != 0 {
            self.noise.shift();
        }
        risen & TOP_BIT != 0
    }

    #[inline(always)]
    fn output(&mut self, source_phase: u32, source_has_risen: bool, chip: &Character) -> u32 {
        if source_has_risen && self.control.contains(Control::SYNC) {
            self.phase = 0;
        }
        let sawtooth = self.phase >> 12;
        let (mixed, runs) = (sawtooth & chip.mixed_sawtooth, &chip.shortest_runs);
        self.output = match self.control.bits() >> 4 {
            0b0000 => self.output,
            0b0001 => self.triangle(source_phase),
            0b0010 => sawtooth,
            0b0100 => self.pulse(),
            0b1000 => self.noise.output,
            0b0011 => keep_runs(mixed & sawtooth << 1, runs[0]),
            0b0101 => keep_runs(self.triangle(source_phase) & self.pulse(), runs[1]),
            0b0110 => keep_runs(mixed & self.pulse(), runs[2]),
            0b0111 => keep_runs(mixed & sawtooth << 1 & self.pulse(), runs[3]),
            // Another waveform soon empties the noise's shift register.
            _ => 0,
        };
        self.output
    }

    #[inline(always)]
    fn triangle(&self, source_phase: u32) -> u32 {
        let ring = if self.control.contains(Control::RING) { !source_phase } else { 0 };
        let is_falling = (self.phase ^ ring) & TOP_BIT != 0;
        (if is_falling { !self.phase } else { self.phase }) >> 11 & (HIGHEST - 1)
    }

    #[inline(always)]
    fn pulse(&self) -> u32 {
        let is_high = self.phase >> 12 >= u32::from(self.pulse_width) & HIGHEST;
        if is_high || self.control.contains(Control::TEST) { HIGHEST } else { 0 }
    }
}

/// The data sheet says that waveforms are combined by AND. On the chip a 0 also pulls down the
/// bits beside it. So only runs of at least `length` ones are kept.
#[inline(always)]
fn keep_runs(bits: u32, length: u32) -> u32 {
    let starts = (0..length).fold(bits, |starts, shift| starts & bits >> shift);
    (0..length).fold(0, |runs, shift| runs | starts << shift)
}

/// A shift register of 23 bits.
struct Noise {
    bits: u32,
    output: u32,
}

impl Default for Noise {
    fn default() -> Self {
        Self { bits: u32::MAX, output: 0 }
    }
}

impl Noise {
    fn shift(&mut self) {
        self.bits = self.bits << 1 | (self.bits >> 22 ^ self.bits >> 17) & 1;
        self.output =
            NOISE_OUTPUTS.iter().fold(0, |byte, bit| byte << 1 | self.bits >> bit & 1) << 4;
    }
}
