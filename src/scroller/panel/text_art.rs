//! Our own font and panel, read from `assets/panel-font.txt` and `assets/panel.txt`.

use std::collections::HashMap;

use crate::vic::{Colour, Glyph, ScreenCell};

const FONT: &str = include_str!("../../../assets/panel-font.txt");
const PANEL: &str = include_str!("../../../assets/panel.txt");

/// `$d021` to `$d024`.
pub(super) const BACKGROUNDS: [Colour; 4] =
    [Colour::BLACK, Colour::new(6), Colour::new(14), Colour::BLACK];

/// The letters that stand for a field's colour in `panel.txt`.
const FIELD_COLOURS: [(char, Colour); 3] =
    [('S', Colour::WHITE), ('L', Colour::WHITE), ('M', Colour::new(7))];

/// A piece of art: the letter that names it, and its rows of pixels.
type Piece = (char, Vec<&'static str>);

/// The shapes of screen codes 0 to 63.
pub(super) fn font() -> Vec<Glyph> {
    pieces(FONT).map(|(_, pixels)| glyph(&pixels, [0, 0], Colour::WHITE)).collect()
}

/// The cells of a panel of this many rows: each one's shape, colour, and that colour's letter.
pub(super) fn panel(height: u8) -> Vec<(Glyph, Colour, char)> {
    let pieces: HashMap<_, _> = pieces(FONT).chain(pieces(PANEL)).collect();
    let rows = PANEL.lines().filter_map(|line| {
        let (heights, row) = line.split_once('|')?;
        row.split_once('|')
            .filter(|_| heights.chars().any(|it| it.to_digit(16) == Some(height.into())))
    });
    let cells: Vec<(char, char)> =
        rows.flat_map(|(names, colours)| names.chars().zip(colours.chars())).collect();
    let cell = |(at, &(name, letter)): (usize, &(char, char))| {
        let field = FIELD_COLOURS.into_iter().find(|field| field.0 == letter).map(|field| field.1);
        let colour = field.unwrap_or(Colour::new(letter.to_digit(16).unwrap_or(0) as u8));
        // The cells of the same name to the left and above say which part of the piece this is.
        let part = [1, ScreenCell::COLUMNS].map(|step| {
            cells[..=at].iter().rev().step_by(step).skip(1).take_while(|it| it.0 == name).count()
        });
        (glyph(&pieces[&name], part, colour), colour, letter)
    };
    cells.iter().enumerate().map(cell).collect()
}

/// One cell of a piece, which repeats across and down.
fn glyph(pixels: &[&str], [column, row]: [usize; 2], colour: Colour) -> Glyph {
    let (symbols, width) = if colour.selects_multicolour() { (".-+#", 4) } else { (".#", 8) };
    std::array::from_fn(|line| {
        let pixels = pixels[(8 * row + line) % pixels.len()].chars().cycle();
        let numbers = pixels.skip(width * column).take(width).filter_map(|it| symbols.find(it));
        numbers.fold(0, |bits, number| bits << (8 / width) | number as u8)
    })
}

/// A block of pieces is a row of names, and under each name the rows of its pixels.
fn pieces(text: &'static str) -> impl Iterator<Item = Piece> {
    let lines: Vec<&str> = text.lines().collect();
    let mut pieces = Vec::new();
    for block in lines.split(|line| line.is_empty()) {
        let [names, rows @ ..] = block else { continue };
        if rows.iter().any(|row| row.chars().any(|it| !" .-+#".contains(it))) {
            continue;
        }
        let mut left = 0;
        for width in rows.iter().take(1).flat_map(|row| row.split(' ')).map(str::len) {
            let pixels = rows.iter().map(|row| &row[left..left + width]).collect();
            pieces.push((names.chars().nth(left).unwrap_or(' '), pixels));
            left += width + 1;
        }
    }
    pieces.into_iter()
}
