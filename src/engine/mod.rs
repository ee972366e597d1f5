//! The 6502 source of the engine. Every export assembles it for its own settings.
//!
//! | Folder | What is in it |
//! |---|---|
//! | `scroller` | The camera, the four steps and the stars: the twin of the Rust `scroller` |
//! | `base` | The memory map, the start, the frame loop and the interrupts |
//! | `calls` | The routines that every game may call |
//! | `optional` | The parts that a program has only if a setting asks for them |
//!
//! A game's folder has all of these files side by side, so no two of them may have the same name.

#[cfg(test)]
pub(crate) mod tests;

use std::borrow::Cow;

use crate::asm::Source;

/// One file of a program's source, in the subset of ACME that `asm` reads. Its first line is a
/// comment that says what the file is for.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    /// The file's name, such as `camera.asm`.
    pub(crate) name: &'static str,
    pub(crate) text: Cow<'static, str>,
}

impl Part {
    pub(crate) fn new(name: &'static str, text: impl Into<Cow<'static, str>>) -> Self {
        Self { name, text: text.into() }
    }

    /// The part for a file of the project, without the folders in its `path`.
    pub(crate) fn at(path: &'static str, text: &'static str) -> Self {
        Self::new(path.rsplit_once('/').map_or(path, |(_, name)| name), text)
    }

    pub(crate) fn source(&self) -> Source<'_> {
        Source { name: self.name, text: &self.text }
    }
}

/// The [`Part`] for a file of the engine, by its path from this folder.
macro_rules! engine_file {
    ($path:literal) => {
        $crate::engine::Part::at(
            $path,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/engine/", $path)),
        )
    };
}
pub(crate) use engine_file;
