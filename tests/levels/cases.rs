//! Regions, raw layouts, and what a level keeps from its file.

use softscroll::demo::Notice;
use softscroll::level::{Level, LevelProblem, Material, Position, Region, Selection};

use crate::charpad_file::{Project, VERSIONS, Version};
use crate::support::{case, case_project, sha256};
use crate::{assert_refused, edited, from_toml, pixels};

const ROOMS: &str = "rooms-300-shapes.ctm";

fn part(column: u32, row: u32, width: u32, height: u32) -> Selection {
    let mut selection = Selection::default();
    selection.region = Some(Region { corner: Position { column, row }, width, height });
    selection
}

fn room_by_room() -> Vec<u8> {
    let rooms = [0, 50, 100].map(|left| case_project(ROOMS).level(&part(left, 0, 50, 25)).unwrap());
    (0..200).flat_map(|y| rooms.iter().flat_map(move |room| room.pixel_row(y).flatten())).collect()
}

/// The hashes are from an independent reader.
#[test]
fn every_case_draws_as_it_should() {
    let hashes = include_str!("../data/cases/maps.sha256").lines();
    for (hash, name) in hashes.map(|line| line.split_once("  ").unwrap()) {
        let picture = if name == ROOMS { room_by_room() } else { pixels(&case(name)) };
        assert_eq!(sha256(&picture), hash, "{name}");
    }
}

#[test]
fn a_level_with_too_many_shapes_is_still_described() {
    let (project, whole) = (case_project(ROOMS), Selection::default());
    assert_eq!(project.level(&whole).unwrap_err().problem(), LevelProblem::TooManyShapes);
    let info = project.info(&whole).unwrap();
    assert_eq!((info.shapes_used, info.free_codes, info.shapes_fit), (300, 0, false));
    assert!(info.to_string().contains("300, too many"));
}

#[test]
fn a_region_is_those_cells_clipped_to_the_map_and_remembers_where_they_were() {
    let (project, whole) = (case_project("materials.ctm"), case("materials.ctm"));
    let level = project.level(&part(71, 3, 50, 9)).unwrap();
    assert_eq!((level.width(), level.height()), (9, 9));
    let expected = (24..96).flat_map(|y| whole.pixel_row(y).skip(71).flatten());
    assert!(pixels(&level).into_iter().eq(expected));
    let corner = Position { column: 71, row: 3 };
    assert_eq!(level.source(Position::default()), whole.source(corner));
    assert_eq!(level.source(Position { column: 9, row: 0 }), None);
    assert_eq!(project.level(&part(80, 0, 1, 1)).unwrap_err().problem(), LevelProblem::Region);
}

#[test]
fn cells_that_look_alike_keep_their_own_numbers_names_and_materials() {
    let level = case("materials.ctm");
    let sources =
        (0..80 * 28).map(|at| level.source(Position { column: at % 80, row: at / 80 }).unwrap());
    let named = |name| sources.clone().find(|it| it.tile_name == Some(name)).unwrap();
    let [wall, fake] = ["Wall", "fake wall"].map(named);
    assert_ne!((wall.tile, wall.char), (fake.tile, fake.char));
    assert_ne!(wall.material, fake.material);
}

#[test]
fn every_charpad_version_gives_its_materials() {
    for (version, _) in VERSIONS {
        let level = Level::from_ctm(&Project::sample(version).to_bytes()).unwrap();
        assert_eq!(
            level.source(Position::default()).unwrap().material,
            Material(if version >= Version::EarlyEight { 6 } else { 5 }),
            "{version:?}"
        );
    }
}

#[test]
fn a_char_past_the_last_is_blank_with_a_notice() {
    let mut project = Project::of_chars([[0x3c; 8], [0; 8]]);
    (project.map_size, project.map) = ([4, 1], vec![0, 1, 1, 1]);
    let expected = project.pixels();
    project.map = vec![0, 1, 2, 700];
    let level = Level::from_ctm(&project.to_bytes()).unwrap();
    assert_eq!(pixels(&level), expected);
    let position = Position { column: 2, row: 0 };
    assert_eq!(Notice::about_file(&level), Some(Notice::MissingChar { position, char: 2 }));
}

const RAW: &str = "format = 1\nmode = 'hires'\nbackground = 0\ncharset = 'chars'\n\
                   tiles = { size = [2, 1] }\nmap = { file = 'map', size = [3, 1] }\n";

fn raw(text: &str, map: &[u8], table: &[u8]) -> Result<Level, softscroll::level::LevelError> {
    from_toml(text, &[("chars", &[1; 32]), ("map", map), ("table", table)])
}

#[test]
fn raw_materials_come_from_their_own_file_or_from_beside_the_colours() {
    let materials = |line: &str, table: &[u8]| {
        let level = raw(&format!("{RAW}{line}"), &[1, 0, 1], table).unwrap();
        [0, 1, 2].map(|column| level.source(Position { column, row: 0 }).unwrap().material.0)
    };
    let table = [0x15, 0x26, 0x37, 0x48];
    assert_eq!(materials("colours = { file = 'table', per = 'char' }", &table), [3, 4, 1]);
    assert_eq!(materials("Materials = { file = 'table', per = 'char' }", &table), [7, 8, 5]);
    assert_eq!(
        materials("material = { file = 'table', per = 'tile', bits = 'high' }", &table[..2]),
        [2, 2, 1]
    );
    assert_eq!(materials("colours = { file = 'table', per = 'cell' }", &[0xf1; 6]), [0; 3]);
}

#[test]
fn text_art_gives_materials_to_a_tile_or_to_each_char() {
    let art = format!("art = \"{}\"", "#....... .#......\\n".repeat(8));
    let text = format!(
        "format = 1\nmode = 'hires'\nbackground = 0\nmaterials = 9\nmap = 'A b c .'\n\
         tiles.a = {{ {art} }}\ntiles.b = {{ material = 2, {art} }}\n\
         tiles.C = {{ materials = [[3, 4]], {art} }}"
    );
    let level = from_toml(&text, &[]).unwrap();
    let sources: Vec<_> =
        (0..8).map(|column| level.source(Position { column, row: 0 }).unwrap()).collect();
    assert!(sources.iter().map(|it| it.material.0).eq([9, 9, 2, 2, 3, 4, 0, 0]));
    assert_eq!((sources[5].tile, sources[5].tile_name, sources[5].char), (Some(3), Some("c"), 2));
    assert_refused(from_toml(&edited(&text, "= 2", "= 16"), &[]), &["0 to 15"]);
}

#[test]
fn a_wrong_size_says_what_it_would_fit() {
    let text = format!("{RAW}colours = {{ file = 'table', per = 'tile' }}");
    assert_refused(raw(&text, &[0; 3], &[0; 6]), &["would fit per = \"cell\""]);
    let text = edited(&text, "'tile'", "'cell'");
    assert_refused(
        raw(&text, &[0; 3], &[0; 4]),
        &["would fit per = \"char\" or per = \"tile-cell\""],
    );
    assert_refused(
        raw(RAW, &[0; 12], &[]),
        &["would fit size = [3, 4], or [3, 2] as a 16-bit map"],
    );
    assert_refused(raw(RAW, &[0; 11], &[]), &["would fit size = [3, 3]"]);
}
