//! Reloading, recording, tracing and capturing.

use std::fs;
use std::path::Path;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use softscroll::demo::{Joystick, Mistake};
use softscroll::level::Position;
use tempfile::TempDir;

use super::{Recorder, Session, Trace};
use crate::app::keys::Action;
use crate::app::tests::{FIRE, FRAME, case_bytes, messages, open_over, press};
use crate::app::{App, Tone};
use crate::files::input::Inputs;
use crate::files::watch::Watch;
use crate::request::Role;
use crate::support::files::{SidFile, SpdFile};

const TRACE: &str = "trace.csv";
const RECORDING: &str = "flight.txt";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        // By renaming, as careful editors do, so that no test sees half a file by chance.
        fs::write(self.path("draft"), contents).unwrap();
        fs::rename(self.path("draft"), self.path(name)).unwrap();
        self.path(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A level of two chars in stripes, this many chars wide.
    fn raw_level(&self, width: usize) -> String {
        self.write("chars.bin", [[0; 8], [0xf0; 8]].concat());
        self.write("map.bin", (0..width * 30).map(|at| u8::from(at % 7 < 3)).collect::<Vec<_>>());
        let toml = format!(
            "format = 1\nmode = 'hires'\nbackground = [0]\ncharset = 'chars.bin'\ncolours = 5\n\
             map = {{ file = 'map.bin', size = [{width}, 30] }}"
        );
        self.write("level.toml", toml)
    }

    /// Plays its `level.toml` if it has one, with a trace or a recording for each of `logs`.
    fn open(&self, settings: &str, logs: &[&str]) -> Session {
        let (level, mut inputs) = (self.0.path().join("level.toml"), Inputs::default());
        let file = level.exists().then(|| inputs.file(Role::Level, &level));
        let watch = file.as_ref().map(|file| Watch::new(file, inputs));
        let log = |name| logs.contains(&name).then(|| self.path(name));
        let mut session = Session::new(
            open_over(file, settings),
            watch.into_iter().collect(),
            log(TRACE).map(|path| Trace::new(Path::new(&path)).unwrap()),
            log(RECORDING).map(|path| Recorder::new(Path::new(&path), |_| String::new()).unwrap()),
        );
        (session.say, session.folder) = (drop, self.0.path().into());
        session
    }

    /// Closes `session`, and checks that its recording replays every frame that can be gone back to.
    fn assert_replays(&self, mut session: Session, settings: &str) {
        let app = &mut session.app;
        app.hold(&[]);
        press(app, Action::StepBack, 1);
        while app.shown().is_replaying() {
            app.act(Action::StepForward);
        }
        app.act(Action::StepForward);
        let seen: Vec<_> = app
            .shown()
            .frames()
            .map(|it| (it.frame, it.show.model().unwrap().chip().clone()))
            .collect();
        session.finish().unwrap();

        let script = Inputs::default().script(Path::new(&self.path(RECORDING))).unwrap();
        let mut replay = self.open(&format!("{settings} joy={script}"), &[]);
        for (frame, chip) in seen.iter().rev() {
            let frames = frame - replay.app.shown().present().frame;
            play(&mut replay, frames as u32);
            assert!(replay.app.flight_demo().chip() == chip, "frame {frame} of {script}");
        }
    }
}

fn play(session: &mut Session, frames: u32) {
    (0..frames).for_each(|_| _ = session.pass_time(FRAME));
}

/// Waits for another thread, while no time passes in the flight.
fn wait_until(session: &mut Session, is_done: impl Fn(&App) -> bool) {
    for _ in 0..6000 {
        session.pass_time(Duration::ZERO);
        if is_done(&session.app) {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("still waiting, at {:?}", messages(&session.app, Tone::Error));
}

fn has_reloaded(app: &App) -> bool {
    messages(app, Tone::News) == ["reloaded the level"]
}

#[test]
fn saving_a_binary_reloads_the_level_and_keeps_the_camera() {
    let folder = Folder::new();
    folder.raw_level(200);
    let mut session = folder.open("", &[]);
    play(&mut session, 33);
    let (camera, before) = (session.app.flight_demo().camera(), session.app.pixels().to_vec());
    folder.write("chars.bin", [[0; 8], [0x3c; 8]].concat());
    wait_until(&mut session, has_reloaded);
    assert_eq!(session.app.flight_demo().camera(), camera);
    assert!(session.app.pixels() != before);
}

#[test]
fn dropped_files_are_sorted_by_kind_and_each_is_watched() {
    let folder = Folder::new();
    let (tune, sheet) = (SidFile::counting(0x1000, 0xfb, None).bytes(), SpdFile::new(3).bytes());
    let level = case_bytes("sky-hires.ctm");
    let files = [
        ("a.ctm", &level, "the level"),
        ("b.ctm", &level, "a further level"),
        ("c.ctm", &level, "a screen"),
        ("d.sid", &tune, "the tune"),
        ("e.spd", &sheet, "the sprites"),
    ];
    let mut session = folder.open("", &[]);
    session.open(&files.map(|(name, bytes, _)| folder.write(name, bytes).into()));
    session.app.act(Action::MakeScreen);
    assert!(session.app.shown().game().is_some());
    for (name, bytes, noun) in files {
        folder.write(name, "broken");
        wait_until(&mut session, |app| app.problem().is_some_and(|it| it.before.contains(name)));
        folder.write(name, bytes);
        wait_until(&mut session, |app| messages(app, Tone::News) == [format!("reloaded {noun}")]);
    }
}

#[test]
fn a_problem_keeps_the_level_and_shows_until_it_is_fixed() {
    let folder = Folder::new();
    folder.raw_level(200);
    let mut session = folder.open("joy=0:", &[]);
    let before = session.app.pixels().to_vec();
    let breakages: [&dyn Fn(); 3] = [
        &|| _ = folder.write("map.bin", [0; 5]),
        &|| fs::remove_file(folder.path("chars.bin")).unwrap(),
        &|| _ = folder.write("level.toml", "format = "),
    ];
    for break_it in breakages {
        break_it();
        wait_until(&mut session, |app| app.problem().is_some());
        play(&mut session, 500);
        assert!(messages(&session.app, Tone::Error)[0].contains("level.toml: line"));
        assert!(session.app.pixels() == before);
        folder.raw_level(200);
        wait_until(&mut session, |app| messages(app, Tone::Error).is_empty());
    }
}

#[derive(Clone, Debug)]
enum Event {
    Press(Action, u32),
    Hold(Action),
    LetGo,
    Click(u32, u32),
    Play(u32),
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let arrows = [Joystick::UP, Joystick::DOWN, Joystick::LEFT, Joystick::RIGHT].map(Action::Tap);
    let arrow = || proptest::sample::select(arrows.to_vec());
    let mistakes =
        Mistake::ALL.iter().copied().filter(|it| !it.needs_the_beam()).map(Action::Toggle);
    let commands: Vec<_> = mistakes
        .chain([Action::NextPreset, Action::NextLayout, Action::Stars, Action::Ship])
        .collect();
    let press = |(action, times)| Event::Press(action, times);
    let steps = prop_oneof![Just(Action::StepBack), Just(Action::StepForward)];
    let event = prop_oneof![
        10 => (prop_oneof![arrow(), Just(FIRE)], 1..6_u32).prop_map(press),
        10 => (proptest::sample::select(commands), 1..3_u32).prop_map(press),
        20 => (steps, 1..12_u32).prop_map(press),
        1 => Just(Event::Press(Action::Restart, 1)),
        10 => arrow().prop_map(Event::Hold),
        10 => Just(Event::LetGo),
        5 => (0..400_u32, 0..90_u32).prop_map(|(column, row)| Event::Click(column, row)),
        30 => (0..20_u32).prop_map(Event::Play),
    ];
    proptest::collection::vec(event, 20..80)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_recording_replays_whatever_was_pressed_clicked_or_rewound(events in events()) {
        let folder = Folder::new();
        let settings = "multi seed=9 start=50,9 star-colour=3";
        let mut session = folder.open(settings, &[RECORDING]);
        for event in events {
            match event {
                Event::Press(action, times) => press(&mut session.app, action, times),
                Event::Hold(action) => session.app.hold(&[action]),
                Event::Click(column, row) => session.app.go_to(Position { column, row }),
                Event::LetGo => session.app.hold(&[]),
                Event::Play(frames) => {
                    session.app.switches.paused = false;
                    play(&mut session, frames);
                }
            }
        }
        folder.assert_replays(session, settings);
    }
}

#[test]
fn a_recording_stays_exact_across_a_reload() {
    let folder = Folder::new();
    folder.raw_level(200);
    let mut session = folder.open("", &[RECORDING]);
    play(&mut session, 33);
    folder.write("chars.bin", [[0; 8], [0x3c; 8]].concat());
    wait_until(&mut session, has_reloaded);
    play(&mut session, 33);
    folder.assert_replays(session, "");
    assert!(folder.text(RECORDING).contains("reloaded at frame 33, and a replay shows the new"));
}

#[test]
fn a_recording_says_when_a_reload_has_spoilt_it() {
    let folder = Folder::new();
    folder.raw_level(60);
    let mut session = folder.open("", &[RECORDING]);
    play(&mut session, 90);
    folder.raw_level(200);
    wait_until(&mut session, |app| app.flight_demo().level().width() == 200);
    session.finish().unwrap();
    assert!(folder.text(RECORDING).contains("a replay takes another path"));
}

#[test]
fn new_files_grow_in_flight_and_old_ones_are_replaced_only_at_the_end() {
    let folder = Folder::new();
    let mut interrupted = folder.open("joy=0:R", &[TRACE, RECORDING]);
    play(&mut interrupted, 60);
    wait_until(&mut interrupted, |_| fs::exists(folder.path(RECORDING)).unwrap());
    drop(interrupted);
    let old = [folder.text(TRACE), folder.text(RECORDING)];
    assert_eq!(old[0].lines().count(), 62);
    assert!(old[1].contains("\n0:R\n"));

    let mut session = folder.open("joy=0:L", &[TRACE, RECORDING]);
    play(&mut session, 70);
    assert_eq!([folder.text(TRACE), folder.text(RECORDING)], old);
    session.finish().unwrap();
    assert_eq!(folder.text(TRACE).lines().count(), 72);
    assert!(folder.text(RECORDING).ends_with("\n0:L\n71:\n"));
}

#[test]
fn a_screenshot_has_the_pixels_on_show_and_overwrites_nothing() {
    let folder = Folder::new();
    let mut session = folder.open("effect=cytron", &[]);
    folder.write("softscroll-001.png", "mine");
    press(&mut session.app, Action::Screenshot, 2);
    session.pass_time(Duration::ZERO);
    assert_eq!(folder.text("softscroll-001.png"), "mine");
    let file = std::io::Cursor::new(fs::read(folder.path("softscroll-003.png")).unwrap());
    let mut pixels = vec![0; 320 * 256];
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert!(pixels == session.app.pixels());
}

#[test]
fn a_gif_lasts_as_long_as_what_it_shows_and_ends_with_its_effect() {
    let folder = Folder::new();
    let mut session = folder.open("", &[]);
    for (number, (height, rate)) in (1..).zip([(200, 50), (200, 60), (200, 60), (256, 50)]) {
        session.app.act(Action::Gif);
        let first = session.app.pixels().to_vec();
        press(&mut session.app, Action::StepForward, rate - 1);
        let path = folder.path(&format!("softscroll-00{number}.gif"));
        assert!(!fs::exists(&path).unwrap(), "half a GIF is on the disk");
        session.app.act(Action::NextEffect);
        session.pass_time(Duration::ZERO);
        let file = fs::File::open(path).unwrap();
        let frames: Vec<_> = gif::Decoder::new(file).unwrap().into_iter().flatten().collect();
        assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 100);
        assert!(frames[0].height == height && frames[0].buffer == first);
    }
}

#[test]
fn a_capture_that_fails_is_reported_and_the_flight_goes_on() {
    let folder = Folder::new();
    let mut session = folder.open("", &[]);
    session.folder = folder.path("missing").into();
    for action in [Action::Screenshot, Action::Gif] {
        press(&mut session.app, action, 2);
        session.pass_time(Duration::ZERO);
        assert!(messages(&session.app, Tone::Error)[0].contains("does not exist"));
        play(&mut session, 250);
        assert!(messages(&session.app, Tone::Error).is_empty());
    }
}
