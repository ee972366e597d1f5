//! The 6502 engine against the Rust model, on what the beam sees in every frame.

use proptest::prelude::*;

use super::support::worlds::{Colouring, Recipe, World, joysticks, settings, worlds};
use super::support::{first_difference, seeded};
use crate::c64::Machine;
use crate::demo::{Demo, Joystick, Preset, Settings};
use crate::export::{Program, Region, VideoStandard, engine};
use crate::level::Position;
use crate::vic::Frame;

fn assert_shows(program: &Program, video: VideoStandard, mut demo: Demo, keys: &[Joystick]) {
    let mut machine = Machine::new(&program.prg(), video).unwrap();
    let [mut seen, mut model] = [Frame::new(), Frame::new()];
    machine.run_to(engine::label("frame"), 1_000_000).unwrap();
    for (frame, &joystick) in keys.iter().enumerate() {
        machine.set_joystick(joystick.bits());
        machine.run_to(engine::label("frame"), machine.model().cycles_per_frame() + 20).unwrap();
        machine.draw(&mut seen);
        demo.step(joystick);
        demo.draw(&mut model);
        assert_eq!(first_difference(seen.pixels(), model.pixels()), None, "frame {frame}");
    }
}

fn assert_same_frames(world: &World, settings: &Settings, video: VideoStandard, keys: &[Joystick]) {
    let program = Program::new(&world.level(), settings).unwrap();
    assert_shows(&program, video, Demo::new(world.level(), settings).unwrap(), keys);
}

fn videos() -> impl Strategy<Value = VideoStandard> {
    prop::sample::select(&[VideoStandard::Pal, VideoStandard::Ntsc][..])
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_engine_shows_what_the_model_shows(
        world in worlds(), mut settings in settings(), video in videos(), keys in joysticks(200),
    ) {
        let world = Recipe { sky_shape: 0, ..world.recipe }.world();
        settings.stars %= if video == VideoStandard::Pal { 50 } else { 20 };
        assert_same_frames(&world, &settings, video, &keys);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn the_most_stars_that_the_budget_allows_never_tear_or_drop_a_frame(
        world in worlds(), mut settings in settings(), video in videos(), keys in joysticks(300),
    ) {
        let world = Recipe { sky_shape: 0, ..world.recipe }.world();
        let level = world.level();
        let counts: Vec<usize> = (0..=Program::MAX_STARS).collect();
        let too_many = counts.partition_point(|&stars| {
            let settings = Settings { stars, ..settings.clone() };
            Program::new(&level, &settings).unwrap().measure(video).fits(0)
        });
        settings.stars = too_many - 1;
        assert_same_frames(&world, &settings, video, &keys);
    }
}

proptest! {
    #![proptest_config(seeded(16))]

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

        let region = Region { corner: Position { column, row }, width, height };
        let program = Program::of_region(&world.level(), &starting_at(column + across, row + down), region);
        let demo = Demo::new(part.level(), &starting_at(across, down)).unwrap();
        assert_shows(&program.unwrap(), VideoStandard::Pal, demo, &keys);
    }
}

/// The generated levels are too small for the camera's cell to need its high byte.
#[test]
fn the_engine_flies_to_both_ends_of_long_levels_with_large_tiles() {
    let ways = [[Joystick::RIGHT, Joystick::LEFT], [Joystick::DOWN, Joystick::UP]];
    let levels = [([16, 2], [19, 14]), ([3, 16], [14, 19])];
    for ((tile_size, map_size), [forth, back]) in levels.into_iter().zip(ways) {
        let world = Recipe { tile_size, map_size, ..Recipe::sized(0, 0) }.world();
        let settings =
            Settings { preset: Preset::Fast, multidirectional: true, ..Settings::default() };
        let keys = [[forth; 320], [back; 320]].concat();
        assert_same_frames(&world, &settings, VideoStandard::Pal, &keys);
    }
}
