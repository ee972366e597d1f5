//! The backdrop: a few chars of the level, whose pattern is moved against the scroll. No buffer
//! changes, because the chip shows a char's new shape in every cell that has its code.
//!
//! `engine/optional/backdrop.asm` is the 6502 twin.

use super::{Scroller, buffer};
use crate::level::Pattern;
use crate::vic::Chip;

/// How fast the backdrop moves over the screen, beside the level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BackdropSpeed {
    /// At half the camera's speed.
    #[default]
    Half,
    /// At a quarter of it.
    Quarter,
    /// Not at all.
    Still,
}

impl BackdropSpeed {
    /// Every speed, the fastest first.
    pub const ALL: &'static [Self] = &[Self::Half, Self::Quarter, Self::Still];

    /// The name that the command line uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Half => "half",
            Self::Quarter => "quarter",
            Self::Still => "still",
        }
    }

    /// How often the camera's speed is halved. `None` if the backdrop stands still.
    pub(crate) const fn halvings(self) -> Option<u32> {
        match self {
            Self::Half => Some(1),
            Self::Quarter => Some(2),
            Self::Still => None,
        }
    }
}

impl Scroller {
    /// The scroll has carried the chars by the whole of the camera's travel. So their pattern is moved
    /// back by the part that it should not travel.
    pub(super) fn move_backdrop(&self, chip: &mut Chip) {
        let Some(pattern) = self.level.pattern() else { return };
        let [across, down] = self.axes.map(|axis| {
            self.backdrop_speed.halvings().map_or(0, |halvings| axis.travel() >> halvings)
                - axis.travel()
        });
        for (cell, index) in pattern.cells.iter().zip(0..) {
            let width = i64::from(pattern.block.width);
            let (x, y) = (8 * (index % width) + across, 8 * (index / width) + down);
            let glyph =
                &mut buffer::charset_mut(chip)[self.level.mode().shape(self.level.code_of(cell))];
            *glyph = std::array::from_fn(|row| self.backdrop_byte(pattern, x, y + row as i64));
        }
    }

    /// The eight pixels from this one on, in a pattern that repeats for ever.
    pub(crate) fn backdrop_byte(&self, pattern: &Pattern, x: i64, y: i64) -> u8 {
        let x = if self.has_multicolour_backdrop() { (x + 1) & !1 } else { x };
        let [width, height] = pattern.block.size().map(i64::from);
        let byte = |column: i64| {
            let cell = y.div_euclid(8).rem_euclid(height) * width + column.rem_euclid(width);
            pattern.cells[cell as usize].glyph[y.rem_euclid(8) as usize]
        };
        let column = x.div_euclid(8);
        (u16::from_be_bytes([byte(column), byte(column + 1)]) << x.rem_euclid(8) >> 8) as u8
    }

    /// A multicolour pixel is a pair of bits, so such a pattern can move only by two.
    pub(crate) fn has_multicolour_backdrop(&self) -> bool {
        let cells = self.level.pattern().into_iter().flat_map(|pattern| &pattern.cells);
        let mut colours = cells
            .map(|cell| if self.scrolls_colour() { cell.colour } else { self.level.main_colour() });
        colours.any(|colour| self.level.mode().is_multicolour(colour))
    }
}
