//! The registers, and the mix of the three voices.

use std::array;
use std::ops::Range;

use super::envelope::Envelope;
use super::filter::Filter;
use super::log::{State, Write};
use super::model::Character;
use super::oscillator::{self, Oscillator};
use super::resampler::Resampler;
use super::*;

/// The oscillators run on each cycle. The mixer and the filter take the mean of this many.
const CYCLES_PER_MIX: u32 = 8;
/// From the lowest to the highest sample of one voice at full volume.
const VOICE_SPAN: f32 = 10_000.0;
/// The bit of `$d418` that takes voice 3 out of the mix, unless it is filtered.
const VOICE_3_OFF: u8 = 0x80;

pub(crate) struct Sid {
    chip: &'static Character,
    cycles_per_second: u32,
    registers: [u8; REGISTERS],
    oscillators: [Oscillator; VOICES],
    envelopes: [Envelope; VOICES],
    filter: Filter,
    resampler: Resampler,
    /// Each voice's output, added up over the cycles since the last mix.
    sums: [i32; VOICES],
    summed_cycles: u32,
}

impl Sid {
    /// A chip as it is on `cycle`, after the writes that have left `state`. Each voice is as far
    /// into its note as the gate's times say.
    pub(crate) fn new(model: Model, cycles_per_second: u32, state: &State, cycle: u64) -> Self {
        let chip = model.character();
        let mut sid = Self {
            chip,
            cycles_per_second,
            registers: Default::default(),
            oscillators: Default::default(),
            envelopes: Default::default(),
            filter: Filter::new(chip),
            resampler: Resampler::new(cycles_per_second, CYCLES_PER_MIX),
            sums: Default::default(),
            summed_cycles: 0,
        };
        (0..).zip(state.registers).for_each(|(register, value)| sid.write(register, value));
        let length = |cycles: u64| u32::try_from(cycles).unwrap_or(u32::MAX);
        for (envelope, note) in sid.envelopes.iter_mut().zip(&state.notes) {
            // The time before the note matters too, since it can delay the attack.
            envelope.set_gate(false);
            envelope.run(length(note.start));
            envelope.set_gate(true);
            envelope.run(length(note.end.min(cycle) - note.start));
            envelope.set_gate(note.end > cycle);
            envelope.run(length(cycle.saturating_sub(note.end)));
        }
        sid
    }

    /// Fills `samples` with the sound of `writes`, which were made in these `cycles`. If the two
    /// differ in length, the writes move closer together or further apart. The pitch stays true.
    pub(crate) fn play(
        &mut self,
        writes: impl IntoIterator<Item = Write>,
        cycles: Range<u64>,
        samples: &mut [i16],
    ) {
        let length = self.resampler.inputs_for(samples.len()) * u64::from(CYCLES_PER_MIX);
        let mut now = 0;
        for write in writes {
            let due = (write.cycle - cycles.start) * length / (cycles.end - cycles.start);
            self.run(due - now);
            self.write(write.register.into(), write.value);
            now = due;
        }
        self.run(length - now);
        self.resampler.fill(samples);
    }

    fn write(&mut self, register: usize, value: u8) {
        self.registers[register] = value;
        let (registers, voice) = (&self.registers, register / VOICE_REGISTERS);
        if voice < VOICES {
            let own = &registers[voice * VOICE_REGISTERS..];
            let word = |at: usize| u16::from_le_bytes([own[at], own[at + 1]]);
            let (oscillator, envelope) = (&mut self.oscillators[voice], &mut self.envelopes[voice]);
            (oscillator.frequency, oscillator.pulse_width) = (word(FREQUENCY), word(PULSE_WIDTH));
            oscillator.control = Control::from_bits_retain(own[CONTROL]);
            envelope.attack_decay = own[ATTACK_DECAY];
            envelope.sustain_release = own[SUSTAIN_RELEASE];
            envelope.set_gate(oscillator.control.contains(Control::GATE));
        } else {
            let cutoff = u16::from(registers[CUTOFF + 1]) << 3 | u16::from(registers[CUTOFF] & 7);
            let rate = self.cycles_per_second as f32 / CYCLES_PER_MIX as f32;
            self.filter.tune(cutoff, registers[RESONANCE_ROUTING] >> 4, rate);
        }
    }

    fn run(&mut self, mut cycles: u64) {
        while cycles > 0 {
            let part = cycles.min((CYCLES_PER_MIX - self.summed_cycles).into()) as u32;
            let mut waves = [0; VOICES];
            for _ in 0..part {
                let outputs = Oscillator::clock_all(&mut self.oscillators, self.chip);
                waves = array::from_fn(|voice| {
                    waves[voice] + outputs[voice] as i32 - self.chip.waveform_zero
                });
            }
            for ((envelope, sum), wave) in self.envelopes.iter_mut().zip(&mut self.sums).zip(waves)
            {
                envelope.run(part);
                *sum += wave * i32::from(envelope.level);
            }
            cycles -= u64::from(part);
            self.summed_cycles += part;
            if self.summed_cycles == CYCLES_PER_MIX {
                self.mix();
            }
        }
    }

    fn mix(&mut self) {
        const SCALE: f32 = 1.0 / (oscillator::HIGHEST * 255 * CYCLES_PER_MIX) as f32;
        let (routing, mode) = (self.registers[RESONANCE_ROUTING], self.registers[MODE_VOLUME]);
        let voices = std::mem::take(&mut self.sums).map(|sum| sum as f32 * SCALE);
        self.summed_cycles = 0;
        let unfiltered = !routing & if mode & VOICE_3_OFF == 0 { 0b111 } else { 0b011 };
        // The filter turns its signal upside down.
        let filtered = -sum_of(self.filter.run(sum_of(voices, routing)), mode >> 4);
        let volume = f32::from(mode & 15) * (VOICE_SPAN / 15.0);
        self.resampler
            .add((sum_of(voices, unfiltered) + filtered + self.chip.mixer_offset) * volume);
    }
}

/// Adds up those of the `signals` whose bit is set in `chosen`.
#[inline]
fn sum_of(signals: [f32; 3], chosen: u8) -> f32 {
    (0..3).filter(|bit| chosen >> bit & 1 != 0).map(|bit| signals[bit]).sum()
}
