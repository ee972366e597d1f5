//! The bridge to the page's scripts. Its other end is `assets/web/program.js`.
//!
//! Declaring functions of our own would take `unsafe`, so it borrows two of miniquad's. An order
//! arrives as a dropped file whose name is JSON, and what we say leaves as text for the clipboard.

use std::collections::HashMap;

use macroquad::input::get_dropped_files;
use macroquad::miniquad::window::clipboard_set;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Order {
    /// The monitor's last refresh was this many milliseconds ago.
    Refresh(f64),
    /// The names and values of all the settings that are not at their defaults.
    Choose(Vec<(String, String)>),
    /// The same, from the address: the flight starts afresh.
    Link(Vec<(String, String)>),
    /// A file by this name, to be opened with those that come with it.
    File(String),
    /// With no files, the built-in one.
    Open(Role),
    /// The browser could not read the file by this name.
    Unreadable(String),
    Example,
    /// From a program that was opened, back to the level.
    Leave,
    Export(Product),
    /// Gives up what was refused.
    Dismiss,
}

/// What files are opened for.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Role {
    Level,
    PanelArt,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Product {
    Program,
    Source,
}

/// Those since the last call, each with the bytes that came with it.
pub(super) fn orders() -> impl Iterator<Item = (Order, Vec<u8>)> {
    get_dropped_files()
        .into_iter()
        .filter_map(|file| Some((serde_json::from_str(file.path?.to_str()?).ok()?, file.bytes?)))
}

pub(super) fn say(what: &str, value: &Value) {
    clipboard_set(&json!([what, value]).to_string());
}

/// The script copies the bytes out of our memory before this returns.
pub(super) fn hand_over(name: &str, bytes: &[u8]) {
    let at = bytes.as_ptr().expose_provenance();
    say("download", &json!({ "name": name, "at": at, "length": bytes.len() }));
}

/// Remembers what it has said, so that the page is touched only where something has changed.
#[derive(Default)]
pub(super) struct Bridge {
    said: HashMap<&'static str, Value>,
}

impl Bridge {
    /// So that it is said again, changed or not.
    pub(super) fn forget(&mut self, what: &str) {
        self.said.remove(what);
    }

    pub(super) fn update(&mut self, what: &'static str, now: Value) {
        if self.said.get(what) != Some(&now) {
            say(what, &now);
            self.said.insert(what, now);
        }
    }
}
