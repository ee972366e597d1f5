//! A tune plays at its own address and tempo, and harms nothing.

use super::rig::{Rig, ship_with, without_game};
use super::twins::tour;
use super::{ONE_OF_EACH_SPLIT, layout};
use crate::demo::{Demo, Joystick, Settings};
use crate::export::{ExportError, ExportNotice, Extras, Program, SpriteCount, VideoStandard};
use crate::level::Level;
use crate::run::Game;
use crate::support::files::SidFile;
use crate::support::window::in_layout;
use crate::tune::Tune;

const VIDEOS: [VideoStandard; 2] = [VideoStandard::Pal, VideoStandard::Ntsc];

fn with_tune(file: &SidFile) -> Extras {
    Extras { tune: Some(Tune::read(&file.bytes()).unwrap()), ..Extras::default() }
}

fn export(extras: &Extras) -> Result<Program, ExportError> {
    ship_with(&Level::built_in(), &Settings::default(), extras)
}

/// How often [`SidFile::counting`] has been called.
fn calls(rig: &mut Rig) -> u16 {
    rig.word("other_zero_page")
}

#[test]
fn a_tune_lies_anywhere_and_uses_any_of_the_zero_page() {
    let places = [(0x0400, 0x02), (0x07f0, 0x35), (0x1000, 0x7c), (0x3000, 0x31), (0xcf80, 0xb0)];
    for (turn, (load, zero_page)) in places.into_iter().enumerate() {
        let mut file = SidFile::counting(load, zero_page, Some(9827));
        file.code.resize(100 + 2000 * usize::from(load < 0xc000), 7);
        let sprites = (turn == 3).then_some(SpriteCount::Sixteen);
        let settings = Settings { fixed_colour: turn == 3, ..Settings::default() };
        let settings = in_layout(settings, layout(ONE_OF_EACH_SPLIT[turn]));
        let extras = Extras { sprites, ..with_tune(&file) };
        let program = ship_with(&Level::built_in(), &settings, &extras).unwrap();

        let mut game = Game::new(&program.prg(), VideoStandard::Pal).unwrap();
        (0..40).for_each(|_| game.step(Joystick::RIGHT).unwrap());
        assert_eq!(game.faults(), []);
        let music = game.report().unwrap().music_cycles;
        let counted = program.measure(VideoStandard::Pal).report.music_cycles;
        assert!((100..counted + 100).contains(&music), "{music} of {counted}");

        let mut rig = Rig::new(program, VideoStandard::Pal);
        let before = calls(&mut rig);
        rig.assert_flies_like(
            &mut Demo::new(Level::built_in(), &settings).unwrap(),
            &tour()[..100],
        );
        assert_eq!(calls(&mut rig) - before, 200, "${load:04x}");
        assert_eq!(rig.machine.ram()[load.into()..][..file.code.len()][60..], file.code[60..]);
    }
}

#[test]
fn the_tempo_is_the_same_on_pal_and_ntsc() {
    let ntsc = SidFile { flags: SidFile::NTSC, ..SidFile::counting(0x9000, 0xfb, None) };
    let tunes = [
        (SidFile::counting(0x9000, 0xfb, None), 50.125),
        (ntsc, 59.826),
        (SidFile::counting(0x9000, 0xfb, Some(9827)), 100.25),
        (SidFile::counting(0x9000, 0xfb, Some(30_000)), 32.84),
    ];
    for (file, rate) in tunes {
        for (video, frame_rate) in VIDEOS.into_iter().zip([50.125, 59.826]) {
            let mut rig = Rig::new(export(&with_tune(&file)).unwrap(), video);
            rig.machine.stop_drawing();
            let before = calls(&mut rig);
            (0..200).for_each(|_| rig.run_to("frame"));
            let played = f64::from(calls(&mut rig) - before) / 200.0 * frame_rate;
            assert!((played / rate - 1.0).abs() < 0.01, "{played}, not {rate}, on {video:?}");
        }
    }
}

#[test]
fn a_call_starts_another_song_or_silence() {
    // Init keeps the song at $0400 too, and takes a few frames.
    let init = [0x8d, 0x00, 0x04, 0xa2, 0x30, 0x88, 0xd0, 0xfd, 0xca, 0xd0, 0xfa, 0x86, 0x02];
    let file = SidFile { songs: 3, ..SidFile::new(0x9000, &init, &[0xe6, 0x02]) };
    let program = export(&Extras { song: Some(2), ..with_tune(&file) }).unwrap();
    let mut rig = Rig::new(without_game(program), VideoStandard::Pal);
    assert_eq!(rig.machine.ram()[0x400], 1);
    for (song, started, calls) in [(3, 2, 5), (0, 2, 5), (1, 0, 5), (4, 0, 5)] {
        rig.run_to("game_frame");
        rig.call("play_song", [song, 0, 0]);
        (0..5).for_each(|_| rig.run_to("game_music"));
        assert_eq!([rig.machine.ram()[0x400], rig.bytes("other_zero_page")[0]], [started, calls]);
    }
}

#[test]
fn the_plan_keeps_clear_of_the_tunes_ram() {
    let clear_page = [0x9d, 0x00, 0x20, 0xe8, 0xd0, 0xfa];
    let program =
        export(&with_tune(&SidFile::new(0x1000, &clear_page, &[0x8d, 0x20, 0xd4]))).unwrap();
    let memory = program.memory();
    let block = |name| memory.iter().find(|it| it.name == name).map(|it| (it.first, it.last));
    assert_eq!(
        (block("tune"), block("tune's RAM")),
        (Some((0x1000, 0x100a)), Some((0x2000, 0x20ff)))
    );
    assert!(memory.windows(2).all(|pair| pair[0].last + 1 == pair[1].first));
    let free = memory.last().unwrap();
    assert_eq!(
        (free.is_free, usize::from(free.first), free.last),
        (true, 0x7ff + program.prg().len(), 0xcfff)
    );
    assert_eq!(program.notices(), [ExportNotice::SecondSid]);
    let mut demo = Demo::new(Level::built_in(), &Settings::default()).unwrap();
    Rig::new(program, VideoStandard::Pal).assert_flies_like(&mut demo, &tour()[..60]);
}

#[test]
fn a_tune_that_cannot_work_is_refused_with_its_addresses() {
    let mut long = SidFile::new(0x1000, &[], &[]);
    long.code.resize(0xa000, 0);
    for (file, song, words) in [
        (SidFile::new(0xe000, &[], &[]), None, "lies at $e000-$e001"),
        (SidFile::new(0x1000, &[0x8d, 0x00, 0xe4], &[]), None, "writes to $e400"),
        (SidFile::new(0x1000, &[0x20, 0xd2, 0xff], &[]), None, "calls the ROM at $ffd2"),
        (SidFile::new(0x1000, &[], &[]), Some(2), "no song 2"),
        (long, None, "The largest file is the tune, which takes 40960"),
    ] {
        let message = export(&Extras { song, ..with_tune(&file) }).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
    assert!(export(&Extras { song: Some(1), ..Extras::default() }).is_err());
}
