//! Sixteen things in real CharPad files that a reader can get wrong.

use softscroll::demo::Notice;
use softscroll::level::{Level, Position};

use crate::charpad::{read, shown};
use crate::charpad_file::{BLANK, Colours, Mode, Project, Tiles, VERSIONS, Version, shape};
use crate::{assert_refused, pixels};

/// The columns of the top row that are space.
fn space_columns(level: &Level) -> Vec<u32> {
    (0..level.width()).filter(|&column| level.is_space(Position { column, row: 0 })).collect()
}

#[test]
fn two_layouts_say_8_and_82_is_the_final_one() {
    for (version, byte, name) in [
        (Version::EarlyEight, 8, "8-early"),
        (Version::Eight, 8, "8"),
        (Version::EightPointTwo, 82, "8.2"),
    ] {
        let project = Project { colours: Colours::Char(vec![9, 3]), ..Project::sample(version) };
        assert_eq!(project.to_bytes()[3], byte);
        assert_eq!(shown(&project).info().version, name);
    }
}

#[test]
fn version_6_moves_the_flag_bits() {
    // In version 5 these flags would mean "tiles" and "expanded".
    let multicolour = Project { tiles: None, ..Project::sample(Version::Six) };
    let tiled = Project { mode: Mode::Hires, ..Project::sample(Version::Six) };
    assert_eq!([multicolour.to_bytes()[9], tiled.to_bytes()[9]], [1, 2]);
    let [multicolour, tiled] = [shown(&multicolour).info(), shown(&tiled).info()];
    assert_eq!((multicolour.mode, multicolour.tiles), ("multicolour", 0));
    assert_eq!((tiled.mode, tiled.tiles), ("hires", 3));
}

#[test]
fn version_5_without_tiles_ignores_their_size() {
    let project = Project { tiles: None, ..Project::sample(Version::Five) };
    for size in [[0, 0], [4, 4]] {
        let mut file = project.to_bytes();
        file[14..16].copy_from_slice(&size);
        assert_eq!(pixels(&Level::from_ctm(&file).unwrap()), project.pixels());
    }
}

#[test]
fn version_4_shows_one_char_in_several_colours() {
    let level = shown(&Project {
        version: Version::Four,
        colours: Colours::Cell(vec![2, 7]),
        tiles: Some(Tiles::new([2, 1], [0, 0])),
        ..Project::of_chars([[0xff; 8]])
    });
    assert_eq!(level.pixel_row(0).collect::<Vec<_>>(), [[2; 8], [7; 8]]);
}

#[test]
fn expanded_files_lack_the_tile_block() {
    for version in [Version::Four, Version::Five] {
        shown(&Project {
            chars: (0..18).map(shape).collect(),
            tiles: Some(Tiles { is_expanded: true, ..Tiles::new([3, 2], 0..18) }),
            colours: Colours::Tile(vec![9, 2, 15]),
            ..Project::sample(version)
        });
    }
}

#[test]
fn ecm_ignores_the_shapes_stored_for_chars_64_and_up() {
    let mut project = Project { mode: Mode::Ecm, ..Project::of_chars((0..256).map(shape)) };
    project.colours = Colours::Char(vec![1, 3, 5]);
    project.chars[9] = BLANK;
    let level = shown(&project);
    assert_eq!((level.info().shapes_used, level.info().free_codes), (64, 0));
    assert_eq!(space_columns(&level), [9], "73, 137 and 201 show other backgrounds");
}

#[test]
fn the_header_colour_counts_only_with_colour_per_project() {
    for (version, _) in VERSIONS {
        for (colours, expected) in [(Colours::Project(3), 3), (Colours::Tile(vec![7]), 7)] {
            let tiles = Some(Tiles::new([1, 1], [0]));
            let project = Project { version, colours, tiles, ..Project::of_chars([[0xff; 8]]) };
            assert_eq!(pixels(&shown(&project)), [expected; 64]);
        }
    }
}

#[test]
fn tiles_are_not_square_and_numbers_pass_255() {
    for (version, _) in &VERSIONS[1..] {
        shown(&Project {
            version: *version,
            colours: Colours::Tile(vec![1, 2, 3]),
            tiles: Some(Tiles::new([1, 3], 0..900)),
            map_size: [2, 2],
            map: vec![299, 43, 256, 0],
            ..Project::of_chars((0..900).map(shape))
        });
    }
}

fn names_missing_char(project: &Project, number: u32) -> bool {
    let notice = Notice::about_file(&read(project).unwrap());
    matches!(notice, Some(Notice::MissingChar { char, .. }) if char == number)
}

#[test]
fn each_index_in_use_is_checked() {
    for (version, _) in VERSIONS {
        let mut project = Project::sample(version);
        project.tiles.as_mut().unwrap().cells[13] = 6;
        assert!(names_missing_char(&project, 6));
        project.map = vec![0, 1, 0, 1, 0, 1];
        shown(&project);
        project.map[5] = 3;
        assert_refused(read(&project), &["the map uses tile 3", "last tile is 2"]);
    }
    let project = Project { map: vec![1], ..Project::of_chars([BLANK]) };
    assert!(names_missing_char(&project, 1));
}

#[test]
fn key_maps_trailing_bytes_big_tiles_and_the_c16_edition() {
    let big_tiles = Some(Tiles::new([16, 16], (0..768).map(|cell| cell % 5)));
    for tiles in [None, big_tiles] {
        let project = Project { tiles, ..Project::sample(Version::Nine) };
        let mut file = project.to_bytes();
        file[6] |= 0xfe;
        file.extend(b"left over");
        assert_eq!(Level::from_ctm(&file).unwrap(), shown(&project));
        file[2] = b'T';
        assert_refused(Level::from_ctm(&file), &["C16"]);
    }
}

#[test]
fn multicolour_projects_have_hires_cells_too() {
    let level = shown(&Project {
        mode: Mode::Multicolour,
        colours: Colours::Char(vec![7, 15]),
        ..Project::of_chars([[0b0001_1011; 8]; 2])
    });
    let expected = [[6, 6, 6, 7, 7, 6, 7, 7], [6, 6, 11, 11, 12, 12, 7, 7]];
    assert_eq!(level.pixel_row(0).collect::<Vec<_>>(), expected);
}

#[test]
fn the_blank_char_is_neither_32_nor_0() {
    let mut project = Project::of_chars((0..40).map(shape));
    assert!(space_columns(&shown(&project)).is_empty());
    project.chars[17] = BLANK;
    assert_eq!(space_columns(&shown(&project)), [17]);
}

#[test]
fn space_is_several_codes_but_never_a_solid_char() {
    let mut project = Project::of_chars([shape(0), BLANK, [0xff; 8], BLANK, BLANK]);
    project.colours = Colours::Char(vec![1, 2, project.backgrounds[0], 4, 5]);
    let level = shown(&project);
    assert_eq!(space_columns(&level), [1, 3, 4]);
    assert_eq!((level.info().shapes_used, level.info().space_percent), (3, 60));
}

#[test]
fn only_different_shapes_in_use_count_against_the_256() {
    let repeating = Project::of_chars((0..1000).map(|char| shape(char % 256)));
    let repeating = Project { colours: Colours::Char(vec![1, 2, 3]), ..repeating };
    assert_eq!(shown(&repeating).info().shapes_used, 256);

    let mut project = Project::of_chars((0..257).map(shape));
    assert_refused(read(&project), &["more than 256", "257 different shapes"]);
    project.chars[256] = BLANK;
    assert_refused(read(&project), &["257 different shapes"]);
    project.map[0] = 1;
    assert_eq!(space_columns(&shown(&project)), [256]);
}

#[test]
fn free_codes_come_from_usage_not_from_the_count() {
    let full = Project::of_chars((0..256).map(shape));
    let level = shown(&full);
    assert_eq!((level.info().free_codes, space_columns(&level)), (0, vec![]));
    let sparse = Project { map_size: [3, 1], map: vec![255, 0, 255], ..full };
    assert_eq!(shown(&sparse).info().free_codes, 254);
}

#[test]
fn a_map_smaller_than_the_screen_has_space_around_it() {
    let level = shown(&Project::of_chars([shape(1)]));
    assert_eq!((level.width(), level.height()), (1, 1));
    assert!(!level.is_space(Position::default()));
    for (column, row) in [(1, 0), (0, 1), (u32::MAX, u32::MAX)] {
        assert!(level.is_space(Position { column, row }));
    }
    assert_eq!(level.pixel_row(u32::MAX).collect::<Vec<_>>(), [[6; 8]]);
}
