//! A toy engine whose every cycle is known, under the profiler.

mod routines;
mod shipped;

use super::{Activity, Cycle, ExtraLoad, Game, Report, Unmeasurable};
use crate::c64::tests::{SYS_LINE, program};
use crate::c64::{Cause, Machine, VideoStandard};
use crate::demo::{Joystick, Step};
use crate::export::{Budget, Measurement};
use crate::vic::Frame;

/// An interrupt on line 100 calls the music. The frame starts on line 252, with a sprite on.
const ENGINE: &str = "
!macro spend .hundreds {
        !if .hundreds > 0 {
                !fill 50 * .hundreds, $ea
        }
}
        sei | lda #$35 | sta 1 | lda #$7f | sta $dc0d | lda #2 | sta $dd00 | lda #1 | sta $d015
        lda #<irq | sta $fffe | lda #>irq | sta $ffff | lda #100 | sta $d012 | sta $d001
        lda #1 | sta $d01a | sta $d019 | cli
wait_for_frame lda #252
@wait   cmp $d012 | bne @wait
frame   jsr flip | jsr shift_upper | jsr game_frame | jmp wait_for_frame
irq     pha | inc $d019 | jsr game_music | pla | rti
        !text \"softscroll\"
        !byte 1
        !word frame, wait_for_frame, shift_upper, shift_lower, draw_edges, flip
        !word game_frame, game_music, hide_playfield
        !byte 2, 8
        !word 0, $0801, frame, 0, 0, 0, $f908, $a8, 0
shift_upper +spend 2 | jmp shift_lower
shift_lower +spend 3
        rts
hide_playfield +spend 200 | rts
draw_edges +spend 1 | rts
";
/// Entering it, PHA, INC, JSR, PLA and RTI.
const SPLIT: u32 = 7 + 3 + 6 + 6 + 4 + 6;
const RTS: u32 = 6;

fn prg(flip: &str, game_frame: &str, game_music: &str) -> Vec<u8> {
    let code =
        format!("flip {flip} | rts\ngame_frame {game_frame} | rts\ngame_music {game_music} | rts");
    program(&[ENGINE, &code].concat()).prg
}

fn run(prg: &[u8], frames: usize) -> Game {
    let mut game = Game::new(prg, VideoStandard::Pal).unwrap();
    (0..frames).for_each(|_| game.step(Joystick::empty()).unwrap());
    game
}

fn report(flip: &str, game_frame: &str) -> Report {
    run(&prg(flip, game_frame, "+spend 4"), 12).report().unwrap()
}

fn budget(prg: &[u8], music_cycles: u32) -> Budget {
    let flight = vec![Joystick::empty(); 12];
    let load = ExtraLoad { music_cycles: music_cycles.into(), ..ExtraLoad::default() };
    Measurement::of_flight(prg, flight, VideoStandard::Pal, load).finish()
}

#[test]
fn every_cycle_is_booked_to_its_activity_wherever_the_interrupt_falls() {
    // The music interrupts the wait, the game, and the flip.
    for [flip, game] in [[10, 10], [10, 120], [120, 10]] {
        let report = report(&format!("+spend {flip}"), &format!("+spend {game} | jsr draw_edges"));
        let steps = [200 + 3, 300 + RTS, 0, 100 * flip + RTS];
        assert_eq!(Step::ALL.map(|step| report.step_cycles(step)), steps);
        let calls = 3 * 6 + 3;
        assert_eq!(report.every_frame_cycles, calls + report.game_cycles);
        assert_eq!(report.engine_cycles, calls + steps.iter().sum::<u32>());
        assert_eq!(report.game_cycles, 100 * game + 6 + 100 + 2 * RTS);
        assert_eq!((report.split_cycles, report.music_cycles), (SPLIT, 400 + RTS));
        let whole = report.engine_cycles + report.game_cycles + SPLIT + report.music_cycles;
        assert_eq!(report.worst_frame_cycles, whole);
        assert_eq!(report.available_cycles, 63 * 312 - 25 * 43 - 21 * 5 - 25);
        assert_eq!(report.left_cycles(), i64::from(report.available_cycles - whole));
        assert_eq!((report.frames, report.dropped_frames, report.torn_frames), (11, 0, 0));
    }
}

#[test]
fn lines_count_what_came_between() {
    let [in_border, on_screen] = [63, 126].map(|flip| report(&format!("+spend {flip}"), "nop"));
    assert_eq!((in_border.step_lines(Step::Flip), in_border.worst_frame_lines()), (101, 109));
    // 14 bad lines, a sprite and the interrupt.
    let elapsed = 12_600 + RTS + 14 * 43 + 21 * 5 + SPLIT + 406;
    assert_eq!(on_screen.step_lines(Step::Flip), elapsed.div_ceil(63));
}

#[test]
fn a_game_that_spends_what_is_left_drops_no_frame_and_one_that_spends_more_does() {
    let left = report("nop", "+spend 0").left_cycles() / 100;
    let [fitting, slow] = [left, left + 3].map(|it| report("nop", &format!("+spend {it}")));
    assert!(fitting.left_cycles() < 100 && slow.left_cycles() < 0);
    assert_eq!((fitting.dropped_frames, slow.frames, slow.dropped_frames), (0, 5, 5));
}

#[test]
fn a_dropped_frame_does_not_count_the_next_frames_music_and_interrupt() {
    let fitting = report("nop", "+spend 100");
    for hundreds in [180, 183, 300, 345] {
        let slow = report("nop", &format!("+spend {hundreds}"));
        assert!(slow.dropped_frames > 0, "{hundreds}");
        assert_eq!(slow.worst_frame_cycles, fitting.worst_frame_cycles + 100 * (hundreds - 100));
        assert_eq!((slow.music_cycles, slow.split_cycles, slow.interrupts), (406, SPLIT, 1));
    }
}

#[test]
fn a_jam_is_a_stop_and_no_slow_frame() {
    let jams = budget(&prg("nop", "inc 2 | lda 2 | cmp #5 | bne @on | !byte 2\n@on nop", ""), 0);
    assert_eq!(jams.stop.map(|stop| stop.cause), Some(Cause::Jams));
    assert!(!jams.fits(0) && jams.report.left_cycles() > 17_000);
}

#[test]
fn a_budget_ends_even_if_the_program_only_waits_for_the_joystick() {
    let waits = budget(&prg("nop", "lda $dc00 | jmp game_frame", ""), 0);
    assert_eq!(waits.stop.map(|stop| stop.cause), Some(Cause::Hangs));
}

#[test]
fn a_frame_that_redraws_the_playfield_is_neither_the_worst_nor_dropped() {
    let report = report("nop", "inc 2 | lda 2 | and #3 | bne @on | jsr hide_playfield\n@on nop");
    assert_eq!((report.frames, report.dropped_frames), (7, 0));
    assert!(report.worst_frame_cycles < 2000, "{report:?}");
}

#[test]
fn the_worst_frame_is_the_picture_that_the_work_was_for() {
    let prg = prg("nop", "lda $dc00 | and #16 | beq @fire | rts\n@fire +spend 5", "nop");
    let mut game = run(&prg, 7);
    for joystick in [Joystick::FIRE, Joystick::empty(), Joystick::empty(), Joystick::empty()] {
        game.step(joystick).unwrap();
    }
    // Fire is down from line 0 of frame 7 to line 0 of frame 8.
    assert_eq!((game.frames(), game.report().unwrap().worst_frame_number), (11, 8));
}

/// Screen `$4400` is shown. Row 0 is fetched after 111 lines, and row 9 after 183.
const WRITES: &str = "sta $d800 | sta $4400 + 80 | +spend 100 | sta $d800 + 39 | sta $4400 + 40 \
                      | sta $4800 + 120 | sta $0400 + 160 | sta $d800 + 360 | sta $47f8";

#[test]
fn a_row_tears_if_the_engine_writes_it_behind_the_beam() {
    let torn = report(WRITES, "nop");
    assert_eq!((&torn.torn_rows[..], torn.torn_frames), (&[0, 1][..], torn.frames));
    assert_eq!(budget(&prg(WRITES, "nop", "nop"), 0).report.torn_rows.first().copied(), Some(0));
    assert_eq!(report("nop", WRITES).torn_rows, [0_usize; 0]);
}

#[test]
fn a_budget_runs_the_music_that_it_is_told_of() {
    let prg = prg("+spend 110 | sta $d800 + 440", "nop", "");
    let silent = budget(&prg, 0);
    let Report { split_cycles, interrupts, music_cycles, .. } = silent.report;
    assert_eq!((split_cycles, interrupts, music_cycles), (SPLIT, 1, 0));
    for (cycles, torn_row) in [(200, None), (2000, Some(11)), (8000, Some(11))] {
        let budget = budget(&prg, cycles);
        assert_eq!(
            (budget.report.music_cycles, budget.report.torn_rows.first().copied()),
            (cycles, torn_row)
        );
        assert!(budget.report.worst_frame_cycles >= silent.report.worst_frame_cycles + cycles);
    }
    assert!(!budget(&prg, u32::MAX).fits(0));
}

#[test]
fn a_game_that_hangs_is_found_though_the_interrupts_go_on() {
    let prg = prg("nop", "jmp *", "+spend 120");
    let mut game = run(&prg, 38);
    let stop = (0..4).find_map(|_| game.step(Joystick::empty()).err()).unwrap();
    let [low, high] = stop.address.to_le_bytes();
    assert_eq!(prg[usize::from(stop.address) - 0x7ff..][..3], [0x4c, low, high]);
    assert_eq!(stop.cause, Cause::Hangs);
    assert!(!budget(&prg, 0).fits(0));
}

#[test]
fn there_is_no_report_without_landmarks_or_a_frame() {
    let plain = run(&program(" sei | jmp *").prg, 3);
    assert_eq!(plain.report().err(), Some(Unmeasurable::NoLandmarks));
    assert_eq!(plain.scan().rows, []);
    assert_eq!(run(&prg("nop", "nop", "nop"), 0).report().err(), Some(Unmeasurable::NoFrame));
    assert_eq!(run(SYS_LINE, 0).scan().frame, None);
}

#[test]
fn stepping_by_lines_arrives_where_stepping_by_frames_does() {
    let mut by_lines = run(&prg("inc $4400 | lda $dc00 | sta $d021", "nop", "nop"), 3);
    let mut by_frames = by_lines.clone();
    for line in (253..312).chain(0..=252).cycle().take(2 * 312) {
        by_lines.step_line(Joystick::UP).unwrap();
        assert_eq!(by_lines.line(), line);
    }
    (0..2).for_each(|_| by_frames.step(Joystick::UP).unwrap());
    let [one, other] = [by_lines, by_frames].map(|game| {
        let mut frame = Frame::new();
        game.draw(&mut frame);
        (game.frames(), game.scan().now, frame.pixels().to_vec())
    });
    assert!(one == other && one.0 == 5 && one.2.contains(&14));
}

/// The profiler skips the iterations of a wait loop, which a bare machine steps through.
#[test]
fn waiting_takes_as_long_as_it_does_step_by_step() {
    let prg = prg("inc $d001 | inc $d012", "nop", "+spend 1");
    let (mut game, mut machine) = (run(&prg, 0), Machine::new(&prg, VideoStandard::Pal).unwrap());
    for frame in 0..140 {
        game.step(Joystick::empty()).unwrap();
        machine.run_frame(0).unwrap();
        assert_eq!(game.scan().now as u64, machine.now().elapsed % (63 * 312), "frame {frame}");
    }
}

#[test]
fn a_scan_tells_who_had_each_cycle() {
    let scan = run(&prg("+spend 63", "nop", "+spend 1"), 5).scan();
    let count = |line: usize, who| scan.lines[line].iter().filter(|&&it| it == who).count();
    let [flip, idle, music] =
        [Activity::Step(Step::Flip), Activity::Idle, Activity::Music].map(Cycle::Processor);
    assert_eq!([252, 253, 0, 39, 42].map(|line| count(line, flip).div_ceil(32)), [2, 2, 2, 2, 0]);
    assert_eq!((count(59, Cycle::BadLine), count(59, idle), count(60, idle)), (43, 20, 63));
    assert_eq!([99, 100, 120, 121].map(|line| count(line, Cycle::Sprites)), [0, 5, 5, 0]);
    assert_eq!(scan.lines[101][54..59], [Cycle::Sprites; 5]);
    assert_eq!((0..312).map(|line| count(line, music)).sum::<usize>(), 106);
    assert_eq!((scan.frame, scan.cycles(Activity::Music)), (Some(4), 106));
    assert_eq!([scan.span.start, scan.span.end].map(|time| time.div_euclid(63)), [-60, 252]);
}

#[test]
fn a_scan_sets_each_rows_writes_against_its_fetch() {
    let flip = "lda $d018 | eor #$30 | sta $d018 | lda #$ff | sta $5000 | lda #0 | sta $4400 + 200 \
                | sta $4800 + 240 | +spend 100 | inc $d800 | inc $d800 + 200 | inc $d800 + 360";
    let mut game = run(&prg(flip, "nop", "nop"), 6);
    let line = |time: i64| time.div_euclid(63);
    let corner = |scan: &super::Scan| scan.memory.pixels()[72 * 320..][..320 * 8].to_vec();
    let finished = game.scan();
    let late =
        |scan: &super::Scan| (0..25).filter(|&row| scan.rows[row].is_late()).collect::<Vec<_>>();
    assert_eq!(late(&finished), [0, 5]);
    assert_eq!(finished.rows[9].fetched.map(line), Some(123));

    (0..100).for_each(|_| game.step_line(Joystick::empty()).unwrap());
    let halfway = game.scan();
    assert_eq!((halfway.frame, line(halfway.now), late(&halfway)), (Some(6), 40, vec![]));
    assert_eq!(halfway.rows[9].fetched.map(line), Some(123));
    assert!((6100..6300).contains(&halfway.cycles(Activity::Step(Step::Flip))));
    // The buffers have changed places.
    for (scan, [shown, hidden]) in [(&finished, [5, 6]), (&halfway, [6, 5])] {
        let starts = |row: usize| {
            [&scan.rows[row].codes, &scan.rows[row].hidden_codes]
                .map(|it| Some(line(it.clone()?.start)))
        };
        assert_eq!([shown, hidden].map(starts), [[Some(-60), None], [None, Some(-60)]]);
    }

    // Memory is what the beam goes on to draw, once the row is written.
    (0..70).for_each(|_| game.step_line(Joystick::empty()).unwrap());
    let (written, mut picture) = (game.scan(), Frame::new());
    game.step(Joystick::empty()).unwrap();
    game.draw(&mut picture);
    assert_ne!(corner(&written), corner(&halfway));
    assert_eq!(corner(&written)[..8], picture.pixels()[72 * 320..][..8]);
}
