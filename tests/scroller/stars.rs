//! The star rule, and where the stars are.

use std::collections::HashSet;

use proptest::prelude::*;
use softscroll::demo::{Demo, Preset, Settings, SettingsError};
use softscroll::vic::Colour;

use crate::flight::{Flight, flights_of_any_depth};
use crate::oracle::{Oracle, Pixel, Sight, empty_space, sky};
use crate::support::{seeded, sha256};

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn stars_render_only_on_blank_chars(flight in flights_of_any_depth(200)) {
        prop_assert_eq!(flight.check(Oracle::stars_are_only_on_space), Ok(()));
    }

    #[test]
    fn a_star_moves_only_with_its_layer_and_shows_whenever_its_cell_is_blank(
        flight in flights_of_any_depth(300),
    ) {
        prop_assert_eq!(flight.check(Oracle::stars_are_in_place_and_show), Ok(()));
    }

    #[test]
    fn apart_from_stars_the_window_is_the_level_at_the_camera(flight in flights_of_any_depth(250)) {
        prop_assert_eq!(flight.check(Oracle::the_rest_is_the_level), Ok(()));
    }

    #[test]
    fn every_star_has_a_visible_cell_of_its_own(stars in 0..=912usize, seed: u32) {
        let sky = sky_of(stars, seed);
        prop_assert_eq!(sky.len(), stars);
        prop_assert!(sky.iter().all(|&(x, y)| x % 8 == 7 && y % 8 == 4));
    }
}

/// The stars that the demo shows at rest, when nothing covers them.
fn sky_of(stars: usize, seed: u32) -> Vec<Pixel> {
    let mut settings = Settings::default();
    (settings.stars, settings.seed, settings.ship) = (stars, seed, false);
    Sight::of(&Demo::new(empty_space(1, 1).level(), &settings).unwrap()).lit()
}

#[test]
fn the_star_rule_holds_eight_ways_in_each_preset() {
    for &preset in Preset::ALL {
        assert_eq!(Flight::tour(preset).check(Oracle::star_rule), Ok(()), "{preset:?}");
    }
}

#[test]
fn the_demo_says_which_stars_show() {
    let flight = Flight::tour(Preset::Colour);
    let (mut demo, oracle, sky) = (flight.demo(), flight.oracle(), sky(&flight.settings));
    for &keys in &flight.keys {
        demo.step(keys);
        let sight = Sight::of(&demo);
        let expected = sky.iter().map(|&star| (star, oracle.is_over_space(star, &sight)));
        assert!(demo.stars().map(|star| (star.pixel(), star.shown)).eq(expected));
    }
}

#[test]
fn each_seed_has_its_own_sky() {
    let seeds = (0..40).chain([1 << 16, 1 << 31, u32::MAX]);
    let skies: Vec<HashSet<_>> = seeds.map(|seed| sky_of(24, seed).into_iter().collect()).collect();
    for (number, sky) in skies.iter().enumerate() {
        assert!(skies[..number].iter().all(|other| sky.intersection(other).count() < 8));
    }
    assert_eq!(sky_of(24, 7), sky_of(24, 7));
}

/// Users keep a seed whose stars they like, so these cells must never change.
#[test]
fn a_seed_gives_the_same_sky_in_every_release() {
    let cells = |stars, seed| sky_of(stars, seed).into_iter().map(|(x, y)| (x / 8, y / 8));
    assert_eq!(
        Vec::from_iter(cells(6, 773)),
        [(18, 0), (6, 4), (37, 10), (24, 11), (0, 18), (32, 23)]
    );
    let crowd: Vec<_> = cells(400, 4_294_966_523).flat_map(|(x, y)| [x as u8, y as u8]).collect();
    assert_eq!(sha256(&crowd), "d616a641e5326300603c793ee19dd217570b4d6a220eb9967f96404152bd3e20");
}

#[test]
fn stars_spread_over_the_window_without_clumps() {
    for seed in 0..40 {
        let sky = sky_of(24, seed);
        for (number, a) in sky.iter().enumerate() {
            let touches = |b: &Pixel| a.0.abs_diff(b.0) <= 8 && a.1.abs_diff(b.1) <= 8;
            assert!(!sky[..number].iter().any(touches), "seed {seed}: a neighbour at {a:?}");
        }
        let sixths: HashSet<_> = sky.iter().map(|&(x, y)| (x / 107, y / 100)).collect();
        assert_eq!(sixths.len(), 6, "seed {seed}");
    }
}

#[test]
fn settings_out_of_range_are_refused() {
    let refusal = |change: fn(&mut Settings)| {
        let mut flight = Flight::tour(Preset::Colour);
        change(&mut flight.settings);
        Demo::new(flight.world.level(), &flight.settings).err()
    };
    assert!(refusal(|it| (it.stars, it.star_colour) = (912, Colour::new(7))).is_none());
    assert!(matches!(refusal(|it| it.stars = 913), Some(SettingsError::TooManyStars(913))));
    let wide = refusal(|it| it.star_colour = Colour::new(8));
    assert!(matches!(wide, Some(SettingsError::StarColour(_))));
}
