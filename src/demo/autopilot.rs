//! A pilot for when nobody is flying.

use super::{Axes, Demo, Joystick};

/// Frames that the ship flies on after the camera has stopped at the level's edge.
const PATIENCE: u8 = 12;

/// Tours a level without end, using only the joystick. It presses fire only to switch
/// to multidirectional scrolling on a [tall](crate::level::Level::is_tall) level.
#[derive(Clone, Debug, Default)]
pub struct Autopilot {
    /// Counts the frames of a repeating pattern of climbs and dives.
    beat: u8,
    legs: [Leg; 2],
}

/// The trip from one edge of the level to the other.
#[derive(Clone, Copy, Debug, Default)]
struct Leg {
    returning: bool,
    frames_at_edge: u8,
}

/// Where the camera is on one axis, and how far it can go.
#[derive(Clone, Copy)]
struct Reach {
    shown: u32,
    limit: u32,
}

impl Autopilot {
    /// The keys for the next [`Demo::step`].
    pub fn steer(&mut self, demo: &Demo) -> Joystick {
        self.beat = self.beat.wrapping_add(1);
        let (axes, scrolls) = (demo.scroller.axes, demo.scroller.geometry.scrolls());
        let [across, down] = [0, 1].map(|axis| match scrolls[axis] {
            true => Reach { shown: axes[axis].shown(), limit: axes[axis].limit() },
            false => Reach { shown: 0, limit: 0 },
        });
        let wants_both_axes = demo.level().is_tall() && demo.layout().axes() == Axes::Both;
        let along = self.legs[0].key(across, Joystick::LEFT, Joystick::RIGHT);
        let is_tall = down.limit > across.limit;
        along
            | match (demo.is_multidirectional(), self.beat) {
                (true, beat) if is_tall || beat % 128 >= 88 => {
                    self.legs[1].key(down, Joystick::UP, Joystick::DOWN)
                }
                // Every other frame, since a press counts only after a frame without it.
                (false, beat) if wants_both_axes && beat % 2 == 1 => Joystick::FIRE,
                (false, 40..52 | 224..236) => Joystick::UP,
                (false, 100..112 | 164..176) => Joystick::DOWN,
                _ => Joystick::empty(),
            }
    }
}

impl Leg {
    fn key(&mut self, axis: Reach, back: Joystick, forth: Joystick) -> Joystick {
        let edge = if self.returning { 0 } else { axis.limit };
        self.frames_at_edge = if axis.shown == edge { self.frames_at_edge + 1 } else { 0 };
        // Where the camera cannot move at all, the ship needs time to cross the screen instead.
        if self.frames_at_edge > if axis.limit == 0 { 5 * PATIENCE } else { PATIENCE } {
            *self = Self { returning: !self.returning, frames_at_edge: 0 };
        }
        if self.returning { back } else { forth }
    }
}
