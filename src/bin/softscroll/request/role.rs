//! What a file can be for. A flag, a control on the page and a link are all made from this.

use std::path::Path;

/// A label file ends in one of these. Beside a program, the first that is found is taken.
pub(crate) const LABEL_EXTENSIONS: [&str; 4] = ["lbl", "vs", "labels", "sym"];

/// Files are opened in this order. A program closes the labels of the one before, so its own come
/// after it. A tune starts the export, which should be made only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// The first level, which is the one that is flown.
    Level,
    Program,
    /// Names for the addresses of a program.
    Labels,
    PanelArt,
    FurtherLevel,
    Screen,
    SpriteArt,
    Tune,
}

/// How a file is asked for among the settings.
pub(crate) struct Place {
    pub(crate) label: &'static str,
    /// One short sentence, without its full stop.
    pub(crate) about: &'static str,
}

impl Role {
    pub(crate) const ALL: [Self; 8] = [
        Self::Level,
        Self::Program,
        Self::Labels,
        Self::PanelArt,
        Self::FurtherLevel,
        Self::Screen,
        Self::SpriteArt,
        Self::Tune,
    ];

    /// Flags, links and folders depend on it: never rename one.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Level => "file",
            Self::Program => "program",
            Self::Labels => "labels",
            Self::PanelArt => "panel-art",
            Self::FurtherLevel => "level",
            Self::Screen => "screen",
            Self::SpriteArt => "sprite-art",
            Self::Tune => "tune",
        }
    }

    /// What messages call the file.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Level => "the level",
            Self::Program => "the program",
            Self::Labels => "the labels",
            Self::PanelArt => "the panel's art",
            Self::FurtherLevel => "a further level",
            Self::Screen => "a screen",
            Self::SpriteArt => "the sprites",
            Self::Tune => "the tune",
        }
    }

    /// `None` for the files that are on show themselves, and their labels.
    pub(crate) fn place(self) -> Option<Place> {
        let (label, about) = match self {
            Self::Level | Self::Program | Self::Labels => return None,
            Self::PanelArt => ("Panel art", "The panel's picture: the top left of any level file"),
            Self::FurtherLevel => ("More levels", "One more level for the game"),
            Self::Screen => {
                ("Screens", "A still picture, such as a title: the top left of any level file")
            }
            Self::SpriteArt => (
                "Sprite art",
                "The game's sprites, as an .spd, an .spm or raw sprites. One of them is the ship",
            ),
            Self::Tune => ("Tune", "A .sid or a raw tune for the game to play"),
        };
        Some(Place { label, about })
    }

    /// Whether a request may have several such files.
    pub(crate) fn is_repeated(self) -> bool {
        matches!(self, Self::FurtherLevel | Self::Screen)
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.name() == name)
    }

    /// What a file with this name is for, if nobody says.
    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        match extension(path).as_str() {
            "ctm" | "toml" => Some(Self::Level),
            "prg" => Some(Self::Program),
            "sid" | "psid" | "rsid" => Some(Self::Tune),
            "spd" | "spm" => Some(Self::SpriteArt),
            other => LABEL_EXTENSIONS.contains(&other).then_some(Self::Labels),
        }
    }
}

/// In lower case, and empty if there is none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
