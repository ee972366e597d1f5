//! Ways to start a flight, fly it and measure it.

use std::iter::repeat_n;

use proptest::prelude::*;
use proptest::sample::select;
use softscroll::demo::{BackdropSpeed, Buffer, Camera, Demo, Joystick, Layout, Preset, Settings};
use softscroll::level::Position;

use crate::oracle::{Oracle, Property, Sight};
use crate::support::depth::{Depth, deepened};
use crate::support::window::{Window, in_layout};
use crate::support::worlds::{Recipe, World, joysticks, settings_in_any_layout, worlds};

pub(crate) const NONE: Joystick = Joystick::empty();
pub(crate) const UP: Joystick = Joystick::UP;
pub(crate) const DOWN: Joystick = Joystick::DOWN;
pub(crate) const LEFT: Joystick = Joystick::LEFT;
pub(crate) const RIGHT: Joystick = Joystick::RIGHT;

pub(crate) const STRAIGHTS: [Joystick; 4] = [RIGHT, DOWN, LEFT, UP];
pub(crate) const DIAGONALS: [Joystick; 4] =
    [RIGHT.union(DOWN), LEFT.union(DOWN), LEFT.union(UP), RIGHT.union(UP)];

/// Frames in a second, which is enough to reach top speed.
pub(crate) const SECOND: usize = 50;

/// Pixels a frame, as documented.
pub(crate) fn top_speed(preset: Preset) -> i32 {
    match preset {
        Preset::Article => 2,
        Preset::Colour => 4,
        Preset::Fast => 8,
        _ => panic!("give {preset:?} its speed here"),
    }
}

/// A level, settings and keys. The ship is hidden, because the star rule does not cover sprites.
#[derive(Clone, Debug)]
pub(crate) struct Flight {
    pub(crate) world: World,
    pub(crate) depth: Depth,
    pub(crate) settings: Settings,
    pub(crate) keys: Vec<Joystick>,
}

pub(crate) fn flights(frames: usize) -> impl Strategy<Value = Flight> {
    (worlds(), settings_in_any_layout(), joysticks(frames)).prop_map(
        |(world, mut settings, keys)| {
            settings.ship = false;
            Flight { world, depth: Depth::default(), settings, keys }
        },
    )
}

/// The same with any mix of star layers, a backdrop and wrapping.
pub(crate) fn deep_flights(frames: usize) -> impl Strategy<Value = Flight> {
    let (layers, speed) = (select(&[1, 2, 3, 3][..]), select(BackdropSpeed::ALL));
    (deepened(worlds()), settings_in_any_layout(), layers, speed, joysticks(frames)).prop_map(
        |((world, depth), mut settings, layers, speed, keys)| {
            (settings.ship, settings.star_layers, settings.backdrop_speed) = (false, layers, speed);
            Flight { world, depth, settings, keys }
        },
    )
}

pub(crate) fn flights_of_any_depth(frames: usize) -> impl Strategy<Value = Flight> {
    prop_oneof![flights(frames), deep_flights(frames)]
}

impl Flight {
    /// A flight in all eight directions, over a level that is half sky, with many stars.
    pub(crate) fn tour(preset: Preset) -> Self {
        let mut settings = multidirectional(preset, 10);
        (settings.stars, settings.ship) = (200, false);
        let (world, depth) = (Recipe::sized(64, 48).world(), Depth::default());
        Self { world, depth, settings, keys: eight_ways(24) }
    }

    pub(crate) fn in_layout(self, layout: Layout) -> Self {
        Self { settings: in_layout(self.settings, layout), ..self }
    }

    pub(crate) fn window(&self) -> Window {
        Window::of(&self.settings)
    }

    /// Where the camera should be if it is put at `pixels`.
    pub(crate) fn camera_at(&self, pixels: [u32; 2]) -> Camera {
        let [x, y] = self.window().camera_at(pixels, self.world.size());
        Camera { x, y }
    }

    /// The least and the greatest camera on each axis, once the flight has started.
    pub(crate) fn reach(&self) -> [(i32, i32); 2] {
        let (window, start) = (self.window(), self.settings.start.unwrap_or_default());
        let [first, last] = [[8 * start.column, 8 * start.row], [u32::MAX; 2]]
            .map(|pixels| window.camera_at(pixels, self.world.size()).map(|it| it as i32));
        [0, 1].map(
            |axis| if window.scrolls[axis] { (0, last[axis]) } else { (first[axis], first[axis]) },
        )
    }

    pub(crate) fn demo(&self) -> Demo {
        Demo::new(self.depth.level(&self.world), &self.settings).unwrap()
    }

    pub(crate) fn oracle(&self) -> Oracle {
        Oracle::new(&self.world, self.depth, &self.settings)
    }

    pub(crate) fn check(&self, property: Property) -> Result<(), String> {
        check(&mut self.demo(), &self.keys, &self.oracle(), property)
    }
}

/// Checks the frame that is showing, and then one frame for each of `keys`.
pub(crate) fn check(
    demo: &mut Demo,
    keys: &[Joystick],
    oracle: &Oracle,
    property: Property,
) -> Result<(), String> {
    let mut sight = Sight::of(demo);
    property(oracle, &sight).map_err(|fault| format!("before any step: {fault}"))?;
    keys.iter().enumerate().try_for_each(|(frame, &keys)| {
        demo.step(keys);
        sight = oracle.next_sight(&sight, demo);
        property(oracle, &sight).map_err(|fault| format!("frame {frame}: {fault}"))
    })
}

/// Each direction in turn, for `frames` frames.
pub(crate) fn eight_ways(frames: usize) -> Vec<Joystick> {
    let ways = STRAIGHTS.into_iter().zip(DIAGONALS).flat_map(<[Joystick; 2]>::from);
    ways.flat_map(|keys| repeat_n(keys, frames)).collect()
}

/// Multidirectional, and `margin` chars from the level's top and left edges.
pub(crate) fn multidirectional(preset: Preset, margin: u32) -> Settings {
    let mut settings = Settings::default();
    (settings.preset, settings.multidirectional) = (preset, true);
    settings.start = Some(Position { column: margin, row: margin });
    settings
}

/// At rest and multidirectional, with no edge within three seconds' flight.
pub(crate) fn far_from_edges(preset: Preset) -> Demo {
    let world = Recipe { tile_size: [5, 5], ..Recipe::sized(80, 80) }.world();
    Demo::new(world.level(), &multidirectional(preset, 180)).unwrap()
}

pub(crate) fn camera(demo: &Demo) -> [i32; 2] {
    [demo.camera().x as i32, demo.camera().y as i32]
}

pub(crate) fn inactive(demo: &Demo) -> Buffer {
    if demo.active_buffer() == Buffer::A { Buffer::B } else { Buffer::A }
}

/// -1, 0 or 1: horizontal, then vertical.
pub(crate) fn heading(keys: Joystick) -> [i32; 2] {
    let held = |key| i32::from(keys.contains(key));
    [held(RIGHT) - held(LEFT), held(DOWN) - held(UP)]
}

pub(crate) fn difference(to: [i32; 2], from: [i32; 2]) -> [i32; 2] {
    [to[0] - from[0], to[1] - from[1]]
}

/// Takes a step, and returns how far the camera moved in it.
pub(crate) fn step(demo: &mut Demo, keys: Joystick) -> [i32; 2] {
    let before = camera(demo);
    demo.step(keys);
    difference(camera(demo), before)
}

pub(crate) fn fly(demo: &mut Demo, keys: Joystick, frames: usize) {
    (0..frames).for_each(|_| demo.step(keys));
}

pub(crate) fn come_to_rest(demo: &mut Demo) {
    fly(demo, NONE, 2 * SECOND);
}

/// The (x, y) registers of a sprite: 0 is the ship and 1 its shadow.
pub(crate) fn sprite(demo: &Demo, number: usize) -> [i32; 2] {
    let registers = demo.chip().to_bytes();
    let ninth_bit = i32::from(registers[0x10] >> number & 1);
    [i32::from(registers[2 * number]) + 256 * ninth_bit, registers[2 * number + 1].into()]
}
