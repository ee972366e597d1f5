//! A pilot for when nobody is flying.

use super::{Demo, Joystick};
use crate::scroller::Axis;

/// Frames that the ship flies on after the camera has stopped at the level's edge.
const PATIENCE: u8 = 12;

/// Tours a level without end, using only the joystick. It presses fire only to switch
/// to eight-way scrolling on a [tall](crate::level::Level::is_tall) level.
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

impl Autopilot {
    /// The keys for the next [`Demo::step`].
    pub fn steer(&mut self, demo: &Demo) -> Joystick {
        self.beat = self.beat.wrapping_add(1);
        let [across, down] = demo.scroller.axes;
        let along = self.legs[0].key(across, Joystick::LEFT, Joystick::RIGHT);
        let is_tall = down.limit() > across.limit();
        along
            | match (demo.is_multidirectional(), self.beat) {
                (true, beat) if is_tall || beat % 128 >= 88 => {
                    self.legs[1].key(down, Joystick::UP, Joystick::DOWN)
                }
                // Every other frame, since a press counts only after a frame without it.
                (false, beat) if demo.level().is_tall() && beat % 2 == 1 => Joystick::FIRE,
                (false, 40..52 | 224..236) => Joystick::UP,
                (false, 100..112 | 164..176) => Joystick::DOWN,
                _ => Joystick::empty(),
            }
    }
}

impl Leg {
    fn key(&mut self, axis: Axis, back: Joystick, forth: Joystick) -> Joystick {
        let edge = if self.returning { 0 } else { axis.limit() };
        self.frames_at_edge = if axis.shown() == edge { self.frames_at_edge + 1 } else { 0 };
        // Where the camera cannot move at all, the ship needs time to cross the screen instead.
        if self.frames_at_edge > if axis.limit() == 0 { 5 * PATIENCE } else { PATIENCE } {
            *self = Self { returning: !self.returning, frames_at_edge: 0 };
        }
        if self.returning { back } else { forth }
    }
}
