//! Our own font and panel, read from `assets/panel-font.txt` and `assets/panel.txt`.

use crate::vic::{Colour, Glyph};

const FONT: &str = include_str!("../../../assets/panel-font.txt");
const PANEL: &str = include_str!("../../../assets/panel.txt");

/// `$d021` to `$d024`.
pub(super) const BACKGROUNDS: [Colour; 4] =
    [Colour::BLACK, Colour::new(11), Colour::new(12), Colour::BLACK];

/// The shapes of screen codes 0 to 63.
pub(super) fn font() -> impl Iterator<Item = Glyph> {
    pieces(FONT).map(|(_, glyph)| glyph)
}

/// The cells of a panel of this many rows: each one's name, shape and colour.
pub(super) fn panel(rows: u8) -> Vec<(char, Glyph, Colour)> {
    let pieces: Vec<_> = pieces(FONT).chain(pieces(PANEL)).collect();
    let cell = |(name, colour): (char, char)| {
        let (_, glyph) = pieces.iter().find(|piece| piece.0 == name).expect("a piece is drawn");
        (name, *glyph, Colour::new(colour.to_digit(16).expect("a colour is a hex digit") as u8))
    };
    let row = |line: &'static str| {
        let [heights, names, colours] = line.split_terminator('|').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (fewest, most) = heights.trim().split_once('-')?;
        let belongs = (fewest.parse().ok()?..=most.parse().ok()?).contains(&rows);
        belongs.then(|| names.chars().zip(colours.chars()))
    };
    PANEL.lines().filter_map(row).flatten().map(cell).collect()
}

/// A block of pieces is a row of names and eight rows of pixels, with a space between the pieces.
fn pieces(text: &str) -> impl Iterator<Item = (char, Glyph)> {
    let is_pixels = |line: &&str| !line.is_empty() && line.chars().all(|it| " .-+#".contains(it));
    let lines: Vec<&str> = text.lines().collect();
    let mut pieces = Vec::new();
    for block in lines.windows(9).filter(|block| block[1..].iter().all(is_pixels)) {
        let width = block[1].split(' ').next().map_or(0, str::len);
        for left in (0..block[1].len()).step_by(width + 1) {
            let glyph = std::array::from_fn(|row| bits(&block[1 + row][left..][..width]));
            pieces.push((block[0].chars().nth(left).unwrap_or(' '), glyph));
        }
    }
    pieces.into_iter()
}

/// Eight hires pixels, or four of multicolour.
fn bits(pixels: &str) -> u8 {
    let (symbols, depth) = if pixels.len() == 8 { (".#", 1) } else { (".-+#", 2) };
    pixels.chars().fold(0, |bits, pixel| bits << depth | symbols.find(pixel).unwrap_or(0) as u8)
}
