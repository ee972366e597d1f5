//! The SID sound chip: timed register writes in, samples out. `docs/sound.md` says what it leaves out.

mod chip;
mod envelope;
mod filter;
mod log;
mod model;
mod oscillator;
mod resampler;
#[cfg(test)]
mod tests;

pub(crate) use chip::Sid;
pub(crate) use log::{Log, State, Write};
pub(crate) use model::Model;
pub(crate) use resampler::SAMPLE_RATE;

const VOICES: usize = 3;
/// Each voice has this many registers, from `$d400` on.
const VOICE_REGISTERS: usize = 7;
/// The registers that can be written.
const REGISTERS: usize = 25;

// Within a voice.
const FREQUENCY: usize = 0;
const PULSE_WIDTH: usize = 2;
const CONTROL: usize = 4;
const ATTACK_DECAY: usize = 5;
const SUSTAIN_RELEASE: usize = 6;

// After the voices.
const CUTOFF: usize = 0x15;
const RESONANCE_ROUTING: usize = 0x17;
const MODE_VOLUME: usize = 0x18;

bitflags::bitflags! {
    /// A voice's control register.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    struct Control: u8 {
        const GATE = 0x01;
        const SYNC = 0x02;
        const RING = 0x04;
        const TEST = 0x08;
        const TRIANGLE = 0x10;
        const SAWTOOTH = 0x20;
        const PULSE = 0x40;
        const NOISE = 0x80;
    }
}
