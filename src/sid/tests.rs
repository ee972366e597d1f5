//! The chip against the figures of its data sheet.

use std::f64::consts::TAU;

use proptest::prelude::*;

use super::envelope::Envelope;
use super::*;
use crate::c64::tests::seeded;

/// The data sheet's figures are for this clock.
const CLOCK: u32 = 1_000_000;
const RATE: usize = SAMPLE_RATE as usize;
/// From the data sheet. A decay or a release takes three times as long.
const ATTACK_MILLISECONDS: [u32; 16] =
    [2, 8, 16, 24, 38, 56, 68, 80, 100, 250, 500, 800, 1000, 3000, 5000, 8000];
/// A4, from the data sheet's table of notes.
const A_440: u16 = 0x1cd6;

/// The writes that start a steady note at full volume.
fn note(voice: u8, frequency: u16, control: u8) -> Vec<(u8, u8)> {
    let [low, high] = frequency.to_le_bytes();
    let own = [(0, low), (1, high), (3, 8), (6, 0xf0), (4, control)];
    own.map(|(at, value)| (7 * voice + at, value)).into_iter().chain([(0x18, 15)]).collect()
}

/// A tenth of a second, once the sound of these writes has settled.
fn sound(writes: &[Vec<(u8, u8)>]) -> Vec<i16> {
    let (mut sid, mut samples) =
        (Sid::new(Model::default(), CLOCK, &State::default(), 0), vec![0; RATE / 5]);
    let timed = |(register, value)| Write { cycle: 0, register, value };
    sid.play(writes.concat().into_iter().map(timed), 0..1, &mut samples);
    samples.split_off(RATE / 10)
}

/// The amplitude at one frequency.
fn strength(samples: &[i16], hertz: f64) -> f64 {
    let (mut x, mut y, length) = (0.0, 0.0, samples.len() as f64);
    for (at, &sample) in samples.iter().enumerate() {
        let weighted = f64::from(sample) * (1.0 - (TAU * at as f64 / length).cos());
        let (sin, cos) = (TAU * hertz * at as f64 / RATE as f64).sin_cos();
        (x, y) = (x + weighted * cos, y + weighted * sin);
    }
    2.0 * x.hypot(y) / length
}

fn loudness(samples: &[i16]) -> f64 {
    (samples.iter().map(|&it| f64::from(it).powi(2)).sum::<f64>() / samples.len() as f64).sqrt()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found}, not {expected}");
}

#[test]
fn each_voice_has_the_pitch_of_the_data_sheet() {
    for (voice, frequency, hertz) in [(0, A_440, 440), (1, 0x1125, 262), (2, 0xfd2e, 3863)] {
        let samples = sound(&[note(voice, frequency, 0x11)]);
        let near = hertz - 20..hertz + 20;
        let strongest = near.max_by_key(|&it| (1e3 * strength(&samples, it.into())) as u64);
        assert_eq!(strongest, Some(hertz));
    }
}

#[test]
fn each_waveform_has_its_harmonics() {
    let (triangle, sawtooth, square) = ([0.0, 1.0 / 9.0], [0.5, 1.0 / 3.0], [0.0, 1.0 / 3.0]);
    for (control, harmonics) in [(0x11, triangle), (0x21, sawtooth), (0x41, square)] {
        let samples = sound(&[note(0, A_440, control)]);
        for (hertz, expected) in [880.0, 1320.0].into_iter().zip(harmonics) {
            assert_near(strength(&samples, hertz) / strength(&samples, 440.0), expected, 0.01);
        }
    }
    let noise = sound(&[note(0, A_440, 0x81)]);
    assert!(loudness(&noise) > 2000.0 && strength(&noise, 440.0) < 1000.0);
}

#[test]
fn sync_and_ring_modulation_follow_the_voice_before() {
    for (source, voice) in [(2, 0), (0, 1), (1, 2)] {
        // The source is at 100 Hz, and is not heard itself.
        let with = |control| sound(&[note(source, 1678, 0), note(voice, A_440, control)]);
        for (control, hertz) in [(0x13, 400.0), (0x15, 540.0), (0x15, 340.0)] {
            let samples = with(control);
            assert!(strength(&samples, hertz) > 1500.0 && strength(&samples, 440.0) < 100.0);
        }
    }
}

#[test]
fn the_highest_note_has_no_audible_aliases() {
    let (samples, hertz) = (sound(&[note(0, 0xffff, 0x21)]), 3906.2);
    let between_harmonics = (100..16_000)
        .step_by(20)
        .map(f64::from)
        .filter(|it| (it - (it / hertz).round() * hertz).abs() > 150.0);
    let worst = between_harmonics.map(|it| strength(&samples, it)).fold(0.0, f64::max);
    assert!(worst < strength(&samples, hertz) / 150.0, "{worst}");
}

#[test]
fn the_filter_passes_what_its_mode_says() {
    // The cutoff is near 1,900 Hz.
    let gain = |mode: u8, routing, hertz: f64| {
        let note = note(0, (hertz * 16.777) as u16, 0x11);
        let filter = vec![(0x16, 0x40), (0x17, routing), (0x18, mode | 15)];
        strength(&sound(&[note.clone(), filter]), hertz) / strength(&sound(&[note]), hertz)
    };
    let [low, band, high] =
        [0x10, 0x20, 0x40].map(|mode| [200.0, 3900.0].map(|it| gain(mode, 1, it)));
    assert!(low[0] > 0.7 && low[1] < 0.3 && high[0] < 0.05 && high[1] > 0.6, "{low:?} {high:?}");
    assert!(band[0] < 0.2 && gain(0x20, 0xf1, 1900.0) > 2.0 * gain(0x20, 1, 1900.0));
    assert_near(gain(0x40, 0b110, 200.0), 1.0, 0.01);
}

#[test]
fn the_volume_is_linear_and_voice_3_can_be_switched_off() {
    let at = |voice, mode| loudness(&sound(&[note(voice, A_440, 0x11), vec![(0x18, mode)]]));
    assert_near(at(2, 5) / at(2, 15), 1.0 / 3.0, 0.01);
    assert_near(at(2, 0x8f) / at(1, 0x8f), 0.0, 0.001);
}

fn cycles_until(envelope: &mut Envelope, level: u8) -> f64 {
    let is_on_the_way = |_: &u32| {
        envelope.run(8);
        envelope.level != level
    };
    8.0 * (0..4_000_000).take_while(is_on_the_way).count() as f64
}

#[test]
fn the_envelopes_take_the_times_of_the_data_sheet() {
    for (rate, milliseconds) in (0..).zip(ATTACK_MILLISECONDS) {
        for is_release in [false, true] {
            let (mut envelope, attack) = (Envelope::default(), f64::from(1000 * milliseconds));
            envelope.attack_decay = 0x11 * rate;
            envelope.sustain_release = if is_release { 0xf0 | rate } else { 0 };
            envelope.set_gate(true);
            // The data sheet rounds to a millisecond.
            assert_near(cycles_until(&mut envelope, 255), attack, (0.01 * attack).max(500.0));
            envelope.set_gate(!is_release);
            assert_near(cycles_until(&mut envelope, 0), 3.0 * attack, (0.2 * attack).max(1000.0));
        }
    }
}

#[test]
fn a_quicker_rate_waits_for_the_counter_to_come_round() {
    let mut envelope = Envelope::default();
    envelope.sustain_release = 0xff;
    envelope.run(1000);
    envelope.set_gate(true);
    assert_near(cycles_until(&mut envelope, 255), 32_767.0 - 1000.0 + 2300.0, 100.0);
}

#[test]
fn a_chip_that_starts_in_the_middle_of_a_note_is_as_loud_as_one_that_played_it() {
    const TENTH: u64 = CLOCK as u64 / 10;
    // An attack of 0.25 s, a decay to half, and a release of 0.75 s from 0.6 s on.
    let start = [note(1, A_440, 0x10), vec![(12, 0x98), (13, 0x89), (11, 0x11)]].concat();
    let mut log = Log::default();
    let mut whole = Sid::new(Model::default(), CLOCK, &State::default(), 0);
    for tenth in 0..9 {
        let cycles = tenth * TENTH..(tenth + 1) * TENTH;
        let mut resumed =
            Sid::new(Model::default(), CLOCK, &log.state_before(cycles.start), cycles.start);
        let writes = [(0, &start[..]), (6, &[(11, 0x10)])].into_iter().filter(|it| it.0 == tenth);
        for &(register, value) in writes.flat_map(|it| it.1) {
            log.add(Write { cycle: cycles.start, register, value });
        }
        let [expected, found] = [&mut whole, &mut resumed].map(|sid| {
            let mut samples = vec![0; RATE / 10];
            sid.play(log.writes(cycles.clone()), cycles.clone(), &mut samples);
            strength(&samples, 440.0)
        });
        assert!(expected > 100.0);
        assert_near(found / expected, 1.0, 0.02);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn after_any_writes_in_any_number_of_samples_a_plain_note_is_heard(
        frames in prop::collection::vec(
            (prop::collection::vec((0..25_u8, any::<u8>()), 0..60), prop_oneof![0..3_usize, 0..900_usize]),
            8,
        ),
    ) {
        let mut sid = Sid::new(Model::default(), CLOCK, &State::default(), 0);
        let mut play = |writes: Vec<(u8, u8)>, length| {
            let timed = |(cycle, (register, value))| Write { cycle, register, value };
            let mut samples = vec![0; length];
            sid.play((0..).zip(writes).map(timed), 0..60, &mut samples);
            samples
        };
        frames.into_iter().for_each(|(writes, length)| drop(play(writes, length)));
        play((0..25).map(|register| (register, 0)).collect(), RATE / 20);
        let filter = vec![(0x16, 0x80), (0x17, 1), (0x18, 0x1f)];
        play([note(0, A_440, 0x11), filter].concat(), RATE / 20);
        prop_assert!((3000.0..3500.0).contains(&strength(&play(Vec::new(), RATE / 20), 440.0)));
    }
}
