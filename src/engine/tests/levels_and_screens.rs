//! `start_level` and `show_screen`.

use super::interface::assert_shows;
use super::rig::{Rig, named, ship_on, ship_with, with_game, without_game};
use super::{ONE_OF_EACH_SPLIT, layout};
use crate::c64::Machine;
use crate::demo::{Axes, Joystick, Layout, Panel, Preset, Settings};
use crate::export::{ExportNotice, Extras, Program, SpriteCount, VideoStandard};
use crate::run::{ExtraLoad, Profiler};
use crate::sprite_art::SpriteArt;
use crate::support::files::{SidFile, SpdFile};
use crate::support::first_difference;
use crate::support::window::in_layout;
use crate::support::worlds::{Colouring, Recipe, World};
use crate::tune::Tune;

fn start(program: Program, video: VideoStandard) -> Rig {
    let mut rig = Rig::new(without_game(program), video);
    rig.run_to("game_frame");
    rig
}

/// The top left of a world, as a screen shows it.
fn picture(world: &World) -> Vec<u8> {
    (0..200).flat_map(|y| (0..320).map(move |x| world.pixel(x, y, None))).collect()
}

#[test]
fn each_level_starts_fresh_while_the_tune_plays() {
    let recipe = |seed, colouring, map_size| Recipe {
        tile_size: [2, 2],
        seed,
        colouring,
        map_size,
        ..Recipe::sized(0, 0)
    };
    let levels = [
        recipe(1, Colouring::Level, [20, 11]),
        recipe(2, Colouring::Char, [60, 20]),
        recipe(3, Colouring::Tile, [20, 30]),
    ]
    .map(|it| it.world().level());
    let sheet = SpdFile::new(60);
    let sprite_art = SpriteArt::read(&sheet.bytes()).ok();
    let settings = Settings { panel: Some(Panel::new(3)), sprite_art, ..Settings::default() };
    let tune = Tune::read(&SidFile::counting(0xa000, 0x7c, None).bytes()).ok();
    let extras = Extras { tune, ..Extras::default() };
    let program = ship_on(&levels, &settings, &extras).unwrap();
    assert!(program.measure(VideoStandard::Pal).step_cycles(crate::demo::Step::Flip) > 7000);

    let mut rig = start(program, VideoStandard::Pal);
    let first = 0xc000 + 64 * usize::from(rig.program.address("FIRST_ART_SHAPE"));
    assert!(rig.machine.ram()[first..][..64 * 60] == sheet.sprites.concat());
    assert_shows(&mut rig, &levels[0], &settings, [0, 0]);
    for number in [2, 1, 1, 0] {
        rig.set_point([50, 50]);
        rig.call("set_tile", [1, 0, 0]);
        let (calls, time) = (rig.word("other_zero_page"), rig.machine.now().elapsed);
        assert!(!rig.call("start_level", [number, 0, 0]).carry);
        let frames = ((rig.machine.now().elapsed - time) / 19_656) as u16;
        assert!(frames < 100 && rig.word("other_zero_page") - calls >= frames, "{frames}");
        let camera = rig.camera();
        assert_shows(&mut rig, &levels[usize::from(number)], &settings, camera);
    }
    assert!(rig.call("start_level", [3, 0, 0]).carry);
}

#[test]
fn levels_that_cannot_share_an_engine_or_the_memory_are_refused() {
    let refusal = |levels: Vec<Recipe>| {
        let recipes = [Recipe::sized(40, 25)].into_iter().chain(levels);
        let levels: Vec<_> = recipes.map(|it| it.world().level()).collect();
        ship_on(&levels, &Settings::default(), &Extras::default()).unwrap_err().to_string()
    };
    let message =
        refusal(vec![Recipe::sized(40, 25), Recipe { tile_size: [2, 3], ..Recipe::sized(40, 25) }]);
    assert!(
        message.starts_with("level 2") && message.contains("2x3") && message.contains("1x1"),
        "{message}"
    );
    let message = refusal(vec![Recipe::sized(2000, 30)]);
    assert!(message.starts_with("level 1") && message.contains("60000 bytes"), "{message}");
    let message = refusal(vec![Recipe { space: 0, ..Recipe::sized(1150, 30) }]);
    assert!(
        message.contains("bytes too large.") && message.contains("largest file is level 1,"),
        "{message}"
    );
    let message = refusal(vec![Recipe { space: 0, ..Recipe::sized(500, 30) }; 40]);
    assert!(message.contains("even without its last 3"), "{message}");
}

#[test]
fn a_screen_shows_whole_in_every_layout_and_a_level_comes_back() {
    let worlds = super::ecm_and_hires_and_multicolour();
    let plain = [Layout::default(), Layout::new(Axes::X, None).unwrap()];
    for (turn, layout) in plain.into_iter().chain(ONE_OF_EACH_SPLIT.map(layout)).enumerate() {
        let settings =
            in_layout(Settings { preset: Preset::ALL[turn % 3], ..Settings::default() }, layout);
        let (level, world) = (Recipe::sized(60, 40).world().level(), &worlds[turn % 3]);
        let sprites = (turn % 2 == 0).then_some(SpriteCount::Sixteen);
        let screens = named([level.clone(), world.level()]);
        let extras = Extras { screens, sprites, ..Extras::default() };
        let program = ship_with(&level, &settings, &extras).unwrap();
        let mut rig = start(program, [VideoStandard::Pal, VideoStandard::Ntsc][turn / 2 % 2]);
        assert!(rig.call("show_screen", [2, 0, 0]).carry);
        rig.call("camera_move", [0, 8, 8]);
        assert!(!rig.call("show_screen", [1, 0, 0]).carry);
        for frame in 0..8 {
            rig.run_to("game_frame");
            rig.set_point([20, 20]);
            rig.call("set_tile", [1, 0, 0]);
            rig.call("camera_move", [0, 8, 8]);
            let difference = first_difference(rig.machine.frame().pixels(), &picture(world));
            assert!(
                frame == 0 || difference.is_none(),
                "{layout:?}, frame {frame}: {difference:?}"
            );
        }
        rig.call("start_level", [0; 3]);
        let camera = rig.camera();
        assert_shows(&mut rig, &level, &settings, camera);
    }
}

/// A title with a word and two solid sprites, of which one is where the panel would be.
pub(super) fn title(layout: Layout, sprites: SpriteCount) -> Program {
    let blank = World {
        map: vec![0; 1000],
        charset: vec![[0; 8]],
        tiles: vec![0],
        colours: vec![0],
        ..Recipe { backgrounds: [6, 0, 0, 0], ..Recipe::sized(40, 25) }.world()
    };
    let extras =
        Extras { screens: named([blank.level()]), sprites: Some(sprites), ..Extras::default() };
    let settings = in_layout(Settings::default(), layout);
    let program = ship_with(&Recipe::sized(40, 25).world().level(), &settings, &extras);
    let main = "
game_start
        lda #0
        jsr show_screen
        +set_word pointer, solid
        lda #FIRST_SHAPE
        sta sprite_shape
        sta sprite_shape + 1
        ldx #1
        jsr load_shapes
        +set_word sprite_x_low, 100 + 256 * 100
        +set_word sprite_y, 50 + 256 * 229
        +set_word sprite_colour, 7 + 256 * 7
game_music
        rts
game_frame
        +set_word pointer, word
        ldx #38
        ldy #24
        jmp print_text
word    !byte 8, 9, 9, 0
solid   !fill 64, $ff";
    with_game(program.unwrap(), main)
}

#[test]
fn sprites_and_printing_reach_all_of_a_screen() {
    for layout in [Layout::default(), layout(ONE_OF_EACH_SPLIT[2]), layout(ONE_OF_EACH_SPLIT[4])] {
        for sprites in [SpriteCount::Eight, SpriteCount::TwentyFour] {
            let mut rig = Rig::new(title(layout, sprites), VideoStandard::Ntsc);
            rig.fly(Joystick::empty());
            rig.run_to("game_frame");
            let frame = rig.machine.frame();
            let places =
                |colour| frame.pixels().iter().enumerate().filter(move |it| *it.1 == colour);
            assert_eq!(places(7).count(), 2 * 24 * 21, "{layout:?}, {sprites:?}");
            assert!(
                places(1).count() > 20
                    && places(1).all(|(at, _)| at / 320 >= 192 && at % 320 >= 304)
            );
        }
    }
}

#[test]
fn a_level_too_big_for_two_copies_still_has_screens() {
    let level = Recipe { space: 0, ..Recipe::sized(1050, 30) }.world().level();
    let extras =
        Extras { screens: named([Recipe::sized(4, 4).world().level()]), ..Extras::default() };
    let program = ship_with(&level, &Settings::default(), &extras).unwrap();
    assert!(program.notices().contains(&ExportNotice::NoFreshCopy));
    let mut rig = start(program, VideoStandard::Pal);
    rig.call("show_screen", [0; 3]);
    rig.call("start_level", [0; 3]);
    let camera = rig.camera();
    assert_shows(&mut rig, &level, &Settings::default(), camera);
}

/// The profiler skips through the engine's waits. A machine that runs every instruction must agree.
#[test]
fn skipping_a_wait_changes_no_cycle_when_a_screen_comes_and_goes() {
    let main = "
game_start
game_music
        rts
game_frame
        inc $f0
        lda $f0
        and #15
        bne @other
        jmp show_screen
@other  eor #8
        bne @fly
        jmp start_level
@fly    ldx #8
        ldy #8
        jmp camera_move";
    for (layout, video) in [Layout::default(), layout(ONE_OF_EACH_SPLIT[2])]
        .into_iter()
        .zip([VideoStandard::Pal, VideoStandard::Ntsc])
    {
        let level = Recipe::sized(50, 30).world().level();
        let settings =
            in_layout(Settings { preset: Preset::Article, ..Settings::default() }, layout);
        let extras = Extras { screens: named([level.clone()]), ..Extras::default() };
        let prg = with_game(ship_with(&level, &settings, &extras).unwrap(), main).prg();
        let mut plain = Machine::new(&prg, video).unwrap();
        let mut skipping = Profiler::new(plain.clone(), ExtraLoad::default());
        for _ in 0..40 {
            skipping.run_frame().unwrap();
            while plain.now().elapsed < skipping.machine.now().elapsed {
                plain.step().unwrap();
            }
            assert_eq!(
                (plain.now(), plain.registers()),
                (skipping.machine.now(), skipping.machine.registers())
            );
        }
    }
}
