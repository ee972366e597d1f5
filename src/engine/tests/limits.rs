//! What is refused, and that the advice is good.

use super::rig::ship_in;
use crate::demo::{Layout, Mistake, Preset, Settings};
use crate::export::Program;
use crate::export::build::memory_plan::{IO, LOAD_ADDRESS};
use crate::level::{Level, Region};
use crate::support::window::{every_layout, in_layout};
use crate::support::worlds::{Colouring, Recipe, World};

fn refusal(level: &Level, settings: &Settings) -> String {
    Program::new(level, settings).unwrap_err().to_string()
}

/// Checks that the region which the refusal gives fits, and that a longer one does not.
fn advised_region(level: &Level) -> Region {
    let refusal = Program::new(level, &Settings::default()).unwrap_err();
    let region @ Region { width, height, .. } = refusal.fitting_region().unwrap();
    let prg = ship_in(level, region).unwrap().prg();
    assert!(usize::from(LOAD_ADDRESS) + prg.len() - 2 <= 0xd000);
    let longer = Region { width: width + 1, height: height + 1, ..region };
    assert!(ship_in(level, longer).is_err());
    region
}

#[test]
fn a_level_too_big_for_memory_is_refused_with_a_region_that_fits() {
    let level = Recipe::sized(2000, 30).world().level();
    let message = refusal(&level, &Settings::default());
    assert!(message.contains("takes 60000 bytes, but the rest"), "{message}");
    assert_eq!(advised_region(&level).height, 30);
}

#[test]
fn the_space_around_a_low_level_takes_one_row_of_the_map() {
    let size = |height| {
        let level = Recipe::sized(1500, height).world().level();
        Program::new(&level, &Settings::default()).unwrap().image.tilings[0].map.len()
    };
    assert_eq!([size(6), size(20)], [1500 * 7, 1500 * 21]);
}

#[test]
fn a_level_too_long_for_the_camera_is_refused() {
    let level = Recipe { tile_size: [16, 8], ..Recipe::sized(4100, 1) }.world();
    let level = World { map: vec![0; 4100], ..level }.level();
    let message = refusal(&level, &Settings::default());
    assert!(message.contains("65600 chars long"), "{message}");
    assert_eq!(advised_region(&level).width, 65535);
}

/// Tiles 18 wide are cut in two, so 129 of them make 258.
#[test]
fn more_than_256_tiles_are_refused() {
    let level = |tiles: u32| {
        let recipe =
            Recipe { tile_size: [18, 1], colouring: Colouring::Level, ..Recipe::sized(tiles, 24) };
        let half = |number: u32| (0..9).map(move |bit| (number >> bit & 1) as u8);
        World {
            charset: vec![[0; 8], [1; 8]],
            tiles: (0..2 * tiles).flat_map(half).collect(),
            map: (0..tiles * 24).map(|at| (at % tiles) as u8).collect(),
            ..recipe.world()
        }
        .level()
    };
    assert!(Program::new(&level(128), &Settings::default()).is_ok());
    let message = refusal(&level(129), &Settings::default());
    assert!(message.starts_with("258 different tiles"), "{message}");
    advised_region(&level(129));
}

#[test]
fn mistakes_and_more_than_255_stars_are_refused() {
    let level = Level::built_in();
    let stars = |stars| Settings { stars, preset: Preset::Fast, ..Settings::default() };
    assert!(Program::new(&level, &stars(255)).is_ok());
    assert!(refusal(&level, &stars(256)).contains("counts to 255"));
    for &mistake in Mistake::ALL.iter().filter(|it| !it.needs_the_beam()) {
        let settings = Settings { mistakes: vec![mistake], ..Settings::default() };
        assert!(refusal(&level, &settings).contains(mistake.name()));
    }
}

/// Every setting leaves at least so many bytes for tiles and map. Users have levels of this size.
const PROMISED_ROOM: usize = 37_105;

#[test]
fn the_engine_stays_within_8_kib_and_leaves_a_level_the_room_that_it_had() {
    let layouts = [Layout::default(), super::layout(super::ONE_OF_EACH_SPLIT[1])];
    for (tile_size, stars) in [([2, 2], 24), ([4, 4], 24), ([15, 15], 255)] {
        let level = Recipe { tile_size, ..Recipe::sized(40, 30) }.world().level();
        for (&preset, layout) in
            Preset::ALL.iter().flat_map(|it| layouts.map(|layout| (it, layout)))
        {
            let settings = in_layout(Settings { preset, stars, ..Settings::default() }, layout);
            let program = Program::new(&level, &settings).unwrap();
            let end = program.assembly.address("panel_codes").unwrap_or(program.address("level"));
            let size = end - LOAD_ADDRESS;
            let tiles_and_map =
                usize::from(program.address("level_end") - program.address("tile_codes"));
            let room = usize::from(IO - LOAD_ADDRESS) + 2 + tiles_and_map - program.prg().len();
            assert!(size <= 8192 || stars > 24, "{size} bytes: {preset:?}, {layout:?}");
            assert!(room >= PROMISED_ROOM || layout.panel().is_some(), "{room} bytes: {preset:?}");
        }
    }
}

/// Branches reach only so far, and the code between them grows with the rows and the tiles.
#[test]
fn the_engine_assembles_in_every_layout_with_tiles_of_every_size() {
    let level = |side: u32| {
        let recipe = Recipe { tile_size: [side, 17 - side], ..Recipe::sized(3, 3) };
        recipe.world().level()
    };
    let levels: Vec<Level> = (1..=16).map(level).collect();
    let mistakes = [vec![], vec![Mistake::SingleBuffer], vec![Mistake::LateColour]];
    for (turn, layout) in every_layout().into_iter().enumerate() {
        for (way, &preset) in Preset::ALL.iter().enumerate() {
            let (stars, mistakes) =
                ([0, 24, 255][turn % 3], mistakes[(turn / 3 + way) % 3].clone());
            let settings = Settings { preset, stars, mistakes, ..Settings::default() };
            let level = &levels[(turn + 5 * way) % 16];
            let program = Program::new(level, &in_layout(settings, layout)).unwrap();
            assert!(program.address("level") < 0x4000, "{layout:?}, {preset:?}");
        }
    }
    for level in &levels {
        let notices = Program::new(level, &Settings::default()).unwrap().notices();
        assert!(notices.iter().all(|it| !it.is_for_programmers()), "{notices:?}");
    }
}
