//! These tests sit inside the module because the vectors record private state, such as registers.

mod cytron_vectors;
mod dos_vectors;
mod properties;
mod public_api;
mod records;

use super::{Effect, EffectKind, EffectSettings};

fn effect_with(kind: EffectKind, stars: Option<u32>) -> Effect {
    let settings = EffectSettings { stars, ..EffectSettings::default() };
    Effect::new(kind, &settings).unwrap()
}

fn picture(effect: &Effect) -> Vec<u8> {
    let mut pixels = Vec::new();
    effect.draw(&mut pixels);
    pixels
}

fn advance(effect: &mut Effect, frames: usize) {
    (0..frames).for_each(|_| effect.step());
}
