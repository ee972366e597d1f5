//! Cuts a level into stages, and finds their walls, runways, targets and enemies.
//!
//! A stage is a strip of the level. A cell of it has a step, counted in the direction of the flight,
//! and a lane across it. A lane is 8 pixels wide here. The game's own lanes are 2 pixels wide.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::iter::{from_fn, repeat};
use std::ops::Range;

use super::materials::Roles;
use crate::export::build::markers;
use crate::games::EnemyKind;
use crate::games::MaterialRole::{self, Enemy, Runway, Target, Wall};
use crate::level::{Level, Position};
use crate::scroller::{Geometry, Layout};

/// Pixels from the back edge of the playfield to the middle of the ship, at the start.
pub(super) const START_DEPTH: u32 = 44;
/// The game counts pixels in 16 bits, and looks a little past the end.
const MAX_CELLS: u32 = 8100;
/// A stage lasts at least as long as a flight of this many pixels, even if its level is shorter.
const MIN_PIXELS: u32 = 2400;
const MAX_STRIPS: usize = 3;
/// A flight over so many cells takes ten seconds.
const MAX_EMPTY_STEPS: u32 = 64;
const MAX_MARKS: usize = 100;
/// The game searches all barriers in one frame. If there are more, they are merged into the last.
const MAX_BARRIERS: usize = 8;
/// The ship starts in a lane that is free for this many cells, if there is one.
const FREE_RUN: usize = 24;

/// How the levels are flown.
pub(super) struct Flight {
    pub(super) is_up: bool,
    roles: Roles,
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
    /// In cells.
    pub(super) walls: usize,
    /// Runways and targets are counted as groups of touching tiles.
    pub(super) runways: usize,
    pub(super) targets: usize,
}

impl Course {
    pub(super) fn has(&self, role: MaterialRole) -> bool {
        [(Wall, self.walls), (Runway, self.runways), (Target, self.targets)]
            .iter()
            .any(|it| it.0 == role && it.1 > 0)
    }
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

impl Flight {
    pub(super) fn new(layout: Layout, is_up: bool, roles: Roles) -> Self {
        let playfield = Geometry::of(layout).playfield;
        let view = swap_if_up(is_up, [playfield.width, playfield.height].map(|side| side as u32));
        Self { is_up, roles, view }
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
        let strip = |first| Strip { flight: self, level, first, steps: 0..length, lanes };
        let last = breadth - lanes;
        if let Some(start) = start {
            let lane = swap_if_up(self.is_up, [start.column, start.row])[1];
            return vec![strip(lane.min(last)).course(number)];
        }
        // Strips that cover the level are tried, or every place for its only strip.
        let count = (breadth + lanes / 3) / lanes;
        let (tried, most) = if count > 1 { (count - 1, MAX_STRIPS) } else { (last.max(1), 1) };
        let strips = (0..=tried).map(|it| strip(it * last / tried));
        let mut strips: Vec<_> = strips.map(|it| (it.sights().iter().sum::<usize>(), it)).collect();
        strips.sort_by_key(|(sights, it)| (Reverse(*sights), it.first.abs_diff(last / 2)));
        let best = strips[0].0;
        strips.truncate(most);
        strips.retain(|it| it.0 >= best / 2);
        strips.sort_by_key(|it| it.1.first);
        strips.into_iter().map(|it| it.1.without_empty_start().course(number)).collect()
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
    /// The level's columns or rows that it covers.
    steps: Range<u32>,
    lanes: u32,
}

impl Strip<'_> {
    fn course(&self, level: usize) -> Course {
        let (is_up, travel) = (self.flight.is_up, self.travel());
        let (lane, barriers) = self.way_through();
        Course {
            level,
            corner: swap_if_up(
                is_up,
                [8 * self.steps.start + if is_up { travel } else { 0 }, 8 * self.first],
            ),
            pixels: travel.max(MIN_PIXELS),
            lane: self.game_lane(8 * lane + 4),
            barriers,
            marks: self.marks(),
            walls: self.cells(self.steps.clone()).filter(|&it| self.role(it) == Wall).count(),
            runways: self.patches(Runway, self.level.tile_size()).len(),
            targets: self.patches(Target, self.level.tile_size()).len(),
        }
    }

    /// How much there is to see in each piece of 8 steps: its different cells, less one.
    fn sights(&self) -> Vec<usize> {
        let look = |position| (self.level.cell(position).code, self.role(position));
        let different =
            |step: u32| self.cells(step..step + 8).map(look).collect::<HashSet<_>>().len();
        self.steps.clone().step_by(8).map(|step| different(step) - 1).collect()
    }

    /// After a long empty start, the strip starts half a playfield before its first sight instead.
    fn without_empty_start(self) -> Self {
        let (mut sights, Range { start, end }) = (self.sights(), self.steps);
        if self.flight.is_up {
            sights.reverse();
        }
        let empty = 8 * sights.iter().position(|&it| it > 0).unwrap_or(0) as u32;
        let cut = if empty > MAX_EMPTY_STEPS { empty - self.flight.view[0] / 16 } else { 0 };
        Self { steps: if self.flight.is_up { start..end - cut } else { start + cut..end }, ..self }
    }

    /// How many pixels the camera moves.
    fn travel(&self) -> u32 {
        (8 * self.steps.len() as u32).saturating_sub(self.flight.view[0])
    }

    fn cells(&self, steps: Range<u32>) -> impl Iterator<Item = Position> {
        let (lanes, is_up) = (self.first..self.first + self.lanes, self.flight.is_up);
        let cells = steps
            .flat_map(move |step| lanes.clone().map(move |lane| swap_if_up(is_up, [step, lane])));
        cells.map(|[column, row]| Position { column, row })
    }

    fn role(&self, position: Position) -> MaterialRole {
        self.level
            .drawn(position)
            .map_or(MaterialRole::None, |it| self.flight.roles.role(it.material))
    }

    /// Turns a distance from the start of the stage into a level coordinate.
    fn in_level(&self, pixels: u32) -> u32 {
        8 * self.steps.start + self.mirrored(pixels)
    }

    /// Counts from the other end of the stage if the ship flies up.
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
                let cell = [self.in_level(8 * step) / 8, self.first + 1 + lane as u32];
                let [column, row] = swap_if_up(self.flight.is_up, cell);
                lane < lanes && self.role(Position { column, row }) != Wall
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
        for barrier in &mut barriers {
            let [a, b] = [barrier.start, barrier.end].map(|it| self.in_level(it));
            *barrier = a.min(b)..a.max(b);
        }
        barriers.sort_by_key(|it| it.start);
        (start as u32 + 1, barriers)
    }

    /// If there are too many, they are thinned out evenly.
    fn marks(&self) -> Vec<Mark> {
        let kinds = EnemyKind::ALL.iter().filter(|&&it| self.flight.roles.0.contains(&Enemy(it)));
        let patches =
            kinds.flat_map(|&it| self.patches(Enemy(it), [1, 1]).into_iter().zip(repeat(it)));
        let marks = patches.map(|(middle, kind)| {
            let [along, across] = swap_if_up(self.flight.is_up, middle);
            // An enemy appears with its middle just outside the playfield.
            let (along, entry) =
                (self.mirrored(along - 8 * self.steps.start), self.flight.view[0] + 11);
            Mark {
                flown: along.saturating_sub(entry),
                lane: self.game_lane(across - 8 * self.first),
                depth: (entry.saturating_sub(along) / 2) as u8,
                kind: kind as u8,
            }
        });
        let mut marks: Vec<_> = marks.collect();
        marks.sort();
        marks.iter().copied().step_by(marks.len().div_ceil(MAX_MARKS).max(1)).collect()
    }

    /// The groups of touching blocks of this size in chars that have the role. With blocks of one
    /// char, each group is given as the level pixel in its middle.
    fn patches(&self, role: MaterialRole, [width, height]: [u32; 2]) -> Vec<[u32; 2]> {
        let corner = self.level.region().corner;
        let block = |it: Position| {
            [(corner.column % width + it.column) / width, (corner.row % height + it.row) / height]
        };
        let cells = self.cells(self.steps.clone()).filter(|&it| self.role(it) == role);
        let mut unseen: BTreeSet<_> = cells.map(block).collect();
        let next_patch = || {
            let start = unseen.pop_first()?;
            let (mut waiting, mut ends) = (vec![start], start.map(|it| [it; 2]));
            while let Some(block) = waiting.pop() {
                ends = [0, 1].map(|it| [ends[it][0].min(block[it]), ends[it][1].max(block[it])]);
                waiting.extend(markers::sides(block).into_iter().filter(|it| unseen.remove(it)));
            }
            Some(ends.map(|[first, last]| 4 * (first + last + 1)))
        };
        from_fn(next_patch).collect()
    }
}
