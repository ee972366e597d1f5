//! A game in the style of Uridium, on the public interface alone.

use std::collections::BTreeSet;

use super::rig::{ship_with, with_game};
use crate::demo::{Axes, Joystick, Layout, PanelPlace, Preset, Settings};
use crate::export::{Extras, Program, VideoStandard};
use crate::level::Level;
use crate::run::{Activity, Game};
use crate::support::files::SidFile;
use crate::support::window::in_layout;
use crate::tune::Tune;
use crate::vic::Frame;

pub(super) fn shooter() -> Program {
    // The tune waits in a loop, and then sets the pitch of all three voices.
    let play =
        [0xa2, 236, 0xca, 0xd0, 0xfd, 0x8e, 0x01, 0xd4, 0x8e, 0x08, 0xd4, 0x8e, 0x0f, 0xd4, 0x60];
    let tune = Tune::read(&SidFile::new(0x1000, &[0x60], &play).bytes()).ok();
    let layout = Layout::new(Axes::X, Some((8, PanelPlace::Top))).unwrap();
    let settings = in_layout(Settings { preset: Preset::Fast, ..Settings::default() }, layout);
    let program =
        ship_with(&Level::built_in(), &settings, &Extras { tune, bullets: 6, ..Extras::default() });
    with_game(program.unwrap(), include_str!("shooter.asm"))
}

#[test]
fn a_shooter_has_no_fault_and_drops_no_frame() {
    let prg = shooter().prg();
    for video in [VideoStandard::Pal, VideoStandard::Ntsc] {
        let (mut game, mut frame, mut skies) =
            (Game::new(&prg, video).unwrap(), Frame::new(), BTreeSet::new());
        for _ in 0..700 {
            game.step(Joystick::empty()).unwrap();
            game.draw(&mut frame);
            let row = &frame.pixels()[320 * 70..][..320];
            skies.extend(
                row.iter()
                    .copied()
                    .filter(|&colour| row.iter().filter(|&&it| it == colour).count() > 200),
            );
        }
        let report = game.report().unwrap();
        println!("{video:?} leaves {} cycles", report.left_cycles());
        assert!(report.faults.is_empty() && report.torn_rows.is_empty(), "{report:?}");
        assert!(report.dropped_frames == 0 && report.left_cycles() > 0, "{report:?}");
        assert!(
            report.music_cycles >= 1200 && report.cycles(Activity::Bullets) > 1500,
            "{report:?}"
        );
        assert!(skies.is_superset(&[0, 9, 2, 10, 7, 1].into()), "{skies:?}");
    }
}
