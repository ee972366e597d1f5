//! Recognises kinds of file, so that a typing mistake cannot replace a file of another kind.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use softscroll::demo::Script;

use crate::request::role::extension;
use crate::trace;

/// How a recorded script starts.
pub(crate) const RECORDING: &str = "# A softscroll flight";
/// How much of a file is read to tell its kind.
const HEAD_BYTES: u64 = 16 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Level,
    Png,
    Gif,
    Idx,
    Vic,
    Wav,
    Program,
    LevelData,
    Source,
    Trace,
    Script,
}

impl Kind {
    /// The kind that a file's extension stands for.
    pub(crate) fn named(path: &Path) -> Option<Self> {
        Some(match extension(path).as_str() {
            "ctm" | "toml" => Self::Level,
            "png" => Self::Png,
            "gif" => Self::Gif,
            "idx" => Self::Idx,
            "vic" => Self::Vic,
            "wav" => Self::Wav,
            "prg" => Self::Program,
            "bin" => Self::LevelData,
            "asm" | "s" => Self::Source,
            "csv" => Self::Trace,
            "joy" => Self::Script,
            _ => return None,
        })
    }

    /// The reason why a file of this kind must not replace the file at `path`, if there is one.
    pub(super) fn reason_to_keep(self, path: &Path) -> io::Result<Option<String>> {
        let (file, mut head) = (File::open(path)?, Vec::new());
        let length = file.metadata()?.len();
        file.take(HEAD_BYTES).read_to_end(&mut head)?;
        let ours = self.noun();
        // A raw charset or map is also a .bin, so that name does not prove that it is level data.
        // A game's folder may have a .bin too.
        let may_be_bin = matches!(self, Self::LevelData | Self::Source);
        let by_name = Self::named(path).filter(|&kind| kind != Self::LevelData || !may_be_bin);
        Ok(match Self::from_contents(&head, length).or(by_name) {
            _ if head.is_empty() => None,
            Some(kind) if kind != self => Some(format!("this is {}, not {ours}", kind.noun())),
            // These kinds can always be recognised by their contents.
            None if matches!(self, Self::Trace | Self::Script | Self::LevelData) => {
                Some(format!("this is not {ours}"))
            }
            _ => None,
        })
    }

    fn from_contents(head: &[u8], length: u64) -> Option<Self> {
        let text = String::from_utf8_lossy(head);
        let is_cut = head.len() as u64 == HEAD_BYTES;
        let entries = text.rsplit_once(['\n', ',']).filter(|_| is_cut).map_or(&*text, |it| it.0);
        let sets_format = |line: &str| {
            let line = line.trim_start_matches('\u{feff}');
            line.split_once('=').is_some_and(|(key, _)| key.trim() == "format")
        };
        match head {
            [b'C', b'T', b'M', 0..32 | 82, ..] => Some(Self::Level),
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [b'G', b'I', b'F', b'8', ..] => Some(Self::Gif),
            _ if head.get(8..12) == Some(b"WAVE") => Some(Self::Wav),
            _ if is_level_data(head, length) => Some(Self::LevelData),
            _ if text.starts_with(trace::HEADER) => Some(Self::Trace),
            _ if text.lines().any(sets_format) => Some(Self::Level),
            _ if entries.parse::<Script>().is_ok_and(|it| it != Script::default()) => {
                Some(Self::Script)
            }
            // A flight that never moved has no entries.
            _ if text.starts_with(RECORDING) => Some(Self::Script),
            _ => None,
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Level => "a level",
            Self::Png => "a PNG",
            Self::Gif => "a GIF",
            Self::Idx => "a picture in colour indices",
            Self::Vic => "a chip state",
            Self::Wav => "a sound file",
            Self::Program => "a C64 program",
            Self::LevelData => "exported level data",
            Self::Source => "assembler source",
            Self::Trace => "a trace",
            Self::Script => "a joystick script",
        }
    }
}

/// A raw map can start with any bytes, so the sizes in the header must also add up to the file's
/// length. The engine's `header.asm` has the format.
fn is_level_data(head: &[u8], length: u64) -> bool {
    /// The 6 bytes that `load_level` checks, the header, and the charset.
    const BYTES_BEFORE_TILES: u64 = 6 + 38 + 2048;
    // The second format has a signature.
    if let [2, 1..=16, 1..=16, 38 | 40, _, 0 | 1, b's', b's', ..] = head {
        return length > BYTES_BEFORE_TILES;
    }
    // The format, the sides of a tile, the playfield's columns and lines, and the colour scroll.
    let &[1, width @ 1..=16, height @ 1..=16, 38 | 40, _, 0 | 1, ref header @ ..] = head else {
        return false;
    };
    let Some(&[.., last_column, last_row]) = header.first_chunk::<8>() else { return false };
    let word = |at: usize| u64::from(u16::from_le_bytes([header[at], header[at + 1]]));
    let (tiles, planes, columns) = (word(0), word(2), word(4));
    let map = length.saturating_sub(BYTES_BEFORE_TILES + 2 * planes);
    // The header counts only the first 256 columns and rows.
    let ends_at = |count: u64, last: u8| count.min(256) == u64::from(last) + 1;
    (1..=256).contains(&tiles)
        && planes == tiles * u64::from(width) * u64::from(height)
        && ends_at(columns, last_column)
        && map.is_multiple_of(columns)
        && ends_at(map / columns, last_row)
}
