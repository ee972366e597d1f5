//! The files that a level `.toml` names, with or without a load address.

use std::io::ErrorKind;

use super::ReadFile;
use super::value::{Table, Value};
use crate::level::LevelError;
use crate::level::error::{check_file_size, quoted, too_large};

pub(super) const BACKSLASH_REMEDY: &str =
    "write / between folders, or put the name in 'single quotes'";

const LOAD_ADDRESS_LENGTH: usize = 2;

/// What the text says about one binary.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    file: Value<'a>,
    load_address: Option<bool>,
}

impl<'a> Entry<'a> {
    pub(super) fn bare(file: Value<'a>) -> Self {
        Self { file, load_address: None }
    }

    pub(super) fn of(table: &Table<'a>) -> Result<Self, LevelError> {
        Ok(Self {
            file: table.require("file", "file = \"level.bin\"")?,
            load_address: table.get("load_address").map(Value::boolean).transpose()?,
        })
    }
}

pub(super) struct Files<'a, 'b> {
    read_file: &'a mut ReadFile<'b>,
    has_seen_load_address: bool,
}

impl<'r, 'f> Files<'r, 'f> {
    pub(super) fn new(read_file: &'r mut ReadFile<'f>) -> Self {
        Self { read_file, has_seen_load_address: false }
    }

    fn read<'a>(&mut self, file: Value<'a>) -> Result<(&'a str, Vec<u8>), LevelError> {
        let what = "a file's name in quotes";
        let name = file.string(what)?;
        if name.is_empty() {
            return Err(file.expected(what));
        }
        // Such as the tab in "gfx\tiles.bin".
        if name.contains(char::is_control) {
            let cause = format!("TOML reads the backslash in {} as an escape", quoted(name));
            return Err(file.error(cause, BACKSLASH_REMEDY));
        }
        let bytes = (self.read_file)(name).map_err(|error| {
            let cause = match error.kind() {
                ErrorKind::NotFound => format!("there is no file {}", quoted(name)),
                ErrorKind::IsADirectory => format!("{} is a folder", quoted(name)),
                ErrorKind::FileTooLarge => return file.locate(too_large(&quoted(name))),
                _ => format!("cannot read {} ({error})", quoted(name)),
            };
            file.error(cause, "check the name, which is relative to the .toml")
        })?;
        check_file_size(&quoted(name), &bytes).map_err(|error| file.locate(error))?;
        Ok((name, bytes))
    }

    /// Reads a binary and removes its load address. It has one if its length `fits` only without
    /// the first two bytes. If no length fits, `would_fit` may suggest a key that would make it
    /// fit.
    pub(super) fn load(
        &mut self,
        Entry { file, load_address }: Entry<'_>,
        fits: impl Fn(usize) -> bool,
        expected: &str,
        would_fit: impl Fn(usize) -> Option<String>,
    ) -> Result<Vec<u8>, LevelError> {
        let (name, mut bytes) = self.read(file)?;
        let length = bytes.len();
        let fits_after = |skipped| length > skipped && fits(length - skipped);
        let fits_bare = fits_after(0) && load_address != Some(true);
        let fits_addressed = fits_after(LOAD_ADDRESS_LENGTH) && load_address != Some(false);
        let has_load_address = match (fits_bare, fits_addressed) {
            (false, false) => {
                let bare = length.checked_sub(LOAD_ADDRESS_LENGTH).filter(|&bare| bare > 0);
                let remedy = match would_fit(length).or_else(|| would_fit(bare?)) {
                    Some(other) => format!("it would fit {other}"),
                    None => "correct the level's sizes, or export the file again".into(),
                };
                return Err(file.error(
                    format!(
                        "expected {expected} (2 more with a load address), but {} has {length}",
                        quoted(name)
                    ),
                    remedy,
                ));
            }
            (true, true) if is_named_as_a_program(name) => true,
            (true, true) if self.has_seen_load_address => {
                return Err(file.error(
                    format!("{} fits both with and without a load address", quoted(name)),
                    "add `load_address = true` or `load_address = false` beside `file`",
                ));
            }
            (fits_bare, _) => !fits_bare,
        };
        if has_load_address {
            self.has_seen_load_address = true;
            bytes.drain(..LOAD_ADDRESS_LENGTH);
        }
        Ok(bytes)
    }
}

fn is_named_as_a_program(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.ends_with(".prg") || name.ends_with(".64c")
}
