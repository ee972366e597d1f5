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
    pub(crate) fn inks(self, backgrounds: [Colour; 4], code: ScreenCode, colour: Colour) -> Inks {
        if self.is_multicolour(colour) {
            let [zero, one, two, _] = backgrounds;
            Inks::multicolour([zero, one, two, colour.low_eight()])
        } else {
            Inks::hires(backgrounds[self.background(code)], colour)
        }
    }
}

/// For each glyph row, its eight pixels as bytes of `$00` or `$ff`: `[upper, lower]` bit of the
/// pixel's colour number. A hires pixel has the numbers 0 and 2.
type RowMasks = [[u64; 2]; 256];

static HIRES_MASKS: RowMasks = row_masks(false);
static MULTICOLOUR_MASKS: RowMasks = row_masks(true);

const fn row_masks(in_pairs: bool) -> RowMasks {
    let mut masks = [[0; 2]; 256];
    let mut at = 0;
    while at < 256 * 8 {
        let (row, pixel) = (at / 8, at % 8);
        let number = if in_pairs { row >> (6 - (pixel & 6)) } else { row >> (7 - pixel) << 1 };
        masks[row][0] |= ((number as u64 >> 1 & 1) * 0xff) << (8 * pixel);
        masks[row][1] |= ((number as u64 & 1) * 0xff) << (8 * pixel);
        at += 1;
    }
    masks
}

/// A cell's colours, each repeated in the eight bytes of a word, so that a whole glyph row is
/// coloured by masking.
#[derive(Clone, Copy)]
pub(crate) struct Inks {
    masks: &'static RowMasks,
    colours: [u64; 4],
}

impl Inks {
    fn hires(background: Colour, foreground: Colour) -> Self {
        Self::new(&HIRES_MASKS, [background, background, foreground, foreground])
    }

    fn multicolour(colours: [Colour; 4]) -> Self {
        Self::new(&MULTICOLOUR_MASKS, colours)
    }

    fn new(masks: &'static RowMasks, colours: [Colour; 4]) -> Self {
        let colours = colours.map(|colour| u64::from_le_bytes([colour.index(); 8]));
        Self { masks, colours }
    }

    /// The colour indices of one glyph row, left to right.
    #[inline]
    pub(crate) fn pixels(&self, row: u8) -> [u8; 8] {
        let choose = |mask: u64, clear: u64, set: u64| clear ^ ((clear ^ set) & mask);
        let [upper, lower] = self.masks[usize::from(row)];
        let [zero, one, two, three] = self.colours;
        choose(upper, choose(lower, zero, one), choose(lower, two, three)).to_le_bytes()
    }
}
