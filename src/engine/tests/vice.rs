//! The exported program in VICE's cycle-exact emulator.

use crate::export::budget::test_flight;
use std::{env, fs, path::Path};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::interface::busy_game;
use super::levels_and_screens::title;
use super::rig::{REVISIONS, Rig, ship_with, with_music};
use super::split::Creeper;
use super::twins::tour;
use super::{ONE_OF_EACH_SPLIT, layout};
use crate::c64::ChipRevision;
use crate::c64::tests::Vice;
use crate::demo::Panel;
use crate::demo::{Axes, Joystick, Layout, Mistake, PanelPlace, Preset, Settings};
use crate::export::budget::measurement::MARGIN_CYCLES;
use crate::export::{Extras, SpriteCount};
use crate::export::{Program, VideoStandard};
use crate::level::Level;
use crate::support::files::{SidFile, SpdFile};
use crate::support::window::in_layout;
use crate::support::worlds::kinds_of_sky;
use crate::support::{case, first_difference};
use crate::vic::Frame;
use crate::{sprite_art::SpriteArt, tune::Tune};

const VIDEOS: [VideoStandard; 2] = [VideoStandard::Pal, VideoStandard::Ntsc];
/// The beam has left the picture.
const PICTURE_DONE: u32 = 252;

/// Those CharPad files that can be read, and whose name has this in it.
pub(crate) fn real_levels(name: &str) -> impl Iterator<Item = Level> {
    let folder = env::var_os("SOFTSCROLL_LEVELS").expect("SOFTSCROLL_LEVELS names the real levels");
    let manifest = fs::read_to_string(Path::new(&folder).join("manifest.tsv")).unwrap();
    let paths = manifest.lines().filter_map(|line| line.split('\t').next());
    let paths = paths.filter(|path| path.ends_with(".ctm") && path.contains(name));
    let files: Vec<_> =
        paths.map(|path| fs::read(Path::new(&folder).join(path)).unwrap()).collect();
    files.into_iter().filter_map(|bytes| Level::from_ctm(&bytes).ok())
}

/// Stands at the end of a picture. The engine has read the joystick for the next one.
fn start(program: &Program, revision: impl Into<ChipRevision>) -> Vice {
    let mut vice = Vice::run(&program.prg(), revision);
    vice.run_to(program.address("frame"));
    (0..3).for_each(|_| vice.run_to_line(PICTURE_DONE));
    vice
}

fn first_wrong_frame(
    program: &Program,
    revision: impl Into<ChipRevision>,
    keys: &[Joystick],
) -> Option<String> {
    let (mut vice, mut demo, mut frame) =
        (start(program, revision), program.engine.model.clone(), Frame::new());
    keys.iter().enumerate().find_map(|(number, &joystick)| {
        vice.joystick(joystick);
        vice.run_to_line(PICTURE_DONE);
        demo.draw(&mut frame);
        demo.step(joystick);
        first_difference(&vice.window(), frame.pixels()).map(|it| format!("frame {number}: {it}"))
    })
}

fn assert_vice_agrees(level: &Level, settings: &Settings, revision: impl Into<ChipRevision>) {
    let (program, revision) = (Program::new(level, settings).unwrap(), revision.into());
    let layout = settings.layout().unwrap();
    assert_eq!(
        first_wrong_frame(&program, revision, &tour()),
        None,
        "{:?}, {layout:?}, {revision:?}",
        settings.preset
    );
}

#[test]
#[ignore = "needs VICE"]
fn vice_agrees_in_every_layout_and_preset() {
    let plain = [Axes::Both, Axes::X, Axes::Y].map(|axes| Layout::new(axes, None).unwrap());
    let layouts = plain.into_iter().chain(ONE_OF_EACH_SPLIT.map(layout));
    for (number, layout) in layouts.enumerate() {
        for (turn, video) in (number..).zip(VIDEOS) {
            let settings = Settings { preset: Preset::ALL[turn % 3], ..Settings::default() };
            assert_vice_agrees(&Level::built_in(), &in_layout(settings, layout), video);
        }
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_agrees_on_every_kind_of_sky() {
    let skies = ["hires", "all-11", "all-10", "all-01", "blue-over-blank"];
    for (turn, sky) in skies.into_iter().enumerate() {
        let settings = Settings { preset: Preset::ALL[turn % 3], ..Settings::default() };
        assert_vice_agrees(&case(&format!("sky-{sky}.ctm")), &settings, VIDEOS[turn % 2]);
    }
}

#[test]
#[ignore = "needs VICE, and the real levels in SOFTSCROLL_LEVELS"]
fn vice_agrees_on_real_levels_with_and_without_tiles() {
    for (name, video) in ["v8-trex-level3.ctm", "v9-tony-castle.ctm"].into_iter().zip(VIDEOS) {
        assert_vice_agrees(&real_levels(name).next().unwrap(), &Settings::default(), video);
    }
}

/// All 64 scroll pairs twice, with 0 to 8 sprites across the split, on all four chips.
#[test]
#[ignore = "needs VICE"]
fn no_sprites_shake_the_split_in_vice() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    for (split, revision) in
        [0, 3, 4].into_iter().flat_map(|split| REVISIONS.map(|revision| (split, revision)))
    {
        let creeper = Creeper::new(layout(ONE_OF_EACH_SPLIT[split]));
        let mut vice = start(&creeper.program, revision);
        // What the game prepares in one frame, it has prepared before the next picture but one.
        let mut prepared = Vec::new();
        for frame in 0..135 {
            let heights = creeper.heights([(); 8].map(|()| (random.next_u32() % 32) as u8));
            let first = random.next_u32() as usize;
            let heights =
                std::array::from_fn(
                    |it| if (it + first) % 8 < frame % 9 { heights[it] } else { 0 },
                );
            vice.run_to(creeper.program.address("game_frame"));
            vice.write(0x200, &heights);
            vice.run_to(creeper.program.address("wait_for_frame"));
            prepared.push((camera_in(&mut vice, creeper.program.address("camera_x")), heights));
            vice.run_to_line(200);
            vice.run_to(creeper.program.address("frame"));
            if let [.., (camera, heights), _] = prepared[..] {
                let difference = first_difference(
                    &vice.window(),
                    creeper.expected(camera, heights, false).pixels(),
                );
                assert_eq!(
                    difference, None,
                    "{revision:?}, split {split}, camera {camera:?}, {heights:?}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs VICE"]
fn the_multiplexer_shows_the_same_pixels_in_vice() {
    for (mut crowd, video) in super::multiplexer::hard_cases() {
        let mut vice = start(&crowd.program, video);
        let [game_frame, wait, frame, camera_x] =
            ["game_frame", "wait_for_frame", "frame", "camera_x"]
                .map(|it| crowd.program.address(it));
        let mut prepared = Vec::new();
        for _ in 0..60 {
            let wanted = crowd.shuffle();
            vice.run_to(game_frame);
            crowd.tables(&wanted).iter().for_each(|(address, bytes)| vice.write(*address, bytes));
            vice.run_to(wait);
            prepared.push((camera_in(&mut vice, camera_x), wanted));
            vice.run_to(frame);
            if let [.., (camera, shown), _] = &prepared[..] {
                let difference = first_difference(&vice.window(), &crowd.expected(*camera, shown));
                assert_eq!(difference, None, "{crowd}, {video:?}: {shown:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_shows_the_same_screen_and_flies_beside_a_tune() {
    for (turn, layout) in
        [Layout::default(), layout(ONE_OF_EACH_SPLIT[0]), layout(ONE_OF_EACH_SPLIT[4])]
            .into_iter()
            .enumerate()
    {
        let (program, video) = (title(layout, SpriteCount::ALL[[0, 1, 3][turn]]), VIDEOS[turn % 2]);
        let (mut vice, mut rig) = (start(&program, video), Rig::new(program, video));
        rig.run_to("game_music");
        rig.run_to("frame");
        assert_eq!(
            first_difference(&vice.window(), rig.machine.frame().pixels()),
            None,
            "{layout:?}"
        );
    }
    let tune = Tune::read(&SidFile::counting(0x1000, 0x35, Some(9827)).bytes()).ok();
    let sprite_art = SpriteArt::read(&SpdFile::new(110).bytes()).ok();
    let settings = Settings { panel: Some(Panel::new(3)), sprite_art, ..Settings::default() };
    let program = ship_with(&Level::built_in(), &settings, &Extras { tune, ..Extras::default() });
    assert_eq!(first_wrong_frame(&program.unwrap(), VideoStandard::Pal, &tour()), None);
}

#[test]
#[ignore = "needs VICE"]
fn vice_agrees_on_star_layers_a_backdrop_and_both_seams() {
    for (turn, world) in kinds_of_sky(41, 26).iter().take(3).enumerate() {
        let (level, settings) = super::depth::with_everything(world, Preset::ALL[turn]);
        VIDEOS.into_iter().for_each(|video| assert_vice_agrees(&level, &settings, video));
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_shows_the_same_shooter() {
    for video in VIDEOS {
        let program = super::shooter::shooter();
        let (frame_label, mut vice) = (program.address("frame"), Vice::run(&program.prg(), video));
        vice.run_to(frame_label);
        let mut next_frame = || {
            vice.run_to_line(200);
            vice.run_to(frame_label);
            vice.window()
        };
        (1..3).for_each(|_| _ = next_frame());
        let mut rig = Rig::new(program, video);
        for frame in 0..330 {
            rig.fly(Joystick::empty());
            assert_eq!(
                first_difference(&next_frame(), rig.machine.frame().pixels()),
                None,
                "{video:?}, frame {frame}"
            );
        }
    }
}

fn camera_in(vice: &mut Vice, camera_x: u16) -> [u32; 2] {
    let camera = vice.memory(camera_x, 4);
    [0, 2].map(|at| u16::from_le_bytes([camera[at], camera[at + 1]]).into())
}

#[test]
#[ignore = "needs the real levels in SOFTSCROLL_LEVELS"]
fn no_flight_over_a_real_level_is_slower_than_the_budget_says() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut below = |end: usize| random.next_u32() as usize % end;
    let layouts = [Axes::Both, Axes::X, Axes::Y].map(|axes| Layout::new(axes, None).unwrap());
    let layouts = [&layouts[..], &ONE_OF_EACH_SPLIT.map(layout)].concat();
    let mut flown = 0;
    for level in real_levels("") {
        for (turn, &layout) in layouts.iter().enumerate() {
            let (preset, fixed_colour) = (Preset::ALL[below(3)], below(3) == 0);
            let settings =
                Settings { preset, fixed_colour, multidirectional: true, ..Settings::default() };
            let Ok(program) = Program::new(&level, &in_layout(settings, layout)) else { continue };
            let push = |_| vec![Joystick::from_bits_truncate(below(32) as u8); 1 + below(60)];
            super::budget::assert_is_bound(
                &program,
                VIDEOS[turn % 2],
                (0..30).flat_map(push).collect(),
            );
            flown += 1;
        }
    }
    assert!(flown > 100, "{flown}");
}

/// The budget is an upper bound, and apart from its margin a close one.
#[test]
#[ignore = "needs VICE"]
fn a_game_can_spend_what_is_left_but_not_3_percent_more() {
    let cases = [
        (Preset::Colour, Layout::default(), 0),
        (Preset::Article, layout((Axes::Both, 3, PanelPlace::Bottom)), 1200),
        (Preset::Fast, layout((Axes::X, 8, PanelPlace::Top)), 0),
    ];
    for ((preset, layout, music), video) in
        cases.into_iter().flat_map(|case| VIDEOS.map(|it| (case, it)))
    {
        let settings = in_layout(Settings { preset, ..Settings::default() }, layout);
        let program = with_music(Program::new(&Level::built_in(), &settings).unwrap(), music);
        let (budget, keys) = (program.measure(video), test_flight::plan(&program.engine.model));
        let left = budget.report.available_cycles - budget.report.worst_frame_cycles;
        let spending =
            |cycles| first_wrong_frame(&busy_game(program.clone(), cycles, music), video, &keys);
        assert_eq!(spending(left), None, "{preset:?}, {video:?}");
        assert!(
            spending(left + MARGIN_CYCLES + budget.report.worst_frame_cycles * 3 / 100).is_some(),
            "{preset:?}, {video:?}"
        );
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_shows_the_same_tears() {
    for mistake in [Mistake::SingleBuffer, Mistake::LateColour] {
        for video in VIDEOS {
            let settings = Settings { mistakes: vec![mistake], ..Settings::default() };
            let program = Program::new(&Level::built_in(), &settings).unwrap();
            let (frame_label, mut demo) = (program.address("frame"), program.engine.model.clone());
            // The same frame as the rig's, since the cycle on which a frame starts depends on all before.
            let mut vice = Vice::run(&program.prg(), video);
            vice.run_to(frame_label);
            for _ in 1..3 {
                vice.run_to_line(200);
                vice.run_to(frame_label);
            }
            let (mut rig, mut whole) = (Rig::new(program, video), Frame::new());
            let (mut torn, mut unequal) = (0, 0);
            for &joystick in &tour()[..200] {
                vice.joystick(joystick);
                vice.run_to_line(200);
                vice.run_to(frame_label);
                rig.fly(joystick);
                let ours = rig.machine.frame();
                unequal += u32::from(vice.window() != ours.pixels());
                demo.step(joystick);
                demo.draw(&mut whole);
                torn += u32::from(ours.pixels() != whole.pixels());
            }
            assert!(torn > 40 && unequal == 0, "{mistake:?}, {video:?}: {torn}, {unequal}");
        }
    }
}
