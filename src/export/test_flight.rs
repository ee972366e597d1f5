//! Plans a test flight that crosses cells in every direction that the level has room for.

use std::iter::repeat_n;

use crate::demo::{Demo, Joystick, Playfield};
use crate::scroller::{Axis, Direction};

const DIRECTIONS: [Direction; 8] =
    [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]];

/// Frames of backing away to make room, and then of flying in the direction.
const RUN_UP: usize = 32;
const RUN: usize = 48;
/// Frames in which the ship comes to rest from any speed.
const DRIFT: usize = 64;

/// With less room than this, in pixels, the straight runs end before they have met every slow case.
const CRAMPED: u32 = 160;

/// The joystick for each frame.
pub(super) fn plan(model: &Demo) -> Vec<Joystick> {
    let mut demo = model.clone();
    let scrolls = demo.scroller.geometry.scrolls();
    let has_room = [0, 1].map(|axis| scrolls[axis] && demo.scroller.axes[axis].limit() > 0);
    let toggle = if demo.is_multidirectional() { Joystick::empty() } else { Joystick::FIRE };
    let mut flight = vec![toggle];
    demo.step(toggle);
    for direction in DIRECTIONS {
        if (0..2).any(|axis| direction[axis] != 0 && !has_room[axis]) {
            continue;
        }
        // With room for only a cell or two, a diagonal needs one axis to wait for the other.
        let delays = (0..RUN / 2).flat_map(|delay| [[delay, 0], [0, delay]]);
        let mut legs = delays.map(|delays| leg(direction, delays));
        let leg = legs.find(|leg| crosses(demo.clone(), leg, direction));
        for joystick in leg.unwrap_or_default() {
            demo.step(joystick);
            flight.push(joystick);
        }
    }
    flight.extend(bounce());
    let is_cramped = |axis: usize| has_room[axis] && demo.scroller.axes[axis].limit() < CRAMPED;
    if (0..2).any(is_cramped) {
        flight.extend(wander());
    }
    flight
}

/// The y of each of a multiplexer's sprites, where they take longest.
///
/// The upper ones are as close as they may be. Each takes the slower check and an interrupt of its
/// own, in the lines where the flip races the beam. The others cover all remaining lines, since the
/// first sprite on a line stops the processor for longer than any further one.
pub(super) fn slowest_sprites(playfield: Playfield, count: usize) -> impl Iterator<Item = u8> {
    let (first, last) = (playfield.y + 30, playfield.y + playfield.height + 49);
    let close = move |place: usize| first + 26 * place / 8;
    (0..count)
        .map(move |place| close(place).max(last.saturating_sub(21 * (count - 1 - place))) as u8)
}

/// Flips and builds in one frame, on a level too small to reach top speed: stops against the far
/// edges, which are the edges of a cell too, and then taps back and forth across them.
fn bounce() -> impl Iterator<Item = Joystick> {
    let [back, rest, forth] = [-1, 0, 1].map(|way| Joystick::pushing([way; 2]));
    let taps = [back, forth, back, forth, back, forth, rest];
    repeat_n(forth, RUN).chain(repeat_n(rest, DRIFT)).chain(taps)
}

/// Each direction after each other one, in short and long pushes.
fn wander() -> impl Iterator<Item = Joystick> {
    let pairs = DIRECTIONS.into_iter().flat_map(|first| DIRECTIONS.map(|second| [first, second]));
    let pushes = pairs.flatten().zip([3, 14, 7, 22, 10].into_iter().cycle());
    pushes.flat_map(|(direction, frames)| repeat_n(Joystick::pushing(direction), frames))
}

fn leg(direction: Direction, delays: [usize; 2]) -> Vec<Joystick> {
    let run = (0..RUN).map(|frame| {
        Joystick::pushing([0, 1].map(|axis| direction[axis] * i8::from(frame >= delays[axis])))
    });
    repeat_n(Joystick::pushing(direction.map(|way| -way)), RUN_UP).chain(run).collect()
}

fn crosses(mut demo: Demo, leg: &[Joystick], direction: Direction) -> bool {
    // The last frame's crossing would be shown only after the leg.
    leg[..leg.len() - 1].iter().any(|&joystick| {
        demo.step(joystick);
        demo.scroller.axes.map(Axis::crossing) == direction
    })
}
