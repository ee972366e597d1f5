//! The raster split: which register values apply on which raster lines.

use super::PanelArt;
use crate::scroller::buffer::{BLANK_SPRITE, PANEL_CHARSET, PANEL_SCREEN};
use crate::scroller::{Geometry, Split};
use crate::vic::{Changes, Chip, Display, MemoryPointers, ScreenCell, Sprite};

/// The bytes that an idle line shows, without ECM and with it. Their set bits are always black,
/// whatever `$d021` holds.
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

    /// On the gap's first line, YSCROLL must prevent a bad line. The other screen is switched in on
    /// the second line, because the chip fetches sprite pointers one line ahead.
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
mod tests;
