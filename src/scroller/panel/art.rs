//! A panel's picture as the chip needs it: a charset that a game can print with, codes and colours.

use std::ops::Range;

use super::text_art;
use crate::level::{BLANK, Cell, Level, Position};
use crate::vic::{Colour, Glyph, ScreenCell, ScreenCode, TextMode};

/// The font has the C64's own screen codes: `@`, the letters from 1, space at 32, digits from 48.
const FONT_CODES: usize = 64;

/// The codes that a picture's shapes take, in this order: the free ones, and then the font's, of
/// which punctuation goes first, and letters before digits and space.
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
    /// Only our own picture has them.
    pub(crate) fields: Option<Fields>,
}

/// Hires cells for a game to print in, counted from the panel's first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fields {
    pub(crate) score: Range<usize>,
    pub(crate) lives: Range<usize>,
    pub(crate) message: Range<usize>,
}

/// A cell before its shape has a code. The number is ECM's background.
type Look = (Glyph, u8, Colour);

impl PanelArt {
    /// The top left of `level`, or our own picture.
    pub(crate) fn new(rows: u8, level: Option<&Level>) -> Self {
        level.map_or_else(|| Self::own(rows), |level| Self::top_left_of(level, rows))
    }

    fn own(rows: u8) -> Self {
        let cells = text_art::panel(rows);
        let field = |letter: char| {
            let start = cells.iter().take_while(|cell| cell.2 != letter).count();
            start..start + cells[start..].iter().take_while(|cell| cell.2 == letter).count()
        };
        let fields = Fields { score: field('S'), lives: field('L'), message: field('M') };
        let looks: Vec<_> = cells.iter().map(|&(glyph, colour, _)| (glyph, 0, colour)).collect();
        let art = Self::pack(TextMode::Multicolour, text_art::BACKGROUNDS, &looks);
        Self { fields: Some(fields), ..art }
    }

    fn top_left_of(level: &Level, rows: u8) -> Self {
        let mode = level.mode();
        let look = |cell: ScreenCell| {
            let position = Position { column: cell.column() as u32, row: cell.row() as u32 };
            let Cell { code, colour } = level.cell(position);
            (level.charset()[mode.shape(code)], mode.background(code) as u8, colour)
        };
        let cells = ScreenCell::all().take_while(|cell| cell.row() < rows.into());
        Self::pack(mode, level.backgrounds(), &cells.map(look).collect::<Vec<_>>())
    }

    fn pack(mode: TextMode, backgrounds: [Colour; 4], looks: &[Look]) -> Self {
        let font = text_art::font();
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
mod tests {
    use super::*;
    use crate::scroller::Layout;

    /// A level of 40x12 chars, with this many different shapes.
    fn level(mode: &str, shapes: usize) -> Level {
        let charset = (0..shapes).flat_map(|shape| [shape as u8, 1, 2, 3, 4, 5, 6, 7]).collect();
        let files: [Vec<u8>; 2] = [charset, (0..480).map(|cell| (cell % shapes) as u8).collect()];
        let text = format!(
            "format = 1\nmode = '{mode}'\nbackground = [0]\ncharset = '0'\n\
             map = {{ file = '1', size = [40, 12] }}"
        );
        Level::from_toml(&text, |name| Ok(files[usize::from(name == "1")].clone())).unwrap()
    }

    #[test]
    fn the_font_has_64_different_shapes_with_space_at_32() {
        let font = text_art::font();
        assert_eq!(font.iter().collect::<std::collections::HashSet<_>>().len(), FONT_CODES);
        assert_eq!((font.len(), font[32]), (FONT_CODES, BLANK));
    }

    #[test]
    fn our_own_picture_has_every_height_the_whole_font_and_hires_fields() {
        for rows in Layout::PANEL_ROWS {
            let art = PanelArt::new(rows, None);
            assert_eq!((art.cells.len(), art.printable), (40 * usize::from(rows), u64::MAX));
            let Fields { score, lives, message } = art.fields.unwrap();
            let [score, lives, message] = [score, lives, message].map(|it| &art.cells[it]);
            assert_eq!([score.len(), lives.len(), message.len()], [6, 1, 12]);
            assert!(score.iter().all(|cell| cell.code.0 == b'0') && lives[0].code.0 == b'3');
            assert!(
                [score, lives, message].concat().iter().all(|it| matches!(it.colour.index(), 1..8))
            );
        }
    }

    #[test]
    fn a_crowded_picture_takes_punctuation_first_and_digits_last() {
        let [letters, digits, space] = [0x3ff_ffff << 1, 0x3ff << 48, 1 << 32];
        for (mode, shapes, printable) in [
            ("hires", 192, u64::MAX),
            ("hires", 219, letters | digits | space),
            ("hires", 245, digits | space),
            ("hires", 256, 0),
            ("ecm", 27, letters | digits | space),
            ("ecm", 64, 0),
        ] {
            let art = PanelArt::new(12, Some(&level(mode, shapes)));
            assert_eq!(art.printable, printable, "{shapes} shapes in {mode}");
            let shown = art.cells.iter().map(|cell| art.charset[art.mode.shape(cell.code)][0]);
            assert!(shown.eq((0..480).map(|cell| (cell % shapes) as u8)));
        }
    }
}
