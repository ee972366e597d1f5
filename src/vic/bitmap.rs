//! How a line is drawn in the two bitmap modes.

use super::frame::Pixels;
use super::text::CellColours;
use super::{Colour, Control2, Line, ScreenCode};

impl Line<'_> {
    /// Draws `rows` from this line on. `last_code` is the screen byte of the last cell that was drawn.
    #[inline(never)]
    pub(super) fn draw_bitmap(&self, rows: &mut [Pixels], mut last_code: ScreenCode) {
        let cells = self.row();
        for (row, lines) in rows.iter_mut().zip(0..) {
            let (line, (gap, shown)) = (self.later(lines), row.split_at_mut(self.x_scroll()));
            // The gap that XSCROLL opens has bits of 0, in the colours of the cell before it.
            gap.fill(self.bitmap_colours(last_code, Colour::BLACK).pixels(0)[0]);
            for (column, pixels) in shown.chunks_mut(8).enumerate() {
                last_code = ScreenCode(cells.codes[column]);
                let colours = self.bitmap_colours(last_code, cells.colours[column]);
                pixels.copy_from_slice(&colours.pixels(line.fetched(column))[..pixels.len()]);
            }
        }
    }

    /// A cell's byte of screen memory holds two colours.
    fn bitmap_colours(&self, ScreenCode(byte): ScreenCode, colour_ram: Colour) -> CellColours {
        let (upper, lower) = (Colour::new(byte >> 4), Colour::new(byte));
        if self.registers.control2().contains(Control2::MCM) {
            CellColours::multicolour([self.registers.backgrounds()[0], upper, lower, colour_ram])
        } else {
            CellColours::hires(lower, upper)
        }
    }
}
