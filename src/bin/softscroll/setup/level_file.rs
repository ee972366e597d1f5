//! A level as it arrives from a disk or a page: a name and bytes.

use std::io::{self, ErrorKind};
use std::path::Path;

use softscroll::level::{Level, Project, Selection};

use super::advice::Advice;

pub(crate) const NOT_TEXT: &str = "this is not UTF-8 text; save it as UTF-8";
const NOT_A_LEVEL: &str =
    "not a level; name a CharPad .ctm, or a .toml that describes your binaries";

#[derive(Clone, PartialEq)]
pub(crate) struct LevelFile {
    /// What messages call it.
    pub(crate) name: String,
    pub(crate) project: Project,
}

impl LevelFile {
    pub(crate) const BUILT_IN: &str = "the built-in level";

    pub(crate) fn built_in() -> Self {
        Self { name: Self::BUILT_IN.into(), project: Level::built_in().project().clone() }
    }

    /// `read_binary` fetches a file that a `.toml` names. An error names the level.
    pub(crate) fn read(
        name: &str,
        bytes: &[u8],
        read_binary: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self, String> {
        let project = match extension(Path::new(name)).as_str() {
            "ctm" => Project::from_ctm(bytes).map_err(|it| it.to_string()),
            "toml" => match str::from_utf8(bytes) {
                Ok(text) => Project::from_toml(text, read_binary).map_err(|it| it.to_string()),
                Err(_) => Err(NOT_TEXT.into()),
            },
            _ => Err(NOT_A_LEVEL.into()),
        };
        Ok(Self { name: name.into(), project: project.map_err(|why| format!("{name}: {why}"))? })
    }

    pub(super) fn level(&self, selection: &Selection) -> Result<Level, Advice> {
        let advise = |error| Advice::of_level(&error, &self.project, selection).about(&self.name);
        self.project.level(selection).map_err(advise)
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
