//! The filter: low pass, band pass and high pass, from two integrators in a loop.

use std::f32::consts::PI;

use super::model::Character;

/// That of the highest cutoff.
const HIGHEST_GAIN: f32 = 0.56;

pub(super) struct Filter {
    chip: &'static Character,
    /// Of each integrator.
    gain: f32,
    damping: f32,
    band: f32,
    low: f32,
    /// Far too small to hear. It keeps the integrators from subnormal numbers, which are slow.
    dither: f32,
}

impl Filter {
    pub(super) fn new(chip: &'static Character) -> Self {
        Self { chip, gain: 0.0, damping: 0.0, band: 0.0, low: 0.0, dither: 0.0 }
    }

    /// The `cutoff` has 11 bits and the `resonance` has 4. It will run `rate` times a second.
    pub(super) fn tune(&mut self, cutoff: u16, resonance: u8, rate: f32) {
        let between = |ends: &[f32], part: f32| ends[0] + (ends[1] - ends[0]) * part;
        let hertz = between(
            &self.chip.cutoffs[usize::from(cutoff / 128)..],
            f32::from(cutoff % 128) / 128.0,
        );
        self.gain = (PI * hertz / rate).tan();
        self.damping = between(&self.chip.dampings, f32::from(resonance) / 15.0);
    }

    /// One loud voice spans 1 at the `input`. Returns the low pass, the band pass and the high pass.
    /// It integrates by the trapezoid rule, which is stable at any cutoff.
    #[inline]
    pub(super) fn run(&mut self, input: f32) -> [f32; 3] {
        self.dither = 1e-6 - self.dither;
        let input = input * self.chip.filter_gain + self.dither;
        let high_gain = self.gain_at(self.low + self.damping * self.band - input);
        let band_gain = self.gain_at(self.band);
        let feedback = self.damping + band_gain;
        let high = (input - feedback * self.band - self.low) / (1.0 + high_gain * feedback);
        let band = self.band + high_gain * high;
        let low = self.low + band_gain * band;
        (self.band, self.low) = (band + high_gain * high, low + band_gain * band);
        [low, band, high]
    }

    #[inline]
    fn gain_at(&self, signal: f32) -> f32 {
        (self.gain + self.chip.distortion * signal.max(0.0) * signal).min(HIGHEST_GAIN)
    }
}
