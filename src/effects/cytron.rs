//! "The simple starfield" by Cytron of Depth (Amiga, Eurochart 36, 1999).
//!
//! There is no 3D maths. Each star follows a precalculated track, and is one point further along
//! than the star before it.

use std::fmt;
use std::sync::Arc;

use super::track::{self, DIRECTIONS, POINTS, Point, Track};
use super::{Curve, random};

pub(super) const WIDTH: u16 = 320;
pub(super) const HEIGHT: u16 = 256;
pub(super) const FRAMES_PER_SECOND: f64 = 50.0;

const SPACE: u8 = 0;
const STAR: u8 = 1;

/// Space, a star, and then its trail by age in frames. The Amiga has four bits for each channel.
pub(super) static PALETTE: [[u8; 3]; 16] = [
    [0x00, 0x00, 0x00],
    [0xff, 0xff, 0xff],
    [0xbb, 0xcc, 0xff],
    [0x99, 0xbb, 0xee],
    [0x88, 0xaa, 0xdd],
    [0x77, 0x99, 0xcc],
    [0x66, 0x88, 0xbb],
    [0x55, 0x77, 0xaa],
    [0x44, 0x66, 0x99],
    [0x33, 0x55, 0x88],
    [0x33, 0x44, 0x77],
    [0x22, 0x33, 0x66],
    [0x22, 0x22, 0x55],
    [0x11, 0x22, 0x44],
    [0x11, 0x11, 0x33],
    [0x00, 0x11, 0x22],
];

const TRAIL_FRAMES: u8 = 14;

#[derive(Clone)]
pub(super) struct Cytron {
    /// One track for each direction. Stars that fly the same way share it.
    tracks: Arc<[Track]>,
    /// One direction for each star.
    directions: Arc<[usize]>,
    /// The frame number, modulo the length of a track.
    phase: usize,
    trails: bool,
}

impl Cytron {
    pub(super) fn new(seed: u32, stars: u16, curve: Curve, trails: bool) -> Self {
        Self {
            tracks: (0..DIRECTIONS).map(|direction| track::outwards(curve, direction)).collect(),
            directions: random::words(seed)
                .take(stars.into())
                .map(|word| usize::from(word) % DIRECTIONS)
                .collect(),
            phase: 0,
            trails,
        }
    }

    pub(super) fn step(&mut self) {
        self.phase = (self.phase + 1) % POINTS;
    }

    /// Each star's track, and how far along it the star was `age` frames ago.
    pub(super) fn stars(&self, age: u8) -> impl Iterator<Item = (&Track, usize)> {
        let phase = self.phase + POINTS - usize::from(age);
        (phase..)
            .zip(self.directions.iter())
            .map(|(time, &direction)| (&self.tracks[direction], time % POINTS))
    }

    /// Fills an empty `pixels`.
    pub(super) fn draw(&self, pixels: &mut Vec<u8>) {
        pixels.resize(usize::from(WIDTH) * usize::from(HEIGHT), SPACE);
        if self.trails {
            self.draw_trails(pixels);
        }
        for (track, time) in self.stars(0) {
            plot(pixels, track[time], STAR);
        }
    }

    /// Trails are read back from the tracks, so they need no memory of earlier frames.
    fn draw_trails(&self, pixels: &mut [u8]) {
        // Oldest first, so that the brighter of two crossing trails is on top.
        for age in (1..=TRAIL_FRAMES).rev() {
            for (track, time) in self.stars(age) {
                // After its last point a star jumps back to the centre. That jump leaves no trail.
                let next = track[(time + 1).min(POINTS - 1)];
                plot_line(pixels, track[time], next, STAR + age);
            }
        }
    }
}

impl fmt::Debug for Cytron {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Cytron")
            .field("stars", &self.directions.len())
            .field("phase", &self.phase)
            .field("trails", &self.trails)
            .finish_non_exhaustive()
    }
}

/// Where a point lies in the picture, if it is on the screen.
pub(super) fn pixel_index(point: Point) -> Option<usize> {
    let column = (WIDTH / 2).checked_add_signed(point.x)?;
    let row = (HEIGHT / 2).checked_add_signed(point.y)?;
    (column < WIDTH && row < HEIGHT)
        .then(|| usize::from(row) * usize::from(WIDTH) + usize::from(column))
}

fn plot(pixels: &mut [u8], point: Point, colour: u8) {
    if let Some(index) = pixel_index(point) {
        pixels[index] = colour;
    }
}

/// A star moves up to three pixels in a frame, so its points alone would make a dotted trail.
fn plot_line(pixels: &mut [u8], from: Point, to: Point, colour: u8) {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let length = across.abs().max(down.abs()).max(1);
    for along in 0..length {
        let nearest = |distance: i16| (2 * distance * along + length).div_euclid(2 * length);
        let point = Point { x: from.x + nearest(across), y: from.y + nearest(down) };
        plot(pixels, point, colour);
    }
}
