//! One raster line: all that decides its pixels, and how its chars and border are drawn.

use std::ops::Range;

use super::frame::Pixels;
use super::row_cache::Tables;
use super::{Bank, Colour, Control2, Frame, Registers, ScreenCell, ScreenCode, TextMode};

/// What a bad line fetches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TextRow {
    pub(crate) codes: [u8; ScreenCell::COLUMNS],
    pub(crate) colours: [Colour; ScreenCell::COLUMNS],
    /// The screen offset of the row's first cell.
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

/// A raster line. Its registers do not change between the left border and the right.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) number: u16,
    pub(crate) registers: &'a Registers,
    /// Where the glyphs are read.
    pub(crate) bank: &'a Bank,
    /// Whether the character ROM, which is blank here, hides a part of a bitmap in this bank.
    pub(crate) has_rom: bool,
    /// The latched row and which of its eight lines this is, or `None` in the idle state.
    pub(crate) text: Option<(&'a TextRow, u8)>,
    /// Whether the upper or lower border covers it.
    pub(crate) in_border: bool,
}

impl Line<'_> {
    /// The line that is `lines` further down in the same row of chars.
    pub(super) fn later(&self, lines: u8) -> Self {
        let text = self.text.map(|(row, glyph_row)| (row, glyph_row + lines));
        Self { number: self.number + u16::from(lines), text, ..*self }
    }

    /// Draws chars and border on `count` lines from this one. They differ only in their glyph row.
    #[inline(always)]
    pub(super) fn draw_graphics(&self, count: u8, frame: &mut Frame) {
        let Some(y) = Frame::row_of(self.number) else { return };
        let rows = &mut frame.rows[y..][..count.into()];
        let (registers, border) = (self.registers, self.registers.border().index());
        if self.in_border {
            return rows.as_flattened_mut().fill(border);
        }
        let (mode, last_code) = (registers.text_mode(), self.row().codes[ScreenCell::COLUMNS - 1]);
        if registers.is_black_mode() {
            rows.as_flattened_mut().fill(Colour::BLACK.index());
        } else if registers.is_bitmap() {
            self.draw_bitmap(rows, frame.last_code);
        } else {
            let tables = frame.row_cache.tables(registers);
            // The two usual cases get loops of their own, which is what makes a frame fast.
            match (self.text, rows.len()) {
                (None, _) => self.draw_idle(rows, tables),
                (Some(_), 8) if mode != TextMode::Ecm => {
                    self.draw_chars(TextMode::Hires, 0, &mut rows[..8], tables)
                }
                (Some((_, first)), 1) if mode != TextMode::Ecm => {
                    self.draw_chars(TextMode::Hires, first, &mut rows[..1], tables)
                }
                (Some((_, first)), _) => self.draw_chars(mode, first, rows, tables),
            }
            for row in rows.iter_mut().filter(|_| registers.shows_left_gap()) {
                let background = registers.backgrounds()[mode.background(frame.last_code)];
                row[..self.x_scroll()].fill(background.index());
                frame.last_code = ScreenCode(last_code);
            }
        }
        frame.last_code = ScreenCode(last_code);
        if !self.is_wide() {
            for row in rows {
                row[..NARROW.start].fill(border);
                row[NARROW.end..].fill(border);
            }
        }
    }

    fn draw_idle(&self, rows: &mut [Pixels], tables: &Tables) {
        let pixels = tables[0][0][usize::from(self.fetched(0))];
        for row in rows {
            let (cells, rest) = row[self.x_scroll()..].as_chunks_mut();
            cells.fill(pixels);
            rest.copy_from_slice(&pixels[..rest.len()]);
        }
    }

    #[inline(always)]
    fn draw_chars(&self, mode: TextMode, first: u8, rows: &mut [Pixels], tables: &Tables) {
        let (x_scroll, first) = (self.x_scroll(), usize::from(first % 8));
        let (row, charset) = (self.row(), self.registers.charset(self.bank));
        let cell = |column: usize| {
            let (code, colour) = (ScreenCode(row.codes[column]), row.colours[column].index());
            let pixels = &tables[mode.background(code)][usize::from(colour) % 16];
            charset[mode.shape(code)][first..].iter().map(move |&bits| &pixels[usize::from(bits)])
        };
        let last = ScreenCell::COLUMNS - 1;
        // Two cells at a time, which makes a frame about a tenth faster.
        for column in (0..last - 1).step_by(2) {
            for (row, (left, right)) in rows.iter_mut().zip(cell(column).zip(cell(column + 1))) {
                row[x_scroll + 8 * column..][..16].copy_from_slice([*left, *right].as_flattened());
            }
        }
        for (row, pixels) in rows.iter_mut().zip(cell(last - 1)) {
            row[x_scroll + 8 * (last - 1)..][..8].copy_from_slice(pixels);
        }
        // XSCROLL pushes part of the last cell out of the frame, and the narrow border hides it all.
        if self.is_wide() {
            for (row, pixels) in rows.iter_mut().zip(cell(last)) {
                row[x_scroll + 8 * last..].copy_from_slice(&pixels[..8 - x_scroll]);
            }
        }
    }

    /// The foreground among `width` pixels from `left`, both multiples of 8. A set bit hides a
    /// sprite that is behind the foreground, and bit 63 is leftmost. The black modes have a
    /// foreground too.
    #[inline]
    pub(super) fn foreground(&self, left: isize, width: isize) -> u64 {
        let has_pairs = self.registers.control2().contains(Control2::MCM);
        let is_bitmap = self.registers.is_bitmap();
        let (first, mut word) = (left / 8 - 1, 0);
        for column in first.max(0)..(first + 1 + width / 8).min(ScreenCell::COLUMNS as isize) {
            let mut bits = self.fetched(column as usize);
            if has_pairs && (is_bitmap || self.row().colours[column as usize].selects_multicolour())
            {
                // Pairs 00 and 01 count as background.
                bits = (bits >> 1 & 0x55) * 0b11;
            }
            word |= u64::from(bits) << (56 - 8 * (column - first));
        }
        word << (8 - self.x_scroll())
    }

    /// The eight bits that the chip reads for a column. ECM holds two address lines low.
    #[inline]
    pub(super) fn fetched(&self, column: usize) -> u8 {
        let charset = usize::from(self.registers.memory_pointers().charset());
        let address = match self.text {
            None => 0x3fff,
            Some((row, line)) if self.registers.is_bitmap() => {
                let address = (charset & 0x2000) + 8 * ((row.first_cell + column) % 0x400);
                if self.has_rom && CHARACTER_ROM.contains(&address) {
                    return 0;
                }
                address + usize::from(line)
            }
            Some((row, line)) => charset + 8 * usize::from(row.codes[column]) + usize::from(line),
        };
        let is_ecm = self.registers.text_mode() == TextMode::Ecm;
        self.bank[address & if is_ecm { 0x39ff } else { 0x3fff }]
    }

    /// The x range of the frame that the border does not cover.
    pub(super) fn open(&self) -> Range<usize> {
        match (self.in_border, self.is_wide()) {
            (true, _) => 0..0,
            (false, true) => 0..Frame::WIDTH,
            (false, false) => NARROW,
        }
    }

    pub(super) fn row(&self) -> &TextRow {
        self.text.map_or(&TextRow::IDLE, |(row, _)| row)
    }

    fn is_wide(&self) -> bool {
        self.registers.control2().contains(Control2::CSEL)
    }

    pub(super) fn x_scroll(&self) -> usize {
        self.registers.control2().x_scroll().into()
    }
}

/// Where the chip sees the character ROM, in two of the four banks.
pub(crate) const CHARACTER_ROM: Range<usize> = 0x1000..0x2000;

/// The x range that the 38-column border does not cover.
const NARROW: Range<usize> = 7..311;
