//! Pieces of the levels for the title, as near as the title's colours allow.

use super::art::SYMBOLS;
use super::materials::{self, PIECE, Roles};
use crate::games::MaterialRole;
use crate::level::{Level, Position};
use crate::vic::{Colour, PALETTE};

/// The `$d022` and `$d023` of the built-in level: grey and dark grey.
pub(super) const GREYS: [u8; 2] = [12, 11];

/// The colour indices of a char.
pub(super) type Pixels = [[u8; 8]; 8];

/// A char as a level's text art has it.
pub(super) struct DrawnChar {
    pub(super) lines: [String; 8],
    pub(super) colour: u8,
}

/// The chars of a place that has the role, row by row. If half of them have the role, the others
/// are black. Otherwise they stay, since a few scattered chars alone would be hard to recognise.
pub(super) fn sample(level: &Level, roles: Roles, role: MaterialRole) -> Option<Vec<Pixels>> {
    let has_role = |material| roles.role(material) == role;
    let (piece, mode) = (materials::piece(level, has_role)?.1, level.mode());
    let cells =
        piece.positions().filter_map(|it| level.drawn(it)).filter(|it| has_role(it.material));
    let (corner, cells) = (piece.corner, cells.count() as u32);
    let is_shown = |material| has_role(material) || 2 * cells < PIECE[0] * PIECE[1];
    let char = |at: u32| {
        let position =
            Position { column: corner.column + at % PIECE[0], row: corner.row + at / PIECE[0] };
        let cell = level
            .drawn(position)
            .filter(|it| is_shown(it.material))
            .map(|_| level.cell(position))?;
        let colours = mode.cell_colours(level.backgrounds(), cell.code, cell.colour);
        Some(level.charset()[mode.shape(cell.code)].map(|bits| colours.pixels(bits)))
    };
    Some((0..PIECE[0] * PIECE[1]).map(|at| char(at).unwrap_or_default()).collect())
}

/// The `$d022` and `$d023` that show these chars best: the greys, or two of the level's backgrounds.
pub(super) fn shared_colours(level: &Level, chars: &[Pixels]) -> [u8; 2] {
    let [a, b, c, _] = level.backgrounds().map(Colour::index);
    let error = |shared: &[u8; 2]| {
        chars.iter().map(|it| u64::from(nearest_char(it, *shared).0)).sum::<u64>()
    };
    [GREYS, [b, c], [a, b], [a, c]].into_iter().min_by_key(error).unwrap_or(GREYS)
}

/// The char and its error. Each value of colour RAM is tried: hires below 8, and then multicolour.
pub(super) fn nearest_char(pixels: &Pixels, [first, second]: [u8; 2]) -> (u32, DrawnChar) {
    let in_colour = |colour: u8| {
        let inks = [0, first, second, colour % 8].into_iter().zip(SYMBOLS);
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
    (1..16).map(in_colour).fold(in_colour(9), |best, it| if it.0 < best.0 { it } else { best })
}

/// A pixel that is not black should not become black, however dark it is.
fn distance(pixel: u8, ink: u8) -> u32 {
    let [from, to] = [pixel, ink].map(|index| PALETTE[usize::from(index)]);
    let squares = from.into_iter().zip(to).map(|(from, to)| u32::from(from.abs_diff(to)).pow(2));
    squares.sum::<u32>() * if ink == 0 { 4 } else { 1 }
}
