//! The choice of the main colour.

use super::*;

fn main_of(mode: TextMode, counts: &[(usize, u32)]) -> u8 {
    let mut cells_by_colour = [0; 16];
    for &(colour, cells) in counts {
        cells_by_colour[colour] = cells;
    }
    main_colour(mode, cells_by_colour, |_| true).index()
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
