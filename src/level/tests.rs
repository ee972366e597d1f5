//! What the scroller relies on: codes, space, the star's code and the main colour.

use super::*;

/// A level of one row of (glyph, colour) cells, on light blue.
fn row_of(mode: TextMode, glyphs: &[Glyph], cells: &[(u32, u8)]) -> Level {
    let text = format!(
        "format = 1\nmode = '{mode:?}'\nbackground = 14\nstart = [2, 9]\ncharset = 'chars'\n\
         map = {{ file = 'map', size = [{}, 1] }}\ncolours = {{ file = 'colours', per = 'cell' }}",
        cells.len()
    );
    let read = |name: &str| match name {
        "chars" => Ok(glyphs.concat()),
        "map" => Ok(cells.iter().map(|&(glyph, _)| glyph as u8).collect()),
        _ => Ok(cells.iter().map(|&(_, colour)| colour).collect()),
    };
    Level::from_toml(&text, read).unwrap()
}

/// A level that shows so many shapes, none of them blank.
fn crowded(mode: TextMode, shapes: u32) -> Level {
    let glyphs: Vec<Glyph> = (1..=u64::from(shapes)).map(u64::to_le_bytes).collect();
    let cells: Vec<_> = (0..shapes).map(|glyph| (glyph, 5)).collect();
    row_of(mode, &glyphs, &cells)
}

fn cell(code: u8, colour: u8) -> Cell {
    Cell { code: ScreenCode(code), colour: Colour::new(colour) }
}

#[test]
fn codes_follow_the_files_order_and_cells_keep_their_colours() {
    let glyphs = [[9; 8], [7; 8], BLANK, [3; 8], [9; 8], BLANK];
    let level = row_of(TextMode::Hires, &glyphs, &[(3, 1), (5, 2), (4, 3), (2, 4), (0, 5)]);
    let cells: Vec<_> = (0..5).map(|column| level.cell(Position { column, row: 0 })).collect();
    assert_eq!(cells, [cell(2, 1), cell(0, 2), cell(1, 3), cell(0, 4), cell(1, 5)]);
    assert_eq!(level.charset()[..4], [BLANK, [9; 8], [3; 8], BLANK]);
    assert_eq!(level.star_code(), Some(ScreenCode(3)));
    assert!(!level.lacks_sky() && level.has_several_colours());
}

#[test]
fn the_colour_of_space_does_not_count() {
    let level = row_of(TextMode::Hires, &[BLANK, [1; 8]], &[(0, 2), (0, 2), (1, 7)]);
    assert_eq!(level.main_colour(), Colour::new(7));
    assert!(!level.has_several_colours());
    assert_eq!(level.cell(Position { column: 3, row: 0 }), cell(0, 7));
}

#[test]
fn colours_are_counted_over_the_map_not_over_the_tiles() {
    let tile = |name, colour| {
        format!("tiles.{name} = {{ colours = {colour}, art = \"{}\" }}\n", "########\\n".repeat(8))
    };
    let text = format!(
        "format = 1\nmode = 'hires'\nbackground = 0\nmap = 'a b c c c'\n{}{}{}",
        tile("a", 2),
        tile("b", 2),
        tile("c", 7)
    );
    let level = Level::from_toml(&text, |_| unreachable!()).unwrap();
    assert_eq!(level.main_colour(), Colour::new(7));
}

#[test]
fn the_blank_shape_gets_a_spare_code_before_the_star_does() {
    for (mode, room) in [(TextMode::Hires, 256), (TextMode::Ecm, 64)] {
        let level = crowded(mode, room - 2);
        assert_eq!(level.star_code(), Some(ScreenCode((room - 1) as u8)));
        let level = crowded(mode, room - 1);
        assert_eq!((level.star_code(), level.charset()[0]), (None, BLANK));
        assert_eq!(level.outside(), cell(0, 5));
        assert!(level.lacks_sky());
    }
}

#[test]
fn with_no_spare_code_the_outside_is_drawn_in_the_background_colour() {
    for (mode, room, colour) in
        [(TextMode::Hires, 256, 14), (TextMode::Ecm, 64, 14), (TextMode::Multicolour, 256, 6)]
    {
        let level = crowded(mode, room);
        assert_eq!(level.cell(Position::default()), cell(0, 5));
        assert!(!level.is_space(Position::default()) && level.lacks_sky());
        assert_eq!((level.star_code(), level.outside()), (None, cell(0, colour)));
    }
}

#[test]
fn the_start_is_kept_inside_the_level() {
    assert_eq!(crowded(TextMode::Hires, 5).start(), Position { column: 2, row: 0 });
    let text =
        "format = 1\nmode = 'hires'\nbackground = 0\nstart = [7, 1]\nmap = \". .\\n. .\\n. .\"";
    let level = Level::from_toml(text, |_| unreachable!()).unwrap();
    assert_eq!(level.start(), Position { column: 1, row: 1 });
}
