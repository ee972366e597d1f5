//! The files that a level is made of. A page gets them without their folders, and perhaps in turns.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use crate::craft::ProgramFile;
use crate::setup::level_file::{self, LevelFile};

#[derive(Clone)]
pub(super) struct File {
    pub(super) name: String,
    pub(super) bytes: Arc<[u8]>,
}

#[derive(Clone, Default)]
pub(super) struct Shelf {
    /// The level comes first.
    files: Vec<File>,
}

impl Shelf {
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.name.as_str())
    }

    pub(super) fn level(&self) -> Option<&str> {
        self.names().next()
    }

    /// Another level starts a new shelf. A new save, or binaries for our `.toml`, join this one.
    pub(super) fn with(&self, mut files: Vec<File>) -> Self {
        files.sort_by_key(|file| (!file.is_level(), !file.is_program()));
        let joins = self.files.first().zip(files.first()).is_some_and(|(level, new)| {
            if new.is_level() { new.name == level.name } else { level.mentions(&new.name) }
        });
        if joins {
            let is_replaced = |old: &File| files.iter().any(|new| is_alike(&new.name, &old.name));
            let kept: Vec<_> = self.files.iter().filter(|old| !is_replaced(old)).cloned().collect();
            files.extend(kept);
            files.sort_by_key(|file| file.name != self.files[0].name);
        }
        Self { files }
    }

    /// The `.prg`, if the shelf has no level.
    pub(super) fn program(&self) -> Option<ProgramFile> {
        let File { name, bytes } = self.files.first().filter(|file| file.is_program())?.clone();
        Some(ProgramFile { name, bytes })
    }

    /// `None` if the shelf is empty.
    pub(super) fn read(&self) -> Result<Option<LevelFile>, String> {
        let Some(level) = self.files.first() else { return Ok(None) };
        let bytes = level.checked().map_err(|why| format!("{}: {why}", level.name))?;
        let (mut paths, mut lack) = (HashMap::new(), None);
        let read = LevelFile::read(&level.name, bytes, |path| {
            let plain = path.replace('\\', "/").to_lowercase();
            let name = plain.rsplit('/').next().unwrap_or_default();
            let is_twin = *paths.entry(name.to_owned()).or_insert(plain.clone()) != plain;
            lack = Some(match self.files.iter().find(|file| is_alike(&file.name, name)) {
                _ if is_twin => format!("a page sees no folders, so two files cannot be `{name}`"),
                Some(file) => return file.checked().map(<[u8]>::to_vec),
                None => format!("it needs `{path}`: open or drop that too"),
            });
            Err(io::ErrorKind::NotFound.into())
        });
        read.map(Some).map_err(|why| lack.map_or(why, |lack| format!("{}: {lack}", level.name)))
    }
}

impl File {
    fn is_program(&self) -> bool {
        self.extension() == "prg"
    }

    fn is_level(&self) -> bool {
        matches!(self.extension().as_str(), "ctm" | "toml")
    }

    fn extension(&self) -> String {
        level_file::extension(Path::new(&self.name))
    }

    fn mentions(&self, name: &str) -> bool {
        let (text, name) = (str::from_utf8(&self.bytes).unwrap_or_default(), name.to_lowercase());
        let ends_path = |path: &str| path.rsplit(['/', '\\']).next() == Some(&name);
        self.is_level() && text.to_lowercase().split(['"', '\'']).any(ends_path)
    }

    fn checked(&self) -> io::Result<&[u8]> {
        level_file::check_length(self.bytes.len() as u64).map(|()| &*self.bytes)
    }
}

fn is_alike(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}
