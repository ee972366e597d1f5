//! The calls that take a level position work across a seam.

use proptest::prelude::*;

use super::depth::deep_level;
use super::rig::{Rig, without_game};
use crate::demo::{Demo, Preset, Settings};
use crate::export::{Program, VideoStandard};
use crate::level::{Position, Wrap};
use crate::support::worlds::{Recipe, World};
use crate::support::{first_difference, seeded};
use crate::vic::Frame;

fn rig(world: &World, settings: &Settings) -> Rig {
    let level = deep_level(world, None, Wrap::Both);
    assert_eq!(level.wrap(), Wrap::Both);
    Rig::new(without_game(Program::new(&level, settings).unwrap()), VideoStandard::Pal)
}

fn worlds() -> impl Strategy<Value = World> {
    ([1..=5u32, 1..=5u32], [0..9u32, 0..9u32]).prop_map(|(tile_size, more)| {
        let map_size = [0, 1]
            .map(|axis| [40u32, 25][axis].div_ceil(tile_size[axis]) + more[axis] * more[axis]);
        Recipe { tile_size, map_size, ..Recipe::sized(0, 0) }.world()
    })
}

fn points() -> impl Strategy<Value = [i32; 2]> {
    [-900..1500i32, -900..1500i32]
}

fn inside(world: &World, point: [i32; 2]) -> [u32; 2] {
    [0, 1].map(|axis| point[axis].rem_euclid(8 * world.size()[axis] as i32) as u32)
}

fn map_index(world: &World, point: [i32; 2]) -> usize {
    let [column, row] =
        [0, 1].map(|axis| inside(world, point)[axis] / 8 / world.recipe.tile_size[axis]);
    (row * world.recipe.map_size[0] + column) as usize
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_tile_is_set_and_found_on_any_lap(
        mut world in worlds(), camera in points(), speed in [-8..=8i8, -8..=8i8],
        changes in prop::collection::vec(([-60..380i32, -60..260i32], 0..48u8), 40),
    ) {
        let settings = Settings { ship: false, stars: 0, preset: Preset::Article, ..Settings::default() };
        let mut rig = rig(&world, &settings);
        rig.set_point(camera.map(|it| it as u32));
        rig.call("camera_jump", [0; 3]);
        prop_assert_eq!(rig.camera(), inside(&world, camera));
        for (offset, tile) in changes {
            rig.run_to("game_frame");
            rig.call("camera_move", [0, speed[0] as u8, speed[1] as u8]);
            let point = [0, 1].map(|axis| rig.camera()[axis] as i32 + offset[axis]);
            rig.set_point(point.map(|it| it as u32));
            let found = rig.call("tile_at", [0, 77, 0]);
            prop_assert_eq!((found.a, found.x, found.carry), (world.map[map_index(&world, point)], 77, false));
            rig.set_point(point.map(|it| it as u32));
            rig.call("set_tile", [tile, 0, 0]);
            let at = map_index(&world, point);
            world.map[at] = tile;
        }
        // A whole lap each way shows every copy of the tiles.
        for frame in 0..600 {
            let camera = rig.camera();
            rig.run_to("game_frame");
            rig.call("camera_move", [0, 2, 2]);
            rig.run_to("frame");
            if frame % 30 == 1 {
                let mut demo = Demo::new(deep_level(&world, None, Wrap::Both), &settings).unwrap();
                demo.scroller.place_camera(crate::demo::Camera { x: camera[0], y: camera[1] });
                demo.apply(crate::demo::Command::Ship(false));
                let mut expected = Frame::new();
                demo.draw(&mut expected);
                prop_assert_eq!(first_difference(rig.machine.frame().pixels(), expected.pixels()), None);
            }
        }
    }

    #[test]
    fn a_sprite_shows_on_the_lap_that_is_in_view(world in worlds(), camera in points(), places in prop::collection::vec(points(), 200)) {
        let mut rig = rig(&world, &Settings::default());
        rig.set_point(camera.map(|it| it as u32));
        rig.call("camera_jump", [0; 3]);
        for point in places {
            rig.set_point(point.map(|it| it as u32));
            let answer = rig.call("place_sprite", [0, 3, 0]);
            // A small level has room for the sprite at two edges. The nearer one to the middle counts.
            let seen = [0, 1].map(|axis| {
                let (lap, [size, sprite]) = (8 * world.size()[axis] as i32, [[304, 24], [192, 21]][axis]);
                let first = (size - sprite) / 2 - lap / 2;
                Some((point[axis] - camera[axis] - first).rem_euclid(lap) + first).filter(|it| (1 - sprite..size).contains(it))
            });
            let x = i32::from(rig.bytes("sprite_x_low")[3]) + 256 * i32::from(rig.bytes("sprite_x_high")[3]);
            let placed = (!answer.carry).then_some((x - 31, i32::from(rig.bytes("sprite_y")[3]) - 54));
            prop_assert_eq!(placed, seen[0].zip(seen[1]));
        }
    }
}

#[test]
fn the_camera_follows_a_hero_round_and_round() {
    let world = Recipe::sized(50, 30).world();
    for speed in [3, -3] {
        let mut rig = rig(
            &world,
            &Settings { start: Some(Position { column: 0, row: 0 }), ..Settings::default() },
        );
        let mut hero = [152, 96];
        for _ in 0..300 {
            hero = inside(&world, hero.map(|it| it as i32 + speed));
            rig.run_to("game_frame");
            rig.set_point(hero);
            rig.call("camera_follow", [0; 3]);
            let camera = rig.camera();
            assert_eq!(camera, inside(&world, camera.map(|it| it as i32)));
            let on_screen =
                inside(&world, [0, 1].map(|axis| hero[axis] as i32 - camera[axis] as i32));
            assert!(
                on_screen[0].abs_diff(152) < 16 && on_screen[1].abs_diff(96) < 16,
                "{on_screen:?}"
            );
        }
    }
}
