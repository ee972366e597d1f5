//! The picture of one tile: symbols to glyphs.

use super::value::Value;
use crate::level::error::quoted;
use crate::level::{LevelError, Size};
use crate::vic::Glyph;

pub(super) struct Art<'a> {
    pub(super) size: Size,
    /// Row by row.
    pub(super) chars: Vec<DrawnChar<'a>>,
}

pub(super) struct DrawnChar<'a> {
    pub(super) glyph: Glyph,
    /// The top row as typed.
    pub(super) top: &'a str,
}

impl DrawnChar<'_> {
    pub(super) fn is_multicolour(&self) -> bool {
        self.top.len() == 4
    }
}

/// The lines of a picture or a map that are not blank, without their indentation.
pub(super) fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

pub(super) fn read(value: Value<'_>) -> Result<Art<'_>, LevelError> {
    let text = value.string("rows of symbols between ''' and '''")?;
    let size = measure(value, text)?;
    let width = size.width as usize;
    let mut chars: Vec<DrawnChar<'_>> = Vec::new();
    for (y, row) in rows(text).enumerate() {
        for (column, symbols) in row.split_whitespace().enumerate() {
            let bits = row_bits(value, symbols)?;
            if y % 8 == 0 {
                chars.push(DrawnChar { glyph: Glyph::default(), top: symbols });
            }
            let char = &mut chars[y / 8 * width + column];
            if symbols.len() != char.top.len() {
                let (here, top) = (symbols.len(), char.top.len());
                return Err(value.error_in(
                    symbols,
                    format!("this row of a char has {here} symbols, but its top row has {top}"),
                    "draw all eight rows of a char with 4 (multicolour) or all with 8 (hires)",
                ));
            }
            char.glyph[y % 8] = bits;
        }
    }
    Ok(Art { size, chars })
}

/// The art's size in chars. Refuses art that is not a rectangle of whole chars.
fn measure(value: Value<'_>, text: &str) -> Result<Size, LevelError> {
    let width = rows(text).next().map_or(0, |row| row.split_whitespace().count());
    let mut height = 0;
    for row in rows(text) {
        let chars = row.split_whitespace().count();
        if chars != width {
            return Err(value.error_in(
                row,
                format!("the art's first row is {width} chars wide, but this one is {chars}"),
                "make the rows equally wide, with a space between chars",
            ));
        }
        height += 1;
    }
    if height == 0 || height % 8 != 0 {
        return Err(value.error(
            format!("the art has {height} rows"),
            "draw 8 rows for each char of the tile's height",
        ));
    }
    Ok(Size { width: width as u32, height: height / 8 })
}

fn row_bits(value: Value<'_>, symbols: &str) -> Result<u8, LevelError> {
    let (alphabet, bits_each, remedy): (&[char], _, _) = match symbols.chars().count() {
        4 => (&['.', '-', '+', '#'], 2, "draw multicolour chars with . - + #"),
        8 => (&['.', '#'], 1, "draw hires chars with . and #, and put a space between chars"),
        count => {
            return Err(value.error_in(
                symbols,
                format!("{} has {count} symbols", quoted(symbols)),
                "give a char 4 (multicolour) or 8 (hires) to a row, with a space between chars",
            ));
        }
    };
    symbols.char_indices().try_fold(0, |bits, (at, symbol)| {
        match alphabet.iter().position(|&known| known == symbol) {
            Some(number) => Ok(bits << bits_each | number as u8),
            None => {
                let cause = format!("{} is not a symbol of this char", quoted(&symbol.to_string()));
                Err(value.error_in(&symbols[at..], cause, remedy))
            }
        }
    })
}
