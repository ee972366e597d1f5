//! The static starfield. A star is one reserved char, printed on the sky. The char's one pixel
//! moves against the scroll, so it stands still on the screen. Scrolling by one char takes four
//! steps, and the stars' cells are written in steps 3 and 4.
//!
//! The technique is from Achim's "Static Starfield" on Codebase64. `docs/the-trick.md` lists where
//! this differs from its listings, and why. `star_places.rs` chooses the cells, and
//! `engine/scroller/stars.asm` is the 6502 twin.

use std::sync::Arc;

use super::{Buffer, Direction, Mistake, Scroller, buffer};
use crate::level::{BLANK, SOLID};
use crate::vic::{Chip, Colour, ScreenCell, ScreenCode};

impl Scroller {
    /// This runs in every frame, and is the whole trick: as the chars move right and down, the
    /// star's pixel moves left and up.
    pub(super) fn write_star_glyph(&self, scroll: [u8; 2], chip: &mut Chip) {
        let Some(star) = self.level.star_code() else { return };
        let pixel = if self.makes(Mistake::AsPrinted) { scroll } else { scroll.map(|it| 7 - it) };
        self.draw_star(star, pixel, chip);
    }

    /// Makes a char all sky, but for the pixel that is so far from its left and from its top.
    pub(super) fn draw_star(&self, code: ScreenCode, [x, y]: [u8; 2], chip: &mut Chip) {
        let glyph = &mut buffer::charset_mut(chip)[self.level.mode().shape(code)];
        *glyph = if self.level.sky().is_solid() { SOLID } else { BLANK };
        glyph[usize::from(y)] ^= 0x80 >> x;
    }

    /// Step 3: erases the stars that the shift has moved. All are erased before any is printed,
    /// because one may have moved onto another's cell. A cell without the star's code shows the
    /// level, and is left alone.
    pub(super) fn erase_stars(&mut self, [across, down]: Direction, chip: &mut Chip) {
        if self.makes(Mistake::NoErase) {
            return;
        }
        let (buffer, cells) = (self.active.other(), Arc::clone(&self.stars.cells));
        let moved = cells.iter().filter_map(|cell| {
            let column = cell.column().checked_add_signed((-across).into())?;
            ScreenCell::new(column, cell.row().checked_add_signed((-down).into())?)
        });
        for cell in moved {
            if self.holds_star(buffer, cell, chip) {
                self.write(buffer, cell, self.level.sky().code, chip);
            }
        }
    }

    /// Step 3: prints each star whose cell is sky. That is why stars seem to be behind the level.
    pub(super) fn print_stars(&mut self, buffer: Buffer, chip: &mut Chip) {
        let Some(star) = self.level.star_code().filter(|_| self.shows_stars) else { return };
        for &cell in Arc::clone(&self.stars.cells).iter() {
            if buffer.code(chip, cell) == self.level.sky().code || self.makes(Mistake::NoBlankCheck)
            {
                self.write(buffer, cell, star, chip);
            }
        }
    }

    /// Step 4: colours the stars' cells. If colour RAM scrolls, the old star colours move on to
    /// cells of sky, where they do not show.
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

    /// The colour RAM value of a star's cell. In a solid sky the star is a hole, so the cell has
    /// the sky's colour.
    pub(crate) fn star_colour(&self) -> Colour {
        if self.level.sky().is_solid() { self.level.sky().colour } else { self.stars.colour }
    }

    pub(crate) fn holds_star(&self, buffer: Buffer, cell: ScreenCell, chip: &Chip) -> bool {
        Some(buffer.code(chip, cell)) == self.level.star_code()
    }
}
