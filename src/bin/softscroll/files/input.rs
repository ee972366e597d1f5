//! Reading levels, programs, scripts and chip states from files.

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use softscroll::demo::Script;
use softscroll::level::Level;
use softscroll::vic::Chip;

use crate::files::failure::{Failure, IS_A_FOLDER, Result};
use crate::request::file::{self, NOT_TEXT};
use crate::request::role::LABEL_EXTENSIONS;
use crate::request::{File, Role};

/// Reads files and remembers which, so that none is written over and the window can watch them.
#[derive(Clone, Default)]
pub(crate) struct Inputs {
    /// This includes the files that could not be read.
    pub(crate) paths: Vec<PathBuf>,
    /// For each path, taken just before it was read.
    stamps: Vec<Stamp>,
}

/// A file's length and the time of its last save, if it is there.
type Stamp = Option<(u64, SystemTime)>;

impl Inputs {
    pub(crate) fn extend(&mut self, other: &Self) {
        self.paths.extend_from_slice(&other.paths);
        self.stamps.extend_from_slice(&other.stamps);
    }

    /// Whether any file has been saved, removed or created since it was read.
    pub(crate) fn have_changed(&self) -> bool {
        self.paths.iter().zip(&self.stamps).any(|(path, &then)| stamp(path) != then)
    }

    /// If the file cannot be read, its content says why.
    pub(crate) fn file(&mut self, role: Role, path: &Path) -> File {
        let mut bytes = self.read(path);
        if role == Role::Level && path.extension().is_none() && !path.exists() {
            bytes = Err(io::Error::other("no such file or command; check the name, or see --help"));
        }
        File::read(role, path, bytes, |binary| self.read(&beside(path, binary)))
    }

    pub(crate) fn script(&mut self, path: &Path) -> Result<Script> {
        self.text(path)?.parse().map_err(|error| Failure::about(path, error))
    }

    pub(crate) fn text(&mut self, path: &Path) -> Result<String> {
        String::from_utf8(self.bytes(path)?).map_err(|_| Failure::about(path, NOT_TEXT))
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
        file::check_length(metadata.len())?;
        // A pipe has no length to check beforehand.
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        fs::File::open(path)?.take(Level::MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        file::check_length(bytes.len() as u64).map(|()| bytes)
    }
}

/// The label file with the name of this program. The user has not asked for it, so a file without
/// labels is ignored.
pub(crate) fn labels_beside(program: &Path) -> Option<PathBuf> {
    let names = LABEL_EXTENSIONS.map(|extension| program.with_extension(extension));
    // KickAssembler names its label file after the source, and a folder's game.prg is from main.asm.
    let of_source = program.ends_with("game.prg").then(|| PathBuf::from("main.vs"));
    let names = names.into_iter().chain(of_source);
    let mut paths = names.filter_map(|it| Some(beside(program, it.file_name()?.to_str()?)));
    paths.find(|it| it.is_file() && Inputs::default().file(Role::Labels, it).content().is_some())
}

fn stamp(path: &Path) -> Stamp {
    let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((file.len(), file.modified().ok()?))
}

/// The file that a `.toml` names. These are often written on Windows, so `\` separates
/// folders too, and letter case matters only where two files differ by nothing else.
pub(crate) fn beside(toml: &Path, name: &str) -> PathBuf {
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
