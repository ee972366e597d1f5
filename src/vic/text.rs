//! How a char's bits become pixels in the text modes.

use super::Colour;

/// A char's shape: eight rows, top first, bit 7 leftmost.
pub(crate) type Glyph = [u8; 8];

/// A byte of screen memory: which char a cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ScreenCode(pub u8);

/// The three ways in which the VIC-II shows chars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextMode {
    Hires,
    /// Cells whose colour RAM is below 8 stay hires.
    Multicolour,
    /// Extended colour: the top two bits of a code choose the background.
    Ecm,
}

impl TextMode {
    /// How many different shapes a screen can show.
    pub(crate) const fn shapes(self) -> usize {
        match self {
            Self::Ecm => 64,
            Self::Hires | Self::Multicolour => 256,
        }
    }

    /// Which glyph of the charset `code` shows.
    pub(crate) const fn shape(self, code: ScreenCode) -> usize {
        code.0 as usize & (self.shapes() - 1)
    }

    /// Which of the four backgrounds `code` shows.
    pub(crate) const fn background(self, code: ScreenCode) -> usize {
        if matches!(self, Self::Ecm) { code.0 as usize >> 6 } else { 0 }
    }

    /// Whether a cell of this colour reads its bits in pairs.
    pub(crate) const fn is_multicolour(self, colour: Colour) -> bool {
        matches!(self, Self::Multicolour) && colour.selects_multicolour()
    }

    /// The colours of one cell. `backgrounds` are `$d021` to `$d024`.
    #[inline]
    pub(crate) fn cell_colours(
        self,
        backgrounds: [Colour; 4],
        code: ScreenCode,
        colour: Colour,
    ) -> CellColours {
        if self.is_multicolour(colour) {
            let [zero, one, two, _] = backgrounds;
            CellColours::multicolour([zero, one, two, colour.low_eight()])
        } else {
            CellColours::hires(backgrounds[self.background(code)], colour)
        }
    }
}

/// A cell's four colours, each [`spread`] over a word, so that a glyph row is coloured at once.
#[derive(Clone, Copy)]
pub(crate) struct CellColours {
    in_pairs: bool,
    colours: [u64; 4],
}

impl CellColours {
    pub(super) fn hires(background: Colour, foreground: Colour) -> Self {
        Self {
            in_pairs: false,
            colours: [background, background, foreground, foreground].map(spread),
        }
    }

    pub(super) fn multicolour(colours: [Colour; 4]) -> Self {
        Self { in_pairs: true, colours: colours.map(spread) }
    }

    /// The colour indices of one glyph row, left to right.
    #[inline]
    pub(crate) fn pixels(&self, row: u8) -> [u8; 8] {
        let pairs = [row >> 1, row].map(|bits| (bits & 0x55) * 0b11);
        let [upper, lower] = if self.in_pairs { pairs } else { [row, 0] };
        let [zero, one, two, three] = self.colours;
        choose(upper, choose(lower, zero, one), choose(lower, two, three)).to_le_bytes()
    }
}

/// Eight pixels of one colour, as a word whose lowest byte is the leftmost.
pub(super) fn spread(colour: Colour) -> u64 {
    u64::from_le_bytes([colour.index(); 8])
}

/// Eight pixels, each from `clear` or from `set` as its bit of `bits` says. Bit 7 is leftmost.
#[inline]
pub(super) fn choose(bits: u8, clear: u64, set: u64) -> u64 {
    static MASKS: [u64; 256] = {
        let (mut masks, mut bits) = ([0; 256], 1);
        while bits < 256 {
            masks[bits] = masks[bits >> 1] >> 8 | ((bits as u64 & 1) * 0xff) << 56;
            bits += 1;
        }
        masks
    };
    clear ^ ((clear ^ set) & MASKS[usize::from(bits)])
}
