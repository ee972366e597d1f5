//! The filter: low pass, band pass and high pass, from two integrators in a loop.

use std::f32::consts::PI;

/// The cutoff in hertz at each 128th value of its register. The data sheet draws a straight line,
/// but each real 6581 has its own curve. This one is measured from recordings of VICE.
const CUTOFFS: [f32; 17] = [
    260.0, 290.0, 410.0, 850.0, 1850.0, 3400.0, 5000.0, 7300.0, 9400.0, 11500.0, 13500.0, 15000.0,
    16500.0, 17500.0, 18500.0, 19300.0, 20000.0,
];
/// 1/Q at the least and the most resonance, from the same recordings.
const DAMPINGS: [f32; 2] = [1.5, 0.5];
/// A filtered voice is a little quieter.
const INPUT_GAIN: f32 = 0.8;
/// A strong signal raises the cutoff, on one side of its wave only. That is the 6581's rough sound.
const DISTORTION: f32 = 0.1;
/// That of the highest cutoff.
const HIGHEST_GAIN: f32 = 0.56;

#[derive(Default)]
pub(super) struct Filter {
    /// Of each integrator.
    gain: f32,
    damping: f32,
    band: f32,
    low: f32,
    /// Far too small to hear. It keeps the integrators from subnormal numbers, which are slow.
    dither: f32,
}

impl Filter {
    /// The `cutoff` has 11 bits and the `resonance` has 4. It will run `rate` times a second.
    pub(super) fn tune(&mut self, cutoff: u16, resonance: u8, rate: f32) {
        let between = |ends: &[f32], part: f32| ends[0] + (ends[1] - ends[0]) * part;
        let hertz = between(&CUTOFFS[usize::from(cutoff / 128)..], f32::from(cutoff % 128) / 128.0);
        self.gain = (PI * hertz / rate).tan();
        self.damping = between(&DAMPINGS, f32::from(resonance) / 15.0);
    }

    /// One loud voice spans 1 at the `input`. Returns the low pass, the band pass and the high pass.
    /// It integrates by the trapezoid rule, which is stable at any cutoff.
    #[inline]
    pub(super) fn run(&mut self, input: f32) -> [f32; 3] {
        self.dither = 1e-6 - self.dither;
        let input = input * INPUT_GAIN + self.dither;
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
        (self.gain + DISTORTION * signal.max(0.0) * signal).min(HIGHEST_GAIN)
    }
}
