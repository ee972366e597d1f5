//! How a panel's picture shares its charset with the font.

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
