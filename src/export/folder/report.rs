//! The errors and notices of an export into a folder.

use std::{fmt, io};

use super::assembler::Assembler;

/// Why nothing may be written into a folder.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FolderError {
    /// This file is there, and cannot be read.
    #[error("cannot read {0}: {1}")]
    Unreadable(String, io::Error),
    /// This file has the name of a generated one.
    #[error("{0} is in the way of a generated file, and this softscroll did not write it")]
    InTheWay(String),
    /// The game in the folder is written for this assembler, and not for the one asked for.
    #[error("the game in this folder is written for {0}")]
    OtherAssembler(Assembler),
    /// The program's game exists only as source that this toolchain cannot read.
    #[error(
        "this game's source is only for ACME, KickAssembler and ca65, and a folder for {0} starts \
         with a small game of its own"
    )]
    NeedsSource(Assembler),
}

/// What people should know about an export into their folder. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FolderNotice {
    /// A generated file had been edited.
    #[non_exhaustive]
    KeptAside {
        /// The file, which is replaced.
        name: String,
        /// Where the edited text is now.
        copy: String,
    },
    /// The user's files are not those of the exported program, so the folder builds another.
    #[non_exhaustive]
    OwnGame {
        /// The files that differ.
        names: Vec<String>,
        /// What builds the folder.
        assembler: Assembler,
    },
    /// Constants of the interface are not as in the last export, as when a flag is forgotten. Each text
    /// says how one of them has changed.
    OtherInterface(Vec<String>),
    /// The main file for this assembler was there already, and does not include the engine.
    EngineUnused(Assembler),
}

impl fmt::Display for FolderNotice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::KeptAside { name, copy } => {
                write!(out, "{name} is generated, and had been edited: your version is now {copy}")
            }
            Self::OwnGame { names, assembler } => write!(
                out,
                "left {} as you have it, so the exported program is not your game: `{}` builds that",
                names.join(", "),
                assembler.command()
            ),
            Self::OtherInterface(changes) => {
                write!(out, "the interface is not that of the last export: {}", changes.join("; "))
            }
            Self::EngineUnused(assembler) => write!(
                out,
                "{0} does not include {1}: to get a new {0}, rename the old one and export again",
                assembler.main(),
                assembler.included()
            ),
        }
    }
}
