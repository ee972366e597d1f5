//! Reading levels, scripts and chip states from files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use softscroll::demo::Script;
use softscroll::level::Level;
use softscroll::vic::Chip;

use crate::cli::args::ScriptArg;
use crate::desktop::failure::{Failure, IS_A_FOLDER, Result};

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

    /// The level at `path`, or the built-in one.
    pub(crate) fn level(&mut self, path: Option<&Path>) -> Result<Level> {
        let Some(path) = path else { return Ok(Level::built_in()) };
        let level = match extension(path).as_str() {
            "toml" => Level::from_toml(&self.text(path)?, |name| self.read(&beside(path, name))),
            "ctm" => Level::from_ctm(&self.bytes(path)?),
            "" if !path.exists() => {
                return Err(Failure::about(
                    path,
                    "no such file or command; check the name, or see --help",
                ));
            }
            _ => {
                // A folder or a missing file is the better explanation, if it is one.
                self.bytes(path)?;
                let remedy = "name a CharPad .ctm, or a .toml that describes your binaries";
                return Err(Failure::about(path, format!("not a level; {remedy}")));
            }
        };
        level.map_err(|error| Failure::about(path, error))
    }

    pub(crate) fn script(&mut self, argument: &ScriptArg) -> Result<Script> {
        match argument {
            ScriptArg::Typed(script) => Ok(script.clone()),
            ScriptArg::File(path) => {
                self.text(path)?.parse().map_err(|error| Failure::about(path, error))
            }
        }
    }

    pub(crate) fn chip(&mut self, path: &Path) -> Result<Chip> {
        Chip::from_bytes(&self.bytes(path)?).map_err(|error| Failure::about(path, error))
    }

    fn text(&mut self, path: &Path) -> Result<String> {
        String::from_utf8(self.bytes(path)?)
            .map_err(|_| Failure::about(path, "this is not UTF-8 text; save it as UTF-8"))
    }

    fn bytes(&mut self, path: &Path) -> Result<Vec<u8>> {
        self.read(path).map_err(|error| Failure::about(path, error))
    }

    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.paths.push(path.into());
        self.stamps.push(stamp(path));
        let limit = Level::MAX_FILE_BYTES;
        let too_big = || {
            let message = format!("larger than the limit of {} MiB; split it up", limit >> 20);
            io::Error::new(ErrorKind::FileTooLarge, message)
        };
        let metadata = fs::metadata(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => io::Error::new(error.kind(), "no such file; check the name"),
            _ => error,
        })?;
        if metadata.is_dir() {
            return Err(io::Error::new(ErrorKind::IsADirectory, IS_A_FOLDER));
        }
        if metadata.len() > limit {
            return Err(too_big());
        }
        // A pipe has no length to check beforehand.
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > limit { Err(too_big()) } else { Ok(bytes) }
    }
}

fn stamp(path: &Path) -> Stamp {
    let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((file.len(), file.modified().ok()?))
}

/// In lower case, and empty if there is none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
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
