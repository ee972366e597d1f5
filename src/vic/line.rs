//! One raster line: all that decides its pixels, and how its chars and border are drawn.

use std::ops::Range;

use super::frame::Pixels;
use super::row_cache::Tables;
use super::{Bank, Colour, Control1, Control2, Frame, Registers, ScreenCell, ScreenCode, TextMode};

/// What a bad line fetches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TextRow {
    pub(crate) codes: [u8; ScreenCell::COLUMNS],
    pub(crate) colours: [Colour; ScreenCell::COLUMNS],
    /// Where on the screen it is from.
    pub(crate) first_cell: usize,
}

impl TextRow {
    /// In the idle state the chip draws as if each cell had code 0 and colour 0.
    pub(crate) const IDLE: Self = Self {
        codes: [0; ScreenCell::COLUMNS],
        colours: [Colour::BLACK; ScreenCell::COLUMNS],
        first_cell: 0,
    };
}

/// A raster line. Its registers hold from the left border to the right.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) number: u16,
    pub(crate) registers: &'a Registers,
    /// Where the glyphs are read.
    pub(crate) bank: &'a Bank,
    /// The latched row and which of its eight lines this is, or `None` in the idle state.
    pub(crate) text: Option<(&'a TextRow, u8)>,
    /// Whether the upper or lower border covers it.
    pub(crate) in_border: bool,
}

impl Line<'_> {
    /// Draws all but the sprites, on this line and on the `COUNT - 1` after it, which must differ
    /// from it only in their glyph row.
    #[inline]
    pub(super) fn draw_graphics<const COUNT: usize>(&self, frame: &mut Frame) {
        let Some(y) = Frame::row_of(self.number) else { return };
        let Some(rows) = frame.rows[y..].first_chunk_mut::<COUNT>() else { return };
        let (registers, border) = (self.registers, self.registers.border().index());
        if self.in_border {
            return rows.fill([border; Frame::WIDTH]);
        }
        let (mode, backgrounds) = (registers.text_mode(), registers.backgrounds());
        let last_code = ScreenCode(self.row().codes[ScreenCell::COLUMNS - 1]);
        if registers.is_black_mode() {
            rows.fill([0; Frame::WIDTH]);
        } else {
            self.draw_chars(rows, frame.row_cache.tables((mode, backgrounds)));
            for row in rows.iter_mut().filter(|_| registers.shows_left_gap()) {
                row[..self.x_scroll()].fill(backgrounds[mode.background(frame.last_code)].index());
                frame.last_code = last_code;
            }
        }
        frame.last_code = last_code;
        for row in rows.iter_mut().filter(|_| !self.is_wide()) {
            row[..NARROW.start].fill(border);
            row[NARROW.end..].fill(border);
        }
    }

    fn draw_chars<const COUNT: usize>(&self, rows: &mut [Pixels; COUNT], tables: &Tables) {
        let (mode, x_scroll) = (self.registers.text_mode(), self.x_scroll());
        let (row, charset) = (self.row(), self.registers.charset(self.bank));
        let cell = |column: usize| {
            let (code, colour) = (ScreenCode(row.codes[column]), row.colours[column].index());
            (&charset[mode.shape(code)], &tables[mode.background(code)][usize::from(colour) % 16])
        };
        let whole_cells = (Frame::WIDTH - x_scroll) / 8;
        let Some((_, first)) = self.text else {
            let pixels = cell(0).1[usize::from(self.fetched(0))];
            let repeated = rows.iter_mut().flat_map(|row| row[x_scroll..].chunks_mut(8));
            return repeated.for_each(|part| part.copy_from_slice(&pixels[..part.len()]));
        };
        let first = usize::from(first).min(8 - COUNT);
        for column in 0..whole_cells {
            let ((glyph, pixels), x) = (cell(column), x_scroll + 8 * column);
            for (row, &bits) in rows.iter_mut().zip(&glyph[first..]) {
                row[x..x + 8].copy_from_slice(&pixels[usize::from(bits)]);
            }
        }
        if self.registers.shows_left_gap() {
            let ((glyph, pixels), width) = (cell(whole_cells), 8 - x_scroll);
            for (row, &bits) in rows.iter_mut().zip(&glyph[first..]) {
                row[Frame::WIDTH - width..].copy_from_slice(&pixels[usize::from(bits)][..width]);
            }
        }
    }

    /// Whether a sprite that is set behind the foreground is hidden at this x of the frame. The
    /// black modes have a foreground too.
    #[inline]
    pub(super) fn is_foreground(&self, x: usize) -> bool {
        let Some(x) = x.checked_sub(self.x_scroll()) else { return false };
        let (column, pixel) = (x / 8, x % 8);
        let Some(colour) = self.row().colours.get(column) else { return false };
        let in_pairs = self.registers.control2().contains(Control2::MCM)
            && (colour.selects_multicolour() || self.registers.control1().contains(Control1::BMM));
        // Pairs 00 and 01 count as background.
        self.fetched(column) << if in_pairs { pixel & 6 } else { pixel } & 0x80 != 0
    }

    /// The eight bits that the chip reads for a column. ECM holds two address lines low.
    #[inline]
    fn fetched(&self, column: usize) -> u8 {
        let charset = usize::from(self.registers.memory_pointers().charset());
        let address = match self.text {
            None => 0x3fff,
            Some((row, line)) if self.registers.control1().contains(Control1::BMM) => {
                (charset & 0x2000) + 8 * ((row.first_cell + column) % 0x400) + usize::from(line)
            }
            Some((row, line)) => charset + 8 * usize::from(row.codes[column]) + usize::from(line),
        };
        let is_ecm = self.registers.text_mode() == TextMode::Ecm;
        self.bank[address & if is_ecm { 0x39ff } else { 0x3fff }]
    }

    /// The x of the frame that the border leaves open.
    pub(super) fn open(&self) -> Range<usize> {
        match (self.in_border, self.is_wide()) {
            (true, _) => 0..0,
            (false, true) => 0..Frame::WIDTH,
            (false, false) => NARROW,
        }
    }

    fn row(&self) -> &TextRow {
        self.text.map_or(&TextRow::IDLE, |(row, _)| row)
    }

    fn is_wide(&self) -> bool {
        self.registers.control2().contains(Control2::CSEL)
    }

    fn x_scroll(&self) -> usize {
        self.registers.control2().x_scroll().into()
    }
}

/// What the border of 38 columns leaves open.
const NARROW: Range<usize> = 7..311;
