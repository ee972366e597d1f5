//! The panel's picture.

use super::text::Text;
use crate::level::BLANK;
use crate::scroller::PanelArt;

const GLYPHS_IN_A_PAGE: usize = 32;

/// The pages of the charset that have a shape, or that the picture names.
pub(in crate::export) fn charset_pages(panel: &PanelArt) -> usize {
    let drawn = panel.charset.iter().rposition(|&glyph| glyph != BLANK).unwrap_or(0);
    let shown = panel.cells.iter().map(|cell| panel.mode.shape(cell.code));
    shown.fold(drawn.max(63), usize::max) / GLYPHS_IN_A_PAGE + 1
}

pub(in crate::export) fn panel_art(panel: &PanelArt) -> String {
    let (codes, colours): (Vec<_>, Vec<_>) =
        panel.cells.iter().map(|cell| (cell.code.0, cell.colour.index())).unzip();
    let glyphs = &panel.charset[..GLYPHS_IN_A_PAGE * charset_pages(panel)];
    let mut text = Text::default();
    text.heading("The panel's picture.");
    text.table("panel_codes", "Rows of 40", &codes);
    text.table("panel_colours", "In the same order", &colours);
    text.table("panel_charset", "The font, then the picture's shapes", glyphs.as_flattened());
    text.0
}
