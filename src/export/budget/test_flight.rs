//! Plans a test flight that crosses cells in every direction that the level has room for.

use std::iter::repeat_n;

use crate::demo::{Demo, Joystick};
use crate::scroller::{Axis, Direction};

const DIRECTIONS: [Direction; 8] =
    [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]];

/// How many frames the ship flies backwards to make room, and then forwards.
const RUN_UP: usize = 32;
const RUN: usize = 48;
/// Frames in which the ship comes to rest from any speed.
const STOPPING: usize = 64;

/// With less room than this, in pixels, the straight runs end before they have met every slow case.
const LITTLE_ROOM: u32 = 160;

/// The joystick for each frame.
pub(crate) fn plan(model: &Demo) -> Vec<Joystick> {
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
        let mut runs = delays.map(|delays| keys_for(direction, delays));
        let run = runs.find(|run| crosses(demo.clone(), run, direction));
        for joystick in run.unwrap_or_default() {
            demo.step(joystick);
            flight.push(joystick);
        }
    }
    flight.extend(cross_back_and_forth());
    // A slow build plans for a push on an axis even where the level has no room for the move.
    let is_slow_build = demo.scroller.preset.build_frames().len() > 1;
    if has_little_room(model) || is_slow_build && has_room != scrolls {
        flight.extend(all_changes_of_direction());
    }
    flight
}

/// Whether the camera can move on some axis, but only a little.
pub(super) fn has_little_room(model: &Demo) -> bool {
    let mut axes = model.scroller.geometry.scrolls().into_iter().zip(model.scroller.axes);
    axes.any(|(scrolls, axis)| scrolls && (1..LITTLE_ROOM).contains(&axis.limit()))
}

/// Keys that cause a flip and a build in the same frame, even on a level too small for top speed.
/// The ship stops at the far edges of the level, which are also edges of a cell. Then it moves back
/// and forth across them.
fn cross_back_and_forth() -> impl Iterator<Item = Joystick> {
    let [back, rest, forth] = [-1, 0, 1].map(|way| Joystick::pushing([way; 2]));
    let taps = [back, forth, back, forth, back, forth, rest];
    repeat_n(forth, RUN).chain(repeat_n(rest, STOPPING)).chain(taps)
}

/// Keys that change from each direction to every other, in short and long pushes.
fn all_changes_of_direction() -> impl Iterator<Item = Joystick> {
    let pairs = DIRECTIONS.into_iter().flat_map(|first| DIRECTIONS.map(|second| [first, second]));
    let pushes = pairs.flatten().zip([3, 14, 7, 22, 10].into_iter().cycle());
    pushes.flat_map(|(direction, frames)| repeat_n(Joystick::pushing(direction), frames))
}

fn keys_for(direction: Direction, delays: [usize; 2]) -> Vec<Joystick> {
    let forwards = (0..RUN).map(|frame| {
        Joystick::pushing([0, 1].map(|axis| direction[axis] * i8::from(frame >= delays[axis])))
    });
    repeat_n(Joystick::pushing(direction.map(|way| -way)), RUN_UP).chain(forwards).collect()
}

fn crosses(mut demo: Demo, run: &[Joystick], direction: Direction) -> bool {
    // A crossing in the last frame does not count, because it would show only after these keys.
    run[..run.len() - 1].iter().any(|&joystick| {
        demo.step(joystick);
        demo.scroller.axes.map(Axis::crossing) == direction
    })
}
