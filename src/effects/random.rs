//! Seeded random numbers. They replace the timer and the leftover memory that the originals read.

use std::iter;

/// The linear congruential generator of *Numerical Recipes*. Its low bits are poor, so callers get
/// only the high ones.
fn states(mut state: u32) -> impl Iterator<Item = u32> {
    iter::repeat_with(move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        state
    })
}

pub(super) fn bytes(seed: u32) -> impl Iterator<Item = u8> {
    states(seed).map(|state| (state >> 24) as u8)
}

pub(super) fn words(seed: u32) -> impl Iterator<Item = u16> {
    states(seed).map(|state| (state >> 16) as u16)
}
