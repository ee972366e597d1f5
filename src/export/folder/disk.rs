//! Reads a folder that may hold somebody's game.

use std::io;

use super::assembler::Assembler;
use super::report::FolderError;
use super::stamp;

/// More source files than this are not looked at.
const MAX_SOURCES: usize = 2000;

/// A game's folder, seen through a function that reads a file by its name. The function fails with
/// [`io::ErrorKind::NotFound`] if the folder has no such file.
pub struct Folder<'a>(pub &'a dyn Fn(&str) -> io::Result<Vec<u8>>);

impl Folder<'_> {
    /// The assembler that an earlier export wrote this folder for.
    ///
    /// # Errors
    ///
    /// If a file cannot be read.
    pub fn assembler(&self) -> Result<Option<Assembler>, FolderError> {
        for &assembler in Assembler::ALL {
            if stamp::assembler(&self.text(assembler.engine())?) == Some(assembler) {
                return Ok(Some(assembler));
            }
        }
        // A fresh checkout may have no generated file. Of the two C compilers, only cc65 has a layout.
        for &assembler in Assembler::ALL {
            if self.text(assembler.main())?.contains(&assembler.include(assembler.included()))
                && (assembler != Assembler::Cc65 || self.bytes(Assembler::LINKER_LAYOUT)?.is_some())
            {
                return Ok(Some(assembler));
            }
        }
        Ok(None)
    }

    /// The names of all files that the folder's build command reads: the main file, each file that
    /// a source file names in quotes, and so on.
    pub fn sources(&self, assembler: Assembler) -> Vec<String> {
        let is_there = |name: &String| self.0(name).is_ok();
        let mut names = Vec::from_iter(assembler.inputs().map(String::from).filter(is_there));
        let mut done = 0;
        while let Some(name) = names.get(done).filter(|_| done < MAX_SOURCES) {
            let code =
                statements(&self.text(name).unwrap_or_default(), assembler.comment_mark(name));
            // Some assemblers look for a file beside the one that names it.
            let place = name.rfind(['/', '\\']).map_or("", |end| &name[..=end]).to_owned();
            let quoted = code.lines().filter_map(|line| line.split('"').nth(1));
            for name in quoted.flat_map(|it| [it.into(), format!("{place}{it}")]) {
                if !names.contains(&name) && is_there(&name) {
                    names.push(name);
                }
            }
            done += 1;
        }
        names
    }

    /// Whether `prg` is the program that the last export into this folder made.
    pub fn was_exported_as(&self, prg: &[u8]) -> bool {
        let assembler = self.assembler().ok().flatten().unwrap_or_default();
        self.text(assembler.engine()).is_ok_and(|text| text.contains(&stamp::of_program(prg)))
    }

    /// Whether an export of this folder may replace `prg`: softscroll wrote it for this folder, or it
    /// is empty.
    pub fn may_replace(&self, prg: &[u8]) -> bool {
        let assembler = self.assembler().ok().flatten().unwrap_or_default();
        let text = |name: &str| self.text(name).unwrap_or_default();
        if stamp::names_a_program(&text(assembler.engine())) {
            return prg.is_empty() || self.was_exported_as(prg);
        }
        // A stored folder may have no checksum of its program. That program holds the folder's level.
        let tables = ["level.asm", "level.s", "packed_files.asm", "packed_files.s"].map(text);
        let lines = tables.iter().flat_map(|text| text.lines());
        let bytes = |line: &str| -> Option<Vec<u8>> {
            let numbers = line.split_once("byte $")?.1.trim().split(",$");
            numbers.map(|digits| u8::from_str_radix(digits, 16).ok()).collect()
        };
        let (rows, mut rest) = (Vec::from_iter(lines.filter_map(bytes)), prg);
        let follows = |row: &Vec<u8>| {
            rest.windows(row.len()).position(|it| it == row).map(|at| rest = &rest[at..]).is_some()
        };
        prg.is_empty() || !rows.is_empty() && rows.iter().all(follows)
    }

    /// The text of the main file, which is empty in a new folder.
    pub(crate) fn main_text(&self) -> Result<String, FolderError> {
        self.text(self.assembler()?.unwrap_or_default().main())
    }

    pub(super) fn bytes(&self, name: &str) -> Result<Option<Vec<u8>>, FolderError> {
        match self.0(name) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|error| FolderError::Unreadable(name.into(), error)),
        }
    }

    /// Empty if there is no such file.
    pub(super) fn text(&self, name: &str) -> Result<String, FolderError> {
        Ok(String::from_utf8_lossy(&self.bytes(name)?.unwrap_or_default()).into_owned())
    }
}

/// `text` without its comments and blank lines, which change nothing in the program.
pub(super) fn statements(text: &str, comment_mark: &str) -> String {
    let lines = text.trim_start_matches('\u{feff}').lines();
    let code = lines.filter_map(|line| line.split(comment_mark).next());
    code.filter(|line| !line.trim().is_empty()).collect::<Vec<_>>().join("\n")
}
