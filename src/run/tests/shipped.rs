//! Programs as people ship them: packed, and with a title screen.

use super::{prg, program, run};
use crate::asm::{Source, assemble};
use crate::c64::Cause;
use crate::demo::{Joystick, Settings, Step};
use crate::export::Program;
use crate::level::Level;
use crate::run::{Game, Stop, Unmeasurable, VideoStandard};
use crate::vic::Frame;

/// It inverts every byte from `$080d` to `$bfff`, so the landmarks are hidden until then. It also
/// works for a third of a second in each pass, and lets the KERNAL's interrupt through at the end.
const UNPACKER: &str = "
        * = $c000
        sei | lda #$36 | sta 1 | lda #8 | sta $fd | lda #0 | sta $fc | ldy #$0d
@byte   lda ($fc),y | eor #$ff | sta ($fc),y | iny | bne @byte
        inc $fd | lda $fd | cmp #$c0 | bne @byte
        lda #PASSES | sta $fb
@work   dex | bne @work | dey | bne @work | dec $fb | bpl @work
        lda #$37 | sta 1 | cli | jmp 2061
";

fn packed(plain: &[u8], passes: u8) -> Vec<u8> {
    let text = format!("PASSES = {passes}{}", UNPACKER.replace(" | ", "\n        "));
    let unpacker = assemble(&[Source { name: "unpacker", text: &text }]).unwrap().prg;
    let mut prg = b"\x01\x08\x0c\x08\x0a\x00\x9e49152\0\0".to_vec();
    prg.extend(plain[prg.len()..].iter().map(|byte| !byte));
    prg.resize(0xc000 - 0x07ff, 0);
    [&prg, &unpacker[2..]].concat()
}

/// The frame in which it stops, why, and what it then says.
fn stop_of(prg: &[u8]) -> (u64, Cause, String) {
    let mut game = Game::new(prg, VideoStandard::Pal).unwrap();
    let stop: Stop = (0..100).find_map(|_| game.step(Joystick::empty()).err()).unwrap();
    (game.frames(), stop.cause, game.explain(stop))
}

#[test]
fn a_packed_export_runs_and_is_measured_like_the_plain_one() {
    let plain = Program::new(&Level::built_in(), &Settings::default()).unwrap().prg();
    let expected = run(&plain, 40).report().unwrap();
    for passes in [0, 3, 12] {
        let report = run(&packed(&plain, passes), 320).report().unwrap();
        assert_eq!(report.worst_frame_cycles, expected.worst_frame_cycles, "{passes}");
        assert!(report.faults.is_empty() && report.dropped_frames == 0, "{report:?}");
    }
}

#[test]
fn a_title_loop_that_only_polls_runs_on() {
    for poll in ["lda $d012", "bit $d011", "lda $dc00", "lda $dc01"] {
        let before_engine = program(&format!(" sei\n@wait {poll} | jmp @wait")).prg;
        let in_a_frame = prg("nop", &format!("{poll} | jmp game_frame"), "nop");
        assert_eq!([before_engine, in_a_frame].map(|prg| run(&prg, 600).frames()), [600; 2]);
    }
}

#[test]
fn a_hang_is_stopped_within_a_second_and_not_sent_to_vice() {
    for (game_frame, game_music) in [("jmp *", "nop"), ("nop", "jmp *"), ("sei | jmp *", "nop")] {
        let (frame, cause, words) = stop_of(&prg("nop", game_frame, game_music));
        assert!(frame < 50 && cause == Cause::Hangs, "{frame}: {words}");
        assert!(!words.contains("VICE") && !words.contains("not built"), "{words}");
    }
}

#[test]
fn a_program_from_elsewhere_is_told_so() {
    for (code, is_for_vice) in [(" jsr $ffd2", true), (" sei | jmp *", false), (" !byte 2", false)]
    {
        let words = stop_of(&program(code).prg).2;
        assert!(words.contains("not built on this engine"), "{words}");
        assert_eq!(words.contains("VICE"), is_for_vice, "{words}");
    }
}

#[test]
fn a_program_with_an_older_table_of_landmarks_still_runs() {
    let game = run(include_bytes!("../../../tests/data/programs-0.2.0/example.prg"), 100);
    assert_eq!(game.report().unwrap_err(), Unmeasurable::NoLandmarks);
    let mut frame = Frame::new();
    game.draw(&mut frame);
    assert!(frame.pixels().iter().any(|&colour| colour != 0));
}

#[test]
fn a_program_from_version_0_3_is_measured_and_shows_its_multiplexer() {
    let prg = include_bytes!("../../../tests/data/programs-0.3.0/example.prg");
    let mut game = Game::new(prg, VideoStandard::Pal).unwrap();
    for frame in 0..400 {
        game.step(if frame % 20 < 10 { Joystick::FIRE } else { Joystick::empty() }).unwrap();
    }
    let report = game.report().unwrap();
    assert!(report.step_cycles(Step::Flip) > 0 && report.faults.is_empty(), "{report:?}");
    assert!(!game.scan().sprites.is_empty());
}

/// It was made with `--station --star-layers 3 --bullets 2 --sprites 12 --fixed-colour --panel 4`.
#[test]
fn a_program_from_version_0_4_has_a_figure_for_each_optional_part() {
    let report =
        run(include_bytes!("../../../tests/data/programs-0.4.0/station.prg"), 60).report().unwrap();
    assert!(
        crate::run::Activity::OPTIONAL.iter().all(|&part| report.cycles(part) > 0),
        "{report:?}"
    );
    assert!(report.faults.is_empty(), "{report:?}");
}
