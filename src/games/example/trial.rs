//! The flight on which the example is measured. It is busier than any player can make the game.

use crate::demo::Joystick;
use crate::export::build::game::{Trial, Variables};
use crate::export::{Program, VideoStandard};

pub(super) const TRIAL: Trial = Trial::Played { frames: 500, player: play };

/// The game takes 16 sprites only if the trial leaves this many cycles, because a real flight may meet
/// the slow cases in another order.
const SPARE_CYCLES: u32 = 150;
/// An index of `waves` in `main.asm`: the waves that come in the last stage.
const LATE_WAVES: u8 = 30;

/// NTSC has less time than PAL, unless a tune plays twice in some PAL frames.
pub(super) fn has_time(program: &Program) -> bool {
    let fits = |video| program.measure(video).fits(SPARE_CYCLES);
    let of_tune = |video| program.engine.music.as_ref().map_or(0, |music| music.turn_cycles(video));
    let (pal, ntsc) = (VideoStandard::Pal, VideoStandard::Ntsc);
    fits(ntsc) && (of_tune(pal) <= of_tune(ntsc) || fits(pal))
}

/// Flies at the ship's front limit, from side to side, and fires all the time.
fn play(frame: usize, game: &mut Variables) -> Joystick {
    if game.word("phase") != game.symbol("flying") {
        game.set("timer", 1);
        game.set("wave", LATE_WAVES);
        return if frame % 2 == 1 { Joystick::FIRE } else { Joystick::empty() };
    }
    // An enemy comes in every frame, the panel always has a new message, and the stage never ends.
    for (name, byte) in [("wave_timer", 1), ("shown_message", 0), ("to_go", 0x50), ("lives", 5)] {
        game.set(name, byte);
    }
    // The game looks for collisions only without the shield.
    game.set("shield", u8::from(frame % 128 < 64));
    if frame % 5 < 2 {
        wreck_a_tile(game);
    }
    let across = [1, -1, -1, 1][frame / 30 % 4];
    let way = if game.symbol("ss_FLIES_UP") == Some(1) { [across, -1] } else { [1, across] };
    Joystick::pushing(way) | Joystick::FIRE
}

/// Makes the game replace a tile in the playfield, as if a shot had hit a target there.
fn wreck_a_tile(game: &mut Variables) {
    for axis in ["x", "y"] {
        let place = game.word(&format!("camera_{axis}")).unwrap_or(0).wrapping_add(64);
        for (half, byte) in ["low", "high"].into_iter().zip(place.to_le_bytes()) {
            game.set(&format!("list_{axis}_{half}"), byte);
        }
    }
    // With an odd number of tiles to go, the wreck also gets a blast.
    for (name, byte) in [("has_wreck", 1), ("tiles_to_check", 0), ("tiles_to_wreck", 4)] {
        game.set(name, byte);
    }
}
