//! The 6502 engine against the Rust model, on what the beam sees in every frame.

use proptest::prelude::*;

use super::support::worlds::{Colouring, Recipe, WINDOW, World, joysticks, settings, worlds};
use super::support::{first_difference, seeded};
use crate::demo::{Demo, Joystick, Preset, Settings};
use crate::export::machine::{COLOUR_RAM, Machine};
use crate::export::{Program, Region, VideoStandard, engine};
use crate::level::Position;
use crate::scroller::BANK;
use crate::vic::{Chip, Frame, ScreenCell, ScreenCode};

fn chip_now(machine: &mut Machine) -> Chip {
    let board = machine.board();
    let io = (engine::IO..engine::IO + 47).chain(COLOUR_RAM..COLOUR_RAM + 1000);
    let io: Vec<u8> = io.map(|address| board.io(address)).collect();
    Chip::from_bytes(&[&io[..], &board.ram[BANK.into()..]].concat()).unwrap()
}

/// All that must hold still while the beam is in the picture.
fn steady_part(chip: &Chip) -> (&[u8], Vec<[u8; 8]>, Vec<&[u8]>) {
    let pointers = &chip.bank[usize::from(chip.memory_pointers().screen()) + 0x3f8..][..2];
    let shapes = pointers.iter().map(|&pointer| &chip.bank[64 * usize::from(pointer)..][..64]);
    let charset = (0..=255).map(|code| chip.glyph(ScreenCode(code)));
    (chip.registers(), charset.collect(), shapes.collect())
}

/// Runs one frame of the beam. Each row's codes and colours are taken on the line that fetches them.
fn watch_frame(machine: &mut Machine, joystick: Joystick) -> Chip {
    machine.board().joystick = joystick;
    let mut seen: Option<Chip> = None;
    for row in 0..ScreenCell::ROWS {
        while machine.board().rows_fetched != row + 1 {
            machine.step();
        }
        let seen = seen.get_or_insert_with(|| chip_now(machine));
        let (screen, board) = (usize::from(seen.memory_pointers().screen()), machine.board());
        for cell in 40 * row..40 * row + 40 {
            seen.bank[screen + cell] = board.ram[usize::from(BANK) + screen + cell];
            seen.colour_ram[cell] = crate::vic::Colour::new(board.io(COLOUR_RAM + cell as u16));
        }
    }
    let seen = seen.unwrap();
    assert!(steady_part(&seen) == steady_part(&chip_now(machine)), "changed under the beam");
    while machine.program_counter() != engine::label("frame") {
        machine.step();
        assert!(machine.board().line <= engine::FRAME_LINE, "the frame overran");
    }
    seen
}

fn assert_same_frames(world: &World, settings: &Settings, video: VideoStandard, keys: &[Joystick]) {
    let level = world.level();
    let mut machine = Machine::start(&Program::new(&level, settings).unwrap().prg(), video);
    let mut demo = Demo::new(level, settings).unwrap();
    for (frame, &joystick) in keys.iter().enumerate() {
        demo.step(joystick);
        let (seen, model) = (watch_frame(&mut machine, joystick), demo.chip());
        assert_eq!(seen.registers(), model.registers(), "frame {frame}");
        assert!(steady_part(&seen) == steady_part(model), "charset or sprites of frame {frame}");

        // The border hides the cells past the level's end, and the engine saves a check on them.
        let [columns, rows] = [0, 1].map(|axis| match world.size()[axis] {
            size if size < WINDOW[axis] => u32::MAX,
            size => size,
        });
        for cell in ScreenCell::all() {
            let Position { column, row } = demo.position_under(cell);
            if column < columns && row < rows {
                let [seen, model] =
                    [&seen, model].map(|chip| chip.char_pixels(chip.code(cell), chip.colour(cell)));
                assert_eq!(seen, model, "frame {frame}, at {},{}", cell.column(), cell.row());
            }
        }
    }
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
        let mut machine = Machine::start(&program.unwrap().prg(), VideoStandard::Pal);
        let mut demo = Demo::new(part.level(), &starting_at(across, down)).unwrap();
        let [mut seen, mut model] = [Frame::new(), Frame::new()];
        for &joystick in &keys {
            watch_frame(&mut machine, joystick).draw(&mut seen).unwrap();
            demo.step(joystick);
            demo.draw(&mut model);
            assert_eq!(first_difference(seen.pixels(), model.pixels()), None);
        }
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
