//! Star layers, backdrops and seams: the engine against the model, in every pixel of every frame.

use proptest::prelude::*;
use proptest::sample::select;

use super::rig::{Rig, light_settings, ship_on};
use super::twins::tour;
use crate::demo::{BackdropSpeed, Demo, Joystick, Panel, Preset, Settings};
use crate::export::{Extras, Program, VideoStandard};
use crate::level::{Backdrop, Level, Position, Region, Selection, Wrap};
use crate::support::seeded;
use crate::support::worlds::{Mode, Recipe, World, joysticks, kinds_of_sky, worlds};

const BLOCKS: [[u32; 2]; 8] = [[1, 1], [2, 1], [1, 2], [2, 2], [4, 1], [1, 4], [4, 2], [2, 4]];

/// The world with the first block of this size that can be a backdrop. It wraps if it is large enough.
pub(super) fn deep_level(world: &World, block: Option<[u32; 2]>, wrap: Wrap) -> Level {
    let level = world.level();
    let with = |selection: Selection| level.project().level(&selection).ok();
    let level =
        with(Selection { wrap: Some(wrap), ..Selection::default() }).unwrap_or(level.clone());
    let with_block = |corner| {
        let [width, height] = block?;
        let backdrop = Some(Backdrop::Block(Region { corner, width, height }));
        with(Selection { backdrop, ..level.selection().clone() })
    };
    let found = level.whole().positions().find_map(with_block);
    found.unwrap_or(level)
}

/// Most are large enough to wrap, and some are just large enough.
pub(super) fn deep_worlds() -> impl Strategy<Value = (World, Option<[u32; 2]>, Wrap)> {
    let world = (worlds(), [0..3u32, 0..3u32], prop::bool::weighted(0.85)).prop_map(
        |(world, more, grows)| {
            let least = [0, 1]
                .map(|axis| [40u32, 25][axis].div_ceil(world.recipe.tile_size[axis]) + more[axis]);
            if grows { Recipe { map_size: least, ..world.recipe }.world() } else { world }
        },
    );
    (world, prop::option::weighted(0.6, select(&BLOCKS[..])), select(Wrap::ALL))
}

pub(super) fn deep_settings() -> impl Strategy<Value = Settings> {
    (light_settings(), 1..=3u8, select(BackdropSpeed::ALL)).prop_map(
        |(settings, star_layers, backdrop_speed)| Settings {
            stars: settings.stars % 22,
            star_layers,
            backdrop_speed,
            ..settings
        },
    )
}

/// All three features, on a level with a lap of hardly more than a screen.
pub(super) fn with_everything(world: &World, preset: Preset) -> (Level, Settings) {
    let level = deep_level(world, Some([2, 2]), Wrap::Both);
    assert!(level.backdrop().is_some() && level.wrap() == Wrap::Both);
    let start = Some(Position { column: 36, row: 24 });
    (
        level,
        Settings {
            preset,
            star_layers: 3,
            start,
            panel: Some(Panel::new(4)),
            ..Settings::default()
        },
    )
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_engine_shows_the_models_depth(
        (world, block, wrap) in deep_worlds(), settings in deep_settings(), keys in joysticks(160),
    ) {
        let level = deep_level(&world, block, wrap);
        let mut rig = Rig::new(Program::new(&level, &settings).unwrap(), VideoStandard::Pal);
        rig.assert_flies_like(&mut Demo::new(level, &settings).unwrap(), &keys);
    }
}

#[test]
fn everything_works_together_on_every_kind_of_sky_on_ntsc() {
    for (world, &preset) in kinds_of_sky(41, 26).iter().zip(Preset::ALL.iter().cycle()) {
        let (level, settings) = with_everything(world, preset);
        let mut rig = Rig::new(Program::new(&level, &settings).unwrap(), VideoStandard::Ntsc);
        rig.assert_flies_like(&mut Demo::new(level, &settings).unwrap(), &tour());
    }
}

#[test]
fn nothing_jumps_in_several_laps_each_way() {
    let (level, mut settings) = with_everything(&Recipe::sized(43, 27).world(), Preset::Fast);
    settings.multidirectional = true;
    let keys = [[Joystick::RIGHT | Joystick::DOWN; 130], [Joystick::LEFT | Joystick::UP; 130]];
    let mut rig = Rig::new(Program::new(&level, &settings).unwrap(), VideoStandard::Pal);
    rig.assert_flies_like(
        &mut Demo::new(level, &settings).unwrap(),
        &[keys[0], keys[1], keys[1]].concat(),
    );
}

#[test]
fn each_level_of_a_game_has_its_own_backdrop_and_seams() {
    let world = |seed| Recipe { seed, ..Recipe::sized(44, 28) }.world();
    let kinds = [(Some([2, 1]), Wrap::X), (None, Wrap::None), (Some([1, 2]), Wrap::Y)];
    let levels = Vec::from_iter(
        (0..).zip(kinds).map(|(seed, (block, wrap))| deep_level(&world(seed), block, wrap)),
    );
    let settings =
        Settings { star_layers: 3, ship: false, multidirectional: true, ..Settings::default() };
    let mut rig =
        Rig::new(ship_on(&levels, &settings, &Extras::default()).unwrap(), VideoStandard::Pal);
    for number in [1, 2, 0] {
        rig.run_to("game_frame");
        rig.call("start_level", [number, 0, 0]);
        (0..2).for_each(|_| rig.run_to("frame"));
        let keys = [vec![Joystick::LEFT | Joystick::UP; 30], vec![Joystick::empty(); 70]].concat();
        rig.assert_flies_like(
            &mut Demo::new(levels[usize::from(number)].clone(), &settings).unwrap(),
            &keys,
        );
    }
}

#[test]
fn a_level_for_other_features_is_refused_and_one_for_the_same_is_loaded() {
    let data = |star_layers, seed| {
        let level = Recipe { seed, ..Recipe::sized(44, 28) }.world().level();
        Program::new(&level, &Settings { star_layers, ..Settings::default() }).unwrap()
    };
    let mut rig = Rig::new(data(3, 0), VideoStandard::Pal);
    for (star_layers, is_refused) in [(1, true), (2, true), (3, false)] {
        rig.point_at(0xa000, &data(star_layers, 1).level_data());
        assert_eq!(rig.call("load_level", [0; 3]).carry, is_refused);
    }
}

#[test]
fn each_feature_leaves_the_cycles_that_the_docs_promise() {
    let world = Recipe { tile_size: [4, 4], ..Recipe::sized(40, 16) }.world();
    let left = |level: &Level, star_layers, bullets, plain_bullets| {
        let settings = Settings { star_layers, panel: Some(Panel::new(3)), ..Settings::default() };
        let extras = Extras { bullets, plain_bullets, ..Extras::default() };
        let program = ship_on(std::slice::from_ref(level), &settings, &extras).unwrap();
        [VideoStandard::Pal, VideoStandard::Ntsc].map(|video| {
            let budget = program.measure(video);
            assert!(budget.fits(0), "{:?}", budget.report.torn_rows);
            budget.report.left_cycles()
        })
    };
    let assert_at_least = |left: [i64; 2], least: [i64; 2]| {
        assert!(left[0] >= least[0] && left[1] >= least[1], "{left:?} {least:?}")
    };
    let level = Level::built_in();
    let wrapping = level
        .project()
        .level(&Selection { wrap: Some(Wrap::Both), ..Selection::default() })
        .unwrap();
    assert_at_least(left(&level, 3, 0, false), [4700, 2100]);
    assert_at_least(left(&wrapping, 1, 0, false), [7050, 4480]);
    let without = left(&world.level(), 1, 0, false);
    assert_at_least(
        left(&deep_level(&world, Some([2, 2]), Wrap::None), 1, 0, false),
        without.map(|it| it - 450),
    );
    assert_at_least(left(&level, 1, 8, true), [5800, 3230]);
    assert_at_least(left(&level, 1, 8, false), [4150, 1580]);
}

#[test]
fn a_slow_build_evens_out_its_frames_beside_layers_and_a_backdrop() {
    let settings = Settings { preset: Preset::Article, star_layers: 3, ..Settings::default() };
    let program = Program::new(&Level::station(), &settings).unwrap();
    for (video, least) in [(VideoStandard::Pal, 7800), (VideoStandard::Ntsc, 5250)] {
        assert!(program.measure(video).fits(least));
    }
    let mut rig = Rig::new(program, VideoStandard::Ntsc);
    rig.assert_flies_like(&mut Demo::new(Level::station(), &settings).unwrap(), &tour());
}

#[test]
fn step_2_waits_for_the_flip_beside_stars_that_write_their_colours() {
    let level =
        Recipe { mode: Mode::Multicolour, space: 50, ..Recipe::sized(60, 40) }.world().level();
    let settings = Settings { fixed_colour: true, star_layers: 3, ..Settings::default() };
    let program = Program::new(&level, &settings).unwrap();
    assert!(program.engine.timetable.late_rows > 6);
    let mut rig = Rig::new(program, VideoStandard::Ntsc);
    rig.assert_flies_like(&mut Demo::new(level, &settings).unwrap(), &tour());
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_budget_is_still_an_upper_bound(
        (world, block, wrap) in deep_worlds(), settings in deep_settings(), keys in joysticks(400),
    ) {
        let program = Program::new(&deep_level(&world, block, wrap), &settings).unwrap();
        super::budget::assert_is_bound(&program, VideoStandard::Pal, keys);
    }
}
