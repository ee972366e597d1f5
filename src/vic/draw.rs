//! Draws a frame by lines: one line as the beam passes, or all of a [`Chip`] at once.

use super::sequencer::{FETCH_LINES, border_lines};
use super::{
    Chip, ChipError, Control1, Frame, Line, Registers, Sequencer, Sprite, SpriteRows, TextMode,
};

impl Line<'_> {
    /// Draws the line into its row of the frame, if it has one.
    pub(crate) fn draw(&self, sprites: &SpriteRows, frame: &mut Frame) {
        self.draw_graphics::<1>(frame);
        self.draw_sprites(sprites, frame);
    }
}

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
        // In ECM the first line's left gap takes its colour from the end of the frame before.
        if self.registers.text_mode() == TextMode::Ecm && self.registers.shows_left_gap() {
            self.draw_lines(frame);
        }
        self.draw_lines(frame);
    }

    fn draw_lines(&self, frame: &mut Frame) {
        let mut sequencer = Sequencer::new();
        let (mut number, end) = (*FETCH_LINES.start(), Frame::FIRST_LINE + Frame::HEIGHT as u16);
        let sprites = self.registers.enabled_sprites();
        let (mut registers, mut next_change) = self.registers_on(number);
        while number < end {
            if number == next_change {
                (registers, next_change) = self.registers_on(number);
            }
            let is_bad = sequencer.start_line(number, registers.control1());
            if is_bad {
                sequencer.fetch(&registers, &self.bank, &self.colour_ram);
            }
            // Where nothing changes during a row, its eight lines are drawn at once, which is faster.
            let [top, bottom] = border_lines(registers.control1());
            let is_whole_row = is_bad && number >= top && number + 8 <= bottom.min(next_change);
            let line = sequencer.line(number, &registers, &self.bank);
            let count = if is_whole_row {
                line.draw_graphics::<8>(frame);
                8
            } else {
                line.draw_graphics::<1>(frame);
                1
            };
            if sprites
                .iter()
                .flatten()
                .any(|sprite| sprite.touches(number..number + u16::from(count)))
            {
                for later in 0..count {
                    let text = line.text.map(|(row, glyph_row)| (row, glyph_row + later));
                    let line = Line { number: number + u16::from(later), text, ..line };
                    line.draw_sprites(
                        &self.fetch_sprites(&sprites, &registers, line.number),
                        frame,
                    );
                }
            }
            sequencer.finish_lines(count);
            number += u16::from(count);
        }
    }

    fn fetch_sprites(
        &self,
        sprites: &[Option<Sprite>; 8],
        registers: &Registers,
        line: u16,
    ) -> SpriteRows {
        let pointers = &registers.screen(&self.bank)[Sprite::POINTERS..];
        let rows = std::array::from_fn(|number| {
            let row = sprites[number]?.row_on(line)?;
            self.bank[64 * usize::from(pointers[number]) + 3 * row..].first_chunk().copied()
        });
        SpriteRows { rows, x_positions: SpriteRows::PAL_X_POSITIONS }
    }
}
