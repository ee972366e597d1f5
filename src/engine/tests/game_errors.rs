//! Games that once froze or harmed the engine.

use super::interface::{assert_shows, busy_game};
use super::rig::{REVISIONS, Rig, ship_with, with_game, without_game};
use super::twins::tour;
use super::{ONE_OF_EACH_SPLIT, layout};
use crate::demo::{Demo, Joystick, Layout, Panel, Preset, Settings};
use crate::export::{Extras, Program, SpriteCount, VideoStandard};
use crate::level::Level;
use crate::support::window::in_layout;
use crate::support::worlds::{Recipe, World};

/// The ship, after this code in `game_start` and in `game_frame`.
fn ship_after(settings: &Settings, start: &str, frame: &str) -> Program {
    let program = Program::new(&Level::built_in(), settings).unwrap();
    let ship = program.game[1..].iter().map(|part| &*part.text).collect::<String>();
    let main = format!(
        "game_start\n{start}\n jmp ship_start\ngame_frame\n{frame}\n jmp ship_frame\n\
         game_music rts\n{ship}"
    );
    with_game(program, &main)
}

fn assert_flies_as_ever(start: &str, frame: &str) {
    let settings = Settings { panel: Some(Panel::new(3)), ..Settings::default() };
    let mut rig = Rig::new(ship_after(&settings, start, frame), VideoStandard::Pal);
    rig.assert_flies_like(&mut Demo::new(Level::built_in(), &settings).unwrap(), &tour()[..120]);
}

#[test]
fn game_start_may_set_the_splits_timer() {
    assert_flies_as_ever(" lda #$63\n sta $dc04\n lda #$26\n sta $dc05\n lda #$81\n sta $dc0d", "");
}

#[test]
fn a_keyboard_scan_leaves_the_joystick_alone() {
    assert_flies_as_ever(" lda #$ff\n sta $dc02", " lda #%11111101\n sta $dc00\n lda $dc01");
}

#[test]
fn too_many_shapes_do_not_reach_the_screens() {
    let load = " +set_word pointer, $0801\n lda #FIRST_SHAPE + 34\n ldx #128\n jsr load_shapes";
    assert_flies_as_ever(&format!("{load}\n@stop bcc @stop"), "");
}

#[test]
fn the_split_stays_in_its_code_if_a_game_takes_its_timer_later() {
    let settings = Settings { panel: Some(Panel::new(3)), ..Settings::default() };
    let program = ship_after(&settings, "", " lda #$63\n sta $dc04\n lda #$26\n sta $dc05");
    let mut rig = Rig::new(program, VideoStandard::Pal);
    tour().into_iter().for_each(|joystick| rig.fly(joystick));
}

/// Music of any length covers each line that the engine waits for, in one of these runs.
#[test]
fn whatever_a_game_and_its_music_spend_the_frames_go_on() {
    let layouts = [Layout::default()].into_iter().chain(ONE_OF_EACH_SPLIT.map(layout));
    for (turn, layout) in layouts.enumerate() {
        let (preset, revision) = (Preset::ALL[turn % 3], REVISIONS[turn % 4]);
        let settings = in_layout(Settings { preset, ..Settings::default() }, layout);
        let sprites = (turn % 2 == 1).then_some(SpriteCount::Sixteen);
        let extras = Extras { sprites, ..Extras::default() };
        let program = ship_with(&Level::built_in(), &settings, &extras).unwrap();
        for music in (2760..12_700).step_by(1240) {
            let mut rig = Rig::new(busy_game(program.clone(), music * 7 % 9000, music), revision);
            rig.machine.set_joystick(Joystick::RIGHT.bits());
            let start = rig.camera()[0] + rig.camera()[1];
            (0..12).for_each(|_| rig.run_to("frame"));
            rig.machine.set_joystick(Joystick::DOWN.bits());
            (0..4).for_each(|_| rig.run_to("frame"));
            assert!(rig.camera()[0] + rig.camera()[1] > start, "{layout:?}, {music}");
        }
    }
}

#[test]
fn a_level_has_its_stars_after_one_with_no_free_code() {
    let full = World {
        charset: (0..=255).map(|shape| [shape; 8]).collect(),
        tiles: (0..=255).collect(),
        map: (0..50 * 30).map(|cell| cell as u8).collect(),
        ..Recipe::sized(50, 30).world()
    };
    let settings = Settings { scroll_colour: true, ..Settings::default() };
    let (full, other) = (full.level(), Recipe::sized(50, 30).world().level());
    assert!(full.star_code().is_none() && other.star_code().is_some());
    let program = without_game(Program::new(&full, &settings).unwrap());
    let mut rig = Rig::new(program, VideoStandard::Pal);
    rig.run_to("game_frame");
    rig.point_at(0x9000, &Program::new(&other, &settings).unwrap().level_data());
    assert!(!rig.call("load_level", [0; 3]).carry);
    let camera = rig.camera();
    assert_shows(&mut rig, &other, &settings, camera);
}
