//! The window, and the loop that keeps it up to date.

use std::cell::Cell;
use std::mem;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad;
use macroquad::prelude::*;

use super::icon;
use super::idle_sleep::IdleSleep;
use super::session::Session;
use crate::app::view::{self, View};
use crate::display::{Events, Screen};
use crate::files::failure::{Failure, Result};

/// How much of each refresh is spent on work that can wait.
const WORK_TIME: Duration = Duration::from_millis(6);

static IS_OPEN: AtomicBool = AtomicBool::new(false);

pub(crate) fn open(session: Session) -> Result<()> {
    let conf = Conf {
        window_title: "softscroll".into(),
        window_width: view::WINDOW_SIZE[0],
        window_height: view::WINDOW_SIZE[1],
        high_dpi: true,
        icon: icon::ship(),
        ..Conf::default()
    };
    // macroquad has no other way to say that there is no display than to panic.
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if IS_OPEN.load(Ordering::Relaxed) {
            report_panic(info);
        }
    }));
    let outcome = Rc::new(Cell::new(Ok(())));
    let slot = Rc::clone(&outcome);
    let window =
        || macroquad::Window::from_config(conf, async move { slot.set(run(session).await) });
    match panic::catch_unwind(AssertUnwindSafe(window)) {
        Ok(()) => outcome.replace(Ok(())),
        Err(panic) if IS_OPEN.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(_) => Err(Failure::Refusal(
            "no display with OpenGL to open a window on; \
             `softscroll render --out frame.png` needs none"
                .into(),
        )),
    }
}

async fn run(mut session: Session) -> Result<()> {
    IS_OPEN.store(true, Ordering::Relaxed);
    prevent_quit();
    // An input method would take the letter keys before we see them.
    miniquad::window::set_ime_enabled(false);
    let (subscriber, mut events) = (register_input_subscriber(), Events::default());
    let (mut view, mut screen) = (View::new(), Screen::new().map_err(Failure::Refusal)?);
    let (mut fullscreen, mut sleep, mut size) = (Fullscreen::default(), IdleSleep::new(), [0, 0]);
    // The first frame is slow to appear, and the flight should not start unseen.
    let mut last = None;
    loop {
        let now = Instant::now();
        // The time of a long sleep is not counted. Otherwise the picture would jump when the pause
        // ends.
        let elapsed = last.filter(|_| !sleep.is_long()).map_or(Duration::ZERO, |last| now - last);
        let mut has_changed = !session.app.is_still();
        repeat_all_miniquad_input(&mut events, subscriber);
        has_changed |= events.deliver(&mut session.app, &mut view);
        let dropped = Vec::from_iter(get_dropped_files().into_iter().filter_map(|file| file.path));
        if !dropped.is_empty() {
            session.open(&dropped);
            has_changed = true;
        }
        has_changed |= session.pass_time(elapsed);
        if session.wants_to_quit || is_quit_requested() {
            return session.finish();
        }
        fullscreen.follow(session.wants_fullscreen, size);
        let app = &mut session.app;
        while now.elapsed() < WORK_TIME && app.work() {
            has_changed = true;
        }
        let (width, height) = miniquad::window::screen_size();
        let old_size = mem::replace(&mut size, [width as i32, height as i32]);
        if has_changed || size != old_size {
            screen.load(&view.draw(app, size));
            sleep.wake();
        }
        screen.draw();
        let next_step = app.clock.wait(app.frames_per_second()).saturating_sub(now.elapsed());
        let slept = sleep.sleep(next_step);
        next_frame().await;
        sleep.note_cost(now.elapsed().saturating_sub(slept));
        last = Some(last.map_or_else(Instant::now, |_| now));
    }
}

#[derive(Default)]
struct Fullscreen {
    /// While fullscreen is on, this is the size that the window had before.
    left_behind: Option<[i32; 2]>,
}

impl Fullscreen {
    fn follow(&mut self, is_wanted: bool, size: [i32; 2]) {
        if is_wanted == self.left_behind.is_some() {
            return;
        }
        set_fullscreen(is_wanted);
        let old_size = mem::replace(&mut self.left_behind, is_wanted.then_some(size));
        // Only macOS remembers the size by itself.
        if let Some([width, height]) = old_size.filter(|_| !cfg!(target_os = "macos")) {
            miniquad::window::set_window_size(width as u32, height as u32);
        }
    }
}
