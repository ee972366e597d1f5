//! The registers that a scroller writes, and where the others are.

use bitflags::bitflags;

// Offsets from $d000.
pub(super) const SPRITE_POSITIONS: usize = 0x00;
pub(super) const SPRITE_X_HIGH: usize = 0x10;
pub(super) const CONTROL_1: usize = 0x11;
pub(super) const SPRITE_ENABLE: usize = 0x15;
pub(super) const CONTROL_2: usize = 0x16;
pub(super) const SPRITE_EXPAND_Y: usize = 0x17;
pub(super) const MEMORY_POINTERS: usize = 0x18;
pub(super) const SPRITE_PRIORITY: usize = 0x1b;
pub(super) const SPRITE_MULTICOLOUR: usize = 0x1c;
pub(super) const SPRITE_EXPAND_X: usize = 0x1d;
pub(super) const BORDER: usize = 0x20;
pub(super) const BACKGROUNDS: usize = 0x21;
pub(super) const SPRITE_SHARED_COLOURS: usize = 0x25;
pub(super) const SPRITE_COLOURS: usize = 0x27;
pub(super) const COUNT: usize = 0x2f;

bitflags! {
    /// `$d011`, control register 1.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Control1: u8 {
        /// A number, not a flag: read it with [`y_scroll`](Self::y_scroll).
        const YSCROLL = 0b0000_0111;
        /// Set: 25 rows. Clear: 24.
        const RSEL = 0b0000_1000;
        /// Display enable. Clear: the border covers everything.
        const DEN = 0b0001_0000;
        /// Bitmap mode.
        const BMM = 0b0010_0000;
        /// Extended colour mode.
        const ECM = 0b0100_0000;
    }

    /// `$d016`, control register 2.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Control2: u8 {
        /// A number, not a flag: read it with [`x_scroll`](Self::x_scroll).
        const XSCROLL = 0b0000_0111;
        /// Set: 40 columns. Clear: 38.
        const CSEL = 0b0000_1000;
        /// Multicolour mode.
        const MCM = 0b0001_0000;
    }

    /// `$d018`: where in the bank the screen and the charset are.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct MemoryPointers: u8 {
        /// A number of 2 KiB blocks: read it with [`charset`](Self::charset).
        const CHARSET = 0b0000_1110;
        /// A number of 1 KiB blocks: read it with [`screen`](Self::screen).
        const SCREEN = 0b1111_0000;
    }
}

impl Control1 {
    /// How far the chars are moved down, 0 to 7. At 3 they fill the 25-row window exactly.
    pub const fn y_scroll(self) -> u8 {
        self.bits() & Self::YSCROLL.bits()
    }
}

impl Control2 {
    /// How far the chars are moved right, 0 to 7.
    pub const fn x_scroll(self) -> u8 {
        self.bits() & Self::XSCROLL.bits()
    }
}

impl MemoryPointers {
    pub(crate) const fn new(screen: u16, charset: u16) -> Self {
        Self::from_bits_retain((screen >> 6 | charset >> 10) as u8)
    }

    /// The screen's offset in the bank.
    pub const fn screen(self) -> u16 {
        ((self.bits() & Self::SCREEN.bits()) as u16) << 6
    }

    /// The charset's offset in the bank.
    pub const fn charset(self) -> u16 {
        ((self.bits() & Self::CHARSET.bits()) as u16) << 10
    }
}
