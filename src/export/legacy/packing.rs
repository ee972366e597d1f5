//! The screen codes of 0.1.0: blank is 0, the other shapes in use follow, and the star is next.

use std::collections::{BTreeMap, HashMap};

use crate::level::{Level, Position, Region};
use crate::vic::{Glyph, TextMode};

const BLANK: Glyph = [0; 8];

/// A screen code and a colour.
pub(super) type Cell = [u8; 2];

pub(super) struct Packing<'a> {
    pub(super) level: &'a Level,
    pub(super) shapes: Vec<Glyph>,
    codes: HashMap<Glyph, u8>,
}

impl<'a> Packing<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        let positions = Region { corner: Position::default(), ..level.region() }.positions();
        let mut in_use = BTreeMap::new();
        for cell in positions.filter_map(|position| level.drawn(position)) {
            in_use.insert(cell.shape, cell.glyph);
        }
        let mut shapes = Vec::new();
        for shape in in_use.into_values() {
            if shape != BLANK && !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
        if shapes.len() < level.mode().shapes() {
            shapes.insert(0, BLANK);
        }
        Self { level, codes: shapes.iter().copied().zip(0..=u8::MAX).collect(), shapes }
    }

    pub(super) fn star_code(&self) -> Option<u8> {
        (self.shapes.len() < self.level.mode().shapes()).then_some(self.shapes.len() as u8)
    }

    /// With `fixed_colour`, a cell of the level has that in place of its own.
    pub(super) fn cell(&self, position: Option<Position>, fixed_colour: Option<u8>) -> Cell {
        let Some(position) = position else { return self.outside() };
        let [code, colour] = self.level.drawn(position).map_or(self.outside(), |cell| {
            [self.codes[&cell.glyph] | cell.background << 6, cell.colour.index()]
        });
        [code, fixed_colour.unwrap_or(colour)]
    }

    /// If no code is left for the blank shape, code 0 is hidden by drawing it in `$d021`'s colour.
    fn outside(&self) -> Cell {
        let background = self.level.backgrounds()[0].index();
        match self.level.mode() {
            _ if self.shapes[0] == BLANK => [0, self.level.main_colour().index()],
            TextMode::Multicolour => [0, background & 7],
            TextMode::Hires | TextMode::Ecm => [0, background],
        }
    }
}
