//! The calls that a game makes most often, and the cycles that they take.

use proptest::prelude::*;

use super::interface::rig;
use super::rig::{Rig, ship_with, without_game};
use crate::demo::{Panel, Preset, Settings};
use crate::export::{Extras, Program, SpriteCount, VideoStandard};
use crate::level::{Level, Position, Wrap};
use crate::support::seeded;
use crate::support::worlds::{Recipe, worlds};

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_probe_finds_the_next_cell(
        world in worlds(), start in [0..9u32, 0..9u32], ways in prop::collection::vec(0..2usize, 30),
    ) {
        let (level, mut cell) = (world.level(), start);
        let mut rig = rig(&level, &Settings::default());
        rig.set_point(cell.map(|it| 8 * it));
        rig.call("material_at", [0; 3]);
        for axis in ways {
            cell[axis] += 1;
            let Some(source) = level.source(Position { column: cell[0], row: cell[1] }) else { break };
            let answer = rig.call(["ss_material_right", "ss_material_below"][axis], [0, 77, 0]);
            prop_assert_eq!((answer.a, answer.x), (source.material.0, 77));
            prop_assert_eq!(Some(rig.bytes("found_tile")[0].into()), source.tile);
            let [across, down] = rig.program.engine.spans.map(|it| it.tile_side);
            let plane = cell[1] % down * across + cell[0] % across;
            prop_assert!(across * down == 1 || plane == u32::from(rig.bytes("found_plane")[0]));
        }
    }

    #[test]
    fn every_overlapping_box_is_found(
        places in prop::collection::vec([220..290u16, 0..70u16], 24), margin in 0..=20u8,
    ) {
        let extras = Extras { sprites: Some(SpriteCount::TwentyFour), ..Extras::default() };
        let program = ship_with(&Level::built_in(), &Settings::default(), &extras);
        let mut rig = Rig::new(without_game(program.unwrap()), VideoStandard::Pal);
        rig.machine.poke_io(0xd01a, 0);
        for (sprite, [x, y]) in places.iter().enumerate() {
            rig.bytes("sprite_x_low")[sprite] = *x as u8;
            rig.bytes("sprite_x_high")[sprite] = (x >> 8) as u8;
            rig.bytes("sprite_y")[sprite] = *y as u8;
        }
        for (sprite, [x, y]) in (0..).zip(&places).filter(|(_, [_, y])| *y != 0) {
            let overlaps = |&other: &u8| {
                let ([other_x, other_y], margin) = (places[usize::from(other)], u16::from(margin));
                let is_near = other_x.abs_diff(*x) + margin < 24 && other_y.abs_diff(*y) + margin < 21;
                other != sprite && other_y != 0 && is_near
            };
            let mut next = |before: u8| {
                let answer = rig.call("ss_find_overlap", [margin, sprite, before.wrapping_sub(1)]);
                (!answer.carry).then_some(answer.y)
            };
            let found: Vec<_> = std::iter::successors(Some(24), |&it| next(it)).skip(1).collect();
            prop_assert_eq!(found, (0..24).rev().filter(overlaps).collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_camera_rests_while_the_point_is_in_the_dead_zone() {
    let start = Some(Position { column: 100, row: 10 });
    let settings = Settings { start, preset: Preset::Fast, ..Settings::default() };
    let mut rig = rig(&Recipe::sized(300, 60).world().level(), &settings);
    rig.bytes("ss_dead_zone")[..2].copy_from_slice(&[40, 20]);
    for (offset, moved) in
        [([40, -20], [0, 0]), ([-40, 20], [0, 0]), ([43, -22], [3, -2]), ([-90, 21], [-8, 1])]
    {
        let [x, y] = rig.camera();
        rig.set_point([
            (x + 152).wrapping_add_signed(offset[0]),
            (y + 96).wrapping_add_signed(offset[1]),
        ]);
        rig.call("camera_follow", [0; 3]);
        assert_eq!(rig.bytes("camera_moved")[..2], moved.map(i8::cast_unsigned));
        rig.run_to("game_frame");
    }
}

#[test]
fn shapes_are_loaded_between_levels_while_the_interrupts_go_on() {
    let settings = Settings { panel: Some(Panel::new(3)), ..Settings::default() };
    let mut rig = rig(&Level::built_in(), &settings);
    let shapes: Vec<u8> = (0..40 * 64).map(|at| (at % 251) as u8).collect();
    let (first, calls) = (rig.program.address("FIRST_SHAPE"), rig.bytes("music_calls")[0]);
    rig.point_at(0x9001, &shapes);
    let answer = rig.call("load_shapes", [first as u8, 40, 0]);
    assert!(!answer.carry && rig.word("pointer") == 0x9001 + 40 * 64);
    assert_eq!(rig.machine.ram()[0xc000 + 64 * usize::from(first)..][..shapes.len()], shapes);
    let frames = (answer.cycles / 19_656) as u8;
    assert!(frames > 2 && rig.bytes("music_calls")[0] - calls >= frames);
}

/// The numbers in the `Cycles:` line of a call's comment.
fn stated_cycles(program: &Program, call: &str) -> Vec<u64> {
    let label = format!("\n{call}\n");
    let text = program.image.parts.iter().find_map(|part| part.text.split_once(&label)).unwrap().0;
    let line = text.rsplit_once("Cycles:").unwrap().1.replace(',', "");
    line.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn no_call_takes_longer_than_its_comment_says() {
    for (side, preset) in [(2, Preset::Article), (4, Preset::Fast), (3, Preset::Colour)] {
        let recipe = Recipe { tile_size: [side; 2], space: 100, ..Recipe::sized(40, 30) };
        let settings = Settings {
            preset,
            stars: 255,
            scroll_colour: preset != Preset::Fast,
            panel: Some(Panel::new(3)),
            ..Settings::default()
        };
        let mut rig = rig(&recipe.world().level(), &settings);
        let stated = |rig: &Rig, call| stated_cycles(&rig.program, call);
        let lookup = stated(&rig, "material_at")[usize::from(side == 3)];
        let [fixed, row, cell, ..] = stated(&rig, "set_tile")[..] else { panic!() };
        let limits = [
            ("camera_follow", stated(&rig, "camera_move")[0] + stated(&rig, "camera_follow")[0]),
            ("place_sprite", stated(&rig, "place_sprite")[0]),
            ("tile_at", lookup + stated(&rig, "tile_at")[0]),
            ("material_at", lookup),
            ("ss_material_right", stated(&rig, "ss_material_right")[1]),
            ("ss_material_below", stated(&rig, "ss_material_below")[1]),
            ("set_tile", lookup + fixed + u64::from(side) * (row + u64::from(side) * cell)),
            ("print_text", stated(&rig, "print_text")[0] + 5 * stated(&rig, "print_text")[1]),
            ("print_digits", stated(&rig, "print_digits")[0]),
            ("print_digit", stated(&rig, "print_digit")[0]),
        ];
        rig.point_at(0x4fe, b"abcde\0");
        rig.machine.poke_io(0xd01a, 0);
        let mut most = limits.map(|_| 0);
        for frame in 0..120 {
            rig.set_point([190 + frame * 7 % 200, 100 + frame * 11 % 150]);
            for ((call, _), most) in limits.iter().zip(&mut most) {
                *most = rig.call(call, [1; 3]).cycles.max(*most);
            }
            rig.run_to("game_frame");
        }
        for ((call, limit), most) in limits.into_iter().zip(most) {
            assert!(most <= limit, "{call} takes {most}, not {limit}");
        }
    }
}

#[test]
fn bullets_take_no_longer_than_the_comments_say() {
    let world = Recipe { tile_size: [2, 2], ..Recipe::sized(40, 30) }.world();
    for wrap in [Wrap::None, Wrap::Both] {
        let level = super::depth::deep_level(&world, None, wrap);
        let settings =
            Settings { start: Some(Position { column: 70, row: 50 }), ..Settings::default() };
        let mut rigs = [4, 0].map(|bullets| {
            let program = ship_with(&level, &settings, &Extras { bullets, ..Extras::default() });
            Rig::new(without_game(program.unwrap()), VideoStandard::Pal)
        });
        let stated = |call| stated_cycles(&rigs[0].program, call);
        let to_place = match (wrap, &stated("place_bullet")[..]) {
            (Wrap::None, [plain, _]) => *plain,
            (_, [_, wrapping]) => {
                wrapping + stated("ss_wrap_point")[0] + 2 * stated("ss_wrap_point")[1]
            }
            _ => panic!(),
        };
        let limits = [to_place, stated("hide_bullet")[0]];
        let [.., each, covered] = stated("set_tile")[..] else { panic!() };
        let corner = rigs[0].camera().map(|pixel| (pixel & !15) + 176);
        for rig in &mut rigs {
            rig.run_to("game_frame");
            rig.machine.poke_io(0xd01a, 0);
        }
        for bullet in 0..4 {
            rigs[0].set_point([corner[0] + 8 * (bullet % 2), corner[1] + 8 * (bullet / 2)]);
            assert!(rigs[0].call("hide_bullet", [0, bullet as u8, 0]).cycles <= limits[1]);
            let answer = rigs[0].call("place_bullet", [0, bullet as u8, 0]);
            assert!(!answer.carry && answer.cycles <= limits[0], "{}", answer.cycles);
        }
        let [with, without] = rigs.each_mut().map(|rig| {
            rig.run_to("frame");
            rig.run_to("game_frame");
            rig.set_point(corner);
            rig.call("set_tile", [1, 0, 0]).cycles
        });
        assert!(
            (4 * covered / 2..=4 * (each + covered)).contains(&(with - without)),
            "{with} {without}"
        );
    }
}
