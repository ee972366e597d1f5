//! The panel's picture.

use super::text::Text;
use crate::scroller::PanelArt;

pub(crate) fn panel_art(panel: &PanelArt) -> String {
    let (codes, colours): (Vec<_>, Vec<_>) =
        panel.cells.iter().map(|cell| (cell.code.0, cell.colour.index())).unzip();
    let glyphs = &panel.charset[..PanelArt::GLYPHS_IN_A_PAGE * panel.charset_pages()];
    let mut text = Text::default();
    text.heading("The panel's picture.");
    text.table("panel_codes", "Rows of 40", &codes);
    text.table("panel_colours", "In the same order", &colours);
    text.table("panel_charset", "The font, then the picture's shapes", glyphs.as_flattened());
    text.0
}
