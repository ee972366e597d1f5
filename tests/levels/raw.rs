//! Levels kept as raw binaries.

use softscroll::level::{Level, LevelError};

use crate::charpad_file::{Colours, Mode, Project, Tiles, Version, shape};
use crate::{assert_refused, edited, from_toml, pixels, saved_on_windows};

pub(crate) const TEXT: &str = r#"format = 1
mode = "multicolour"
background = [6, 11, 12, 2]
charset = "My Game - Chars.bin"
tiles = { file = "tiles.bin", size = [3, 2] }
map = { file = "Map (3x2).bin", size = [3, 2] }
colours = { file = "colours.bin", per = "tile" }
"#;
const TILES_LINE: &str = "tiles = { file = \"tiles.bin\", size = [3, 2] }\n";
const COLOURS_VALUE: &str = "{ file = \"colours.bin\", per = \"tile\" }";

/// The charset, tiles, map and colours.
pub(crate) type Binaries = [Vec<u8>; 4];

pub(crate) fn sample() -> Project {
    Project { colours: Colours::Tile(vec![9, 2, 15]), ..Project::sample(Version::Eight) }
}

pub(crate) fn export(project: &Project) -> Binaries {
    let bytes = |numbers: &[u16]| numbers.iter().map(|&number| number as u8).collect();
    let colours = match &project.colours {
        Colours::Project(_) => Vec::new(),
        Colours::Tile(list) | Colours::Char(list) | Colours::Cell(list) => {
            list.iter().map(|colour| 0xa0 | colour).collect()
        }
    };
    let tiles = project.tiles.as_ref().map_or(Vec::new(), |tiles| bytes(&tiles.cells));
    [project.chars.concat(), tiles, bytes(&project.map), colours]
}

pub(crate) fn read(text: &str, binaries: &Binaries) -> Result<Level, LevelError> {
    let [chars, tiles, map, colours] = binaries;
    let files: [(_, &[u8]); 5] = [
        ("My Game - Chars.bin", chars),
        ("tiles.bin", tiles),
        ("TILES.PRG", tiles),
        ("Map (3x2).bin", map),
        ("colours.bin", colours),
    ];
    from_toml(text, &files)
}

fn add_load_address(binary: &mut Vec<u8>) {
    binary.splice(..0, [0x00, 0x38]);
}

#[track_caller]
fn assert_shows(text: &str, binaries: &Binaries, project: &Project) {
    assert_eq!(pixels(&read(text, binaries).unwrap()), project.pixels());
}

#[test]
fn any_of_the_files_may_have_a_load_address() {
    for addressed in 0..16 {
        let mut binaries = export(&sample());
        for (index, binary) in binaries.iter_mut().enumerate() {
            if addressed >> index & 1 == 1 {
                add_load_address(binary);
            }
        }
        assert_shows(TEXT, &binaries, &sample());
    }
}

#[test]
fn colour_is_per_char_or_one_for_all_with_or_without_tiles() {
    let per_char = Colours::Char(vec![9, 2, 15, 7, 10, 1]);
    for (value, colours, colouring) in [
        (COLOURS_VALUE.replace("tile", "char"), per_char, "char"),
        ("0xd".to_owned(), Colours::Project(13), "project"),
    ] {
        let text = edited(TEXT, COLOURS_VALUE, &value);
        let project = Project { colours, ..sample() };
        assert_shows(&text, &export(&project), &project);
        let info = read(&text, &export(&project)).unwrap().info();
        assert_eq!((info.format, info.version, info.colouring), ("raw", "1", colouring));

        let project = Project { tiles: None, ..project };
        assert_shows(&edited(&text, TILES_LINE, ""), &export(&project), &project);
    }
}

#[test]
fn without_colours_the_chars_are_white() {
    let text = edited(TEXT, &format!("colours = {COLOURS_VALUE}"), "");
    let project = Project { colours: Colours::Project(9), ..sample() };
    assert_shows(&text, &export(&project), &project);
    let project = Project { mode: Mode::Hires, colours: Colours::Project(1), ..project };
    assert_shows(&edited(&text, "multicolour", "hires"), &export(&project), &project);
}

#[test]
fn a_colour_table_may_cover_all_256_numbers() {
    let mut binaries = export(&sample());
    binaries[3].resize(256, 0);
    assert_shows(TEXT, &binaries, &sample());
}

#[test]
fn an_ecm_charset_may_stop_at_64_chars() {
    let project = Project {
        mode: Mode::Ecm,
        colours: Colours::Char((0..64).map(|char| char % 13).collect()),
        map_size: [3, 2],
        map: vec![5, 69, 133, 197, 255, 0],
        ..Project::of_chars((0..64).map(shape))
    };
    let text = edited(TEXT, TILES_LINE, "").replace("multicolour", "ecm").replace("tile", "char");
    assert_shows(&text, &export(&project), &project);
}

#[test]
fn tiles_of_two_chars_need_a_hint_once_load_addresses_are_about() {
    let project = Project { tiles: Some(Tiles::new([2, 1], [1, 2, 3, 4, 5, 0])), ..sample() };
    let text = edited(TEXT, TILES_LINE, &TILES_LINE.replace("[3, 2]", "[2, 1]"));
    let told = |answer| edited(&text, "[2, 1]", &format!("[2, 1], load_address = {answer}"));
    let mut binaries = export(&project);
    assert_shows(&text, &binaries, &project);

    add_load_address(&mut binaries[0]);
    assert_refused(read(&text, &binaries), &["line 5", "`tiles.bin`", "load_address = true"]);
    assert_shows(&told(false), &binaries, &project);

    add_load_address(&mut binaries[1]);
    assert_shows(&told(true), &binaries, &project);
    assert_shows(&edited(&text, "tiles.bin", "TILES.PRG"), &binaries, &project);
}

#[test]
fn windows_letter_case_and_spelling_change_nothing() {
    let binaries = export(&sample());
    let mut text = saved_on_windows(TEXT);
    for (ours, theirs) in [
        ("multicolour", "MultiColor"),
        ("colours =", "COLORS ="),
        ("per = \"tile\"", "Per = 'TILE'"),
        ("file", "File"),
        ("charset", "\r\n\tCharSet"),
    ] {
        text = text.replace(ours, theirs);
    }
    assert_eq!(read(&text, &binaries).unwrap(), read(TEXT, &binaries).unwrap());
}

#[test]
fn a_wrong_size_says_what_was_expected_and_found() {
    for (index, phrases) in [
        ["line 4, column 11", "a multiple of 8 bytes", "`My Game - Chars.bin` has 49"],
        ["line 5, column 18", "a multiple of 6 bytes for 3x2 tiles", "`tiles.bin` has 19"],
        ["line 6, column 16", "expected 6 bytes for a map of 3x2", "`Map (3x2).bin` has 7"],
        ["line 7, column 20", "expected 3 bytes, one for each tile", "`colours.bin` has 4"],
    ]
    .iter()
    .enumerate()
    {
        let mut binaries = export(&sample());
        binaries[index].push(0);
        assert_refused(read(TEXT, &binaries), phrases);
        for length in [0, 2] {
            binaries[index].resize(length, 0);
            assert_refused(read(TEXT, &binaries), &[phrases[1], &format!("has {length};")]);
        }
    }
}

#[test]
fn indices_out_of_range_are_refused() {
    for (index, cause) in [(1, "tile 0 uses char 200"), (2, "the map uses tile 200")] {
        let mut binaries = export(&sample());
        binaries[index][0] = 200;
        assert_refused(read(TEXT, &binaries), &[cause, "export"]);
    }
}

#[test]
fn mistakes_in_the_text_are_pointed_at() {
    for (old, new, phrases) in [
        ("tiles.bin", "gone.bin", ["line 5, column 18", "there is no file `gone.bin`"]),
        ("tiles.bin", r"gfx\tiles.bin", ["line 5, column 18", "write / between folders"]),
        ("tiles.bin", r"gfx\map.bin", ["line 5, column 23", "write / between folders"]),
        ("tiles.bin", "", ["line 5, column 18", "give a file's name"]),
        ("per =", "each =", ["line 7, column 35", "unknown key `each` in `colours`"]),
        ("\"tile\"", "\"row\"", ["line 7, column 41", "\"char\", \"tile\""]),
        (TILES_LINE, "\n", ["line 7, column 41", "no `tiles`"]),
        (").bin\", size = [3, 2]", ").bin\"", ["line 6, column 7", "`size` is missing in `map`"]),
        (").bin\", size = [3, 2]", ").bin\", size = [0, 2]", ["line 6, column 41", "1 or more"]),
        (COLOURS_VALUE, "'colours.bin'", ["line 7, column 11", "per = \"char\""]),
        ("charset =", "# charset =", ["line 1, column 1", "`charset` is missing"]),
    ] {
        assert_refused(read(&edited(TEXT, old, new), &export(&sample())), &phrases);
    }
}
