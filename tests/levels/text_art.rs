//! Levels drawn in the `.toml` itself.

use softscroll::level::{Level, LevelError, Position};

use crate::{assert_refused, edited, from_toml, saved_on_windows};

pub(crate) const TEXT: &str = r#"format = 1
mode = "multicolour"
background = [6, 11, 12]
map = '''
deck ..

.    deck
'''

[tiles.deck]
colours = [[10, 7]]
art = '''
  .-+# #.#.....
  .... ........
  .... ........
  .... ........

  .... ........
  .... ........
  .... ........
  #### .......#
'''
"#;

fn read(text: &str) -> Result<Level, LevelError> {
    from_toml(text, &[])
}

fn row(level: &Level, y: u32) -> Vec<[u8; 8]> {
    level.pixel_row(y).collect()
}

/// A tile of one char with this top row.
fn tile(name: &str, keys: &str, top: &str) -> String {
    let below = format!("{}\n", ".".repeat(top.len())).repeat(7);
    format!("[tiles.{name}]\n{keys}\nart = '''\n{top}\n{below}'''\n")
}

fn level(mode: &str, map: &str, rest: &str) -> String {
    format!("format = 1\nmode = '{mode}'\nbackground = [6, 11, 12, 2]\nmap = '{map}'\n{rest}")
}

#[test]
fn symbols_become_pixels() {
    let level = read(TEXT).unwrap();
    let space = [6; 8];
    let top = [[6, 6, 11, 11, 12, 12, 2, 2], [7, 6, 7, 6, 6, 6, 6, 6]];
    assert_eq!(row(&level, 0), [top[0], top[1], space, space]);
    assert_eq!(row(&level, 15), [space, space, [2; 8], [6, 6, 6, 6, 6, 6, 6, 7]]);
    assert!(level.is_space(Position { column: 2, row: 0 }));
    let info = level.info();
    assert_eq!((info.format, info.version, info.colouring), ("text-art", "1", "cell"));
    assert_eq!((info.width, info.height, info.tile_width, info.tile_height), (4, 2, 2, 1));
    assert_eq!((info.tiles, info.shapes_used, info.space_percent), (2, 3, 50));
}

#[test]
fn colour_comes_from_the_tile_then_the_level_then_is_white() {
    let tiles = tile("a", "", "####") + &tile("b", "colours = 13", "####");
    let hires = tile("c", "", "########");
    let plain = read(&level("multicolour", "a b c", &(tiles.clone() + &hires))).unwrap();
    assert_eq!(row(&plain, 0), [[1; 8], [5; 8], [1; 8]]);
    let red = read(&level("multicolour", "a b", &format!("colours = 10\n{tiles}"))).unwrap();
    assert_eq!(row(&red, 0), [[2; 8], [5; 8]]);
    assert_eq!(red.info().colouring, "tile");
}

#[test]
fn dots_are_space_unless_a_tile_has_that_name() {
    let level_with_dot = read(&level("hires", ". ..", &tile("'.'", "", "########"))).unwrap();
    assert_eq!(row(&level_with_dot, 0), [[1; 8], [6; 8]]);
    assert_eq!(read(&level("hires", ". . .", "")).unwrap().info().space_cells, 3);
}

#[test]
fn a_blank_char_may_have_any_colour_in_any_mode() {
    let tiles = tile("a", "colours = 1", "....") + &tile("b", "colours = 9", "........");
    for mode in ["hires", "multicolour", "ecm"] {
        assert_eq!(read(&level(mode, "a b", &tiles)).unwrap().info().space_cells, 2);
    }
}

#[test]
fn ecm_tiles_choose_their_background() {
    let tiles =
        tile("a", "backgrounds = 3", "####....") + &tile("b", "backgrounds = [[1]]", "....");
    let level = read(&level("ecm", "a b .", &tiles)).unwrap();
    assert_eq!(row(&level, 0), [[1, 1, 1, 1, 2, 2, 2, 2], [11; 8], [6; 8]]);
    assert_eq!(level.info().space_cells, 1);
}

#[test]
fn ecm_holds_64_shapes() {
    let with_shapes = |count: u8| {
        let bits = |number: u8| format!("{number:08b}").replace('0', ".").replace('1', "#");
        let tiles: String = (1..=count).map(|n| tile(&n.to_string(), "", &bits(n))).collect();
        let map: String = (1..=count).map(|number| format!("{number} ")).collect();
        read(&level("ecm", &map, &tiles))
    };
    assert_eq!(with_shapes(64).unwrap().info().free_codes, 0);
    assert_refused(with_shapes(65), &["more than 64", "65 different shapes", "ECM"]);
}

#[test]
fn windows_letter_case_spelling_and_spacing_change_nothing() {
    for text in [TEXT, Level::STARTER_TOML] {
        let clean = read(text).unwrap();
        for variant in [
            saved_on_windows(text),
            text.to_uppercase(),
            text.replace("colour", "Color").replace("[tiles.d", "[tiles.D"),
            text.replace("colours", "colour"),
            text.replace('\n', " \n\n\t").replace(' ', " \t"),
            saved_on_windows(&text.replace("'''", "\"\"\"")),
        ] {
            assert_eq!(read(&variant).unwrap(), clean, "{variant}");
        }
    }
}

#[test]
fn any_kind_of_toml_string_will_do() {
    let clean = read(TEXT).unwrap();
    for (old, new) in [
        ("\"multicolour\"", "'''\nmulticolour'''# mode"),
        ("'''\ndeck ..\n\n.    deck\n'''", r#""deck .\n. deck""#),
        ("'''\ndeck ..\n\n.    deck\n'''", r#""""deck .\n. deck""""#),
    ] {
        assert_eq!(read(&edited(TEXT, old, new)).unwrap(), clean, "{new}");
    }
}

#[test]
fn the_background_may_be_a_bare_number() {
    let with = |background| read(&edited(TEXT, "[6, 11, 12]", background)).unwrap();
    assert_eq!(with("6"), with("[6, 0, 0, 0]"));
}

#[test]
fn the_starter_and_the_built_in_level_scroll_both_ways_and_have_room_for_stars() {
    for level in [read(Level::STARTER_TOML).unwrap(), Level::built_in()] {
        let info = level.info();
        assert!(info.width > 40 && info.height > 25, "{info}");
        assert!(info.space_percent > 10 && info.free_codes > 0, "{info}");
    }
}

#[test]
fn mistakes_are_pointed_at_wherever_the_file_was_saved() {
    let all_rows = "  .... ........\n  #### .......#\n";
    for (old, new, line, column, cause) in [
        ("format = 1", "", 1, 1, "`format` is missing"),
        ("format = 1", "format = 2\nsprites = 3", 1, 10, "install a newer softscroll"),
        ("format = 1", "format = '1'", 1, 10, "the number 1"),
        ("format = 1", "format = 1\nFormat = 1", 2, 1, "the same key as `format`"),
        ("format = 1", "format = 1\nstart = [1]", 2, 9, "[column, row]"),
        ("format = 1", "format = 1\nstart = [0, -1]", 2, 13, "`start` cannot take `-1`"),
        ("format = 1", "format = 1\n\"a\\nb\" = 1", 2, 1, "unknown key `a\\nb`"),
        ("mode =", "  mood =", 2, 3, "unknown key `mood`"),
        ("\"multicolour\"", "multicolour", 2, 8, "not valid TOML"),
        ("multicolour", "bitmap", 2, 8, "\"hires\", \"multicolour\", \"ecm\""),
        ("multicolour", "hires", 13, 3, "4 symbols needs multicolour mode"),
        ("11, 12]", "$0b]", 3, 18, "write hexadecimal as in 0x0e"),
        ("11, 12]", "\u{a0}11]", 3, 18, "plain spaces and straight quotes"),
        ("\"multicolour\"", "“multicolour”", 2, 8, "plain spaces and straight quotes"),
        ("11, 12]", "11] ; sky", 3, 22, "start a comment with #"),
        ("11, 12]", "# sky\n\n  # hull\n 16]", 6, 2, "a colour from 0 to 15"),
        ("[[10, 7]]", "[[10, 7]]]", 11, 20, "not valid TOML"),
        ("11, 12]", "16]", 3, 18, "a colour from 0 to 15"),
        ("11, 12]", "1, 2, 3, 4]", 3, 14, "one to four colours"),
        ("deck ..\n\n.    deck\n", "", 4, 7, "empty"),
        (".    deck", "deck", 7, 1, "first row has 2 tiles, but this one has 1"),
        (".    deck", ".\u{a0}dëck", 7, 3, "no tile called `dëck`"),
        ("[tiles.deck]", "[tiles.'my deck']", 10, 8, "a name of one word"),
        ("[tiles.deck]", "[tiles.Deck]\n[tiles.deck]", 11, 8, "the same key as `Deck`"),
        ("[tiles.deck]", "[tiles.bare]\n[tiles.deck]", 10, 1, "`art` is missing in `bare`"),
        ("colours = [[10, 7]]", "paint = 1", 11, 1, "unknown key `paint` in `deck`"),
        ("colours = [[10, 7]]", "backgrounds = 1", 11, 1, "only ECM"),
        ("[[10, 7]]", "[10, 7]", 11, 11, "2 wide and 1 high"),
        ("[[10, 7]]", "[[10]]", 11, 11, "2 wide and 1 high"),
        ("[[10, 7]]", "2", 13, 3, "4 symbols needs a colour from 8 to 15, but has 2"),
        ("[[10, 7]]", "10", 13, 8, "8 symbols needs a colour from 0 to 7"),
        (all_rows, "", 12, 7, "the art has 6 rows"),
        (".-+#", ".-é#", 13, 5, "`é` is not a symbol"),
        ("#.#.....", "#.#-....", 13, 11, "`-` is not a symbol"),
        ("#.#.....", "#.#....", 13, 8, "has 7 symbols"),
        ("#### .......#", "####", 21, 3, "2 chars wide, but this one is 1"),
        ("#### .......#", "#### ...#", 21, 8, "4 symbols, but its top row has 8"),
    ] {
        let text = edited(TEXT, old, new);
        for text in [saved_on_windows(&text), text] {
            assert_refused(read(&text), &[cause, &format!("line {line}, column {column}: ")]);
        }
    }
}

#[test]
fn tiles_must_all_be_one_size() {
    let text = TEXT.to_owned() + &tile("bolt", "", "####");
    assert_refused(read(&text), &["line 25", "tile `bolt` is 1x1 chars, but the first is 2x1"]);
}

#[test]
fn the_example_in_the_manual_is_a_level() {
    let manual = include_str!("../../docs/levels.md");
    let example = manual.split("```").find(|block| block.contains("[tiles.")).unwrap();
    let info = read(example.strip_prefix("toml").unwrap()).unwrap().info();
    assert_eq!((info.width, info.height, info.tiles), (8, 3, 3));
}
