//! Reading levels, programs, scripts and chip states from files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use softscroll::demo::Script;
use softscroll::level::Level;
use softscroll::vic::Chip;

use crate::craft::ProgramFile;
use crate::desktop::failure::{Failure, IS_A_FOLDER, Result};
use crate::setup::level_file::{self, LevelFile, NOT_TEXT};

/// Reads files and remembers which, so that none is written over and the window can watch them.
#[derive(Clone, Default)]
pub(crate) struct Inputs {
    /// Also those that could not be read.
    pub(crate) paths: Vec<PathBuf>,
    /// For each path, taken just before it was read.
    stamps: Vec<Stamp>,
}

/// A file's length and the time of its last save, if it is there.
type Stamp = Option<(u64, SystemTime)>;

impl Inputs {
    /// Whether any file has been saved, removed or created since it was read.
    pub(crate) fn have_changed(&self) -> bool {
        self.paths.iter().zip(&self.stamps).any(|(path, &then)| stamp(path) != then)
    }

    pub(crate) fn level(&mut self, path: &Path) -> Result<LevelFile> {
        if path.extension().is_none() && !path.exists() {
            let remedy = "check the name, or see --help";
            return Err(Failure::about(path, format!("no such file or command; {remedy}")));
        }
        let (name, bytes) = (path.display().to_string(), self.bytes(path)?);
        LevelFile::read(&name, &bytes, |binary| self.read(&beside(path, binary)))
            .map_err(Failure::Refusal)
    }

    pub(crate) fn program(&mut self, path: &Path) -> Result<ProgramFile> {
        Ok(ProgramFile { name: path.display().to_string(), bytes: self.bytes(path)?.into() })
    }

    pub(crate) fn script(&mut self, path: &Path) -> Result<Script> {
        let text =
            String::from_utf8(self.bytes(path)?).map_err(|_| Failure::about(path, NOT_TEXT))?;
        text.parse().map_err(|error| Failure::about(path, error))
    }

    pub(crate) fn chip(&mut self, path: &Path) -> Result<Chip> {
        Chip::from_bytes(&self.bytes(path)?).map_err(|error| Failure::about(path, error))
    }

    fn bytes(&mut self, path: &Path) -> Result<Vec<u8>> {
        self.read(path).map_err(|error| Failure::about(path, error))
    }

    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.paths.push(path.into());
        self.stamps.push(stamp(path));
        let metadata = fs::metadata(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => io::Error::new(error.kind(), "no such file; check the name"),
            _ => error,
        })?;
        if metadata.is_dir() {
            return Err(io::Error::new(ErrorKind::IsADirectory, IS_A_FOLDER));
        }
        level_file::check_length(metadata.len())?;
        // A pipe has no length to check beforehand.
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        File::open(path)?.take(Level::MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        level_file::check_length(bytes.len() as u64).map(|()| bytes)
    }
}

fn stamp(path: &Path) -> Stamp {
    let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((file.len(), file.modified().ok()?))
}

/// The file that a level `.toml` names. Levels are often written on Windows, so `\` separates
/// folders too, and letter case matters only where two files differ by nothing else.
fn beside(toml: &Path, name: &str) -> PathBuf {
    let folder = toml.parent().unwrap_or(toml);
    Path::new(&name.replace('\\', "/")).iter().fold(folder.into(), |folder: PathBuf, part| {
        let entries = fs::read_dir(Path::new(".").join(&folder)).into_iter().flatten().flatten();
        let alike: Vec<_> = entries
            .map(|entry| entry.file_name())
            .filter(|it| it.eq_ignore_ascii_case(part))
            .collect();
        match alike.as_slice() {
            [only] => folder.join(only),
            _ => folder.join(part),
        }
    })
}
