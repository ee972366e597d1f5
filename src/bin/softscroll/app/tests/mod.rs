//! The window's behaviour, driven without a window.

mod files;
mod panels;
mod time;

use std::time::Duration;

use clap::Parser;
use softscroll::demo::Joystick;

use super::App;
use super::keys::Action;
use super::status::{Status, Tone};
use crate::cli::args::Args;

const FRAME: Duration = Duration::from_millis(20);
const RIGHT: Action = Action::Tap(Joystick::RIGHT);
const UP: Action = Action::Tap(Joystick::UP);
const FIRE: Action = Action::Tap(Joystick::FIRE);

fn open(arguments: &[&str]) -> App {
    let args = Args::parse_from(["softscroll"].iter().chain(arguments));
    let mut app = App::new(&args.play).unwrap();
    app.say = drop;
    app.begin();
    app
}

fn play(app: &mut App, frames: u32) {
    (0..frames).for_each(|_| app.pass_time(FRAME));
}

fn press(app: &mut App, action: Action, times: u32) {
    (0..times).for_each(|_| app.act(action));
}

/// Waits for another thread, while no time passes in the flight.
fn wait_until(app: &mut App, is_done: impl Fn(&App) -> bool) {
    for _ in 0..6000 {
        app.pass_time(Duration::ZERO);
        if is_done(app) {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("still waiting, at {:?}", Status::of(app));
}

fn messages(app: &App, tone: Tone) -> Vec<String> {
    let all = Status::of(app).messages.into_iter();
    all.filter(|message| message.tone == tone).map(|message| message.text).collect()
}
