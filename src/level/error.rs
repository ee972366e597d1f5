//! Why a level was refused.

use std::fmt;

use super::Level;

/// Why a file is not a level. It displays as one line with the cause and the remedy, after the
/// line and column if the file is text. It does not name the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct LevelError {
    message: String,
    problem: LevelProblem,
}

/// What kind of fault a [`LevelError`] is, for a front end that has its own remedy to offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelProblem {
    /// The file itself is wrong.
    File,
    /// The selected region is outside the level.
    Region,
    /// Stars cannot stand still and be seen in the selected sky.
    Sky,
    /// The selected block cannot be a backdrop.
    Backdrop,
    /// The selected region cannot repeat.
    Wrap,
    /// The chip cannot show so many shapes at once. A smaller region may have fewer.
    TooManyShapes,
}

impl LevelError {
    pub(super) fn new(cause: impl fmt::Display, remedy: impl fmt::Display) -> Self {
        Self::of(LevelProblem::File, cause, remedy)
    }

    pub(super) fn of(
        problem: LevelProblem,
        cause: impl fmt::Display,
        remedy: impl fmt::Display,
    ) -> Self {
        Self { message: format!("{cause}; {remedy}"), problem }
    }

    /// `user`, such as "the map", uses a char or a tile of which there are only `count`.
    pub(super) fn out_of_range(
        user: &str,
        kind: &str,
        number: usize,
        count: usize,
        remedy: &str,
    ) -> Self {
        let last = count - 1;
        let cause = format!(
            "{user} uses {kind} {number}, which is out of range: the last {kind} is {last}"
        );
        Self::new(cause, remedy)
    }

    /// What kind of fault it is.
    pub fn problem(&self) -> LevelProblem {
        self.problem
    }

    /// Points at the byte `offset` of `text`.
    pub(super) fn at(self, text: &str, offset: usize) -> Self {
        let before = text.get(..offset).unwrap_or(text);
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let column = before[line_start..].chars().count() + 1;
        Self { message: format!("line {line}, column {column}: {self}"), ..self }
    }
}

/// Refuses a file past [`Level::MAX_FILE_BYTES`].
pub(super) fn check_file_size(name: &str, bytes: &[u8]) -> Result<(), LevelError> {
    if bytes.len() as u64 <= Level::MAX_FILE_BYTES { Ok(()) } else { Err(too_large(name)) }
}

pub(super) fn too_large(name: &str) -> LevelError {
    LevelError::new(
        format!("{name} is larger than the limit of {} MiB", Level::MAX_FILE_BYTES >> 20),
        "check that it is the right file, or split the level",
    )
}

/// Quotes the user's text for a message: shortened, and with control characters escaped.
pub(super) fn quoted(words: &str) -> String {
    const MAX_LETTERS: usize = 120;
    let mut letters = words.chars();
    let mut shown = String::new();
    for letter in letters.by_ref().take(MAX_LETTERS) {
        if letter.is_control() {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    let ellipsis = if letters.next().is_some() { "..." } else { "" };
    format!("`{shown}{ellipsis}`")
}
