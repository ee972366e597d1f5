//! The files of a folder, for any toolchain.

use std::borrow::Cow;

use super::assembler::Assembler;
use super::report::FolderError;
use super::{ready, source, stamp};
use crate::export::build::Program;
use crate::export::build::game::Trial;

/// One file of a game's folder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceFile {
    /// Without a folder, such as `main.asm`.
    pub name: String,
    /// What the file holds. That is UTF-8 text, unless the file [is the binary](Self::is_binary).
    pub bytes: Vec<u8>,
    /// Whether it is made anew for each program. The others are for people to edit.
    pub is_generated: bool,
}

impl SourceFile {
    pub(super) fn users(name: &str, text: String) -> Self {
        Self { name: name.into(), bytes: text.into(), is_generated: false }
    }

    pub(super) fn generated(name: &str, text: String) -> Self {
        Self { is_generated: true, ..Self::users(name, text) }
    }

    /// Whether this is the ready binary of a folder that does not [get source](Assembler::gets_source).
    pub fn is_binary(&self) -> bool {
        ready::is_name_of_binary(&self.name)
    }

    /// What the file holds, as text.
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }
}

impl Program {
    /// The files of a new folder. From those, an assembler that [gets source](Assembler::gets_source)
    /// makes the same bytes as [`Self::prg`]. Any other toolchain makes a small game on the same engine
    /// and levels: see [`Self::check_assembler`].
    pub fn source(&self, assembler: Assembler) -> Vec<SourceFile> {
        let mut files = match assembler.gets_source() {
            true => source::files(assembler, &self.image.parts, &self.game, &self.assembly),
            false => ready::files(self, assembler),
        };
        for file in files.iter_mut().filter(|file| file.is_generated && !file.is_binary()) {
            file.bytes = stamp::add(assembler, file).into();
        }
        files
    }

    /// Checks that a folder for this toolchain would not lose the program's game.
    ///
    /// # Errors
    ///
    /// If the game does more than fly, and the toolchain cannot read its source.
    pub fn check_assembler(&self, assembler: Assembler) -> Result<(), FolderError> {
        let only_flies = matches!(self.trial, Trial::LikeTheModel);
        if only_flies || assembler.gets_source() {
            Ok(())
        } else {
            Err(FolderError::NeedsSource(assembler))
        }
    }
}

/// What a build says if the game runs past its free memory, which ends before `end`.
pub(super) fn too_long(end: u16) -> String {
    format!(
        "The program runs past ${:04x}, the end of its free memory. Shorten your code and data, or \
         export a smaller region of the level.",
        end - 1
    )
}
