//! The two screen buffers, and the addresses of everything else in the VIC bank.

use crate::vic::{Chip, Glyph, ScreenCell, ScreenCode, Sprite};

/// The bank's address in the C64. The addresses below are offsets in the bank.
pub(crate) const BANK: u16 = 0xc000;
pub(super) const SPRITE_SHAPES: u16 = 0x1000;
pub(crate) const CHARSET: u16 = 0x3000;

// These are used only with a panel. The sprite pointers of the panel's screen point at the blank
// shape, so that no sprite shows over the panel.
pub(crate) const PANEL_CHARSET: u16 = 0x1000;
pub(crate) const BLANK_SPRITE: u16 = 0x23c0;
pub(crate) const PANEL_SCREEN: u16 = 0x2800;

/// One of the two screens. While one is shown, the other is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Buffer {
    /// The one shown first.
    A,
    /// The other one.
    B,
}

impl Buffer {
    /// Where the buffer is in the memory of the exported program.
    pub const fn address(self) -> u16 {
        BANK + self.offset()
    }

    /// What a cell of this buffer holds.
    pub fn code(self, chip: &Chip, cell: ScreenCell) -> ScreenCode {
        ScreenCode(chip.bank[self.at(cell)])
    }

    pub(crate) const fn offset(self) -> u16 {
        match self {
            Self::A => 0x2400,
            Self::B => 0x2c00,
        }
    }

    pub(super) const fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    pub(super) fn set_code(self, chip: &mut Chip, cell: ScreenCell, code: ScreenCode) {
        chip.bank[self.at(cell)] = code.0;
    }

    /// Sprite pointers move with the screen, so both buffers need them.
    pub(crate) fn set_sprite_pointer(chip: &mut Chip, sprite: usize, pointer: u8) {
        for buffer in [Self::A, Self::B] {
            chip.bank[usize::from(buffer.offset()) + Sprite::POINTERS + sprite] = pointer;
        }
    }

    fn at(self, cell: ScreenCell) -> usize {
        usize::from(self.offset()) + cell.offset()
    }
}

pub(super) fn charset_mut(chip: &mut Chip) -> &mut [Glyph] {
    &mut chip.bank[usize::from(CHARSET)..].as_chunks_mut().0[..256]
}
