//! What the page's scripts and the program say to each other. The other end is `assets/web/program.js`.

use std::collections::HashMap;
use std::iter;

use serde::Deserialize;
use serde_json::{Value, json};

use super::imports;
use crate::request::Change;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Order {
    /// The monitor's last refresh was this many milliseconds ago.
    Refresh(f64),
    /// How many samples Web Audio has still to play, or `None` while the page may not make a sound.
    Queued(Option<usize>),
    /// The control with this name now shows these values.
    Control(String, Vec<String>),
    /// Makes this change to the setting with this name.
    Choose(String, Change),
    /// The choices of a remedy, as the report gave them.
    Remedy(Vec<(String, Change)>),
    /// The names and values in the address. The flight starts afresh.
    Link(Vec<(String, String)>),
    /// A file's path and its origin. The file waits for the next `Open` or `Reload`.
    File(String, String),
    /// The user has opened those files, for the role with this name or for any.
    Open(Option<String>),
    /// Those files have been saved.
    Reload,
    /// Closes the files of the role with this name.
    Close(String),
    /// Closes one file: its role's name, and its own.
    Remove(String, String),
    /// The further level with this name changes places with the first level.
    MakeFirst(String),
    /// Why the scripts could not read what the user has opened.
    Unreadable(String),
    /// The browser's storage holds this project. No bytes mean that it holds none.
    Stored,
    /// The browser has refused to store the project.
    NotStored,
    /// Opens the stored project in place of the one on show.
    OpenStored,
    /// Stores the project on show in place of the stored one.
    ReplaceStored,
    StartAfresh,
    TakeOffer,
    DeclineOffer,
    Example,
    /// From a program, back to the level.
    Leave,
    Export(Product),
    /// Forgets the settings or files that were refused.
    Dismiss,
    HasKeyboard(bool),
    Muted(bool),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Product {
    Program,
    Source,
    /// The scripts put the program into a copy of the page.
    WebPage,
}

/// The orders since the last call. Each is a line of JSON, and then the bytes that go with it.
pub(super) fn orders() -> impl Iterator<Item = (Order, Vec<u8>)> {
    iter::from_fn(imports::receive).filter_map(|mut message| {
        let bytes = message.split_off(message.iter().position(|&byte| byte == b'\n')? + 1);
        Some((serde_json::from_slice(&message).ok()?, bytes))
    })
}

pub(super) fn say(what: &str, value: &Value, bytes: &[u8]) {
    imports::send(&json!([what, value]).to_string(), bytes);
}

/// Remembers what it has said, so that the page is touched only where something has changed.
#[derive(Default)]
pub(super) struct Bridge {
    said: HashMap<&'static str, Value>,
}

impl Bridge {
    /// The next update sends this value, even if it has not changed.
    pub(super) fn forget(&mut self, what: &str) {
        self.said.remove(what);
    }

    pub(super) fn update(&mut self, what: &'static str, now: Value) {
        if self.said.get(what) != Some(&now) {
            say(what, &now, &[]);
            self.said.insert(what, now);
        }
    }
}
