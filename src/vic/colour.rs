//! The sixteen colours and how they look.

/// One of the sixteen C64 colours, as colour RAM and the colour registers hold it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

impl Colour {
    /// Colour 0.
    pub const BLACK: Self = Self(0);
    /// Colour 1.
    pub const WHITE: Self = Self(1);

    /// Keeps the low four bits, as the chip does.
    pub const fn new(value: u8) -> Self {
        Self(value & 15)
    }

    /// The colour's number, 0 to 15.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// Its usual English name, such as `light blue`.
    pub const fn name(self) -> &'static str {
        NAMES[self.0 as usize]
    }

    /// In multicolour mode, bit 3 of colour RAM chooses between a hires and a multicolour cell.
    pub(crate) const fn selects_multicolour(self) -> bool {
        self.0 & 8 != 0
    }

    /// The colour without bit 3, which is what colour RAM gives a cell in multicolour mode.
    pub(crate) const fn low_eight(self) -> Self {
        Self(self.0 & 7)
    }
}

#[rustfmt::skip]
const NAMES: [&str; 16] = [
    "black", "white", "red", "cyan", "purple", "green", "blue", "yellow",
    "orange", "brown", "light red", "dark grey", "grey", "light green", "light blue", "light grey",
];

/// Red, green and blue for each colour index: Philip Timmermann's Colodore palette.
pub const PALETTE: [[u8; 3]; 16] = [
    [0x00, 0x00, 0x00],
    [0xff, 0xff, 0xff],
    [0x81, 0x33, 0x38],
    [0x75, 0xce, 0xc8],
    [0x8e, 0x3c, 0x97],
    [0x56, 0xac, 0x4d],
    [0x2e, 0x2c, 0x9b],
    [0xed, 0xf1, 0x71],
    [0x8e, 0x50, 0x29],
    [0x55, 0x38, 0x00],
    [0xc4, 0x6c, 0x71],
    [0x4a, 0x4a, 0x4a],
    [0x7b, 0x7b, 0x7b],
    [0xa9, 0xff, 0x9f],
    [0x70, 0x6d, 0xeb],
    [0xb2, 0xb2, 0xb2],
];
