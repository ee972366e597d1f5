//! The browser host. `assets/web` is the page around it, and holds no logic of the app's.

mod address;
mod bridge;
mod controls;
mod download;
mod folder;
mod imports;
mod materials;
mod offer;
mod opening;
mod page;
mod report;
mod sheet;
mod storage;
#[cfg(test)]
mod tests;
mod upload;
mod zip;

use std::process::ExitCode;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{date, window};
use macroquad::window::{Conf, next_frame};
use serde_json::json;
use softscroll::level::Level;
use softscroll::run::Synthesiser;
use softscroll::sprite_art::SpriteArt;

use crate::app::keys::Action;
use crate::app::view::View;
use crate::display::{Events, Screen};
use crate::request::Request;
use bridge::{Bridge, Order};
use download::Download;
use page::{Page, ScriptTask};

/// Work that can wait gets this share of the time, however seldom the browser draws.
const WORK_SHARE: f64 = 0.35;
/// A hidden page gets no frames at all, and must not stall when it comes back.
const LONGEST_WORK_SECONDS: f64 = 0.1;

/// Returns at once. From then on the page calls for each frame.
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
pub(crate) fn run() -> ExitCode {
    macroquad::Window::from_config(Conf::default(), serve());
    ExitCode::SUCCESS
}

async fn serve() {
    let mut screen = Screen::new().expect("any WebGL takes the shader");
    let (subscriber, mut events) = (register_input_subscriber(), Events::default());
    let (mut page, mut view, mut bridge) = (Page::new(), View::new(), Bridge::default());
    bridge::say("controls", &controls::describe(), &[]);
    bridge::say("most_bytes", &json!(Level::MAX_FILE_BYTES), &[]);
    bridge::say("sample_rate", &json!(Synthesiser::SAMPLE_RATE), &[]);
    bridge::say("repeating", &json!(repeating_characters()), &[]);
    let (mut shown_sheet, mut listed) = (None, Request::default());
    loop {
        repeat_all_miniquad_input(&mut events, subscriber);
        events.deliver(&mut page.app, &mut view);
        for (order, bytes) in bridge::orders() {
            // A control that was given a wrong value must go back to the old one.
            if let Order::Control(..) | Order::Link(_) = order {
                bridge.forget("settings");
            }
            page.carry_out(order, bytes);
        }
        let sound = Vec::from_iter(page.app.sound.take().into_iter().flat_map(i16::to_le_bytes));
        if !sound.is_empty() {
            bridge::say("sound", &json!(null), &sound);
        }

        let share = page.refresh_time.as_secs_f64() * WORK_SHARE;
        let deadline = date::now() + share.min(LONGEST_WORK_SECONDS);
        let mut is_working = page.app.work();
        while is_working && date::now() < deadline {
            is_working = page.app.work();
        }
        let (width, height) = window::screen_size();
        screen.show(&view.draw(&mut page.app, [width as i32, height as i32]));

        for task in page.take_tasks() {
            match task {
                ScriptTask::Download(file) => {
                    bridge::say("download", &json!(file.name), &file.bytes)
                }
                ScriptTask::WebPage(prg) => {
                    let request = page.app.request();
                    let (stem, name) = (Download::stem(request), Download::title(request));
                    let game = json!({ "file": format!("{stem}.html"), "name": name, "is_ntsc": request.values.ntsc });
                    bridge::say("web_page", &game, &prg.bytes);
                }
                ScriptTask::Store(project) => bridge::say("store", &json!(null), &project),
                ScriptTask::ToggleFullscreen => bridge::say("fullscreen", &json!(null), &[]),
            }
        }
        if !listed.has_same_engine(page.app.asked()) {
            listed = page.app.asked().clone();
            if shown_sheet != listed.coloured_sheet() {
                shown_sheet = listed.coloured_sheet();
                let pixels = shown_sheet.as_ref().map(sheet::pixels).unwrap_or_default();
                bridge::say("sheet", &json!([SpriteArt::WIDTH, SpriteArt::HEIGHT]), &pixels);
                bridge.forget("cast");
            }
            let (list, pixels) = materials::of(&listed);
            bridge::say("materials", &list, &pixels);
        }
        report::of(&page, is_working).into_iter().for_each(|(what, now)| bridge.update(what, now));
        next_frame().await;
    }
}

/// miniquad cannot be told that a character is a repeat, so the page sends only these again.
fn repeating_characters() -> String {
    let up_to_cyrillic = ' '..='\u{4ff}';
    up_to_cyrillic.filter(|&it| Action::of_character(it).is_some_and(Action::repeats)).collect()
}
