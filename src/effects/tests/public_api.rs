//! What a caller of [`Effect`] sees.

use super::records::{self, sha256};
use super::{advance, effect_with, picture};
use crate::effects::{Effect, EffectKind, EffectSettings, Starfield};

fn recorded_hash(file: &str, case: &str, frame: &str) -> String {
    let records = records::read(file);
    let mut run = records.iter().skip_while(|record| record.optional("name") != Some(case));
    let state = run.find(|record| record.optional("frame") == Some(frame));
    state.unwrap().text("sha256").to_owned()
}

fn lit(effect: &Effect) -> usize {
    picture(effect).iter().filter(|&&pixel| pixel != 0).count()
}

#[test]
fn wilhelm_by_default_shows_the_start_of_the_recorded_memory() {
    let mut effect = effect_with(EffectKind::Wilhelm, None);
    advance(&mut effect, 10);
    let Starfield::Wilhelm(field) = &effect.0 else { panic!("{effect:?}") };
    let memory = field.memory.bytes();
    assert_eq!(sha256(memory), recorded_hash("wilhelm.txt", "default", "10"));
    assert!(picture(&effect) == memory[..64_000]);
}

#[test]
fn beisert_by_default_shows_the_recorded_clean_memory_from_byte_16() {
    let settings = EffectSettings { seed: 1998, ..EffectSettings::default() };
    let mut effect = Effect::new(EffectKind::Beisert, &settings).unwrap();
    advance(&mut effect, 10);
    let Starfield::Beisert(field) = &effect.0 else { panic!("{effect:?}") };
    let memory = field.memory.bytes();
    assert_eq!(sha256(memory), recorded_hash("beisert.txt", "clean-memory", "10"));
    assert!(picture(&effect) == memory[16..64_016]);
}

#[test]
fn cytron_has_200_stars_by_default() {
    let with = |stars| picture(&effect_with(EffectKind::Cytron, stars));
    assert!(with(None) == with(Some(200)));
    assert!(with(None) != with(Some(199)));
}

#[test]
fn beisert_gains_nothing_from_rounds_past_its_random_input() {
    let stars = |rounds| lit(&effect_with(EffectKind::Beisert, Some(rounds)));
    assert!(stars(50) < stars(136));
    assert_eq!(stars(136), stars(65_535));
}

#[test]
fn a_cytron_star_off_the_screen_is_not_drawn_at_the_centre() {
    let mut effect = effect_with(EffectKind::Cytron, Some(1));
    assert_eq!(picture(&effect)[128 * 320 + 160], 1);
    advance(&mut effect, 127);
    assert_eq!(picture(&effect)[128 * 320 + 160], 0);
}

#[test]
fn drawing_replaces_the_buffer_without_allocating() {
    let settings = EffectSettings { trails: true, ..EffectSettings::default() };
    for &kind in EffectKind::ALL {
        let mut effect = Effect::new(kind, &settings).unwrap();
        let mut pixels = vec![0xff; 100_000];
        let allocations = allocation_counter::measure(|| {
            effect.step();
            effect.draw(&mut pixels);
        });
        assert_eq!(allocations.count_total, 0);
        let (width, height) = effect.size();
        assert_eq!(pixels.len(), usize::from(width) * usize::from(height));
        assert!(pixels == picture(&effect));
        assert!(pixels.iter().all(|&pixel| usize::from(pixel) < effect.palette().len()));
    }
}

#[test]
fn a_clone_is_a_small_snapshot() {
    for &kind in EffectKind::ALL {
        let mut effect = effect_with(kind, Some(65_535));
        let allocations =
            allocation_counter::measure(|| drop(std::hint::black_box(effect.clone())));
        assert!(allocations.bytes_total <= 65_536);
        let mut snapshot = effect.clone();
        advance(&mut effect, 3);
        assert!(picture(&snapshot) != picture(&effect));
        advance(&mut snapshot, 3);
        assert!(picture(&snapshot) == picture(&effect));
    }
}

#[test]
fn no_stars_is_an_empty_sky_and_too_many_is_refused() {
    for &kind in EffectKind::ALL {
        assert_eq!(lit(&effect_with(kind, Some(0))), 0);
        let settings = EffectSettings { stars: Some(65_536), ..EffectSettings::default() };
        assert_eq!(
            Effect::new(kind, &settings).unwrap_err().to_string(),
            format!("65536 stars are too many for {}: choose from 0 to 65535", kind.name())
        );
    }
}

#[test]
fn wilhelm_thins_out_in_time() {
    let mut effect = effect_with(EffectKind::Wilhelm, None);
    advance(&mut effect, 1000);
    assert!(!effect.has_thinned_out());
    advance(&mut effect, 1500);
    assert!(effect.has_thinned_out());
}

#[test]
fn no_field_thins_out_at_once() {
    for &kind in EffectKind::ALL {
        for stars in [0, 1, 2, 5, 10, 40, 65_535] {
            let mut effect = effect_with(kind, Some(stars));
            advance(&mut effect, 20);
            assert!(!effect.has_thinned_out(), "{kind:?} with {stars}");
        }
    }
}

#[test]
fn captions_credit_the_author_in_one_line() {
    for kind in EffectKind::ALL {
        let caption = kind.caption();
        assert!(caption.is_ascii() && caption.len() <= 110, "{caption}");
        assert!(caption.to_lowercase().contains(kind.name()), "{caption}");
    }
}
