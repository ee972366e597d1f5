//! The two mistakes of timing tear the picture while it moves, and harm nothing else.

use super::rig::Rig;
use super::twins::tour;
use crate::demo::{Demo, Joystick, Mistake, Preset, Settings};
use crate::export::Assembler;
use crate::export::{Program, VideoStandard};
use crate::level::Level;
use crate::vic::Frame;

#[test]
fn only_the_frames_around_a_flip_are_wrong() {
    let cases = [
        (Mistake::SingleBuffer, Preset::Article),
        (Mistake::SingleBuffer, Preset::Colour),
        (Mistake::LateColour, Preset::Article),
        (Mistake::LateColour, Preset::Colour),
    ];
    for ((mistake, preset), video) in
        cases.into_iter().flat_map(|it| [(it, VideoStandard::Pal), (it, VideoStandard::Ntsc)])
    {
        let settings = Settings { preset, mistakes: vec![mistake], ..Settings::default() };
        let program = Program::new(&Level::built_in(), &settings).unwrap();
        assert!(
            program.measure(video).report.torn_rows.first().copied().is_some(),
            "{mistake:?}, {video:?}"
        );
        let (mut rig, mut demo) =
            (Rig::new(program, video), Demo::new(Level::built_in(), &settings).unwrap());
        let (mut expected, mut wrong) = (Frame::new(), 0);
        for joystick in tour().into_iter().chain([Joystick::empty(); 40]) {
            rig.fly(joystick);
            demo.step(joystick);
            demo.draw(&mut expected);
            let may_tear = match mistake {
                Mistake::LateColour => demo.took(crate::demo::Step::Flip),
                _ => demo.scroller.axes.iter().any(|axis| axis.crossing() != 0),
            };
            let is_wrong = rig.machine.frame().pixels() != expected.pixels();
            assert!(may_tear || !is_wrong, "{mistake:?}, {preset:?} at {:?}", demo.camera());
            wrong += u32::from(is_wrong);
        }
        assert!(wrong > 10, "{mistake:?}, {preset:?}, {video:?}: {wrong}");
    }
}

#[test]
fn a_normal_export_has_no_trace_of_them() {
    for file in
        Program::new(&Level::built_in(), &Settings::default()).unwrap().source(Assembler::Acme)
    {
        let has_trace =
            ["SINGLE_BUFFER", "LATE_COLOUR", "mistake"].iter().any(|it| file.text().contains(it));
        assert!(!has_trace || file.name == "constants.asm", "{}", file.name);
    }
}
