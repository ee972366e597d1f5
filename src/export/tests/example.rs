//! The example game, played from its title to its end.

use super::rig::{REVISIONS, Rig};
use super::support::first_difference;
use crate::c64::tests::Vice;
use crate::demo::{Joystick, Script};
use crate::export::{Program, VideoStandard};
use crate::level::{Level, Position};

/// In the engine's frames: into a wall, through the first stage onto a runway, and into more walls.
const FLIGHT: &str = "0:, 10:F, 11:, 20:R,
    220:LF, 244:DRF, 268:RF, 304:URF, 316:LF, 328:RF, 340:URF, 352:ULF, 364:LF, 376:RF, 388:DRF,
    424:RF, 460:URF, 496:ULF, 508:RF, 520:DRF, 532:RF, 580:DRF, 592:RF, 628:DLF, 640:RF, 652:LF,
    664:RF, 676:DRF, 700:RF, 736:URF, 772:RF, 796:DRF, 820:RF, 844:URF, 880:ULF, 892:LF,
    904:ULF, 916:LF, 988:DLF, 1000:LF, 1024:ULF, 1036:LF, 1096:DLF, 1132:RF, 1176:, 1296:D,
    1331:RF, 1396:, 1456:D, 1491:R, 1556:, 1616:D, 1651:R";
const FRAMES: u64 = 2000;

fn keys() -> impl Iterator<Item = Joystick> {
    let script: Script = FLIGHT.split_whitespace().collect::<String>().parse().unwrap();
    (0..FRAMES).map(move |frame| script.joystick(frame))
}

/// Runs a frame, and gives how many frames of the beam it took.
fn play(rig: &mut Rig, joystick: Joystick) -> u64 {
    let (start, frame) = (rig.machine.now().elapsed, rig.machine.revision().cycles_per_frame());
    rig.machine.set_joystick(joystick.bits());
    rig.run_to("frame");
    ((rig.machine.now().elapsed - start) as f64 / frame as f64).round() as u64
}

fn printed(rig: &mut Rig, field: &str, length: usize) -> String {
    let place = |axis| usize::from(rig.program.address(&format!("{field}_{axis}")));
    let cell = 40 * place("ROW") + place("COLUMN");
    let char = |&code: &u8| char::from(if code < b' ' { code + b'a' - 1 } else { code });
    rig.bytes("PANEL_SCREEN")[cell..][..length].iter().map(char).collect::<String>().trim().into()
}

fn map(rig: &mut Rig) -> Vec<u8> {
    let length = rig.program.address("level_end") - rig.program.address("tile_map");
    rig.bytes("tile_map")[..length.into()].to_vec()
}

#[test]
fn the_panel_and_the_map_tell_the_story() {
    let mut rig = Rig::new(Program::example(), VideoStandard::Pal);
    let (whole, mut story) = (map(&mut rig), Vec::<(String, String)>::new());
    for joystick in keys() {
        play(&mut rig, joystick);
        let changed = map(&mut rig).iter().zip(&whole).filter(|(now, was)| now != was).count();
        let (score, lives) = (printed(&mut rig, "SCORE", 6), printed(&mut rig, "LIVES", 1));
        let message = printed(&mut rig, "MESSAGE", 12).replace(char::is_numeric, "");
        // How things stood when each message was last seen.
        story.pop_if(|(last, _)| *last == message);
        story.push((message, format!("{score}, {lives} lives, {changed} tiles")));
    }
    let story: Vec<_> =
        story.iter().map(|(said, state)| format!("{}: {state}", said.trim())).collect();
    let expected = [
        "press fire: 000000, 0 lives, 0 tiles",
        "targets: 000000, 3 lives, 0 tiles",
        "hit a wall: 000000, 3 lives, 0 tiles",
        "targets: 004000, 2 lives, 72 tiles",
        "land now!: 004500, 2 lives, 72 tiles",
        "bonus: 006500, 3 lives, 0 tiles",
        "targets: 006700, 3 lives, 4 tiles",
        "hit a wall: 006700, 3 lives, 4 tiles",
        "targets: 006700, 2 lives, 4 tiles",
        "hit a wall: 006700, 2 lives, 4 tiles",
        "targets: 006700, 1 lives, 4 tiles",
        "hit a wall: 006700, 1 lives, 4 tiles",
        "game  over: 006700, 0 lives, 4 tiles",
        "press fire: 006700, 0 lives, 4 tiles",
    ];
    assert_eq!(story, expected);
}

#[test]
fn no_frame_is_dropped_on_any_machine_but_when_the_ship_is_launched() {
    for revision in REVISIONS {
        let mut rig = Rig::new(Program::example(), revision);
        for (frame, joystick) in keys().enumerate() {
            let (before, frames) = (rig.word("phase"), play(&mut rig, joystick));
            let flying = rig.program.address("flying");
            let is_launched = before != flying && rig.word("phase") == flying;
            assert!(frames == 1 || is_launched, "{revision:?}, frame {frame}");
        }
    }
}

#[test]
fn the_power_cells_pulse() {
    let mut rig = Rig::new(Program::example(), VideoStandard::Pal);
    let (level, code) = (Level::built_in(), rig.program.address("POWER_CELL"));
    let cell = level.source(Position { column: 40, row: 43 }).unwrap();
    assert_eq!((cell.tile_name, cell.char), (Some("cell2c"), code.into()));

    let shapes = (0..64).map(|_| {
        rig.fly(Joystick::empty());
        rig.bytes("CHARSET")[8 * usize::from(code)..][..8].to_vec()
    });
    assert_eq!(shapes.collect::<std::collections::HashSet<_>>().len(), 3);
}

#[test]
#[ignore = "needs VICE"]
fn vice_shows_the_same_game() {
    for video in [VideoStandard::Pal, VideoStandard::Ntsc] {
        let mut rig = Rig::new(Program::example(), video);
        let (mut vice, start) =
            (Vice::run(&rig.program.prg(), video), rig.program.address("frame"));
        (0..3).for_each(|_| vice.run_to(start));
        // As far as the second stage.
        for (frame, joystick) in keys().enumerate().take(1320) {
            vice.joystick(joystick);
            if frame % 7 == 0 {
                vice.run_to_line(253);
                let difference = first_difference(&vice.window(), rig.machine.frame().pixels());
                assert_eq!(difference, None, "{video:?}, frame {frame}");
            }
            vice.run_to(start);
            play(&mut rig, joystick);
        }
    }
}

#[test]
fn the_black_frames_of_a_launch_are_not_measured() {
    let prg = Program::example().prg();
    let mut game = crate::export::Game::new(&prg, VideoStandard::Ntsc).unwrap();
    while game.frames() < 120 {
        game.step(Joystick::FIRE).unwrap();
    }
    let report = game.report().unwrap();
    assert!(report.dropped_frames == 0 && report.left_cycles() > 0, "{report:?}");
    assert!((60..100).contains(&report.frames), "{report:?}");
}
