//! A changed tile is right in every pixel: on any frame, in any direction, at any stage of a build.

use proptest::prelude::*;

use super::rig::{Rig, light_settings, without_game};
use crate::demo::{Demo, Preset, Settings};
use crate::export::{Program, VideoStandard};
use crate::level::Position;
use crate::support::worlds::{Recipe, World, joysticks, worlds};
use crate::support::{first_difference, seeded};

/// What the game does in one frame, apart from moving the camera.
#[derive(Clone, Copy, Debug)]
struct Change {
    tile: u8,
    /// From the camera, less a margin. Mostly near an edge of the playfield.
    offset: [u32; 2],
    is_before_the_move: bool,
}

const MARGIN: u32 = 32;

fn changes() -> impl Strategy<Value = Vec<Option<Change>>> {
    let along = |size: u32| {
        prop_oneof![0..2 * MARGIN, 0..size + 2 * MARGIN, size - MARGIN..size + 2 * MARGIN]
    };
    let change = (0..48u8, [along(304), along(184)], any::<bool>());
    let change = change.prop_map(|(tile, offset, is_before_the_move)| Change {
        tile,
        offset,
        is_before_the_move,
    });
    prop::collection::vec(prop::option::weighted(0.4, change), 80)
}

fn make(change: Change, rig: &mut Rig, world: &mut World) {
    let camera = rig.camera();
    let point =
        [0, 1].map(|axis| (camera[axis] + change.offset[axis]).wrapping_sub(MARGIN) & 0xffff);
    let tile_of = |cell: [u32; 2]| [0, 1].map(|axis| cell[axis] / world.recipe.tile_size[axis]);
    let [column, row] = tile_of(point.map(|pixel| pixel / 8));
    // The oracle takes the sky's look from that cell.
    if world.sky.map(tile_of) == Some([column, row]) {
        return;
    }
    rig.set_point(point);
    rig.call("set_tile", [change.tile, 0, 0]);
    let [width, height] = world.recipe.map_size;
    if column < width && row < height {
        world.map[(row * width + column) as usize] = change.tile;
    }
}

fn assert_shows_every_change(
    mut world: World,
    settings: &Settings,
    speeds: impl Iterator<Item = [i8; 2]>,
    changes: Vec<Option<Change>>,
) {
    let level = world.level();
    let demo = Demo::new(level.clone(), settings).unwrap();
    let playfield = demo.layout().playfield();
    let one_colour = (!demo.scrolls_colour()).then(|| level.main_colour().index());
    let star_colour = world.hole_colour().unwrap_or(settings.star_colour.index());
    let mut rig =
        Rig::new(without_game(Program::new(&level, settings).unwrap()), VideoStandard::Pal);

    for (frame, ([x, y], change)) in speeds.zip(changes).enumerate() {
        let camera = rig.camera();
        rig.run_to("game_frame");
        change
            .iter()
            .filter(|it| it.is_before_the_move)
            .for_each(|&it| make(it, &mut rig, &mut world));
        rig.call("camera_move", [0, x as u8, y as u8]);
        change
            .iter()
            .filter(|it| !it.is_before_the_move)
            .for_each(|&it| make(it, &mut rig, &mut world));
        rig.run_to("frame");
        // In the frame of a change, the beam may have passed the tile already.
        if change.is_some() {
            continue;
        }

        let picture = rig.machine.frame();
        let mut expected = picture.pixels().to_vec();
        let in_level = |x: usize, y: usize| {
            [camera[0] + (x - playfield.x) as u32, camera[1] + (y - playfield.y) as u32]
        };
        for y in playfield.y..playfield.y + playfield.height {
            for x in playfield.x..playfield.x + playfield.width {
                let [level_x, level_y] = in_level(x, y);
                expected[320 * y + x] = world.pixel(level_x, level_y, one_colour);
            }
        }
        for (x, y) in demo.stars().map(|star| star.pixel()) {
            let [level_x, level_y] = in_level(x, y);
            if world.is_space(level_x / 8, level_y / 8) {
                expected[320 * y + x] = star_colour;
            }
        }
        assert_eq!(first_difference(picture.pixels(), &expected), None, "frame {frame}");
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_picture_is_that_of_the_changed_map(
        world in worlds(), settings in light_settings(), stars in 0..=200usize,
        keys in joysticks(80), speed in 1..=8i8, changes in changes(),
    ) {
        let speeds = keys.iter().map(|joystick| joystick.pushes().map(|push| push * speed));
        assert_shows_every_change(world, &Settings { stars, ..settings }, speeds, changes);
    }

    /// Only a slow build is ever half done, or done and waiting, when the game's turn comes.
    #[test]
    fn so_it_is_at_every_stage_of_a_slow_build(
        tile_size in [2..=5u32, 2..=5u32], speed in [-1..=1i8, -1..=1i8], changes in changes(),
    ) {
        let world = Recipe { tile_size, ..Recipe::sized(35, 28) }.world();
        let start = Some(Position { column: 12, row: 12 });
        let settings =
            Settings { preset: Preset::Article, stars: 200, start, ..Settings::default() };
        assert_shows_every_change(world, &settings, std::iter::repeat(speed), changes);
    }
}
