//! The user's files: what each is for, and what is in it.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use softscroll::level::{Level, LevelError, Project, Selection};
use softscroll::run::{Labels, NoLabels};

pub(crate) const NOT_TEXT: &str = "this is not UTF-8 text; save it as UTF-8";
pub(crate) const NOT_A_LEVEL: &str =
    "not a level; name a CharPad .ctm, or a .toml that describes your binaries";

/// A label file ends in one of these. Beside a program, the first that is found is taken.
pub(crate) const LABEL_EXTENSIONS: [&str; 4] = ["lbl", "vs", "labels", "sym"];

/// What a file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Level,
    Program,
    PanelArt,
    /// Names for the addresses of a program.
    Labels,
}

impl Role {
    pub(crate) const ALL: [Self; 4] = [Self::Level, Self::Program, Self::PanelArt, Self::Labels];

    /// Flags and links depend on it: never rename one.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Level => "file",
            Self::Program => "program",
            Self::PanelArt => "panel-art",
            Self::Labels => "labels",
        }
    }

    /// What messages call the file.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Level => "the level",
            Self::Program => "the program",
            Self::PanelArt => "the panel's art",
            Self::Labels => "the labels",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.name() == name)
    }

    /// Whether opening a file for the `other` role takes this one off the screen.
    pub(crate) fn is_replaced_by(self, other: Self) -> bool {
        self == other || [self, other].iter().all(|it| matches!(it, Self::Level | Self::Program))
    }

    /// What a file with this name is for, if nobody says.
    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        match extension(path).as_str() {
            "ctm" | "toml" => Some(Self::Level),
            "prg" => Some(Self::Program),
            other => LABEL_EXTENSIONS.contains(&other).then_some(Self::Labels),
        }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct File {
    pub(crate) role: Role,
    pub(crate) path: PathBuf,
    /// `None` if a link has named the file, and nobody has opened it yet. An error names the file.
    pub(crate) content: Option<Result<Content, String>>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Content {
    Level(LevelFile),
    Program(Arc<[u8]>),
    Labels(Arc<Labels>),
}

impl File {
    /// `read_binary` fetches a file that a `.toml` names.
    pub(crate) fn read(
        role: Role,
        path: &Path,
        bytes: io::Result<Vec<u8>>,
        read_binary: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Self {
        let content = bytes.map_err(|it| it.to_string()).and_then(|bytes| match role {
            Role::Level | Role::PanelArt => read_level(path, &bytes, read_binary),
            Role::Program => Ok(Content::Program(bytes.into())),
            Role::Labels => read_labels(&bytes).map_err(|it| it.to_string()),
        });
        let content = content.map_err(|why| format!("{}: {why}", path.display()));
        Self { role, path: path.into(), content: Some(content) }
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
        _ => return Err(NOT_A_LEVEL.into()),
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

    pub(super) fn built_in() -> &'static Self {
        static FILE: LazyLock<LevelFile> =
            LazyLock::new(|| LevelFile::new(Level::built_in().project().clone()));
        &FILE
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

/// In lower case, and empty if there is none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
