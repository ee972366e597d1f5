//! The app's behaviour, driven without a host.

mod changes;
mod panels;
mod programs;
mod time;

use std::time::Duration;

use softscroll::demo::Joystick;

use super::keys::Action;
use super::status::Status;
use super::{App, Host, Tone};
use crate::setup::{LevelFile, Options, Setup, setting};

pub(crate) const FRAME: Duration = Duration::from_millis(20);
pub(crate) const FIRE: Action = Action::Tap(Joystick::FIRE);
const RIGHT: Action = Action::Tap(Joystick::RIGHT);
const UP: Action = Action::Tap(Joystick::UP);

/// Over the built-in level.
pub(crate) fn open(settings: &str) -> App {
    open_over(LevelFile::built_in(), settings)
}

/// `settings` are such as `preset=fast multi joy=0:R`.
pub(crate) fn open_over(file: LevelFile, settings: &str) -> App {
    let (mut options, mut script, mut inspector) = (Options::default(), None, false);
    for word in settings.split_whitespace() {
        match word.split_once('=').unwrap_or((word, setting::ON)) {
            ("joy", text) => script = Some(text.parse().unwrap()),
            ("inspect", _) => inspector = true,
            (name, value) => {
                let setting = setting::ALL.iter().find(|it| it.name == name).unwrap();
                setting.to(value).apply(&mut options).unwrap();
            }
        }
    }
    let setup = Setup::new(file, options);
    let host = Host {
        word: |it| format!("[{} {}]", it.setting.name, it.value),
        vsync: false,
        has_footer: true,
    };
    let mut app = App::new(setup.clone(), setup.demo().unwrap(), script, host).unwrap();
    app.switches.inspector = inspector;
    app
}

pub(crate) fn play(app: &mut App, frames: u32) {
    (0..frames).for_each(|_| app.pass_time(FRAME));
}

pub(crate) fn press(app: &mut App, action: Action, times: u32) {
    (0..times).for_each(|_| app.act(action));
}

pub(crate) fn messages(app: &App, tone: Tone) -> Vec<String> {
    let all = Status::of(app).messages.into_iter();
    all.filter(|message| message.tone == tone).map(|message| app.word(&message.advice)).collect()
}
