//! Cytron's precalculation: tracks in 16.16 fixed point, from the centre to a circle.

use std::f64::consts::TAU;

use super::Curve;

/// The points in a track, and so the frames after which the animation repeats.
pub(super) const POINTS: usize = 128;

/// The entries in the sine table, and so the directions that a star can take.
pub(super) const DIRECTIONS: usize = 1024;

/// This does not reach the screen's corners, so a star on a diagonal disappears on the screen.
const RADIUS: f64 = 170.0;

/// Pixels right of and below the centre of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    pub(super) x: i16,
    pub(super) y: i16,
}

impl Point {
    pub(super) const CENTRE: Self = Self { x: 0, y: 0 };
}

pub(super) type Track = [Point; POINTS];

pub(super) fn outwards(curve: Curve, direction: usize) -> Track {
    let end = Point { x: sine(direction + DIRECTIONS / 4), y: sine(direction) };
    std::array::from_fn(between(curve, Point::CENTRE, end, POINTS))
}

/// A function that gives each of the `points` points from `start` to `end`.
pub(super) fn between(
    curve: Curve,
    start: Point,
    end: Point,
    points: usize,
) -> impl Fn(usize) -> Point {
    const HALF: i32 = 0x8000;
    let (power, rounding) = match curve {
        Curve::Parabolic => (2, HALF),
        Curve::Linear => (1, HALF),
        Curve::LinearUnrounded => (1, 0),
    };
    let axis = |start: i16, end: i16| {
        // The division truncates, as on the 68020. An exact curve would light other pixels.
        let scale = (i32::from(end - start) << 16) / (points as i32 - 1).pow(power);
        let origin = (i32::from(start) << 16) + rounding;
        move |time: usize| ((origin + scale * (time as i32).pow(power)) >> 16) as i16
    };
    let (x, y) = (axis(start.x, end.x), axis(start.y, end.y));
    move |time| Point { x: x(time), y: y(time) }
}

fn sine(angle: usize) -> i16 {
    (RADIUS * (TAU * angle as f64 / DIRECTIONS as f64).sin()).round() as i16
}
