//! The 6502 engine against the Rust model, in every pixel of every frame.

use proptest::prelude::*;

use super::rig::{REVISIONS, Rig, light_settings, videos};
use crate::c64::ChipRevision;
use crate::demo::{Demo, Joystick, Panel, Preset, Script, Settings};
use crate::export::{Program, VideoStandard};
use crate::level::{Level, Position, Region, Selection};
use crate::support::window::{in_layout, layouts};
use crate::support::worlds::{
    Colouring, Mode, Recipe, World, joysticks, kinds_of_sky, settings, worlds,
};
use crate::support::{case, seeded};

/// Reversals, all four diagonals, and the toggle at speed.
pub(super) fn tour() -> Vec<Joystick> {
    let script = "3:R, 41:L, 58:RF, 59:DR, 101:UL, 133:UR, 170:DL, 205:U, 226:DRF, 229:DR, 251:F, \
                  252:UR, 283:DL, 287:UR, 305:";
    let script: Script = script.parse().unwrap();
    (0..320).map(|frame| script.joystick(frame)).collect()
}

fn assert_twins(
    level: &Level,
    settings: &Settings,
    revision: impl Into<ChipRevision>,
    keys: &[Joystick],
) {
    let mut rig = Rig::new(Program::new(level, settings).unwrap(), revision);
    rig.assert_flies_like(&mut Demo::new(level.clone(), settings).unwrap(), keys);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_engine_shows_what_the_model_shows(
        world in worlds(), settings in light_settings(), revision in prop::sample::select(&REVISIONS[..]),
        keys in joysticks(160),
    ) {
        assert_twins(&world.level(), &settings, revision, &keys);
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn the_most_stars_that_the_budget_allows_never_tear_or_drop_a_frame(
        world in worlds(), settings in settings(), layout in layouts(), video in videos(),
        keys in joysticks(300),
    ) {
        let (level, mut settings) = (world.level(), in_layout(settings, layout));
        let counts: Vec<usize> = (0..=Program::MAX_STARS).collect();
        let too_many = counts.partition_point(|&stars| {
            let settings = Settings { stars, ..settings.clone() };
            Program::new(&level, &settings).unwrap().measure(video).fits(0)
        });
        settings.stars = too_many - 1;
        assert_twins(&level, &settings, video, &keys);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_region_shows_what_a_level_of_just_those_cells_shows(
        tile_size in [1..=5u32, 1..=5u32],
        [column, row] in [0..12u32, 0..12u32],
        [width, height] in [30..49u32, 18..37u32],
        [across, down] in [0..8u32, 0..8u32],

        keys in joysticks(120),
    ) {
        let recipe = Recipe { tile_size, ..Recipe::sized(60 / tile_size[0], 60 / tile_size[1]) };
        assert_eq!(recipe.colouring, Colouring::Char);
        let world = recipe.world();
        let cells = (0..width * height).map(|at| world.cell(column + at % width, row + at / width));
        let part = World {
            recipe: Recipe::sized(width, height),
            tiles: (0..world.charset.len() as u8).collect(),
            map: cells.map(|cell| cell.unwrap().char).collect(),
            ..world.clone()
        };
        let starting_at = |column, row| Settings {
            start: Some(Position { column, row }),
            multidirectional: true,
            ..Settings::default()
        };

        let (level, region) =
            (world.level(), Region { corner: Position { column, row }, width, height });
        let selection = Selection { region: Some(region), ..Selection::default() };
        let program = Program::new(&level.project().level(&selection).unwrap(), &starting_at(across, down));
        let mut demo = Demo::new(part.level(), &starting_at(across, down)).unwrap();
        Rig::new(program.unwrap(), VideoStandard::Pal).assert_flies_like(&mut demo, &keys);
    }
}

#[test]
fn every_kind_of_sky_has_its_stars_in_every_preset() {
    for world in kinds_of_sky(60, 40) {
        for &preset in Preset::ALL {
            let settings = Settings { preset, stars: 60, ..Settings::default() };
            assert_twins(&world.level(), &settings, VideoStandard::Pal, &tour()[..140]);
        }
    }
}

#[test]
fn an_ecm_sky_on_another_background_has_its_stars() {
    let mut world = Recipe { mode: Mode::Ecm, ..Recipe::sized(60, 40) }.world();
    for char in &mut world.tiles {
        if world.charset[usize::from(*char & 63)] == [0; 8] {
            *char = 2 + 128;
        }
    }
    let column = (0..60).find(|&column| world.cell(column, 0).unwrap().char == 2 + 128);
    world.sky = Some([column.unwrap(), 0]);
    for &preset in Preset::ALL {
        let settings = Settings { preset, stars: 60, ..Settings::default() };
        assert_twins(&world.level(), &settings, VideoStandard::Pal, &tour()[..140]);
    }
}

#[test]
fn the_cases_from_real_files_fly_alike() {
    let skies = ["hires", "all-11", "all-10", "all-01", "blue-over-blank"]
        .map(|it| format!("sky-{it}.ctm"));
    let raw = ["colour-in-tiles", "16-bit", "interleaved"].map(|it| format!("raw-{it}.toml"));
    for name in skies.iter().chain(&raw).map(String::as_str).chain(["tall.ctm", "materials.ctm"]) {
        assert_twins(&case(name), &Settings::default(), VideoStandard::Ntsc, &tour()[..140]);
    }
}

#[test]
fn a_panel_has_its_own_mode_and_colours() {
    for (art, level) in kinds_of_sky(50, 30).iter().zip(super::ecm_and_hires_and_multicolour()) {
        for layout in super::ONE_OF_EACH_SPLIT.map(super::layout) {
            let mut settings = in_layout(Settings::default(), layout);
            for (art, level) in [(art.level(), level.level()), (level.level(), art.level())] {
                settings.panel = Some(Panel { art: Some(art.into()), ..settings.panel.unwrap() });
                assert_twins(&level, &settings, VideoStandard::Pal, &tour()[50..110]);
            }
        }
    }
}

/// The generated levels are too small for the camera's cell to need its high byte.
#[test]
fn the_engine_flies_to_both_ends_of_long_levels_with_large_tiles() {
    let ways = [[Joystick::RIGHT, Joystick::LEFT], [Joystick::DOWN, Joystick::UP]];
    let levels =
        [([16, 2], [19, 14]), ([3, 16], [14, 19]), ([7, 16], [43, 2]), ([2, 1], [21, 300])];
    for ((tile_size, map_size), [forth, back]) in levels.into_iter().zip(ways.repeat(2)) {
        let world = Recipe { tile_size, map_size, ..Recipe::sized(0, 0) }.world();
        let keys = [[forth; 320], [back; 320]].concat();
        for preset in [Preset::Fast, Preset::Colour] {
            let start = (preset == Preset::Colour).then_some(Position { column: 240, row: 260 });
            let settings =
                Settings { preset, start, multidirectional: true, ..Settings::default() };
            assert_twins(&world.level(), &settings, VideoStandard::Pal, &keys);
        }
    }
}
