//! A panel's picture as the chip needs it: a charset that a game can print with, codes and colours.

use std::ops::Range;

use super::text_art;
use crate::level::{BLANK, Cell, Level, Position};
use crate::vic::{Colour, Glyph, ScreenCell, ScreenCode, TextMode};

/// The font has the C64's screen codes: `@` at 0, letters from 1, space at 32, digits from 48.
const FONT_CODES: usize = 64;

/// The order in which a picture's shapes get their codes. The free codes come first. After them the
/// picture replaces the font: punctuation, then letters, then digits, then space.
const CODES_FOR_SHAPES: [Range<usize>; 8] =
    [FONT_CODES..256, 0..1, 27..32, 33..48, 58..64, 1..27, 48..58, 32..33];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PanelArt {
    pub(crate) mode: TextMode,
    /// `$d021` to `$d024`.
    pub(crate) backgrounds: [Colour; 4],
    pub(crate) charset: Box<[Glyph; 256]>,
    /// Rows of 40.
    pub(crate) cells: Vec<Cell>,
    /// A bit for each of the font's codes that still shows its letter.
    pub(crate) printable: u64,
    /// Only our own picture has fields.
    pub(crate) fields: Option<Fields>,
}

/// Hires cells for a game to print in, counted from the panel's first cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fields {
    pub(crate) score: Range<usize>,
    pub(crate) lives: Range<usize>,
    pub(crate) message: Range<usize>,
}

/// A cell before its shape has a code. The number is ECM's background.
type ShapeAndColours = (Glyph, u8, Colour);

/// A charset counts as a font if its space is blank, and its letters are drawn and all differ.
fn is_font(glyphs: &[Glyph]) -> bool {
    let letters: std::collections::BTreeSet<_> = glyphs[1..=26].iter().collect();
    glyphs[32] == BLANK && letters.len() == 26 && !letters.contains(&BLANK)
}

impl PanelArt {
    pub(crate) const GLYPHS_IN_A_PAGE: usize = 32;

    /// The pages of the charset that have a shape, or that the picture names.
    pub(crate) fn charset_pages(&self) -> usize {
        let drawn = self.charset.iter().rposition(|&glyph| glyph != BLANK).unwrap_or(0);
        let shown = self.cells.iter().map(|cell| self.mode.shape(cell.code));
        shown.fold(drawn.max(FONT_CODES - 1), usize::max) / Self::GLYPHS_IN_A_PAGE + 1
    }

    /// The top left of `level`, or our own picture.
    pub(crate) fn new(rows: u8, level: Option<&Level>) -> Self {
        level.map_or_else(
            || Self::own(rows),
            |level| Self::top_left_of(level, rows, text_art::font()),
        )
    }

    /// The top left 40x25 chars of a level. If its file has a font, that takes the place of ours.
    pub(crate) fn screen(level: &Level) -> Self {
        let own = level.project().glyphs().get(..FONT_CODES).filter(|glyphs| is_font(glyphs));
        Self::top_left_of(level, ScreenCell::ROWS as u8, own.map_or_else(text_art::font, Vec::from))
    }

    fn own(rows: u8) -> Self {
        let cells = text_art::panel(rows);
        let field = |letter: char| {
            let start = cells.iter().take_while(|cell| cell.2 != letter).count();
            start..start + cells[start..].iter().take_while(|cell| cell.2 == letter).count()
        };
        let fields = Fields { score: field('S'), lives: field('L'), message: field('M') };
        let looks: Vec<_> = cells.iter().map(|&(glyph, colour, _)| (glyph, 0, colour)).collect();
        let art =
            Self::pack(TextMode::Multicolour, text_art::BACKGROUNDS, &looks, text_art::font());
        Self { fields: Some(fields), ..art }
    }

    fn top_left_of(level: &Level, rows: u8, font: Vec<Glyph>) -> Self {
        let mode = level.mode();
        let look = |cell: ScreenCell| {
            let position = Position { column: cell.column() as u32, row: cell.row() as u32 };
            let Cell { code, colour } = level.cell(position);
            (level.charset()[mode.shape(code)], mode.background(code) as u8, colour)
        };
        let cells = ScreenCell::all().take_while(|cell| cell.row() < rows.into());
        Self::pack(mode, level.backgrounds(), &cells.map(look).collect::<Vec<_>>(), font)
    }

    fn pack(
        mode: TextMode,
        backgrounds: [Colour; 4],
        looks: &[ShapeAndColours],
        font: Vec<Glyph>,
    ) -> Self {
        let mut charset = Box::new([BLANK; 256]);
        charset[..FONT_CODES].copy_from_slice(&font);

        // A shape that the font has keeps its code.
        let is_shown = |glyph: &Glyph| looks.iter().any(|look| look.0 == *glyph);
        let mut codes: Vec<usize> = (0..FONT_CODES).filter(|&it| is_shown(&font[it])).collect();
        let mut free = (CODES_FOR_SHAPES.into_iter().flatten())
            .filter(|&code| code < mode.shapes() && !font.get(code).is_some_and(is_shown));
        let cells = looks.iter().map(|&(glyph, background, colour)| {
            let code =
                codes.iter().copied().find(|&it| charset[it] == glyph).unwrap_or_else(|| {
                    let code =
                        free.next().expect("a level has no more shapes than its mode has codes");
                    charset[code] = glyph;
                    codes.push(code);
                    code
                });
            Cell { code: ScreenCode(code as u8 | background << 6), colour }
        });
        let cells = cells.collect();
        let printable = (0..FONT_CODES).filter(|&it| charset[it] == font[it]).map(|it| 1 << it);
        Self { mode, backgrounds, printable: printable.sum(), charset, cells, fields: None }
    }
}

#[cfg(test)]
mod tests;
