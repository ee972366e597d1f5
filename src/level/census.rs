//! Counts over all of a level's cells, taken once when it loads.

use super::{Cell, SPACE, Size, draft::BLANK};
use crate::vic::{Colour, Glyph, ScreenCode, TextMode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Census {
    pub(super) space_cells: u32,
    /// The blank shape counts only if the map shows it.
    pub(super) shapes_used: u32,
    pub(super) star_code: Option<ScreenCode>,
    pub(super) main_colour: Colour,
    pub(super) has_several_colours: bool,
}

impl Census {
    pub(super) fn take(
        mode: TextMode,
        charset: &[Glyph; 256],
        tiles: &[Cell],
        tile_size: Size,
        map: &[u16],
    ) -> Self {
        let mut tile_uses = vec![0; tiles.len() / tile_size.area()];
        for &tile in map {
            tile_uses[usize::from(tile)] += 1;
        }

        let mut space_cells = 0;
        let mut cells_by_colour = [0; 16];
        let mut is_shape_used = [false; 256];
        for (tile, uses) in tiles.chunks(tile_size.area()).zip(tile_uses) {
            for cell in tile {
                is_shape_used[mode.shape(cell.code)] = true;
                if cell.code == SPACE && charset[0] == BLANK {
                    space_cells += uses;
                } else {
                    cells_by_colour[usize::from(cell.colour.index())] += uses;
                }
            }
        }
        Self {
            space_cells,
            shapes_used: is_shape_used.into_iter().map(u32::from).sum(),
            star_code: (1..=u8::MAX)
                .zip(&charset[1..mode.shapes()])
                .find_map(|(code, &shape)| (shape == BLANK).then_some(ScreenCode(code))),
            main_colour: main_colour(mode, cells_by_colour),
            has_several_colours: cells_by_colour.iter().filter(|&&cells| cells > 0).count() > 1,
        }
    }
}

/// A multicolour shape drawn as hires is noise, which is worse than a wrong colour. So the commoner
/// kind of cell wins first, and then its commonest colour. Ties go to the lowest colour.
fn main_colour(mode: TextMode, cells_by_colour: [u32; 16]) -> Colour {
    let cells = |colour: Colour| cells_by_colour[usize::from(colour.index())];
    let colours = |multicolour: bool| {
        (0..16).map(Colour::new).filter(move |&colour| mode.is_multicolour(colour) == multicolour)
    };
    let total = |multicolour: bool| colours(multicolour).map(cells).sum::<u32>();
    colours(total(true) > total(false))
        .min_by_key(|&colour| std::cmp::Reverse(cells(colour)))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn main_of(mode: TextMode, counts: &[(usize, u32)]) -> u8 {
        let mut cells_by_colour = [0; 16];
        for &(colour, cells) in counts {
            cells_by_colour[colour] = cells;
        }
        main_colour(mode, cells_by_colour).index()
    }

    #[test]
    fn the_commoner_kind_of_cell_beats_the_commonest_colour() {
        let counts = [(2, 5), (9, 3), (10, 4)];
        assert_eq!(main_of(TextMode::Multicolour, &counts), 10);
        assert_eq!(main_of(TextMode::Hires, &counts), 2);
    }

    #[test]
    fn ties_go_to_the_lowest_colour() {
        assert_eq!(main_of(TextMode::Hires, &[(12, 4), (3, 4)]), 3);
        assert_eq!(main_of(TextMode::Multicolour, &[(9, 4), (5, 2), (7, 2)]), 5);
    }
}
