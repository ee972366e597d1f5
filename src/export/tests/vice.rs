//! The exported program in VICE's cycle-exact emulator.

use std::{env, fs, path::Path};

use super::support::first_difference;
use super::vice_monitor::Vice;
use crate::demo::{Demo, Preset, Script, Settings};
use crate::export::{Program, VideoStandard, engine};
use crate::level::Level;
use crate::vic::Frame;

/// Reversals, all four diagonals, and the toggle at speed.
const FLIGHT: &str = "3:R, 41:L, 58:RF, 59:DR, 101:UL, 133:UR, 170:DL, 205:U, 226:DRF, 229:DR, \
                      251:F, 252:UR, 283:DL, 287:UR, 305:";
const FRAMES: u64 = 320;
/// The beam has left the picture, and the engine is about to read the joystick.
const LAST_LINE: u32 = 247;

fn real_level(name: &str) -> Level {
    let folder = env::var_os("SOFTSCROLL_LEVELS").expect("SOFTSCROLL_LEVELS names the real levels");
    let manifest = fs::read_to_string(Path::new(&folder).join("manifest.tsv")).unwrap();
    let path = manifest.split(['\t', '\n']).find(|field| field.ends_with(name)).unwrap();
    Level::from_ctm(&fs::read(Path::new(&folder).join(path)).unwrap()).unwrap()
}

fn check_in_vice(name: &str, level: &Level) {
    for &preset in Preset::ALL {
        for video in [VideoStandard::Pal, VideoStandard::Ntsc] {
            let settings = Settings { preset, ..Settings::default() };
            let case = format!("{name}, {}, {}", preset.name(), video.name());
            let program = Program::new(level, &settings).unwrap();
            let mut vice = Vice::run(&program.prg(), video);
            assert_same_pixels(&mut vice, Demo::new(level.clone(), &settings).unwrap(), &case);
            assert_true_budget(&program, video, &case);
        }
    }
}

fn assert_same_pixels(vice: &mut Vice, mut demo: Demo, case: &str) {
    let script: Script = FLIGHT.parse().unwrap();
    let mut frame = Frame::new();
    // The ship is at rest and the picture whole by the 40th frame.
    (0..40).for_each(|_| vice.run_to_line(LAST_LINE));
    for number in 0..FRAMES {
        vice.joystick(script.joystick(number));
        vice.run_to_line(LAST_LINE);
        script.play(number, &mut demo);
        demo.draw(&mut frame);
        assert_eq!(
            first_difference(&vice.window(), frame.pixels()),
            None,
            "{case}, frame {number}"
        );
    }
}

/// Flies the budget's flight, and reads the beam's place at both ends of each frame's work.
fn assert_true_budget(program: &Program, video: VideoStandard, case: &str) {
    let budget = program.measure(video);
    assert!(budget.fits(0), "{case}: {budget:?}");

    let mut vice = Vice::run(&program.prg(), video);
    let clock_at = |vice: &mut Vice, label| {
        vice.run_to(engine::label(label));
        let (line, cycle) = vice.beam();
        line * video.cycles_per_line() + cycle
    };
    let frame_cycles = u32::from(video.lines()) * video.cycles_per_line();
    let mut worst = 0;
    for joystick in crate::export::flight::plan(&program.model) {
        let start = clock_at(&mut vice, "frame");
        vice.joystick(joystick);
        let end = clock_at(&mut vice, "wait_for_frame");
        worst = worst.max((end + frame_cycles - start) % frame_cycles);
    }
    let predicted = budget.worst_frame.elapsed as f64;
    let error = 100.0 * (predicted / f64::from(worst) - 1.0);
    println!("{case}: {predicted} elapsed cycles predicted, {worst} in VICE, {error:+.1}%");
    assert!((0.0..3.0).contains(&error), "{case}: {error:+.1}%");
}

#[test]
#[ignore = "needs VICE"]
fn vice_agrees_on_the_built_in_level() {
    check_in_vice("built-in", &Level::built_in());
}

#[test]
#[ignore = "needs VICE, and the real levels in SOFTSCROLL_LEVELS"]
fn vice_agrees_on_a_real_level_with_tiles() {
    check_in_vice("trex", &real_level("v8-trex-level3.ctm"));
}

#[test]
#[ignore = "needs VICE, and the real levels in SOFTSCROLL_LEVELS"]
fn vice_agrees_on_a_real_level_without_tiles() {
    check_in_vice("tony", &real_level("v9-tony-castle.ctm"));
}
