//! The window, and the loop that keeps it up to date.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad;
use macroquad::prelude::*;

use super::icon;
use super::session::Session;
use crate::app::view::{self, View};
use crate::desktop::failure::{Failure, Result};
use crate::display::{Events, Screen};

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
    let (subscriber, mut events) = (register_input_subscriber(), Events::default());
    let (mut view, mut screen) = (View::new(), Screen::new().map_err(Failure::Refusal)?);
    let (mut is_fullscreen, mut last) = (false, Instant::now());
    // The first frame is slow to appear, and the flight should not start unseen.
    let mut is_first = true;
    loop {
        repeat_all_miniquad_input(&mut events, subscriber);
        events.deliver(&mut session.app, &mut view);
        let elapsed = last.elapsed();
        last += elapsed;
        session.pass_time(elapsed);
        if session.wants_to_quit || is_quit_requested() {
            return session.finish();
        }
        if is_fullscreen != session.wants_fullscreen {
            is_fullscreen = session.wants_fullscreen;
            set_fullscreen(is_fullscreen);
        }
        let app = &mut session.app;
        while last.elapsed().as_millis() < 6 && app.work() {}
        let (width, height) = miniquad::window::screen_size();
        screen.show(&view.draw(app, [width as i32, height as i32]));
        std::thread::sleep(app.clock.wait(app.frames_per_second()).saturating_sub(last.elapsed()));
        next_frame().await;
        if std::mem::take(&mut is_first) {
            last = Instant::now();
        }
    }
}
