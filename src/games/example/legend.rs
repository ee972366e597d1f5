//! Small pictures of a level's materials for the title, as near as the title's colours allow.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::level::{Level, Position, Region};
use crate::vic::PALETTE;

/// In chars.
const SIZE: [u32; 2] = [6, 4];
/// Only so many cells are tried as the picture's corner.
const MAX_TRIES: usize = 1000;

/// The title's `$d021` to `$d023`, which are those of the built-in level.
const BACKGROUNDS: [u8; 3] = [0, 12, 11];
const SYMBOLS: [char; 4] = ['.', '-', '+', '#'];

/// A char as a level's text art has it.
pub(super) struct DrawnChar {
    pub(super) lines: [String; 8],
    pub(super) colour: u8,
}

/// Rows of chars from the place that has the most of a material. The other cells there are black.
pub(super) fn sample(level: &Level, material: u8) -> Option<Vec<Vec<DrawnChar>>> {
    let cell = |position| level.drawn(position).filter(|cell| cell.material == material);
    let window = |corner| Region { corner, width: SIZE[0], height: SIZE[1] };
    let corners = level.whole().positions().filter(|&it| cell(it).is_some()).take(MAX_TRIES);
    let corner = corners.min_by_key(|&corner| {
        let glyphs: Vec<_> =
            window(corner).positions().filter_map(|it| Some(cell(it)?.glyph)).collect();
        Reverse((glyphs.len(), glyphs.iter().collect::<HashSet<_>>().len()))
    })?;
    let char = |column, row| {
        let position = Position { column: corner.column + column, row: corner.row + row };
        nearest_char(cell(position).map_or([[0; 8]; 8], |_| pixels(level, position)))
    };
    Some((0..SIZE[1]).map(|row| (0..SIZE[0]).map(|column| char(column, row)).collect()).collect())
}

fn pixels(level: &Level, position: Position) -> [[u8; 8]; 8] {
    let (cell, mode) = (level.cell(position), level.mode());
    let colours = mode.cell_colours(level.backgrounds(), cell.code, cell.colour);
    level.charset()[mode.shape(cell.code)].map(|bits| colours.pixels(bits))
}

/// Tries each value of colour RAM, which gives hires below 8 and multicolour from there on.
fn nearest_char(pixels: [[u8; 8]; 8]) -> DrawnChar {
    let in_colour = |colour: u8| {
        let [black, light, dark] = BACKGROUNDS;
        let inks = [black, light, dark, colour % 8].into_iter().zip(SYMBOLS);
        let (inks, width) = if colour < 8 { (inks.step_by(3), 1) } else { (inks.step_by(1), 2) };
        let mut error = 0;
        let lines = pixels.map(|line| {
            let symbol = |dots: &[u8]| {
                let off = |ink| dots.iter().map(|&dot| distance(dot, ink)).sum::<u32>();
                let (least, symbol) = inks.clone().map(|(ink, symbol)| (off(ink), symbol)).min()?;
                error += least;
                Some(symbol)
            };
            line.chunks(width).filter_map(symbol).collect()
        });
        (error, DrawnChar { lines, colour })
    };
    (1..16).map(in_colour).fold(in_colour(9), |best, it| if it.0 < best.0 { it } else { best }).1
}

/// A pixel that is not black should not become black, however dark it is.
fn distance(pixel: u8, ink: u8) -> u32 {
    let [from, to] = [pixel, ink].map(|index| PALETTE[usize::from(index)]);
    let squares = from.into_iter().zip(to).map(|(from, to)| u32::from(from.abs_diff(to)).pow(2));
    squares.sum::<u32>() * if ink == 0 { 4 } else { 1 }
}
