//! The start of a CharPad project, which is laid out differently in almost every version.

use super::Reader;
use crate::level::LevelError;
use crate::level::tables::Per;
use crate::vic::{Colour, TextMode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Version {
    Four,
    Five,
    Six,
    Seven,
    EarlyEight,
    Eight,
    EightPointTwo,
    Nine,
}

impl Version {
    fn of(file: &[u8]) -> Result<Self, LevelError> {
        let refuse = |cause: &str, remedy| Err(LevelError::new(cause, remedy));
        match file {
            [] => refuse("the file is empty", "save it again from CharPad"),
            [b'C', b'T', b'M', version, rest @ ..] => match version {
                4 => Ok(Self::Four),
                5 => Ok(Self::Five),
                6 => Ok(Self::Six),
                7 => Ok(Self::Seven),
                // Two different layouts have version number 8. The early one has a longer header,
                // so its first block marker is one byte later.
                8 if rest.get(11) == Some(&0xda) => Ok(Self::EarlyEight),
                8 => Ok(Self::Eight),
                82 => Ok(Self::EightPointTwo),
                9 => Ok(Self::Nine),
                _ => refuse(
                    &format!("unknown CharPad file version {version}"),
                    "save it from CharPad in one of file versions 4 to 9, or export raw binaries",
                ),
            },
            [b'C', b'T', b'T', ..] => refuse(
                "this project is from CharPad's C16 edition",
                "make the level in the C64 edition",
            ),
            _ if b"CTM".starts_with(file) => Err(super::cut_short("header")),
            _ => refuse(
                "not a CharPad project: it does not start with `CTM`",
                "give a .ctm saved by CharPad, or a level .toml that names your raw binaries",
            ),
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Four => "4",
            Self::Five => "5",
            Self::Six => "6",
            Self::Seven => "7",
            Self::EarlyEight => "8-early",
            Self::Eight => "8",
            Self::EightPointTwo => "8.2",
            Self::Nine => "9",
        }
    }

    /// The bytes before the first block; in versions 4 and 5, before the counts and sizes.
    fn header_length(self) -> usize {
        match self {
            Self::Four | Self::Five | Self::Six => 10,
            Self::Seven => 12,
            Self::Eight | Self::EightPointTwo => 14,
            Self::EarlyEight => 15,
            Self::Nine => 19,
        }
    }
}

pub(super) struct Header {
    pub(super) version: Version,
    pub(super) mode: TextMode,
    pub(super) colouring: Per,
    pub(super) has_tiles: bool,
    pub(super) backgrounds: [Colour; 4],
    /// This is used only if the colouring is per project.
    pub(super) project_colour: u8,
}

impl Header {
    pub(super) fn read(reader: &mut Reader<'_>) -> Result<Self, LevelError> {
        let version = Version::of(reader.rest)?;
        let bytes = reader.bytes(version.header_length())?;
        let bit = |offset: usize, bit: u8| bytes[offset] >> bit & 1;

        let (mode, colouring, tiles, backgrounds, project_colour) = match version {
            Version::Four => (bit(9, 0), bytes[8], 1, 4..7, 7),
            Version::Five => (bit(9, 2), bytes[8], bit(9, 0), 4..7, 7),
            Version::Six => (bit(9, 0), bytes[8], bit(9, 1), 4..7, 7),
            Version::Seven => (bytes[10], bytes[9], bit(11, 0), 4..8, 8),
            Version::EarlyEight => (bytes[4], bytes[5], bit(6, 0), 7..11, 14),
            Version::Eight | Version::EightPointTwo => (bytes[4], bytes[5], bit(6, 0), 7..11, 11),
            Version::Nine => (bytes[4], bytes[5], bit(6, 0), 12..16, 16),
        };
        let backgrounds = &bytes[backgrounds];
        Ok(Self {
            version,
            mode: text_mode(mode)?,
            colouring: match colouring {
                0 => Per::Project,
                1 => Per::Tile,
                2 if version == Version::Four => Per::TileCell,
                2 => Per::Char,
                _ => {
                    return Err(super::damaged(format!("unknown colouring method {colouring}")));
                }
            },
            has_tiles: tiles == 1,
            backgrounds: std::array::from_fn(|register| {
                backgrounds.get(register).copied().map_or(Colour::BLACK, Colour::new)
            }),
            project_colour: bytes[project_colour],
        })
    }
}

fn text_mode(mode: u8) -> Result<TextMode, LevelError> {
    match mode {
        0 => Ok(TextMode::Hires),
        1 => Ok(TextMode::Multicolour),
        2 => Ok(TextMode::Ecm),
        3 | 4 => Err(LevelError::new(
            "the project is in bitmap mode, and only chars can be scrolled this way",
            "change it to a text mode in CharPad",
        )),
        _ => Err(super::damaged(format!("unknown screen mode {mode}"))),
    }
}
