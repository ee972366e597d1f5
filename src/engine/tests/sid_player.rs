//! A tune gets from the engine what a SID player would give it, and lends its voices to the game.

use super::rig::{Rig, ship_with, with_game, without_game};
use super::twins::tour;
use super::{ONE_OF_EACH_SPLIT, layout};
use crate::c64::{ChipRevision, VideoStandard};
use crate::demo::{Axes, Demo, Joystick, Layout, Panel, PanelPlace, Preset, Settings};
use crate::export::{ExportNotice, Extras, Program, SpriteCount};
use crate::level::Level;
use crate::run::{Game, Synthesiser};
use crate::sid::Write;
use crate::support::case_bytes;
use crate::support::files::SidFile;
use crate::support::window::in_layout;
use crate::tune::Tune;

use VideoStandard::{Ntsc, Pal};

const PITCH: u8 = 1;
const CONTROL: u8 = 4;
const VOLUME: u8 = 0x18;

fn export(tune: &[u8], settings: &Settings, sprites: Option<SpriteCount>) -> Program {
    let extras = Extras { tune: Some(Tune::read(tune).unwrap()), sprites, ..Extras::default() };
    ship_with(&Level::built_in(), settings, &extras).unwrap()
}

fn case(name: &str) -> Program {
    let settings = Settings { panel: Some(Panel::new(3)), ..Settings::default() };
    export(&case_bytes(&format!("tunes/{name}.sid")), &settings, None)
}

/// The writes to the SID in the next so many frames.
fn listen(rig: &mut Rig, frames: usize) -> Vec<Write> {
    let mut writes = Vec::new();
    for _ in 0..frames {
        let start = rig.machine.now().elapsed;
        rig.fly(Joystick::RIGHT);
        writes.extend(rig.machine.sid().writes(start..rig.machine.now().elapsed));
    }
    writes
}

fn values(name: &str, video: VideoStandard, register: u8, frames: usize) -> Vec<u8> {
    let writes = listen(&mut Rig::new(case(name), video), frames);
    writes.iter().filter(|it| it.register == register).map(|it| it.value).collect()
}

fn sound(name: &str) -> Vec<i16> {
    let (mut game, mut synthesiser) =
        (Game::new(&case(name).prg(), Pal).unwrap(), Synthesiser::default());
    let mut samples = vec![0; 880];
    for _ in 0..40 {
        game.step(Joystick::empty()).unwrap();
        synthesiser.play(&game, &mut samples);
    }
    samples
}

#[test]
fn a_tune_that_never_sets_the_volume_is_heard() {
    let loudest = |name| sound(name).into_iter().max().unwrap();
    assert!(loudest("no-volume") > loudest("control") / 2 && loudest("control") > 1000);
}

#[test]
fn the_preview_has_the_chip_that_the_tune_names() {
    assert!(sound("for-8580") != sound("control"));
    assert_eq!(case("for-8580").notices(), [ExportNotice::Chip("8580")]);
}

#[test]
fn a_tune_learns_its_machine_and_is_slowed_only_once() {
    assert_eq!(values("pal-flag", Pal, PITCH, 2), [0x1d; 2]);
    assert_eq!(values("own-tempo", Pal, PITCH, 50).len(), 50);
    assert_eq!(values("own-tempo", Ntsc, PITCH, 60).len(), 50);
}

#[test]
fn a_handler_may_test_its_interrupt_and_pull_the_registers() {
    let expected = values("rsid-control", Pal, PITCH, 20);
    assert_eq!(expected.len(), 20);
    for name in ["rsid-checks-d019", "rsid-pulls"] {
        assert_eq!(values(name, Pal, PITCH, 20), expected, "{name}");
        let mut game = Game::new(&case(name).prg(), Pal).unwrap();
        (0..40).for_each(|_| game.step(Joystick::empty()).unwrap());
        assert_eq!(game.faults(), []);
    }
}

#[test]
fn a_tune_that_changes_its_timer_keeps_each_tempo() {
    for video in [Pal, Ntsc] {
        let mut rig = Rig::new(case("two-tempos"), video);
        rig.machine.stop_drawing();
        let writes = listen(&mut rig, 400);
        let beats = writes.iter().filter(|it| (it.register, it.value) == (CONTROL, 0x21));
        let times =
            Vec::from_iter(beats.map(|it| it.cycle as f64 / f64::from(video.cycles_per_second())));
        let (first, last) = (&times[..21], &times[times.len() - 11..]);
        assert!((first[20] - first[0] - 4.0).abs() < 0.03, "{times:?}");
        assert!((last[10] - last[0] - 1.0).abs() < 0.03, "{times:?}");
    }
}

/// A tune with so many calls in a PAL frame, each of which takes about 500 cycles.
fn fast_tune(calls: u16) -> Vec<u8> {
    let [low, high] = (19_656 / calls - 1).to_le_bytes();
    let init = [0xa9, low, 0x8d, 0x04, 0xdc, 0xa9, high, 0x8d, 0x05, 0xdc];
    let play = [0x8d, PITCH, 0xd4, 0xa2, 100, 0xca, 0xd0, 0xfd];
    SidFile { speed_bits: 1, ..SidFile::new(0x9000, &init, &play) }.bytes()
}

#[test]
fn the_calls_of_a_fast_tune_are_spread_and_no_pixel_changes() {
    let more = [Layout::default(), Layout::new(Axes::X, Some((12, PanelPlace::Top))).unwrap()];
    let layouts = ONE_OF_EACH_SPLIT.map(layout).into_iter().chain(more);
    let cases = layouts.flat_map(|layout| [(layout, 2), (layout, 4), (layout, 2)]);
    for (turn, (layout, calls)) in cases.enumerate() {
        let sprites = (turn % 3 == 2 || turn % 6 == 1).then_some(SpriteCount::Sixteen);
        let preset = [Preset::Colour, Preset::Article][turn % 2];
        let fixed_colour = sprites.is_some() || calls == 4 && layout.playfield().height > 170;
        let settings = Settings { preset, fixed_colour, ..Settings::default() };
        let settings = in_layout(settings, layout);
        let program = export(&fast_tune(calls), &settings, sprites);
        for video in [Pal, Ntsc] {
            let budget = program.measure(video);
            assert!(
                budget.fits(0) && budget.report.music_cycles > 500 * u32::from(calls),
                "{layout:?} {calls} {video:?} {} {:?}",
                budget.report.left_cycles(),
                budget.report.torn_rows
            );
            let mut rig = Rig::new(program.clone(), video);
            rig.assert_flies_like(
                &mut Demo::new(Level::built_in(), &settings).unwrap(),
                &tour()[..40],
            );
            let times = Vec::from_iter(listen(&mut rig, 30).iter().map(|it| it.cycle));
            let gap = times.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap();
            let frame = ChipRevision::from(video).cycles_per_frame();
            assert!(
                gap >= frame / if calls == 2 { 3 } else { 7 },
                "{gap} with {calls} in {layout:?}"
            );
            let expected = if video == Pal { 30.0 } else { 25.1 } * f64::from(calls);
            assert!((times.len() as f64 - expected).abs() < 1.5, "{} {layout:?}", times.len());
        }
    }
}

#[test]
fn the_budget_counts_all_that_a_tune_takes() {
    for name in ["control", "own-tempo", "rsid-checks-d019", "two-tempos", "four-speed", "effects"]
    {
        for video in [Pal, Ntsc] {
            let mut game = Game::new(&case(name).prg(), video).unwrap();
            (0..60).for_each(|_| game.step(Joystick::RIGHT).unwrap());
            let (real, budget) = (game.report().unwrap(), case(name).measure(video));
            let silent = 40 * case(name).engine.timetable.turn_lines.len() as u32 + 20;
            assert!(real.music_cycles <= budget.report.music_cycles + silent, "{name}: {real:?}");
        }
    }
}

#[test]
fn a_song_that_cannot_play_is_named_and_silent() {
    let program = case("bad-song-2");
    let notice = program.notices()[0].to_string();
    assert!(notice.starts_with("song 2 of the tune reads the ROM at $e000"), "{notice}");
    let mut rig = Rig::new(without_game(program), Pal);
    assert!(!listen(&mut rig, 12).is_empty());
    rig.run_to("game_frame");
    let start = rig.machine.now().elapsed;
    rig.call("play_song", [2, 0, 0]);
    assert!(
        rig.machine.sid().writes(start..u64::MAX).any(|it| (it.register, it.value) == (VOLUME, 0))
    );
    rig.run_to("frame");
    assert_eq!(listen(&mut rig, 12), []);
}

#[test]
fn an_effect_that_makes_the_tune_use_more_zero_page_is_a_fault() {
    let main = "game_start rts\ngame_frame lda #<bang\n ldy #>bang\n jmp $1006\ngame_music rts\nbang !byte $30";
    let mut game = Game::new(&with_game(case("effects"), main).prg(), Pal).unwrap();
    (0..40).for_each(|_| game.step(Joystick::empty()).unwrap());
    let [fault] = game.faults() else { panic!("{:?}", game.faults()) };
    assert!(fault.address == 0xfb && fault.remedy.contains("ss_take_voice"));
}

#[test]
fn no_write_of_the_tune_reaches_a_voice_that_the_game_holds() {
    // It writes X to each register by an index, and then 7 to each voice's control. The branch
    // after the first store needs the flags from before it.
    let by_index = [0xa2, 0x17, 0x8a, 0xca, 0x9d, 0x01, 0xd4, 0xd0, 0xf9];
    let plain = [0xa9, 7, 0x8d, 0x04, 0xd4, 0x8d, 0x0b, 0xd4, 0x8d, 0x12, 0xd4];
    let tune = SidFile::new(0x9000, &[], &[&by_index[..], &plain].concat()).bytes();
    let mut rig = Rig::new(without_game(export(&tune, &Settings::default(), None)), Pal);
    let mut heard_after = |call: &str, voice: u8| {
        rig.run_to("game_frame");
        assert!(rig.call(call, [voice, 0, 0]).cycles <= 80);
        rig.run_to("frame");
        Vec::from_iter(listen(&mut rig, 1).iter().map(|it| (it.register, it.value)))
    };
    let all = heard_after("ss_take_voice", 3);
    assert_eq!(all.len(), 26);
    let without = |voices: &[u8]| {
        Vec::from_iter(all.iter().copied().filter(|it| !voices.contains(&(it.0 / 7))))
    };
    assert_eq!(heard_after("ss_take_voice", 2), without(&[2]));
    assert_eq!(heard_after("ss_take_voice", 0), without(&[0, 2]));
    assert_eq!(heard_after("ss_free_voice", 2), without(&[0]));
    assert_eq!(heard_after("ss_free_voice", 0), all);
}
