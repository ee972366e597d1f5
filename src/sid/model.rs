//! The two kinds of SID, and the figures in which they differ. `docs/sound.md` says how each compares with VICE.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Model {
    #[default]
    Mos6581,
    Mos8580,
}

pub(super) struct Character {
    /// The value of a waveform that an envelope leaves unchanged. The 6581's are not centred.
    pub(super) waveform_zero: i32,
    /// What the mixer adds, where one voice spans 1. With it a change of volume clicks, and so can
    /// play samples.
    pub(super) mixer_offset: f32,
    /// The bits of the sawtooth that are kept when it is chosen with another waveform. The 6581 loses
    /// the top bit there, and so sounds an octave higher.
    pub(super) mixed_sawtooth: u32,
    /// The shortest run of ones that is kept when waveforms are chosen together. The mixes are
    /// sawtooth and triangle, pulse and triangle, pulse and sawtooth, and all three.
    pub(super) shortest_runs: [u32; 4],
    /// The cutoff in hertz at each 128th value of its register.
    pub(super) cutoffs: [f32; 17],
    /// 1/Q at the least and the most resonance.
    pub(super) dampings: [f32; 2],
    /// How loud a filtered voice is, beside one that is not filtered.
    pub(super) filter_gain: f32,
    /// How much a strong signal raises the cutoff, on one side of its wave only.
    pub(super) distortion: f32,
}

impl Model {
    pub(crate) const fn name(self) -> &'static str {
        ["6581", "8580"][self as usize]
    }

    pub(super) const fn character(self) -> &'static Character {
        match self {
            // The data sheet draws the cutoff as a straight line, but each real 6581 has its own curve.
            Self::Mos6581 => &Character {
                waveform_zero: 0x380,
                mixer_offset: 1.0,
                mixed_sawtooth: 0x7ff,
                shortest_runs: [7, 3, 5, 9],
                cutoffs: [
                    260.0, 290.0, 410.0, 850.0, 1850.0, 3400.0, 5000.0, 7300.0, 9400.0, 11500.0,
                    13500.0, 15000.0, 16500.0, 17500.0, 18500.0, 19300.0, 20000.0,
                ],
                dampings: [1.5, 0.5],
                filter_gain: 0.8,
                distortion: 0.1,
            },
            Self::Mos8580 => &Character {
                waveform_zero: 0x9e0,
                mixer_offset: 0.0,
                mixed_sawtooth: 0xfff,
                shortest_runs: [5, 2, 2, 5],
                cutoffs: [
                    6.0, 800.0, 1600.0, 2400.0, 3200.0, 4000.0, 4800.0, 5600.0, 6400.0, 7200.0,
                    8000.0, 8800.0, 9600.0, 10400.0, 11200.0, 12000.0, 12800.0,
                ],
                dampings: [1.41, 0.39],
                filter_gain: 1.0,
                distortion: 0.0,
            },
        }
    }
}
