//! The registers, and what they select in the bank.

use bitflags::bitflags;

use super::{Colour, Glyph, TextMode};

/// The 16 KiB that the chip sees.
pub(crate) type Bank = [u8; 0x4000];

// Offsets from $d000.
pub(crate) const SPRITE_POSITIONS: usize = 0x00;
pub(super) const SPRITE_X_HIGH: usize = 0x10;
pub(crate) const CONTROL_1: usize = 0x11;
pub(crate) const SPRITE_ENABLE: usize = 0x15;
pub(crate) const CONTROL_2: usize = 0x16;
pub(crate) const SPRITE_EXPAND_Y: usize = 0x17;
pub(crate) const MEMORY_POINTERS: usize = 0x18;
pub(super) const SPRITE_PRIORITY: usize = 0x1b;
pub(super) const SPRITE_MULTICOLOUR: usize = 0x1c;
pub(super) const SPRITE_EXPAND_X: usize = 0x1d;
pub(crate) const BORDER: usize = 0x20;
const BACKGROUNDS: usize = 0x21;
pub(super) const SPRITE_SHARED_COLOURS: usize = 0x25;
pub(super) const SPRITE_COLOURS: usize = 0x27;
pub(crate) const COUNT: usize = 0x2f;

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

/// `$d000` to `$d02e`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Registers(pub(crate) [u8; COUNT]);

/// The registers that a raster split changes: how the screen is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Display {
    pub(crate) control1: Control1,
    pub(crate) control2: Control2,
    pub(crate) memory: MemoryPointers,
    /// `$d021` to `$d024`.
    pub(crate) backgrounds: [Colour; 4],
}

impl Display {
    /// A text mode with 38 columns and 24 rows, and with both scroll values 0.
    pub(crate) fn text(mode: TextMode, memory: MemoryPointers, backgrounds: [Colour; 4]) -> Self {
        let (mut control1, mut control2) = (Control1::DEN, Control2::empty());
        control1.set(Control1::ECM, mode == TextMode::Ecm);
        control2.set(Control2::MCM, mode == TextMode::Multicolour);
        Self { control1, control2, memory, backgrounds }
    }

    /// With this XSCROLL and YSCROLL.
    pub(crate) fn scrolled(mut self, [x, y]: [u8; 2]) -> Self {
        self.control1 = Control1::from_bits_retain(self.control1.bits() & !7 | y);
        self.control2 = Control2::from_bits_retain(self.control2.bits() & !7 | x);
        self
    }

    /// With this CSEL and RSEL.
    pub(crate) fn opened(mut self, [all_columns, all_rows]: [bool; 2]) -> Self {
        self.control1.set(Control1::RSEL, all_rows);
        self.control2.set(Control2::CSEL, all_columns);
        self
    }

    /// ECM with BMM is an invalid mode: the chip fetches and counts as usual, but draws black.
    pub(crate) fn blackened(self) -> Self {
        Self { control1: self.control1 | Control1::ECM | Control1::BMM, ..self }
    }
}

impl Registers {
    pub(crate) const ZERO: Self = Self([0; COUNT]);

    pub(crate) fn control1(&self) -> Control1 {
        Control1::from_bits_retain(self.0[CONTROL_1])
    }

    pub(crate) fn control2(&self) -> Control2 {
        Control2::from_bits_retain(self.0[CONTROL_2])
    }

    pub(crate) fn memory_pointers(&self) -> MemoryPointers {
        MemoryPointers::from_bits_retain(self.0[MEMORY_POINTERS])
    }

    pub(crate) fn set_display(&mut self, display: Display) {
        self.0[CONTROL_1] = display.control1.bits();
        self.0[CONTROL_2] = display.control2.bits();
        self.0[MEMORY_POINTERS] = display.memory.bits();
        self.set_colours(BACKGROUNDS, display.backgrounds);
    }

    /// The displayed screen, with the sprite pointers at its end.
    pub(crate) fn screen<'a>(&self, bank: &'a Bank) -> &'a [u8] {
        &bank[usize::from(self.memory_pointers().screen())..][..0x400]
    }

    pub(super) fn charset<'a>(&self, bank: &'a Bank) -> &'a [Glyph] {
        &bank[usize::from(self.memory_pointers().charset())..].as_chunks().0[..256]
    }

    /// A [black mode](Self::is_black_mode) with ECM set counts as ECM, because it fetches like ECM.
    pub(super) fn text_mode(&self) -> TextMode {
        if self.control1().contains(Control1::ECM) {
            TextMode::Ecm
        } else if self.control2().contains(Control2::MCM) {
            TextMode::Multicolour
        } else {
            TextMode::Hires
        }
    }

    /// ECM with MCM or BMM is invalid, and shows black.
    pub(crate) fn is_black_mode(&self) -> bool {
        self.control1().contains(Control1::ECM)
            && (self.is_bitmap() || self.control2().contains(Control2::MCM))
    }

    /// Whether the chip fetches a bitmap. It does so in two of the black modes too.
    pub(crate) fn is_bitmap(&self) -> bool {
        self.control1().contains(Control1::BMM)
    }

    /// Whether XSCROLL opens a gap at the left. The 38-column border covers even the widest gap.
    pub(super) fn shows_left_gap(&self) -> bool {
        self.control2().contains(Control2::CSEL) && self.control2().x_scroll() > 0
    }

    pub(crate) fn border(&self) -> Colour {
        Colour::new(self.0[BORDER])
    }

    pub(super) fn backgrounds(&self) -> [Colour; 4] {
        self.colours(BACKGROUNDS)
    }

    pub(super) fn colours<const N: usize>(&self, first: usize) -> [Colour; N] {
        std::array::from_fn(|n| Colour::new(self.0[first + n]))
    }

    pub(super) fn set_colours<const N: usize>(&mut self, first: usize, colours: [Colour; N]) {
        self.0[first..][..N].copy_from_slice(&colours.map(Colour::index));
    }
}
