//! The user's files: what each is for, and what is in it.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use softscroll::games::{self, Game};
use softscroll::level::{Level, LevelError, Project, Selection};
use softscroll::run::{Labels, NoLabels};
use softscroll::sprite_art::SpriteArt;
use softscroll::tune::Tune;

use super::other_kinds;
use super::role::{Role, extension};

pub(crate) const NOT_TEXT: &str = "this is not UTF-8 text; save it as UTF-8";

#[derive(Clone)]
pub(crate) struct File {
    pub(crate) role: Role,
    pub(crate) path: PathBuf,
    /// `None` if a link has named the file, and nobody has opened it yet. An error names the file.
    pub(crate) content: Option<Result<Content, String>>,
    /// A page cannot read a file again, so there the file keeps what it was read from.
    pub(crate) source: Option<Arc<Source>>,
}

/// A file's bytes, and those of the binaries that it names.
pub(crate) struct Source {
    pub(crate) own: Upload,
    /// Each has the path that the file gives it.
    pub(crate) binaries: Vec<Upload>,
    pub(crate) lacks_a_binary: bool,
}

/// A file as a page is given it.
#[derive(Clone)]
pub(crate) struct Upload {
    /// It has folders only if the file came inside a folder or a zip.
    pub(crate) path: String,
    /// Tells files of the same name apart. A later save of the file has the same origin.
    pub(crate) origin: String,
    pub(crate) bytes: Arc<[u8]>,
}

/// Two saves that differ only in a comment are the same file.
impl PartialEq for File {
    fn eq(&self, other: &Self) -> bool {
        self.is_same(other) && self.content == other.content
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum Content {
    Level(LevelFile),
    Program(Arc<[u8]>),
    Labels(Arc<Labels>),
    Tune(Tune),
    SpriteArt(SpriteArt),
}

impl File {
    /// `read_binary` fetches a file that a `.toml` names.
    pub(crate) fn read(
        role: Role,
        path: &Path,
        bytes: io::Result<Vec<u8>>,
        read_binary: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Self {
        let bytes = bytes.map_err(|it| it.to_string());
        // Almost any bytes would pass as raw sprites, so the name is looked at first.
        let bytes = bytes.and_then(|bytes| other_kinds::remedy(path).map_or(Ok(bytes), Err));
        let content = bytes.and_then(|bytes| match role {
            Role::Level | Role::FurtherLevel | Role::Screen | Role::PanelArt => {
                read_level(path, &bytes, read_binary)
            }
            Role::Tune => Tune::read(&bytes).map(Content::Tune).map_err(|it| it.to_string()),
            Role::SpriteArt => {
                SpriteArt::read(&bytes).map(Content::SpriteArt).map_err(|it| it.to_string())
            }
            Role::Program => Ok(Content::Program(bytes.into())),
            Role::Labels => read_labels(&bytes).map_err(|it| it.to_string()),
        });
        let content = content.map_err(|why| format!("{}: {why}", path.display()));
        Self { role, path: path.into(), content: Some(content), source: None }
    }

    /// A file of which only the name is known.
    pub(crate) fn missing(role: Role, path: impl Into<PathBuf>) -> Self {
        Self { role, path: path.into(), content: None, source: None }
    }

    /// Whether the two are the same file in the same role, whatever is in them.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.role == other.role && self.path == other.path
    }

    /// What messages call it.
    pub(crate) fn name(&self) -> String {
        self.path.display().to_string()
    }

    pub(crate) fn content(&self) -> Option<&Content> {
        self.content.as_ref()?.as_ref().ok()
    }

    pub(crate) fn level(&self) -> Option<&LevelFile> {
        if let Content::Level(level) = self.content()? { Some(level) } else { None }
    }
}

fn read_level(
    path: &Path,
    bytes: &[u8],
    read_binary: impl FnMut(&str) -> io::Result<Vec<u8>>,
) -> Result<Content, String> {
    let project = match extension(path).as_str() {
        "ctm" => Project::from_ctm(bytes),
        "toml" => Project::from_toml(str::from_utf8(bytes).or(Err(NOT_TEXT))?, read_binary),
        _ => return Err(other_kinds::not_a_level(path)),
    };
    project.map(LevelFile::new).map(Content::Level).map_err(|it| it.to_string())
}

fn read_labels(bytes: &[u8]) -> Result<Content, NoLabels> {
    Ok(Content::Labels(Arc::new(String::from_utf8_lossy(bytes).parse()?)))
}

#[derive(Clone)]
pub(crate) struct LevelFile {
    pub(crate) project: Project,
    /// Selecting a level reads every cell, and each key press needs the same one again.
    last_selected: Arc<Mutex<Option<Arc<Level>>>>,
}

impl LevelFile {
    fn new(project: Project) -> Self {
        Self { project, last_selected: Arc::default() }
    }

    /// The level that `game` has if the user gives none.
    pub(super) fn built_in(game: &Game) -> &'static Self {
        static FILES: [OnceLock<LevelFile>; games::ALL.len()] = [const { OnceLock::new() }; _];
        let number = games::ALL.iter().position(|&it| it == game).unwrap_or(0);
        FILES[number].get_or_init(|| Self::new(game.level().project().clone()))
    }

    pub(super) fn station() -> &'static Self {
        static FILE: OnceLock<LevelFile> = OnceLock::new();
        FILE.get_or_init(|| Self::new(Level::station().project().clone()))
    }

    pub(super) fn level(&self, selection: &Selection) -> Result<Arc<Level>, LevelError> {
        let mut last = self.last_selected.lock().unwrap_or_else(PoisonError::into_inner);
        match &*last {
            Some(level) if level.selection() == selection => Ok(Arc::clone(level)),
            _ => Ok(Arc::clone(last.insert(self.project.level(selection)?.into()))),
        }
    }
}

impl PartialEq for LevelFile {
    fn eq(&self, other: &Self) -> bool {
        self.project == other.project
    }
}

/// Refuses any input file past the limit.
pub(crate) fn check_length(length: u64) -> io::Result<()> {
    let limit = Level::MAX_FILE_BYTES;
    let message = || format!("larger than the limit of {} MiB; split it up", limit >> 20);
    if length > limit { Err(io::Error::new(ErrorKind::FileTooLarge, message())) } else { Ok(()) }
}
