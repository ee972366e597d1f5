//! Moves the joystick when the user does not.

use super::{Axes, Demo, Joystick};

/// Frames that the ship flies on after the camera has stopped at the level's edge.
const FRAMES_BEFORE_TURNING: u8 = 12;

/// Flies back and forth over a level for ever, using only the joystick. It presses fire only to
/// switch to multidirectional scrolling on a [tall](crate::level::Level::is_tall) level. On an axis
/// that wraps it finds no edge, so it never turns.
#[derive(Clone, Debug, Default)]
pub struct Autopilot {
    /// Counts the frames of a repeating pattern of climbs and dives.
    frame: u8,
    trips: [Trip; 2],
}

/// The trip from one edge of the level to the other.
#[derive(Clone, Copy, Debug, Default)]
struct Trip {
    returning: bool,
    frames_at_edge: u8,
}

/// Where the camera is on one axis, and how far it can go.
#[derive(Clone, Copy)]
struct CameraAxis {
    shown: u32,
    limit: u32,
}

impl Autopilot {
    /// The keys for the next [`Demo::step`].
    pub fn steer(&mut self, demo: &Demo) -> Joystick {
        self.frame = self.frame.wrapping_add(1);
        let (axes, scrolls) = (demo.scroller.axes, demo.scroller.geometry.scrolls());
        let [across, down] = [0, 1].map(|axis| match scrolls[axis] {
            true => CameraAxis { shown: axes[axis].shown(), limit: axes[axis].limit() },
            false => CameraAxis { shown: 0, limit: 0 },
        });
        let wants_both_axes = demo.level().is_tall() && demo.layout().axes() == Axes::Both;
        let along = self.trips[0].key(across, Joystick::LEFT, Joystick::RIGHT);
        let is_tall = down.limit > across.limit;
        along
            | match (demo.is_multidirectional(), self.frame) {
                (true, frame) if is_tall || frame % 128 >= 88 => {
                    self.trips[1].key(down, Joystick::UP, Joystick::DOWN)
                }
                // Fire is pressed in every other frame, because only a new press counts.
                (false, frame) if wants_both_axes && frame % 2 == 1 => Joystick::FIRE,
                (false, 40..52 | 224..236) => Joystick::UP,
                (false, 100..112 | 164..176) => Joystick::DOWN,
                _ => Joystick::empty(),
            }
    }
}

impl Trip {
    fn key(&mut self, axis: CameraAxis, back: Joystick, forth: Joystick) -> Joystick {
        let edge = if self.returning { 0 } else { axis.limit };
        self.frames_at_edge = if axis.shown == edge { self.frames_at_edge + 1 } else { 0 };
        // If the camera cannot move on this axis, give the ship time to cross the screen.
        let wait = FRAMES_BEFORE_TURNING * if axis.limit == 0 { 5 } else { 1 };
        if self.frames_at_edge > wait {
            *self = Self { returning: !self.returning, frames_at_edge: 0 };
        }
        if self.returning { back } else { forth }
    }
}
