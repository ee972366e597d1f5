//! Draws a frame by lines: one line as the beam passes, or all of a [`Chip`] at once.

use super::sequencer::{FETCH_LINES, Sequencer, border_lines};
use super::sprite_line::SpritePixels;
use super::{Chip, Frame, Line, Sprite, SpriteRows, TextMode};

/// The raster line after the frame's last.
const END: u16 = Frame::FIRST_LINE + Frame::HEIGHT as u16;

impl Line<'_> {
    /// Draws the line into its row of the frame, if it has one.
    pub(crate) fn draw(&self, sprites: &SpriteRows, frame: &mut Frame) {
        self.draw_graphics(1, frame);
        if sprites.rows.iter().any(Option::is_some) {
            self.draw_sprites(self.sprite_pixels(sprites).map(|(_, pixels)| pixels), frame);
        }
    }

    /// How many lines, from this one on, can be drawn together because only their glyph row
    /// differs. The registers do not change before line `next_change`.
    fn lines_alike(&self, next_change: u16) -> u8 {
        let control = self.registers.control1();
        let to_bad_line = 8 - (self.number - u16::from(control.y_scroll())) % 8;
        let to_end_of_row = 8 - self.text.map_or(0, |(_, glyph_row)| glyph_row.into());
        let [top, bottom] = border_lines(control);
        let edges = [Frame::FIRST_LINE, top, bottom, END, next_change].into_iter();
        let to_edges = edges.filter(|&edge| edge > self.number).map(|edge| edge - self.number);
        to_edges.fold(to_bad_line.min(to_end_of_row), u16::min) as u8
    }
}

impl Chip {
    /// Draws the whole frame. Allocates nothing.
    pub fn draw(&self, frame: &mut Frame) {
        // In ECM and in a hires bitmap, the gap that XSCROLL opens on the first line has the
        // background of the last cell of the frame before. A first pass finds that cell.
        let has_own_backgrounds =
            self.registers.text_mode() == TextMode::Ecm || self.registers.is_bitmap();
        if has_own_backgrounds && self.registers.shows_left_gap() {
            self.draw_lines(frame);
        }
        self.draw_lines(frame);
    }

    fn draw_lines(&self, frame: &mut Frame) {
        let (mut sequencer, mut number) = (Sequencer::new(), *FETCH_LINES.start());
        let sprites: [Sprite; 8] = std::array::from_fn(|number| self.registers.sprite(number));
        let sprites =
            &sprites[..sprites.iter().rposition(|it| it.is_enabled()).map_or(0, |last| last + 1)];
        while number < END {
            let (registers, next_change) = self.registers_on(number);
            while number < next_change.min(END) {
                if sequencer.start_line(number, registers.control1()) {
                    sequencer.fetch(&registers, &self.bank, &self.colour_ram);
                }
                let first = sequencer.line(number, &registers, &self.bank);
                let count = first.lines_alike(next_change);
                first.draw_graphics(count, frame);
                if sprites.iter().any(|sprite| sprite.touches(number..number + u16::from(count))) {
                    (0..count).for_each(|lines| draw_sprites(&first.later(lines), sprites, frame));
                }
                sequencer.finish_lines(count);
                number += u16::from(count);
            }
        }
    }
}

fn draw_sprites(line: &Line, sprites: &[Sprite], frame: &mut Frame) {
    let pointers = &line.registers.screen(line.bank)[Sprite::POINTERS..];
    let pixels = sprites.iter().zip(pointers).filter_map(|(&sprite, &pointer)| {
        let address = 64 * usize::from(pointer) + 3 * sprite.row_on(line.number)?;
        SpritePixels::new(sprite, *line.bank[address..].first_chunk()?, SpriteRows::PAL_X_POSITIONS)
    });
    line.draw_sprites(pixels, frame);
}
