//! Properties that are true for any seed.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{advance, picture};
use crate::effects::beisert::Beisert;
use crate::effects::dos::{MOST_STEPS_PER_FRAME, Machine};
use crate::effects::wilhelm::Wilhelm;
use crate::effects::{Curve, Effect, EffectKind, EffectSettings, random};

/// How many stars there are of each colour from 1 up.
fn count_by_colour(bytes: &[u8]) -> Vec<u32> {
    let mut counts = vec![0; 256];
    bytes.iter().for_each(|&byte| counts[usize::from(byte)] += 1);
    counts.split_off(1)
}

fn rounds() -> impl Strategy<Value = u16> {
    prop_oneof![0..8u16, 0..1000u16, any::<u16>()]
}

fn cytron(seed: u32, stars: u32, curve: Curve, trails: bool) -> Effect {
    let settings = EffectSettings { seed, stars: Some(stars), curve, trails };
    Effect::new(EffectKind::Cytron, &settings).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(1996),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn beisert_loses_no_star(seed: u32, rounds in rounds()) {
        // Input that is all random gives many stars, so they often collide.
        let mut field = Beisert::set_up(Machine::default(), random::bytes(seed), rounds);
        let stars = |field: &Beisert| count_by_colour(&[field.memory.bytes(), &[field.al]].concat());
        let at_start = stars(&field);
        for _ in 0..20 {
            field.sweep();
            prop_assert_eq!(&stars(&field), &at_start);
        }
    }

    #[test]
    fn wilhelm_gains_no_star(seed: u32, rounds in rounds()) {
        let mut field = Wilhelm::new(seed, rounds);
        let mut before = count_by_colour(field.memory.bytes());
        for _ in 0..20 {
            field.sweep();
            let after = count_by_colour(field.memory.bytes());
            prop_assert!(after.iter().zip(&before).all(|(after, before)| after <= before));
            before = after;
        }
    }

    #[test]
    fn every_frame_ends(seed: u32, rounds in rounds()) {
        let mut wilhelm = Wilhelm::new(seed, rounds);
        let mut beisert = Beisert::new(seed, rounds);
        for _ in 0..10 {
            let steps = wilhelm.sweep();
            prop_assert!(steps <= MOST_STEPS_PER_FRAME);
            prop_assert!(wilhelm.di == 0 || steps == MOST_STEPS_PER_FRAME);
            // With colours below 16, Beisert's cursor only goes forwards.
            prop_assert!(beisert.sweep() <= 65_536);
            prop_assert!(beisert.di < 16);
        }
    }

    #[test]
    fn a_leapfrog_is_cut_short(speed in 3..16u8, address in 100..60_000u16) {
        let mut machine = Machine { di: address + 1, ..Machine::default() };
        machine.memory[address] = speed;
        machine.memory[address + 2] = speed;
        let mut field = Wilhelm::set_up(machine, std::iter::empty(), 0);
        prop_assert_eq!(field.sweep(), MOST_STEPS_PER_FRAME);
        prop_assert_eq!(field.memory.star_count(), 2);
    }

    #[test]
    fn cytron_repeats_after_128_frames(
        seed: u32,
        stars in 50..500u32,
        curve in select(Curve::ALL),
        trails: bool,
        skip in 0..200usize,
    ) {
        let mut effect = cytron(seed, stars, curve, trails);
        advance(&mut effect, skip);
        let first = picture(&effect);
        advance(&mut effect, 64);
        prop_assert!(picture(&effect) != first);
        advance(&mut effect, 64);
        prop_assert!(picture(&effect) == first);
    }

    #[test]
    fn trails_neither_hide_nor_add_a_star(seed: u32, curve in select(Curve::ALL)) {
        let mut with_trails = picture(&cytron(seed, 200, curve, true));
        prop_assert!((2..16).all(|shade| with_trails.contains(&shade)));
        with_trails.iter_mut().for_each(|pixel| *pixel = u8::from(*pixel == 1));
        prop_assert!(with_trails == picture(&cytron(seed, 200, curve, false)));
    }

    #[test]
    fn a_trail_fades_towards_the_centre_without_gaps(seed: u32, frame in 30..105usize) {
        let mut effect = cytron(seed, 1, Curve::Parabolic, true);
        advance(&mut effect, frame);
        let mut trail: Vec<_> = (0i32..)
            .zip(picture(&effect))
            .filter(|&(_, shade)| shade != 0)
            .map(|(index, shade)| ((index % 320 - 160).abs(), (index / 320 - 128).abs(), shade))
            .collect();
        trail.sort_by_key(|&(x, y, _)| x + y);
        prop_assert!(trail.len() > 4);
        for (&(x, y, shade), &(next_x, next_y, next_shade)) in trail.iter().zip(&trail[1..]) {
            prop_assert!(next_x - x <= 1 && next_y - y <= 1 && next_shade <= shade, "{trail:?}");
        }
    }
}
