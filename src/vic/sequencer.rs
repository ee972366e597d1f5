//! Which text row each raster line shows: bad lines, the row counter and the vertical border.
//!
//! The names are those of Christian Bauer's VIC-II article, sections 3.5, 3.7.2 and 3.9.

use std::ops::RangeInclusive;

use super::line::{Line, TextRow};
use super::{Bank, Colour, Control1, Registers, ScreenCell};

/// The raster lines that can be bad lines.
pub(crate) const FETCH_LINES: RangeInclusive<u16> = 48..=247;

/// VC has ten bits, so it can count past the screen's last cell and wrap to 0.
const CELLS: usize = 0x400;

/// What the chip remembers from one line to the next. For each line, call [`Self::start_line`],
/// [`Self::fetch`] if it is bad, [`Self::line`] for what to draw, and [`Self::finish_lines`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sequencer {
    /// The row that the last bad line fetched.
    row: TextRow,
    /// VCBASE: the cell from which the next bad line fetches.
    next_cell: usize,
    /// RC, or `None` in the idle state.
    glyph_row: Option<u8>,
    /// DEN was set on line 48.
    may_fetch: bool,
    in_border: bool,
}

impl Sequencer {
    pub(crate) fn new() -> Self {
        let row = TextRow::IDLE;
        Self { row, next_cell: 0, glyph_row: None, may_fetch: false, in_border: true }
    }

    /// Opens or closes the vertical border, and says whether the line is bad. Call it again
    /// whenever `$d011` changes during the line.
    #[inline]
    pub(crate) fn start_line(&mut self, number: u16, control: Control1) -> bool {
        let is_enabled = control.contains(Control1::DEN);
        if number == 0 {
            (self.next_cell, self.may_fetch) = (0, false);
        }
        self.may_fetch |= number == *FETCH_LINES.start() && is_enabled;
        match border_lines(control) {
            [top, _] if number == top && is_enabled => self.in_border = false,
            [_, bottom] if number == bottom => self.in_border = true,
            _ => {}
        }
        self.may_fetch
            && FETCH_LINES.contains(&number)
            && number % 8 == u16::from(control.y_scroll())
    }

    /// A bad line condition outside the cycles of the fetch still ends the idle state, in which RC
    /// stayed at 7. `is_finished` says that the chip has already updated RC on this line.
    pub(crate) fn leave_idle_state(&mut self, is_finished: bool) {
        self.glyph_row.get_or_insert(if is_finished { 0 } else { 7 });
    }

    /// The screen row that a bad line would fetch now, as the offset of its first cell.
    pub(crate) fn next_cell(&self) -> usize {
        self.next_cell
    }

    /// A bad line: latches 40 codes and colours, and starts their first glyph row.
    #[inline]
    pub(crate) fn fetch(&mut self, registers: &Registers, bank: &Bank, colour_ram: &[Colour]) {
        latch(&mut self.row.codes, registers.screen(bank), self.next_cell);
        latch(&mut self.row.colours, colour_ram, self.next_cell);
        (self.row.first_cell, self.glyph_row) = (self.next_cell, Some(0));
    }

    #[inline]
    pub(crate) fn line<'a>(
        &'a self,
        number: u16,
        registers: &'a Registers,
        bank: &'a Bank,
    ) -> Line<'a> {
        let text = self.glyph_row.map(|glyph_row| (&self.row, glyph_row));
        Line { number, registers, bank, has_rom: false, text, in_border: self.in_border }
    }

    /// After a row's eighth line the chip is idle until the next bad line. So an early bad line
    /// repeats a row, and a late one leaves a gap.
    #[inline]
    pub(crate) fn finish_lines(&mut self, count: u8) {
        let Some(glyph_row) = self.glyph_row else { return };
        self.glyph_row = Some(glyph_row + count).filter(|&next| next < 8);
        if self.glyph_row.is_none() {
            self.next_cell = (self.next_cell + ScreenCell::COLUMNS) % CELLS;
        }
    }
}

#[inline]
fn latch<T: Copy>(row: &mut [T; ScreenCell::COLUMNS], memory: &[T], first: usize) {
    let wrapped = || std::array::from_fn(|column| memory[(first + column) % CELLS]);
    *row = memory[first..].first_chunk().copied().unwrap_or_else(wrapped);
}

/// The first line that the vertical border leaves open, and the first that it covers again.
pub(super) fn border_lines(control: Control1) -> [u16; 2] {
    if control.contains(Control1::RSEL) { [51, 251] } else { [55, 247] }
}
