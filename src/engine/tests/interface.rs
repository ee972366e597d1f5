//! The calls that a game makes, on our own C64.

use proptest::prelude::*;

use super::rig::{REVISIONS, Rig, light_settings, videos, with_game, with_music, without_game};
use super::{ONE_OF_EACH_SPLIT, layout};
use crate::c64::Machine;
use crate::demo::{Camera, Demo, Panel, Preset, Settings};
use crate::export::{Program, VideoStandard};
use crate::level::{Level, Position};
use crate::scroller::Geometry;
use crate::support::window::in_layout;
use crate::support::worlds::{Recipe, joysticks, worlds};
use crate::support::{case, first_difference, seeded};
use crate::vic::Frame;

pub(super) fn rig(level: &Level, settings: &Settings) -> Rig {
    let mut rig =
        Rig::new(without_game(Program::new(level, settings).unwrap()), VideoStandard::Pal);
    rig.run_to("game_frame");
    rig
}

/// From `game_frame` to the same place two frames on, when all that it did has been shown.
fn settle(rig: &mut Rig) {
    (0..3).for_each(|_| rig.run_to("game_frame"));
}

pub(super) fn assert_shows(rig: &mut Rig, level: &Level, settings: &Settings, [x, y]: [u32; 2]) {
    let mut demo = Demo::new(level.clone(), &Settings { ship: false, ..settings.clone() }).unwrap();
    demo.scroller.place_camera(Camera { x, y });
    let (mut chip, mut expected) = (demo.chip().clone(), Frame::new());
    demo.scroller.rebuild(&mut chip);
    chip.draw(&mut expected);
    settle(rig);
    assert_eq!(rig.camera(), [demo.camera().x, demo.camera().y]);
    assert_eq!(first_difference(rig.machine.frame().pixels(), expected.pixels()), None);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_camera_jumps_to_a_place_and_flies_on_from_there(
        world in worlds(), settings in light_settings(),
        places in prop::collection::vec([0..500u32, 0..400u32], 3),
    ) {
        let level = world.level();
        let mut rig = rig(&level, &settings);
        for place in places {
            // A build is under way, or done.
            rig.call("camera_move", [0, 127, 127]);
            rig.run_to("game_frame");
            rig.call("camera_move", [0, 127, 127]);
            rig.set_point(place);
            rig.call("camera_jump", [0; 3]);
            assert_shows(&mut rig, &level, &settings, place);
            for _ in 0..12 {
                rig.call("camera_move", [0, 0x80, 1]);
                rig.run_to("game_frame");
            }
            let camera = rig.camera();
            assert_shows(&mut rig, &level, &settings, camera);
        }
    }

    #[test]
    fn lookups_give_the_files_tile_and_leave_x_alone(
        world in worlds(), points in prop::collection::vec([0..800u32, 0..700u32], 40),
    ) {
        let level = world.level();
        let mut rig = rig(&level, &Settings::default());
        for [x, y] in points {
            rig.set_point([x, y]);
            let source = level.source(Position { column: x / 8, row: y / 8 });
            let answer = rig.call("tile_at", [9, 77, 9]);
            prop_assert_eq!((answer.carry, answer.x), (source.is_none(), 77));
            prop_assert_eq!(u32::from(answer.a), source.map_or(0, |it| it.tile.unwrap()));
        }
    }

    #[test]
    fn a_sprite_is_placed_on_its_level_position_if_any_of_it_shows(
        settings in light_settings(), points in prop::collection::vec([0..700u32, 0..500u32], 200),
    ) {
        let settings = Settings { start: Some(Position { column: 20, row: 12 }), ..settings };
        let mut rig = rig(&Level::built_in(), &settings);
        let (playfield, camera) = (settings.layout().unwrap().playfield(), rig.camera());
        for (sprite, point) in (0..8).cycle().zip(points) {
            let [x, y] = [0, 1].map(|axis| point[axis] as i32 - camera[axis] as i32);
            let shows = (-23..playfield.width as i32).contains(&x)
                && (-20..playfield.height as i32).contains(&y);
            rig.set_point(point);
            let answer = rig.call("place_sprite", [0, sprite, 0]);
            let [low, high, top] = ["sprite_x_low", "sprite_x_high", "sprite_y"]
                .map(|it| i32::from(rig.bytes(it)[usize::from(sprite)]));
            prop_assert_eq!((answer.carry, answer.x, top != 0), (!shows, sprite, shows));
            if shows {
                prop_assert_eq!(
                    [256 * high + low, top],
                    [x + 24 + playfield.x as i32, y + 50 + playfield.y as i32]
                );
            }
        }
    }
}

#[test]
fn materials_survive_where_two_cells_look_alike() {
    let level = case("materials.ctm");
    for &preset in Preset::ALL {
        let mut rig = rig(&level, &Settings { preset, ..Settings::default() });
        for position in level.region().positions() {
            rig.set_point([8 * position.column + 7, 8 * position.row + 3]);
            let source = level.source(position).unwrap();
            assert_eq!(rig.call("material_at", [0; 3]).a, source.material.0, "{position}");
            assert_eq!(Some(rig.call("tile_at", [0; 3]).a.into()), source.tile, "{position}");
        }
    }
}

#[test]
fn lookups_reach_past_the_256th_row_of_the_map() {
    let level = Recipe::sized(40, 800).world().level();
    let mut rig = rig(&level, &Settings::default());
    for row in [255, 256, 511, 512, 799] {
        rig.set_point([8 * 39, 8 * row]);
        assert_eq!(
            Some(rig.call("tile_at", [0; 3]).a.into()),
            level.source(Position { column: 39, row }).unwrap().tile
        );
    }
}

/// A hero who runs and jumps, so that the axes cross cells out of step, and the camera is held.
#[test]
fn a_followed_hero_does_not_drift() {
    for &preset in Preset::ALL {
        let settings = Settings {
            preset,
            start: Some(Position { column: 0, row: 10 }),
            ..Settings::default()
        };
        let mut rig = rig(&Recipe::sized(300, 60).world().level(), &settings);
        let (pace, mut lags) = (u32::from(preset.top_speed()) * 3 / 4, Vec::new());
        for frame in 0..300u32 {
            let hero = [152 + pace * frame, 176 + (frame % 40).min(40 - frame % 40) * pace];
            rig.set_point(hero);
            rig.call("camera_follow", [0; 3]);
            let camera = rig.camera();
            lags.push(hero[0].abs_diff(camera[0] + 152).max(hero[1].abs_diff(camera[1] + 96)));
            rig.run_to("game_frame");
        }
        assert!(
            lags.iter().all(|&lag| lag <= 8) && lags[260..].contains(&0),
            "{preset:?}: {lags:?}"
        );
        assert_eq!(lags.iter().any(|&lag| lag > 0), preset != Preset::Fast, "{preset:?} holds");
    }
}

#[test]
fn a_far_point_is_followed_at_top_speed_and_only_the_first_move_counts() {
    let settings = Settings {
        start: Some(Position { column: 100, row: 10 }),
        preset: Preset::Fast,
        ..Settings::default()
    };
    let mut rig = rig(&Recipe::sized(300, 60).world().level(), &settings);
    for (point, moved) in
        [([2300, 0], [8, -8]), ([0, 470], [-8, 8]), ([952 + 130, 176 - 130], [8, -8])]
    {
        let before = rig.camera();
        rig.set_point(point);
        rig.call("camera_follow", [0; 3]);
        rig.call("camera_move", [0, 1, 1]);
        assert_eq!(rig.bytes("camera_moved")[..2], moved.map(i8::cast_unsigned));
        assert_eq!(
            rig.camera(),
            [0, 1].map(|axis| before[axis].wrapping_add_signed(moved[axis].into()))
        );
        rig.run_to("game_frame");
    }
}

#[test]
fn four_chars_change_between_two_frames_and_a_fifth_is_refused() {
    let mut rig = rig(&Level::built_in(), &Settings::default());
    let glyph =
        |rig: &mut Rig, code: u8| rig.bytes("CHARSET")[8 * usize::from(code)..][..8].to_vec();
    let codes = [1, 200, 77, 200, 3];
    let before = codes.map(|code| glyph(&mut rig, code));
    for (call, code) in (0..).zip(codes) {
        rig.point_at(0x400 + 8 * u16::from(call), &[0xa0 + call; 8]);
        assert_eq!(rig.call("redraw_char", [code, 0, 0]).carry, call == 4);
    }
    rig.run_to("frame");
    assert_eq!(codes.map(|code| glyph(&mut rig, code)), before);
    rig.run_to("game_frame");
    assert_eq!([1, 200, 77].map(|code| glyph(&mut rig, code)), [[0xa0; 8], [0xa3; 8], [0xa2; 8]]);
    assert_eq!(glyph(&mut rig, 3), before[4]);
}

#[test]
fn in_ecm_a_code_on_any_background_redraws_its_shape() {
    let [ecm, ..] = super::ecm_and_hires_and_multicolour();
    let mut rig = rig(&ecm.level(), &Settings::default());
    rig.point_at(0x400, &[0x5a; 8]);
    rig.call("redraw_char", [0xc3, 0, 0]);
    rig.run_to("game_frame");
    assert_eq!(rig.bytes("CHARSET")[8 * 3..][..8], [0x5a; 8]);
}

#[test]
fn a_game_starts_with_a_clear_zero_page_and_knows_its_frame_rate() {
    let program = without_game(Program::new(&Level::built_in(), &Settings::default()).unwrap());
    for (revision, is_ntsc) in REVISIONS.into_iter().zip([0, 1, 1, 0]) {
        // Wherever the beam is at the SYS.
        for delay in (0..20_000).step_by(499).chain(8_000..8_400).chain(10_150..10_350) {
            let mut machine = Machine::new(&program.prg(), revision).unwrap();
            machine.ram_mut()[2..0x100].fill(0xff);
            machine.registers_mut().irq_disabled = true;
            machine.stop_drawing();
            (0..delay / 2).for_each(|_| machine.spend_two_cycles());
            machine.run_to(program.address("load_level"), 100_000).unwrap();
            assert_eq!(machine.ram()[usize::from(program.address("is_ntsc"))], is_ntsc, "{delay}");
            assert_eq!(
                machine.ram()[program.address("FIRST_FREE_ZERO_PAGE").into()..0x100],
                [0; 80]
            );
        }
    }
}

/// `level.bin` is the kept example of format 1. It was made of this level with `--panel 3 --data-only`.
#[test]
fn level_data_of_format_1_loads() {
    let text = include_str!("../../../tests/levels/format-1/text-art.toml");
    let level = Level::from_toml(text, |_| unreachable!()).unwrap();
    let settings = Settings { panel: Some(Panel::new(3)), ..Settings::default() };
    let mut rig = rig(&level, &settings);
    rig.bytes("level_charset")[..2048].fill(0xff);
    rig.point_at(0x9000, include_bytes!("../../../tests/data/level-data-1/level.bin"));
    assert!(!rig.call("load_level", [0; 3]).carry);
    assert_shows(&mut rig, &level, &settings, [0, 0]);
}

/// `level.bin` is the kept example of format 2. It was made with `--station --star-layers 3 --bullets 2 --data-only`.
#[test]
fn level_data_of_format_2_loads() {
    let (level, settings) =
        (Level::station(), Settings { star_layers: 3, ship: false, ..Settings::default() });
    let extras = crate::export::Extras { bullets: 2, ..Default::default() };
    let mut rig =
        Rig::new(super::rig::ship_with(&level, &settings, &extras).unwrap(), VideoStandard::Pal);
    rig.bytes("level_charset")[..2048].fill(0xff);
    rig.point_at(0x9000, include_bytes!("../../../tests/data/level-data-2/level.bin"));
    rig.run_to("game_frame");
    assert!(!rig.call("load_level", [0; 3]).carry);
    (0..2).for_each(|_| rig.run_to("frame"));
    rig.assert_flies_like(
        &mut Demo::new(level, &settings).unwrap(),
        &[crate::demo::Joystick::LEFT; 40],
    );
}

#[test]
fn text_and_digits_are_printed_on_the_panel_and_nowhere_else() {
    for layout in ONE_OF_EACH_SPLIT.map(layout) {
        let mut rig = rig(&Level::built_in(), &in_layout(Settings::default(), layout));
        let rows = Geometry::of(layout).split().unwrap().rows;
        let (last, at) = (rows.len() as u8 - 1, 40 * (rows.end - 1));
        let mut expected = rig.bytes("PANEL_SCREEN")[..1024].to_vec();
        rig.point_at(0x400, &[8, 9, 32, 0]);
        let after = rig.call("print_text", [0, 32, last]);
        let after = rig.call("print_digits", [0x59, after.x, after.y]);
        let after = rig.call("print_digit", [0x17, after.x, after.y]);
        rig.call("print_text", [0, after.x, after.y]);
        rig.call("print_text", [0, 0, last + 1]);
        expected[at + 32..at + 40].copy_from_slice(&[8, 9, 32, b'5', b'9', b'7', 8, 9]);
        assert_eq!(rig.bytes("PANEL_SCREEN")[..1024], expected);
        let panel = rig.program.engine.model.scroller.panel.clone().unwrap();
        assert_eq!(rig.bytes("PANEL_CHARSET")[..512], *panel.charset[..64].as_flattened());
    }
}

#[test]
fn another_level_is_loaded_from_anywhere_unless_it_does_not_fit_the_engine() {
    let first = Recipe { tile_size: [2, 2], ..Recipe::sized(30, 20) }.world().level();
    let mut others: Vec<_> = super::ecm_and_hires_and_multicolour().to_vec();
    others.extend(
        crate::support::worlds::kinds_of_sky(1, 1)
            .map(|world| Recipe { map_size: [25, 9], ..world.recipe }.world()),
    );
    let settings = Settings {
        panel: Some(Panel::new(3)),
        start: Some(Position { column: 5, row: 3 }),
        scroll_colour: true,
        ..Settings::default()
    };
    let mut rig = rig(&first, &settings);
    for (world, address) in others.iter().zip((0x9001..).step_by(77)) {
        let level = Recipe { tile_size: [2, 2], ..world.recipe }.world().level();
        rig.point_at(address, &Program::new(&level, &settings).unwrap().level_data());
        assert!(!rig.call("load_level", [0; 3]).carry);
        assert_shows(&mut rig, &level, &settings, [40, 24]);
        for _ in 0..20 {
            rig.call("camera_move", [0, 3, 2]);
            rig.run_to("game_frame");
        }
        let camera = rig.camera();
        assert_shows(&mut rig, &level, &settings, camera);
    }
    let level = rig.program.address("level");
    rig.set_word("pointer", level);
    assert!(!rig.call("load_level", [0; 3]).carry);

    let misfits = [
        Program::new(&Recipe::sized(50, 30).world().level(), &settings),
        Program::new(&first, &Settings::default()),
        Program::new(
            &first,
            &Settings { scroll_colour: false, fixed_colour: true, ..settings.clone() },
        ),
    ];
    for misfit in misfits {
        rig.point_at(0x9000, &misfit.unwrap().level_data());
        assert!(rig.call("load_level", [0; 3]).carry);
    }
    assert_shows(&mut rig, &first, &settings, [40, 24]);
}

/// Code that takes so many cycles. Each turn of its loop takes 50, and the last 49.
pub(super) fn spend(cycles: u32) -> String {
    let turns = cycles.saturating_sub(4) / 50;
    let turn = format!(" ldx #{turns}\n@turn\n !fill 21, $ea\n bit $ea\n dex\n bne @turn\n");
    let rest = if turns == 0 { cycles } else { cycles - 50 * turns - 1 };
    let odd = if rest % 2 == 1 && rest > 2 { " bit $ea\n" } else { "" };
    let nops = if odd.is_empty() { rest / 2 } else { (rest - 3) / 2 };
    format!("{}{odd} !fill {nops}, $ea\n", if turns == 0 { "" } else { &turn })
}

/// The ship, and a game that spends these many cycles besides, in `game_frame` and in `game_music`.
pub(super) fn busy_game(program: Program, frame_cycles: u32, music_cycles: u32) -> Program {
    let ship = program.game[1..].iter().map(|part| &*part.text).collect::<String>();
    let (frame, music) = (spend(frame_cycles), spend(music_cycles));
    let main = format!(
        "game_start\n jmp ship_start\n{ship}\n !align 255, 0, 0\n\
         game_frame\n{frame} jmp ship_frame\ngame_music\n{music} rts"
    );
    with_game(program, &main)
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_game_that_spends_all_that_is_left_loses_no_frame_and_no_pixel(
        world in worlds(), settings in light_settings(), video in videos(), keys in joysticks(300),
        music in prop::sample::select(&[0, 900, Program::MAX_MUSIC_CYCLES][..]),
    ) {
        let level = world.level();
        let program = with_music(Program::new(&level, &settings).unwrap(), music);
        let budget = program.measure(video);
        prop_assume!(budget.fits(0));
        let left = (budget.report.available_cycles - budget.report.worst_frame_cycles).min(12_000);
        let mut rig = Rig::new(busy_game(program, left, music), video);
        rig.assert_flies_like(&mut Demo::new(level, &settings).unwrap(), &keys);
    }

    #[test]
    fn the_music_is_called_once_a_frame_and_always_on_the_same_line(
        settings in light_settings(), revision in prop::sample::select(&REVISIONS[..]), keys in joysticks(150),
    ) {
        let mut rig = Rig::new(Program::new(&Level::built_in(), &settings).unwrap(), revision);
        for joystick in keys {
            rig.machine.set_joystick(joystick.bits());
            let start = rig.machine.now().elapsed;
            rig.run_to("game_music");
            prop_assert_eq!(rig.machine.line(), rig.program.address("MUSIC_LINE"));
            rig.run_to("frame");
            prop_assert!(rig.machine.now().elapsed - start < revision.cycles_per_frame() + 100);
        }
    }
}
