//! The static starfield: one reserved char, printed on space, whose one bit undoes the scroll.
//!
//! The technique is from Achim's "Static Starfield" on Codebase64. `docs/the-trick.md` lists where
//! this differs from its listings, and why. `star_places.rs` chooses the cells, and
//! `engine/stars.asm` is the 6502 twin.

use std::sync::Arc;

use super::{Buffer, Direction, Mistake, Scroller, buffer};
use crate::level::{BLANK, SOLID};
use crate::vic::{Chip, Colour, ScreenCell};

impl Scroller {
    /// Every frame: the whole trick. As the chars move right and down, the bit moves left and up.
    pub(super) fn write_star_glyph(&self, [x_scroll, y_scroll]: [u8; 2], chip: &mut Chip) {
        let Some(star) = self.level.star_code() else { return };
        let (bit, row) = if self.makes(Mistake::AsPrinted) {
            (0x80 >> x_scroll, y_scroll)
        } else {
            (1 << x_scroll, 7 - y_scroll)
        };
        let glyph = &mut buffer::charset_mut(chip)[self.level.mode().shape(star)];
        *glyph = if self.level.sky().is_solid() { SOLID } else { BLANK };
        glyph[usize::from(row)] ^= bit;
    }

    /// Step 3: the shift has dragged the stars along. All go before any is printed, since one may
    /// have landed on another's cell; and a cell without the star's code was hull, and stays.
    pub(super) fn erase_stars(&mut self, [across, down]: Direction, chip: &mut Chip) {
        if self.makes(Mistake::NoErase) {
            return;
        }
        let (buffer, cells) = (self.active.other(), Arc::clone(&self.stars.cells));
        let dragged = cells.iter().filter_map(|cell| {
            let column = cell.column().checked_add_signed((-across).into())?;
            ScreenCell::new(column, cell.row().checked_add_signed((-down).into())?)
        });
        for cell in dragged {
            if self.holds_star(buffer, cell, chip) {
                self.write(buffer, cell, self.level.sky().code, chip);
            }
        }
    }

    /// Step 3: a star is printed only on a blank char, which is what puts it behind the hull.
    pub(super) fn print_stars(&mut self, buffer: Buffer, chip: &mut Chip) {
        let Some(star) = self.level.star_code().filter(|_| self.shows_stars) else { return };
        for &cell in Arc::clone(&self.stars.cells).iter() {
            if buffer.code(chip, cell) == self.level.sky().code || self.makes(Mistake::NoBlankCheck)
            {
                self.write(buffer, cell, star, chip);
            }
        }
    }

    /// Step 4. Where colour scrolls, the white drifts away on a blank char, which cannot show it.
    pub(super) fn colour_stars(&self, chip: &mut Chip) {
        if self.makes(Mistake::StarColour) {
            return;
        }
        for &cell in self.stars.cells.iter() {
            if self.holds_star(self.active, cell, chip) {
                chip.colour_ram[cell.offset()] = self.star_colour();
            } else if !self.scrolls_colour() {
                chip.colour_ram[cell.offset()] = self.fixed_colour(cell);
            }
        }
    }

    /// A hole's cell is hires and solid in the sky's colour.
    pub(crate) fn star_colour(&self) -> Colour {
        if self.level.sky().is_solid() { self.level.sky().colour } else { self.stars.colour }
    }

    pub(crate) fn holds_star(&self, buffer: Buffer, cell: ScreenCell, chip: &Chip) -> bool {
        Some(buffer.code(chip, cell)) == self.level.star_code()
    }
}
