//! Cuts a level into stages, and finds their walls, runways, targets and enemies.
//!
//! A stage is a strip of the level. A cell of it has a step, counted in the direction of the flight,
//! and a lane across it. A lane is 8 pixels wide here. The game's own lanes are 2 pixels wide.

use std::collections::HashSet;
use std::ops::{Add, Range};

use crate::export::build::markers;
use crate::level::{Level, Position, Region};
use crate::scroller::{Geometry, Layout};

pub(super) const WALL: u8 = 1;
pub(super) const RUNWAY: u8 = 2;
pub(super) const TARGET: u8 = 4;
const FIRST_MARK: u8 = 8;

/// Pixels from the back edge of the playfield to the middle of the ship, at the start.
pub(super) const START_DEPTH: u32 = 44;
/// The game counts pixels in 16 bits, and looks a little past the end.
const MAX_CELLS: u32 = 8100;
/// A stage lasts at least as long as a flight of this many pixels, even if its level is shorter.
const MIN_PIXELS: u32 = 2400;
const MAX_STRIPS: u32 = 3;
const MAX_MARKS: usize = 100;
/// The game searches all barriers in one frame. If there are more, they are merged into the last.
const MAX_BARRIERS: usize = 8;
/// The ship starts in a lane that is free for this many cells, if there is one.
const FREE_RUN: usize = 24;

/// How the levels are flown.
pub(super) struct Flight {
    pub(super) is_up: bool,
    pub(super) uses_materials: bool,
    /// The playfield in pixels, along the flight and across it.
    view: [u32; 2],
}

/// One stage of the game.
pub(super) struct Course {
    pub(super) level: usize,
    /// The camera's x and y at the start.
    pub(super) corner: [u32; 2],
    pub(super) pixels: u32,
    /// Where the ship starts across the flight, in units of 2 pixels.
    pub(super) lane: u8,
    /// Where the walls leave no way past, in the level's pixels on the flight's axis, lowest first.
    pub(super) barriers: Vec<Range<u32>>,
    pub(super) marks: Vec<Mark>,
    pub(super) found: Found,
}

/// Where an enemy appears.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark {
    /// After how many pixels of flight.
    pub(super) flown: u32,
    pub(super) lane: u8,
    /// Its distance from the front edge, in units of 2 pixels. It is 0 for an enemy that is not in
    /// view at the start.
    pub(super) depth: u8,
    pub(super) kind: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Found {
    /// In cells.
    pub(super) walls: usize,
    /// Runways and targets are counted as groups of touching tiles.
    pub(super) runways: usize,
    pub(super) targets: usize,
    pub(super) marks: usize,
    pub(super) barriers: usize,
}

impl Add for Found {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            walls: self.walls + other.walls,
            runways: self.runways + other.runways,
            targets: self.targets + other.targets,
            marks: self.marks + other.marks,
            barriers: self.barriers + other.barriers,
        }
    }
}

impl Flight {
    pub(super) fn new(layout: Layout, is_up: bool, uses_materials: bool) -> Self {
        let playfield = Geometry::of(layout).playfield;
        let view = swap_if_up(is_up, [playfield.width, playfield.height].map(|side| side as u32));
        Self { is_up, uses_materials, view }
    }

    /// A level that is several playfields across gives several stages. With a `start`, it gives one.
    pub(super) fn courses(
        &self,
        level: &Level,
        number: usize,
        start: Option<Position>,
    ) -> Vec<Course> {
        let [length, breadth] =
            swap_if_up(self.is_up, level.region().size()).map(|it| it.min(MAX_CELLS));
        let lanes = self.view[1].div_ceil(8).min(breadth);
        let count_non_sky = |lane| {
            let cells = (0..length).map(|step| swap_if_up(self.is_up, [step, lane]));
            cells.filter(|&[column, row]| !level.is_space(Position { column, row })).count()
        };
        let non_sky: Vec<usize> = (0..breadth).map(count_non_sky).collect();
        let non_sky_in_strip =
            |first: u32| non_sky[first as usize..][..lanes as usize].iter().sum::<usize>();

        let (last, count) = (breadth - lanes, ((breadth + lanes / 3) / lanes).min(MAX_STRIPS));
        let mut strip_starts: Vec<u32> = match start {
            Some(start) => vec![swap_if_up(self.is_up, [start.column, start.row])[1].min(last)],
            None if count > 1 => (0..count).map(|strip| strip * last / (count - 1)).collect(),
            None => (0..=last)
                .max_by_key(|&it| (non_sky_in_strip(it), last - it.abs_diff(last / 2)))
                .into_iter()
                .collect(),
        };
        // A strip that is nearly all sky is not worth a stage.
        let max_non_sky =
            strip_starts.iter().map(|&first| non_sky_in_strip(first)).max().unwrap_or(0);
        strip_starts.retain(|&first| non_sky_in_strip(first) >= max_non_sky / 4);
        let strip = |first| Strip { flight: self, level, first, size: [length, lanes] };
        strip_starts.into_iter().map(|first| strip(first).course(number)).collect()
    }
}

/// Swaps the two if the ship flies up. That turns x and y into along and across, or the reverse.
fn swap_if_up<T>(is_up: bool, [a, b]: [T; 2]) -> [T; 2] {
    if is_up { [b, a] } else { [a, b] }
}

struct Strip<'a> {
    flight: &'a Flight,
    level: &'a Level,
    /// The level's row or column that is its first lane.
    first: u32,
    /// In cells, along and across.
    size: [u32; 2],
}

impl Strip<'_> {
    fn course(&self, level: usize) -> Course {
        let (is_up, travel) = (self.flight.is_up, self.travel());
        let (lane, barriers) = self.way_through();
        let marks = self.marks();
        let cells = self.region().positions();
        let found = Found {
            walls: cells.filter(|&it| self.material(it) == WALL).count(),
            runways: self.patches(RUNWAY),
            targets: self.patches(TARGET),
            marks: marks.len(),
            barriers: barriers.len(),
        };
        Course {
            level,
            corner: swap_if_up(is_up, [if is_up { travel } else { 0 }, 8 * self.first]),
            pixels: travel.max(MIN_PIXELS),
            lane: self.game_lane(8 * lane + 4),
            barriers,
            marks,
            found,
        }
    }

    /// How many pixels the camera moves.
    fn travel(&self) -> u32 {
        (8 * self.size[0]).saturating_sub(self.flight.view[0])
    }

    fn region(&self) -> Region {
        let [column, row] = swap_if_up(self.flight.is_up, [0, self.first]);
        let [width, height] = swap_if_up(self.flight.is_up, self.size);
        Region { corner: Position { column, row }, width, height }
    }

    fn material(&self, position: Position) -> u8 {
        let cell = self.level.drawn(position).filter(|_| self.flight.uses_materials);
        cell.map_or(0, |cell| cell.material)
    }

    /// Turns a distance from the start of the stage into a level coordinate, or the reverse. The
    /// two differ only if the ship flies up.
    fn mirrored(&self, pixels: u32) -> u32 {
        let last = self.travel() + self.flight.view[0] - 1;
        if self.flight.is_up { last.saturating_sub(pixels) } else { pixels }
    }

    /// The game's lane for a sprite whose middle is so many pixels from the playfield's side.
    fn game_lane(&self, middle: u32) -> u8 {
        let sprite = if self.flight.is_up { 24 } else { 21 };
        (middle.saturating_sub(sprite / 2) / 2).min((self.flight.view[1] - sprite) / 2 - 1) as u8
    }

    /// The lane to start in, and the barriers. A path is two cells wide. It moves at most one cell
    /// sideways for each cell forward, which is half of what the ship can do.
    fn way_through(&self) -> (u32, Vec<Range<u32>>) {
        // The middle of the ship cannot reach the outermost lanes.
        let lanes = self.flight.view[1] as usize / 8 - 2;
        let free_lanes = |step: u32| -> Vec<bool> {
            let is_clear = |lane: usize| {
                let cell = [self.mirrored(8 * step) / 8, self.first + 1 + lane as u32];
                let [column, row] = swap_if_up(self.flight.is_up, cell);
                lane < lanes && self.material(Position { column, row }) != WALL
            };
            let has_room = |lane: usize| is_clear(lane + 1) || lane > 0 && is_clear(lane - 1);
            (0..lanes).map(|lane| is_clear(lane) && has_room(lane)).collect()
        };
        let first_step = START_DEPTH / 8;
        let free: Vec<_> =
            (first_step..=first_step + self.travel() / 8 + 13).map(free_lanes).collect();

        let run = |lane: usize| free.iter().take(FREE_RUN).take_while(|it| it[lane]).count();
        let start = (0..lanes).max_by_key(|&lane| (run(lane), lanes - lane.abs_diff(lanes / 2)));
        let start = start.unwrap_or(0);

        let mut reached: Vec<bool> = (0..lanes).map(|lane| lane == start).collect();
        let mut barriers: Vec<Range<u32>> = Vec::new();
        for (step, pair) in (first_step + 1..).zip(free.windows(2)) {
            let is_near =
                |lane: usize| reached[lane.saturating_sub(1)..lanes.min(lane + 2)].contains(&true);
            reached = (0..lanes).map(|it| pair[0][it] && pair[1][it] && is_near(it)).collect();
            if !reached.contains(&true) {
                reached.clone_from(&pair[1]);
                let pixels = 8 * step.saturating_sub(3)..8 * (step + 4);
                let is_full = barriers.len() == MAX_BARRIERS;
                match barriers.last_mut() {
                    Some(last) if is_full || last.end >= pixels.start => last.end = pixels.end,
                    _ => barriers.push(pixels),
                }
            }
        }
        if self.flight.is_up {
            barriers.reverse();
            barriers.iter_mut().for_each(|it| *it = self.mirrored(it.end)..self.mirrored(it.start));
        }
        (start as u32 + 1, barriers)
    }

    /// If there are too many, they are thinned out evenly.
    fn marks(&self) -> Vec<Mark> {
        let (is_up, view) = (self.flight.is_up, self.flight.view[0]);
        let mut markers = markers::find(self.level, self.region());
        markers.retain(|_| self.flight.uses_materials);
        let marks = markers.iter().map(|marker| {
            let [along, across] =
                swap_if_up(is_up, marker.cells.map(|[first, last]| 4 * (first + last + 1)));
            // An enemy appears with its middle just outside the playfield.
            let (along, entry) = (self.mirrored(along), view + 11);
            Mark {
                flown: along.saturating_sub(entry),
                lane: self.game_lane(across),
                depth: (entry.saturating_sub(along) / 2) as u8,
                kind: marker.material - FIRST_MARK,
            }
        });
        let mut marks: Vec<_> = marks.collect();
        marks.sort();
        marks.into_iter().step_by(markers.len().div_ceil(MAX_MARKS).max(1)).collect()
    }

    /// How many groups of touching tiles have this material.
    fn patches(&self, material: u8) -> usize {
        let ([width, height], corner) = (self.level.tile_size(), self.level.region().corner);
        let cells = self.region().positions().filter(|&it| self.material(it) == material);
        let tile =
            |it: Position| [(corner.column + it.column) / width, (corner.row + it.row) / height];
        let all: Vec<[u32; 2]> = cells.map(tile).collect();
        let mut unseen: HashSet<_> = all.iter().copied().collect();
        let is_new_patch = |&start: &[u32; 2]| {
            let is_new = unseen.remove(&start);
            let mut waiting = Vec::from_iter(is_new.then_some(start));
            while let Some(tile) = waiting.pop() {
                waiting.extend(markers::sides(tile).into_iter().filter(|it| unseen.remove(it)));
            }
            is_new
        };
        all.into_iter().filter(is_new_patch).count()
    }
}
