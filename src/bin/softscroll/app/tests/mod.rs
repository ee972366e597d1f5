//! The app's behaviour, driven without a host.

mod changes;
mod depth;
mod news;
mod panels;
mod programs;
mod sound;
mod time;

use std::time::Duration;

use softscroll::demo::Joystick;

use super::keys::Action;
use super::status::Status;
use super::{App, Host, Tone};
use crate::request::setting::{ON, Setting};
use crate::request::{File, Request, Role};
pub(crate) use crate::support::faulty::with_fault;

pub(crate) const FRAME: Duration = Duration::from_millis(20);
pub(crate) const FIRE: Action = Action::Tap(Joystick::FIRE);
const RIGHT: Action = Action::Tap(Joystick::RIGHT);
const UP: Action = Action::Tap(Joystick::UP);

/// Over the built-in level.
pub(crate) fn open(settings: &str) -> App {
    open_over(None, settings)
}

pub(crate) fn open_over(file: impl Into<Option<File>>, settings: &str) -> App {
    let word = |it: &crate::request::Choice| format!("[{} {:?}]", it.setting.name, it.change);
    let host = Host { word, vsync: false, is_window: true, has_keyboard: true };
    App::new(Request { files: Vec::from_iter(file.into()), ..request(settings) }, host).unwrap()
}

/// `settings` are such as `preset=fast multi joy=0:R`.
pub(crate) fn request(settings: &str) -> Request {
    let mut request = Request::default();
    for word in settings.split_whitespace() {
        let (name, value) = word.split_once('=').unwrap_or((word, ON));
        Setting::from_name(name).unwrap().to(value).apply(&mut request.values).unwrap();
    }
    request
}

pub(crate) fn file(role: Role, name: &str, bytes: Vec<u8>) -> File {
    File::read(role, name.as_ref(), Ok(bytes), |_| unreachable!())
}

/// One of `tests/data/cases`.
pub(crate) fn case_bytes(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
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
