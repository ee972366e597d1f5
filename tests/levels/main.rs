//! The level readers, through the library's public API and through the program.

mod cases;
mod charpad;
mod charpad_file;
mod charpad_traps;
#[cfg(feature = "app")]
mod commands;
mod depth;
mod frozen;
mod limits;
mod mutation;
mod raw;
#[cfg(feature = "app")]
mod real_files;
mod sky;
#[path = "../support/mod.rs"]
mod support;
mod text_art;

use std::io;

use softscroll::level::{Level, LevelError};

const MAX_CELLS: u32 = 4_194_304;

/// The whole level, one colour index for each pixel.
fn pixels(level: &Level) -> Vec<u8> {
    (0..8 * level.height()).flat_map(|y| level.pixel_row(y).flatten()).collect()
}

fn pixel_hash(level: &Level) -> String {
    support::sha256(&pixels(level))
}

/// Reads a `.toml` that may name the given files.
fn from_toml(text: &str, files: &[(&str, &[u8])]) -> Result<Level, LevelError> {
    Level::from_toml(text, |name| {
        let file = files.iter().find(|(known, _)| *known == name);
        file.map(|(_, bytes)| bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into())
    })
}

/// Checks for a refusal of one line, with a remedy, that contains each of `phrases`.
#[track_caller]
fn assert_refused(result: Result<Level, LevelError>, phrases: &[&str]) {
    let message = result.map(|level| level.info()).expect_err(phrases[0]).to_string();
    assert!(message.contains("; ") && !message.contains(['\r', '\n']), "{message:?}");
    for phrase in phrases {
        assert!(message.contains(phrase), "{phrase:?} is not in {message:?}");
    }
}

/// `text` with its one `old` replaced.
#[track_caller]
fn edited(text: &str, old: &str, new: &str) -> String {
    assert_eq!(text.matches(old).count(), 1, "{old:?} should occur once");
    text.replace(old, new)
}

/// `text` as Notepad saves it.
fn saved_on_windows(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}
