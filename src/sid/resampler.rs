//! From the chip's own rate down to that of the samples, without aliasing.

use std::array;
use std::f32::consts::PI;
use std::sync::LazyLock;

pub(crate) const SAMPLE_RATE: u32 = 44_100;

/// Each sample is a weighted sum of this many inputs.
const TAPS: usize = 48;
/// A sample's time is rounded to one of this many places between two inputs.
const PLACES: usize = 128;
/// As a part of the input's rate. It is about 18 kHz, and nothing above 26 kHz gets through.
const CUTOFF: f32 = 0.145;
/// The C64 takes off the constant part of the signal, with a high pass at about 16 Hz.
const HIGH_PASS: f32 = 2.0 * PI * 16.0 / SAMPLE_RATE as f32;

/// For each place, a sinc function in a Blackman window.
static WEIGHTS: LazyLock<Vec<[f32; TAPS]>> = LazyLock::new(|| {
    let weights = |place| {
        let weights: [f32; TAPS] = array::from_fn(|tap| {
            let distance = tap as f32 + (place as f32 + 0.5) / PLACES as f32 - TAPS as f32 / 2.0;
            let angle = 2.0 * PI * distance / TAPS as f32;
            let window = 0.42 + 0.5 * angle.cos() + 0.08 * (2.0 * angle).cos();
            window * (2.0 * PI * CUTOFF * distance).sin() / distance
        });
        let sum: f32 = weights.iter().sum();
        weights.map(|weight| weight / sum)
    };
    (0..PLACES).map(weights).collect()
});

pub(super) struct Resampler {
    /// Time is counted in cycles times [`SAMPLE_RATE`], so that both periods are whole numbers.
    input_period: u64,
    sample_period: u64,
    /// From the last sample to the newest input.
    ahead: u64,
    /// Oldest first. The first [`TAPS`] are those that the last sample has used.
    inputs: Vec<f32>,
    constant_part: Option<f64>,
}

impl Resampler {
    pub(super) fn new(cycles_per_second: u32, cycles_per_input: u32) -> Self {
        Self {
            input_period: u64::from(cycles_per_input * SAMPLE_RATE),
            sample_period: cycles_per_second.into(),
            ahead: 0,
            inputs: Vec::new(),
            constant_part: None,
        }
    }

    /// How many inputs must be added for this many more samples.
    pub(super) fn inputs_for(&self, samples: usize) -> u64 {
        (samples as u64 * self.sample_period).saturating_sub(self.ahead).div_ceil(self.input_period)
    }

    #[inline]
    pub(super) fn add(&mut self, input: f32) {
        // A start from 0 would click.
        if self.inputs.is_empty() {
            self.inputs.resize(TAPS, input);
        }
        self.inputs.push(input);
    }

    /// Uses up the inputs that [`Self::inputs_for`] has asked for.
    pub(super) fn fill(&mut self, samples: &mut [i16]) {
        let mut used = 0;
        for sample in samples {
            let new = self.inputs_for(1);
            self.ahead = self.ahead + new * self.input_period - self.sample_period;
            used += new as usize;
            let weights = &WEIGHTS[(self.ahead * PLACES as u64 / self.input_period) as usize];
            let inputs = &self.inputs[used..][..TAPS];
            let level = f64::from(inputs.iter().zip(weights).map(|(a, b)| a * b).sum::<f32>());
            let constant_part = self.constant_part.get_or_insert(level);
            *constant_part += (level - *constant_part) * f64::from(HIGH_PASS);
            *sample = (level - *constant_part) as i16;
        }
        self.inputs.drain(..used);
    }
}
