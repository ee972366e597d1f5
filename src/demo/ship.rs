//! How the ship flies: inertia, the turn, banking, and its place on the screen.
//!
//! `ship.asm` does the same calculations, with these constants and tables. Pairs are horizontal,
//! then vertical.

use std::sync::Arc;

use super::Joystick;
use super::ship_art::ShipArt;
use crate::scroller::{Playfield, Scroller};
use crate::vic::Chip;

/// Velocities are in eighths of a pixel a frame, and so are the changes to them in one frame.
const EIGHTHS: i8 = 8;
const ACCELERATION: i8 = 2;
const BRAKING: i8 = 4;
const FRICTION: [i8; 2] = [1, 2];
/// When the level scrolls only sideways, the sprite itself moves up and down. It does so more
/// slowly, because the screen is small.
const TOP_CLIMB_SPEED: u8 = 3;

/// The pose for each frame of the turn from right to left. Before and after a turn, a pose from
/// [`BANK_POSES`] is added.
const TURN_POSES: [u8; 16] = [0, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12];
/// The pose for each frame of the roll, from fully up to fully down.
const BANK_POSES: [u8; 13] = [0, 0, 0, 1, 1, 1, 2, 3, 3, 3, 4, 4, 4];
const FACING_LEFT: u8 = TURN_POSES.len() as u8 - 1;
const LEVEL_WINGS: u8 = BANK_POSES.len() as u8 / 2;

/// Where on the screen the ship may be, so that it and its shadow stay inside the playfield.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Bounds {
    home: [u8; 2],
    first: [u8; 2],
    last: [u8; 2],
}

impl Bounds {
    /// A sprite's Y is its row of the frame plus 50. Each limit fits in a byte, even after one more
    /// frame's move is added.
    fn within(Playfield { y, height, .. }: Playfield) -> Self {
        Self {
            home: [127, (y + height / 2 + 39) as u8],
            first: [8, (y.max(4) + 54) as u8],
            last: [246, (y + height + 22) as u8],
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Ship {
    pub(super) art: Arc<ShipArt>,
    bounds: Bounds,
    pub(super) visible: bool,
    velocity: [i8; 2],
    place: [u8; 2],
    /// Indices of [`TURN_POSES`]: where the turn is, and where it ends.
    turn: u8,
    facing: u8,
    /// An index of [`BANK_POSES`].
    bank: u8,
}

impl Ship {
    pub(super) fn new(art: Arc<ShipArt>, visible: bool, playfield: Playfield) -> Self {
        let bounds = Bounds::within(playfield);
        let (velocity, place) = ([0, 0], bounds.home);
        Self { art, bounds, visible, velocity, place, turn: 0, facing: 0, bank: LEVEL_WINGS }
    }

    /// Moves the ship into another playfield. It stays over the same part of the level if it can.
    pub(super) fn change_playfield(&mut self, from: Playfield, to: Playfield) {
        self.bounds = Bounds::within(to);
        let y = (usize::from(self.place[1]) + to.y - from.y).min(self.bounds.last[1].into());
        self.place[1] = (y as u8).max(self.bounds.first[1]);
    }

    pub(super) fn show(&self, chip: &mut Chip, scroller: &Scroller) {
        self.art.show(chip, self.pose(), self.place, self.visible, scroller);
    }

    fn pose(&self) -> u8 {
        if self.art.is_from_sheet {
            return u8::from(self.turn > FACING_LEFT / 2);
        }
        let is_turning = self.turn != 0 && self.turn != FACING_LEFT;
        let bank = if is_turning { 0 } else { BANK_POSES[usize::from(self.bank)] };
        TURN_POSES[usize::from(self.turn)] + bank
    }

    /// Applies the joystick, and returns how many pixels the ship should fly in this frame.
    pub(super) fn steer(&mut self, joystick: Joystick, top_speed: u8, multi: bool) -> [i8; 2] {
        let (pushes, limits) = (joystick.pushes(), velocity_limits(top_speed, multi));
        for axis in 0..2 {
            let (velocity, push) = (self.velocity[axis], pushes[axis]);
            let change = match push * velocity.signum() {
                _ if push == 0 => -velocity.clamp(-FRICTION[axis], FRICTION[axis]),
                -1 => push * BRAKING,
                _ => push * ACCELERATION,
            };
            self.velocity[axis] = (velocity + change).clamp(-limits[axis], limits[axis]);
        }
        if pushes[0] != 0 {
            self.facing = if pushes[0] < 0 { FACING_LEFT } else { 0 };
        }
        self.turn = approach(self.turn, self.facing);
        let bank = LEVEL_WINGS.saturating_add_signed(pushes[1] * LEVEL_WINGS as i8);
        self.bank = approach(self.bank, bank);
        self.velocity.map(speed)
    }

    /// Moves the sprite by the distance that the camera did not move. That happens in a hold, at
    /// the level's edge, and on an axis that does not scroll. While the camera keeps up, the sprite
    /// slowly returns to its home position.
    pub(super) fn follow(&mut self, camera_moved: [i8; 2]) {
        let Bounds { home, first, last } = self.bounds;
        for axis in 0..2 {
            let (place, speed) = (self.place[axis], speed(self.velocity[axis]));
            self.place[axis] = match speed - camera_moved[axis] {
                0 if speed != 0 => approach(place, home[axis]),
                rest => place.saturating_add_signed(rest).clamp(first[axis], last[axis]),
            };
        }
    }
}

fn velocity_limits(top_speed: u8, multidirectional: bool) -> [i8; 2] {
    let vertical = if multidirectional { top_speed } else { top_speed.min(TOP_CLIMB_SPEED) };
    [top_speed, vertical].map(|pixels| pixels as i8 * EIGHTHS)
}

/// The speed in whole pixels a frame. The fraction is not carried over, because a mix of short and
/// long moves looks jerky. It is rounded up, so the ship moves in the first frame of a push.
fn speed(velocity: i8) -> i8 {
    (velocity + velocity.signum() * (EIGHTHS - 1)) / EIGHTHS
}

fn approach(value: u8, goal: u8) -> u8 {
    value.saturating_add_signed(goal.cmp(&value) as i8)
}
