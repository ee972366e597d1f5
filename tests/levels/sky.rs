//! Which cells are taken for the sky.

use softscroll::demo::{Demo, Notice, Settings};
use softscroll::level::{Level, LevelError, LevelProblem, Position};
use softscroll::vic::{Colour, Frame};

use crate::{assert_refused, from_toml};

const BLANK: u8 = 0;
const SOLID: u8 = 1;
const PAIRS_10: u8 = 2;
const HULL: u8 = 3;

/// One row made of runs of (char, colour, length), filled up to 200 cells with hull.
fn row(keys: &str, runs: &[(u8, u8, usize)]) -> Result<Level, LevelError> {
    rows([200, 1], keys, runs)
}

fn rows(size: [u32; 2], keys: &str, runs: &[(u8, u8, usize)]) -> Result<Level, LevelError> {
    let mut cells: Vec<_> =
        runs.iter().flat_map(|&(char, colour, n)| vec![(char, colour); n]).collect();
    cells.resize(200, (HULL, 9));
    let (map, colours): (Vec<u8>, Vec<u8>) = cells.into_iter().unzip();
    let text = format!(
        "format = 1\n{keys}\ncharset = 'chars'\nmap = {{ file = 'map', size = {size:?} }}\n\
         colours = {{ file = 'colours', per = 'cell' }}"
    );
    let chars = [[0; 8], [0xff; 8], [0xaa; 8], [0x1b; 8]].concat();
    from_toml(&text, &[("chars", &chars), ("map", &map), ("colours", &colours)])
}

const URIDIUM: &str = "mode = 'multicolour'\nbackground = [1, 11, 12]";

fn sky(level: Result<Level, LevelError>) -> (&'static str, u8, u32) {
    let info = level.unwrap().info();
    (info.sky, info.sky_colour, info.space_cells)
}

#[test]
fn solid_cells_are_the_sky_from_a_quarter_up_if_under_one_percent_is_blank() {
    assert_eq!(sky(row(URIDIUM, &[(SOLID, 14, 50), (BLANK, 0, 1)])), ("solid", 6, 50));
    assert_eq!(sky(row(URIDIUM, &[(SOLID, 14, 49), (BLANK, 0, 1)])), ("blank", 1, 1));
    assert_eq!(sky(row(URIDIUM, &[(SOLID, 14, 150), (BLANK, 0, 2)])), ("blank", 1, 2));
}

#[test]
fn the_commonest_solid_cell_decides_by_the_colour_that_it_shows() {
    let runs = [(SOLID, 2, 55), (SOLID, 6, 30), (SOLID, 14, 30)];
    assert_eq!(sky(row(URIDIUM, &runs)), ("solid", 6, 60));
    assert_eq!(sky(row(URIDIUM, &[(SOLID, 9, 70), (SOLID, 2, 60)])), ("blank", 1, 0));
}

#[test]
fn the_file_can_name_the_sky() {
    let runs = [(SOLID, 0, 100), (SOLID, 2, 10), (BLANK, 0, 1)];
    assert_eq!(sky(row(&format!("{URIDIUM}\nsky = 'Blank'"), &runs)), ("blank", 1, 1));
    assert_eq!(sky(row(&format!("{URIDIUM}\nsky = [110, 0]"), &runs)), ("blank", 1, 1));
    let level = row(&format!("{URIDIUM}\nsky = [105, 0]"), &runs).unwrap();
    assert_eq!(
        [99, 100, 110, 200].map(|column| level.is_space(Position { column, row: 0 })),
        [false, true, false, true]
    );
    assert_refused(row(&format!("{URIDIUM}\nsky = 'black'"), &runs), &["line 4", "\"blank\""]);
}

#[test]
fn a_sky_without_still_visible_stars_is_refused_with_the_reason() {
    let runs = [(SOLID, 9, 1), (PAIRS_10, 8, 1), (PAIRS_10, 2, 1)];
    for (column, reason) in [
        (0, "both are colour 1"),
        (1, "two pixels wide"),
        (2, "more than one colour"),
        (200, "200x1"),
    ] {
        let result = row(&format!("{URIDIUM}\nsky = [{column}, 0]"), &runs);
        assert_eq!(result.as_ref().unwrap_err().problem(), LevelProblem::Sky);
        assert_refused(result, &[&format!("cell {column},0"), reason]);
    }
    let hires = "mode = 'hires'\nbackground = 1\nsky = [0, 0]";
    assert_eq!(sky(row(hires, &[(SOLID, 14, 3)])), ("solid", 14, 3));
}

#[test]
fn in_ecm_a_blank_char_on_any_background_can_be_the_sky() {
    let keys = "mode = 'ecm'\nbackground = [0, 6, 2, 3]\nsky = [0, 0]";
    assert_eq!(sky(row(keys, &[(64 + BLANK, 5, 9), (BLANK, 5, 20)])), ("blank", 6, 9));
}

fn demo(keys: &str, runs: &[(u8, u8, usize)], fixed_colour: bool) -> Demo {
    let mut settings = Settings::default();
    (settings.fixed_colour, settings.ship) = (fixed_colour, false);
    Demo::new(rows([20, 10], keys, runs).unwrap(), &settings).unwrap()
}

#[test]
fn under_one_percent_of_sky_gets_a_notice_that_suggests_only_a_roomier_one() {
    let notice = |keys, runs: &[_]| demo(keys, runs, false).notices()[0];
    let black = "mode = 'multicolour'\nbackground = [0, 11, 12]";
    assert!(matches!(notice(black, &[(BLANK, 0, 2)]), Notice::RoomForPanel { .. }));
    assert_eq!(notice(black, &[(BLANK, 0, 1)]), Notice::NoSpace);
    let ecm = "mode = 'ecm'\nbackground = [0, 6, 2, 3]";
    let likelier = Notice::LikelierSky(Position { column: 1, row: 0 });
    assert_eq!(notice(ecm, &[(BLANK, 5, 1), (64 + BLANK, 5, 9)]), likelier);
}

#[test]
fn in_ecm_the_sky_and_its_stars_keep_their_background() {
    let keys = "mode = 'ecm'\nbackground = [0, 6, 2, 3]\nsky = [0, 0]";
    let (demo, mut frame) = (demo(keys, &[(128 + BLANK, 5, 200)], false), Frame::new());
    demo.draw(&mut frame);
    let count = |colour| frame.pixels().iter().filter(|&&it| it == colour).count();
    assert_eq!([1, 2].map(count), [24, 304 * 192 - 24]);
}

#[test]
fn one_colour_for_all_is_one_that_leaves_the_sky_as_it_is() {
    let solid = demo(URIDIUM, &[(SOLID, 2, 60)], true);
    assert!(solid.notices().contains(&Notice::OneColour(Colour::new(10))));
    let keys = "mode = 'ecm'\nbackground = [0, 6, 2, 3]\nsky = [0, 0]";
    let blank = demo(keys, &[(64 + BLANK, 5, 20), (HULL, 3, 1)], true);
    assert!(blank.notices().contains(&Notice::OneColour(Colour::new(9))));
}
