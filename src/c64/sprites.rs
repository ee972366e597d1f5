//! When the VIC-II fetches its sprites: section 3.8.1 of Christian Bauer's article.

use super::video::ChipRevision;
use crate::vic::registers::{SPRITE_ENABLE, SPRITE_EXPAND_Y, SPRITE_POSITIONS};

/// A bit for each cycle of a line. Cycles count from 1.
pub(crate) type Cycles = u128;

const ROWS: u8 = 21;
const EXPAND_CYCLE: u32 = 56;
/// The VIC-II stops the processor this many cycles before it needs the bus.
const CYCLES_BEFORE_FETCH: u32 = 3;

/// Where a hardware sprite has drawn its first line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpriteStart {
    pub(crate) number: u8,
    pub(crate) x: u16,
    pub(crate) y: u8,
}

/// The masks have a bit for each sprite.
#[derive(Clone)]
pub(super) struct Sprites {
    /// For each value of a Y register, the sprites that have it.
    at_y: [u8; 256],
    fetching: u8,
    showing: u8,
    /// The Y-expanded sprites that will fetch the same row again.
    repeating: u8,
    rows: [u8; 8],
    /// What the next line shows.
    pub(super) patterns: [Option<[u8; 3]>; 8],
    /// The cycles in which the processor is stopped.
    pub(super) held: Cycles,
    fetches: Cycles,
}

impl Sprites {
    /// All Y registers are 0.
    pub(super) fn new() -> Self {
        Self {
            at_y: std::array::from_fn(|y| if y == 0 { 0xff } else { 0 }),
            fetching: 0,
            showing: 0,
            repeating: 0,
            rows: [0; 8],
            patterns: [None; 8],
            held: 0,
            fetches: 0,
        }
    }

    /// Call this before a register of the chip gets a new value.
    pub(super) fn note_write(&mut self, registers: &[u8], register: usize, value: u8) {
        if register == SPRITE_EXPAND_Y {
            self.repeating &= value;
        }
        if (SPRITE_POSITIONS..SPRITE_POSITIONS + 16).contains(&register) && register % 2 == 1 {
            let sprite = 1 << ((register - SPRITE_POSITIONS) / 2);
            self.at_y[usize::from(registers[register])] &= !sprite;
            self.at_y[usize::from(value)] |= sprite;
        }
    }

    /// The sprites that are switched on and whose Y is this line.
    #[inline]
    fn starting(&self, registers: &[u8], line: u16) -> u8 {
        self.at_y[usize::from(line as u8)] & registers[SPRITE_ENABLE]
    }

    /// Whether any sprite starts, goes on or ends on this line.
    #[inline]
    pub(super) fn are_due(&self, registers: &[u8], line: u16) -> bool {
        self.fetching | self.showing | self.starting(registers, line) != 0
    }

    /// The cycles on which [`Self::tick`] or [`Self::fetch`] has something to do.
    pub(super) fn busy(&self, revision: ChipRevision) -> Cycles {
        0b1011 << (revision.first_sprite_fetch - CYCLES_BEFORE_FETCH) | self.fetches
    }

    pub(super) fn tick(&mut self, revision: ChipRevision, registers: &[u8], line: u16, cycle: u32) {
        match revision.first_sprite_fetch.wrapping_sub(cycle) {
            2 | 3 => {
                let new = self.starting(registers, line) & !self.fetching;
                each(new).for_each(|number| self.rows[number] = 0);
                self.repeating &= !new;
                self.set_fetching(revision, self.fetching | new);
            }
            0 => {
                self.showing = (self.showing | self.starting(registers, line)) & self.fetching;
                self.patterns = [None; 8];
            }
            _ => {}
        }
        if cycle == EXPAND_CYCLE {
            self.repeating ^= self.fetching & registers[SPRITE_EXPAND_Y];
        }
    }

    /// Reads a row for the sprite that is fetched on this cycle, if any. `shape` gets its number.
    pub(super) fn fetch<'a>(
        &mut self,
        revision: ChipRevision,
        cycle: u32,
        shape: impl Fn(usize) -> &'a [u8],
    ) {
        if self.fetches >> cycle & 1 == 1 {
            let turn = (cycle + revision.cycles_per_line - revision.first_sprite_fetch)
                % revision.cycles_per_line;
            let number = turn as usize / 2;
            let row = shape(number).as_chunks().0[usize::from(self.rows[number])];
            self.patterns[number] = (self.showing >> number & 1 == 1).then_some(row);
        }
    }

    /// The numbers of the sprites that draw their first row on this line.
    pub(super) fn on_first_row(&self) -> impl Iterator<Item = usize> {
        (0..8).filter(|&number| self.patterns[number].is_some() && self.rows[number] == 0)
    }

    /// Moves each sprite to its next row. Call it once a line.
    pub(super) fn advance(&mut self, revision: ChipRevision) {
        for number in each(self.fetching & !self.repeating) {
            self.rows[number] += 1;
            if self.rows[number] == ROWS {
                self.set_fetching(revision, self.fetching & !(1 << number));
            }
        }
    }

    fn set_fetching(&mut self, revision: ChipRevision, fetching: u8) {
        if std::mem::replace(&mut self.fetching, fetching) == fetching {
            return;
        }
        let wrapped = |cycle: u32| 2 << ((cycle - 1) % revision.cycles_per_line);
        (self.held, self.fetches) = (0, 0);
        for number in each(fetching) {
            let fetch = revision.first_sprite_fetch + 2 * number as u32;
            self.fetches |= wrapped(fetch);
            (fetch - CYCLES_BEFORE_FETCH..fetch + 2).for_each(|cycle| self.held |= wrapped(cycle));
        }
    }
}

/// The numbers of the sprites in a mask.
fn each(mask: u8) -> impl Iterator<Item = usize> {
    (0..8 - mask.leading_zeros() as usize).filter(move |number| mask >> number & 1 == 1)
}
