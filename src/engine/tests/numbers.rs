//! The program has the file's own numbers, or says what became of them.

use super::rig::{ship_in, ship_on};
use proptest::prelude::*;

use crate::demo::Settings;
use crate::export::{ExportNotice, LevelNotice, Program};
use crate::level::Level;
use crate::support::worlds::{Recipe, World, worlds};
use crate::support::{case, seeded};

fn export(level: &Level) -> Program {
    Program::new(level, &Settings::default()).unwrap()
}

fn table<'a>(program: &'a Program, label: &str) -> &'a [u8] {
    &program.assembly.prg[usize::from(program.address(label)) - 0x7ff..]
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_tile_and_char_keeps_its_number_used_or_not(world in worlds()) {
        let (level, [width, height]) = (world.level(), world.recipe.map_size);
        let program = export(&level);
        assert!(program.notices().iter().all(|it| matches!(it, ExportNotice::Level { notice: LevelNotice::Flight(_), .. })));
        let (sky, star) = (program.address("SKY_CODE") as u8, program.address("STAR_CODE") as u8);
        let (count, cells) = (program.image.tilings[0].tiles.len(), world.tiles.len() / 48);
        for (at, &char) in world.tiles.iter().enumerate() {
            let code = table(&program, "tile_codes")[at % cells * count + at / cells];
            let is_sky = level.sky().includes(&level.project().tile(at / cells).unwrap()[at % cells]);
            prop_assert_eq!(code, if is_sky { sky } else { char });
            prop_assert_ne!(char, star);
        }
        for (char, shape) in world.charset.iter().enumerate().filter(|&(char, _)| char != usize::from(sky)) {
            prop_assert_eq!(&table(&program, "level_charset")[8 * char..][..8], shape);
        }
        let rows = table(&program, "tile_map").chunks(program.image.tilings[0].spans[0].tiles() as usize);
        let map: Vec<u8> = rows.take(height as usize).flat_map(|row| &row[..width as usize]).copied().collect();
        prop_assert_eq!(map, world.map);
    }
}

#[test]
fn named_tiles_have_constants_even_if_the_map_does_not_use_them() {
    let level = case("materials.ctm");
    let (program, project) = (export(&level), level.project());
    let number =
        |name| (0..project.tile_count()).find(|&tile| project.tile_name(tile) == Some(name));
    assert_eq!(Some(program.address("TILE_FAKE_WALL").into()), number("fake wall"));
    assert_eq!(Some(program.address("TILE_WALL").into()), number("Wall"));
    assert_eq!(program.image.tilings[0].tiles.len(), project.tile_count());
    assert!(
        (0..project.tile_count()).any(|tile| !program.image.tilings[0].map.contains(&(tile as u8)))
    );
}

/// Tiles of two chars that name all 256 chars, of which the map shows few.
#[test]
fn chars_that_leave_the_star_no_code_are_packed_with_a_table() {
    let world = Recipe { tile_size: [2, 1], ..Recipe::sized(30, 30) }.world();
    let charset = (0..=255).map(|char| [char; 8]).collect();
    let map = (0..900).map(|at| [100, 0, 7][at % 3]).collect();
    let program = export(&World { charset, tiles: (0..=255).collect(), map, ..world }.level());
    assert_eq!(new_numbers(&program), ["FILE_TILE_n", "FILE_CHAR_n"]);
    assert_eq!([100, 0, 7].map(|tile| program.address(&format!("FILE_TILE_{tile}"))), [0, 1, 2]);
    let code = usize::from(program.address("FILE_CHAR_201"));
    assert_eq!(table(&program, "level_charset")[8 * code..][..8], [201; 8]);
}

#[test]
fn colours_for_each_map_cell_pack_the_tiles_but_not_the_chars() {
    let (level, settings) = (case("raw-colour-map.toml"), Settings::default());
    let region = Program::new(&level, &settings).unwrap_err().fitting_region().unwrap();
    let program = ship_in(&level, region).unwrap();
    assert_eq!(new_numbers(&program), ["FILE_TILE_n"]);
}

/// The constants that the program's notices name.
fn new_numbers(program: &Program) -> Vec<String> {
    let text = String::from_iter(program.notices().iter().map(|notice| format!("{notice} ")));
    text.split(' ').filter(|word| word.starts_with("FILE_")).map(String::from).collect()
}

#[test]
fn a_further_level_gets_the_notices_and_the_constants_of_a_first_level() {
    let settings = Settings { fixed_colour: true, ..Settings::default() };
    for (name, words) in [
        ("many-materials", "level 1: the level fits only without its materials"),
        ("high-tile", "level 1: the tiles have new numbers"),
        ("colours", "level 1: colour RAM does not scroll"),
    ] {
        let levels = ["first", name].map(|name| case(&format!("further/{name}.toml")));
        let program = ship_on(&levels, &settings, &Default::default()).unwrap();
        assert!(program.notices().iter().any(|it| it.to_string().starts_with(words)), "{name}");
        for constant in new_numbers(&program) {
            let start = constant.trim_end_matches('n');
            assert!(start.starts_with("FILE_LEVEL_1_"));
            assert!(
                (0..999)
                    .any(|number| program.assembly.address(&format!("{start}{number}")).is_some())
            );
        }
    }
}
