//! Draws a chip state, back to front: chars, idle rows, the left gap, sprites, the border.

use std::ops::Range;

use super::registers::{BACKGROUNDS, BORDER};
use super::text::Inks;
use super::{Chip, ChipError, Colour, Control1, Control2, Frame, ScreenCell, ScreenCode, TextMode};

/// With this YSCROLL the first text row starts on the frame's first line.
const NEUTRAL_Y_SCROLL: usize = 3;

impl Chip {
    /// Draws the whole frame. Allocates nothing.
    pub fn draw(&self, frame: &mut Frame) -> Result<(), ChipError> {
        if self.control1().contains(Control1::BMM) {
            return Err(ChipError::BitmapMode);
        }
        self.draw_text(frame);
        Ok(())
    }

    pub(crate) fn draw_text(&self, frame: &mut Frame) {
        self.draw_chars(frame);
        // The borders of 24 rows and 38 columns cover all that the chars leave bare.
        if self.control1().contains(Control1::RSEL) || self.control2().contains(Control2::CSEL) {
            self.draw_idle_rows_and_gap(frame);
        }
        self.draw_sprites(frame);
        self.draw_border(frame);
    }

    fn draw_chars(&self, frame: &mut Frame) {
        let (mode, charset) = (self.text_mode(), self.charset());
        let (canvas, cache) = frame.scrolled_mut(self.x_scroll(), self.y_scroll());
        let modes =
            [self.control1().contains(Control1::ECM), self.control2().contains(Control2::MCM)];
        let tables = cache.tables((modes, self.colours(BACKGROUNDS)), |background, colour| {
            self.inks(ScreenCode(background << 6), colour)
        });
        let strips = canvas.as_chunks_mut::<{ 8 * Frame::WIDTH }>().0;
        let code_rows = self.screen().as_chunks::<{ ScreenCell::COLUMNS }>().0;
        let colour_rows = self.colour_ram.as_chunks::<{ ScreenCell::COLUMNS }>().0;
        for ((strip, codes), colours) in strips.iter_mut().zip(code_rows).zip(colour_rows) {
            let strip = strip.as_chunks_mut::<8>().0;
            for column in 0..ScreenCell::COLUMNS {
                let code = ScreenCode(codes[column]);
                let rows =
                    &tables[mode.background(code)][usize::from(colours[column].index()) % 16];
                for (line, &row) in charset[mode.shape(code)].iter().enumerate() {
                    strip[line * ScreenCell::COLUMNS + column] = rows[usize::from(row)];
                }
            }
        }
    }

    fn draw_idle_rows_and_gap(&self, frame: &mut Frame) {
        let (x_scroll, open) = (self.x_scroll(), self.open_lines());
        for y in open.clone() {
            let line = &mut frame.lines_mut()[y];
            if self.text_line(y).is_none() {
                let pattern = self.idle_inks().pixels(self.idle_row());
                for (pixel, colour) in line[x_scroll..].iter_mut().zip(pattern.iter().cycle()) {
                    *pixel = *colour;
                }
            }
            // The 38-column border is as wide as the widest gap.
            if self.control2().contains(Control2::CSEL) {
                let line_before = if y == open.start { open.end - 1 } else { y - 1 };
                line[..x_scroll].fill(self.background_left_by(line_before));
            }
        }
    }

    fn draw_border(&self, frame: &mut Frame) {
        let [border] = self.colours(BORDER).map(Colour::index);
        let (lines, open) = (frame.lines_mut(), self.open_lines());
        lines[..open.start].as_flattened_mut().fill(border);
        lines[open.end..].as_flattened_mut().fill(border);
        if !self.control2().contains(Control2::CSEL) {
            for line in &mut lines[open] {
                line[..7].fill(border);
                line[311..].fill(border);
            }
        }
    }

    /// A bit for each of `width` pixels from (`left`, `y`), set where the chars' foreground is.
    /// The leftmost is bit 63.
    pub(super) fn foreground_bits(&self, left: isize, y: usize, width: usize) -> u64 {
        let (x, mode) = (left - self.x_scroll() as isize, self.text_mode());
        let reads_pairs = self.control2().contains(Control2::MCM);
        let (line, screen, charset) = (self.text_line(y), self.screen(), self.charset());
        let cell_bits = |column: isize| {
            let Some(line) = line else { return (column >= 0).then(|| self.idle_row()) };
            let cell = ScreenCell::new(column.try_into().ok()?, line / 8)?;
            let row = charset[mode.shape(ScreenCode(screen[cell.offset()]))][line % 8];
            // Pairs 00 and 01 count as background.
            let in_pairs = reads_pairs && self.colour(cell).selects_multicolour();
            Some(if in_pairs { row & 0xaa | (row & 0xaa) >> 1 } else { row })
        };
        let cells = (0..=width / 8).map(|cell| {
            u64::from(cell_bits(x.div_euclid(8) + cell as isize).unwrap_or(0)) << (56 - 8 * cell)
        });
        cells.sum::<u64>() << x.rem_euclid(8)
    }

    #[inline]
    pub(super) fn inks(&self, code: ScreenCode, colour: Colour) -> Inks {
        // The invalid mode is all black, yet its foreground still hides sprites.
        match (self.is_invalid_mode(), colour.selects_multicolour()) {
            (true, true) => Inks::multicolour([Colour::BLACK; 4]),
            (true, false) => Inks::hires(Colour::BLACK, Colour::BLACK),
            (false, _) => self.text_mode().inks(self.colours(BACKGROUNDS), code, colour),
        }
    }

    /// Outside the text rows the chip draws as if each cell had code 0 and colour 0.
    fn idle_inks(&self) -> Inks {
        self.inks(ScreenCode(0), Colour::BLACK)
    }

    fn idle_row(&self) -> u8 {
        self.bank[if self.text_mode() == TextMode::Ecm { 0x39ff } else { 0x3fff }]
    }

    /// The gap that XSCROLL opens goes on showing the background of the last cell drawn.
    fn background_left_by(&self, y: usize) -> u8 {
        let last_cell =
            self.text_line(y).and_then(|line| ScreenCell::new(ScreenCell::COLUMNS - 1, line / 8));
        let code = last_cell.map_or(ScreenCode(0), |cell| self.code(cell));
        self.inks(code, Colour::BLACK).pixels(0)[0]
    }

    /// Which of the text's 200 pixel lines is on frame line `y`; `None` on an idle row.
    fn text_line(&self, y: usize) -> Option<usize> {
        let line = (y + NEUTRAL_Y_SCROLL).checked_sub(self.y_scroll())?;
        (line < 8 * ScreenCell::ROWS).then_some(line)
    }

    /// The lines between the upper and the lower border.
    fn open_lines(&self) -> Range<usize> {
        match self.control1() {
            control if !control.contains(Control1::DEN) => 0..0,
            control if control.contains(Control1::RSEL) => 0..Frame::HEIGHT,
            _ => 4..Frame::HEIGHT - 4,
        }
    }

    fn is_invalid_mode(&self) -> bool {
        self.control1().contains(Control1::ECM) && self.control2().contains(Control2::MCM)
    }

    fn x_scroll(&self) -> usize {
        self.control2().x_scroll().into()
    }

    fn y_scroll(&self) -> usize {
        self.control1().y_scroll().into()
    }
}
