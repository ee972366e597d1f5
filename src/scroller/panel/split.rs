//! The raster split, as the beam sees it: which registers hold on which lines.

use super::PanelArt;
use crate::scroller::buffer::{BLANK_SPRITE, PANEL_CHARSET, PANEL_SCREEN};
use crate::scroller::{Geometry, Split};
use crate::vic::{Changes, Chip, Display, MemoryPointers, ScreenCell, Sprite};

/// What an idle line draws, without ECM and with it. All ones is black, whatever `$d021` holds.
const IDLE_BYTES: [usize; 2] = [0x3fff, 0x39ff];

impl PanelArt {
    pub(in crate::scroller) fn install(&self, geometry: Geometry, chip: &mut Chip) {
        let Some(Split { rows, .. }) = geometry.split() else { return };
        let (screen, charset) = (usize::from(PANEL_SCREEN), self.charset.as_flattened());
        for (offset, cell) in (rows.start * ScreenCell::COLUMNS..).zip(&self.cells) {
            (chip.bank[screen + offset], chip.colour_ram[offset]) = (cell.code.0, cell.colour);
        }
        chip.bank[screen + Sprite::POINTERS..][..8].fill((BLANK_SPRITE / 64) as u8);
        chip.bank[usize::from(PANEL_CHARSET)..][..charset.len()].copy_from_slice(charset);
        for address in IDLE_BYTES {
            chip.bank[address] = 0xff;
        }
    }

    /// The registers while the panel shows.
    pub(crate) fn display(&self, split: &Split) -> Display {
        let memory = MemoryPointers::new(PANEL_SCREEN, PANEL_CHARSET);
        let display = Display::text(self.mode, memory, self.backgrounds);
        display.scrolled([0, split.y_scroll]).opened([true; 2])
    }

    /// On the gap's first line, YSCROLL must hold off the next bad line. The other screen, whose
    /// sprite pointers are fetched a line ahead, takes over on the second.
    pub(in crate::scroller) fn changes(&self, geometry: Geometry, playfield: Display) -> Changes {
        let Some(split) = geometry.split() else { return Changes::default() };
        let (panel, gap) = (self.display(&split), &split.gap);
        let (upper, lower) =
            if split.has_panel_on_top() { (panel, playfield) } else { (playfield, panel) };
        let not_bad = ((gap.start + 4) % 8) as u8;
        [
            (0, upper),
            (gap.start, upper.scrolled([upper.control2.x_scroll(), not_bad]).blackened()),
            (gap.start + 1, lower.blackened()),
            (gap.end, lower),
        ]
        .map(Some)
    }
}

#[cfg(test)]
mod tests {
    use crate::demo::{Axes, Demo, Panel, PanelPlace, Settings};
    use crate::level::Level;
    use crate::vic::{Colour, Frame, Sprite, SpriteFlags};

    /// As measured in VICE. The ship never goes there, but a game's sprites do.
    #[test]
    fn a_sprite_across_the_split_overhangs_the_playfield_by_one_line() {
        let pink = Colour::new(10);
        for (axes, place, y, lines) in [
            (Axes::Both, PanelPlace::Bottom, 205, 206..217),
            (Axes::X, PanelPlace::Bottom, 205, 206..220),
            (Axes::X, PanelPlace::Top, 60, 76..103),
        ] {
            let panel = Some(Panel { at: place, ..Panel::new(3) });
            let settings = Settings { ship: false, axes, panel, ..Settings::default() };
            let mut chip = Demo::new(Level::built_in(), &settings).unwrap().chip().clone();
            let flags = SpriteFlags::ENABLED | SpriteFlags::TALL;
            chip.registers.set_sprite(7, Sprite { x: 100, y, colour: pink, flags });
            // Its pointer is 0.
            chip.bank[..64].fill(0xff);

            let mut frame = Frame::new();
            chip.draw(&mut frame).unwrap();
            let rows = (Frame::FIRST_LINE..).zip(frame.pixels().chunks(Frame::WIDTH));
            let shown = rows.filter(|(_, row)| row[80] == pink.index()).map(|(line, _)| line);
            assert!(shown.eq(lines), "{axes:?}, {place:?}");
        }
    }
}
