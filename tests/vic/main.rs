//! The renderer against VICE and against a plain per-pixel renderer.

mod plain;
#[path = "../support/mod.rs"]
mod support;

use std::{fs, path::Path};

use proptest::prelude::*;
use softscroll::vic::{Chip, ChipError, Frame};
use support::{first_difference, seeded, sha256};

const STATE_BYTES: usize = 47 + 1000 + 16384;

#[test]
fn recorded_states_draw_as_vice_drew_them() {
    assert_drawn_as_recorded("tests/data/vic", 48);
}

#[test]
fn recorded_bitmaps_draw_as_vice_drew_them() {
    assert_drawn_as_recorded("tests/data/vic/bitmaps", 10);
}

fn assert_drawn_as_recorded(folder: &str, count: usize) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let hashes = fs::read_to_string(folder.join("frames.sha256")).unwrap();
    assert_eq!(hashes.lines().count(), count);
    let mut frame = Frame::new();
    for (hash, name) in hashes.lines().map(|line| line.split_once("  ").unwrap()) {
        let state = fs::read(folder.join(name).with_extension("vic")).unwrap();
        Chip::from_bytes(&state).unwrap().draw(&mut frame);
        assert_eq!(sha256(frame.pixels()), hash, "{name}");
        assert_eq!(sha256(&plain::draw(&state)), hash, "{name}, by the plain renderer");
    }
}

#[test]
fn a_state_of_the_wrong_size_is_refused() {
    for size in [0, STATE_BYTES - 1, STATE_BYTES + 1] {
        let result = Chip::from_bytes(&vec![0; size]);
        assert!(matches!(result, Err(ChipError::WrongSize(found)) if found == size));
    }
}

/// Any state. Most have the display on, and in half of them the sprites are close
/// together.
fn states() -> impl Strategy<Value = Vec<u8>> {
    let crowd = prop::option::of(any::<[u8; 2]>());
    (prop::bool::weighted(0.9), crowd).prop_perturb(|(display_on, crowd), mut random| {
        let mut state = vec![0; STATE_BYTES];
        random.fill_bytes(&mut state);
        state[0x11] = state[0x11] & !0x10 | if display_on { 0x10 } else { 0 };
        if let Some(centre) = crowd {
            (0..16).for_each(|at| state[at] = centre[at % 2].wrapping_add(state[at] % 32));
        }
        state
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn renderer_agrees_with_a_plain_one(earlier in states(), state in states()) {
        let mut frame = Frame::new();
        Chip::from_bytes(&earlier).unwrap().draw(&mut frame);
        Chip::from_bytes(&state).unwrap().draw(&mut frame);
        prop_assert_eq!(first_difference(frame.pixels(), &plain::draw(&state)), None);
    }

    #[test]
    fn a_state_survives_saving(state in states()) {
        let chip = Chip::from_bytes(&state).unwrap();
        prop_assert!(Chip::from_bytes(&chip.to_bytes()).unwrap() == chip);
    }
}
