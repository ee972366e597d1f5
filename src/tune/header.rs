//! The PSID and RSID formats, and raw tunes, which have no header. A header's words have their high
//! byte first.

use std::ops::RangeInclusive;

use yore::code_pages::CP1252;

use crate::c64::VideoStandard;
use crate::sid::Model;

/// The header's length in version 1, and in the later ones.
const SHORT_HEADER: usize = 0x76;
const LONG_HEADER: usize = 0x7c;
const MAX_SONGS: u16 = 256;
const JMP: u8 = 0x4c;

// Bits of the flags.
const NO_PLAYER: u16 = 1;
/// Only in an RSID file.
const IS_BASIC: u16 = 2;

/// Why a file is not a tune. It displays as one line with the cause and the remedy, and does not
/// name the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TuneError {
    /// The file is of another kind.
    #[error(
        "it is not a tune: a .sid file starts with PSID or RSID, and a raw tune starts with a load \
         address and a jump to its init routine; export it from its tracker as a .sid file"
    )]
    NotATune,
    /// The file ends before its code starts.
    #[error("the tune is cut short after {0} bytes; export or copy it again")]
    CutShort(usize),
    /// A version other than 1 to 4.
    #[error("the tune's format has version {0}; export it as PSID of version 1 to 4")]
    Version(u16),
    /// The header says that the code starts at this offset, which is inside the header.
    #[error("the tune's header is damaged: it puts the code at byte {0}; export it again")]
    CodeInHeader(usize),
    /// The bytes go on past `$ffff`.
    #[error("the tune's {length} bytes from ${load:04x} on do not fit in memory; export it again")]
    PastMemory {
        /// Where they start.
        load: u16,
        /// How many there are.
        length: usize,
    },
    /// Notes for Compute!'s Sidplayer, without the player.
    #[error("the tune has Sidplayer notes and no code to play them; use one with its own player")]
    NoPlayer,
}

/// What the file says.
#[derive(Default, PartialEq, Eq)]
pub(super) struct File {
    pub(super) is_raw: bool,
    pub(super) is_rsid: bool,
    pub(super) is_basic: bool,
    pub(super) version: u16,
    pub(super) title: String,
    pub(super) author: String,
    pub(super) released: String,
    pub(super) load: u16,
    /// Never empty.
    pub(super) code: Vec<u8>,
    pub(super) init: u16,
    /// `None` if init installs an interrupt handler instead.
    pub(super) play: Option<u16>,
    pub(super) songs: u16,
    pub(super) first_song: u16,
    speed_bits: u32,
    /// `None` if it is for both, or does not say.
    pub(super) video: Option<VideoStandard>,
    pub(super) is_for_both: bool,
    /// `None` if it is for both chips, or does not say.
    pub(super) chip: Option<Model>,
    /// The addresses of a second and a third SID.
    pub(super) more_sids: Vec<u16>,
}

impl File {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, TuneError> {
        if !bytes.starts_with(b"PSID") && !bytes.starts_with(b"RSID") {
            return Self::read_raw(bytes).ok_or(TuneError::NotATune);
        }
        let cut_short = || TuneError::CutShort(bytes.len());
        let header = bytes.get(..SHORT_HEADER).ok_or_else(cut_short)?;
        let word = |at: usize| u16::from_be_bytes([bytes[at], bytes[at + 1]]);
        let (is_rsid, version, offset) = (header[0] == b'R', word(4), usize::from(word(6)));
        if !(1..=4).contains(&version) {
            return Err(TuneError::Version(version));
        }
        if offset < if version == 1 { SHORT_HEADER } else { LONG_HEADER } {
            return Err(TuneError::CodeInHeader(offset));
        }
        let (load, code) = match (word(8), bytes.get(offset..).unwrap_or_default()) {
            (0, [low, high, code @ ..]) => (u16::from_le_bytes([*low, *high]), code),
            (0, _) => return Err(cut_short()),
            in_header => in_header,
        };
        if code.is_empty() {
            return Err(cut_short());
        }
        if usize::from(load) + code.len() > 0x10000 {
            return Err(TuneError::PastMemory { load, length: code.len() });
        }
        let flags = if version == 1 { 0 } else { word(0x76) };
        if flags & NO_PLAYER != 0 {
            return Err(TuneError::NoPlayer);
        }
        let songs = word(0x0e).clamp(1, MAX_SONGS);
        let more_sids = (3..=version).map(|since| bytes[0x77 + usize::from(since)]);
        Ok(Self {
            is_raw: false,
            is_rsid,
            is_basic: is_rsid && flags & IS_BASIC != 0,
            version,
            title: text(&header[0x16..0x36]),
            author: text(&header[0x36..0x56]),
            released: text(&header[0x56..0x76]),
            load,
            code: code.to_vec(),
            init: if word(0x0a) == 0 { load } else { word(0x0a) },
            play: Some(word(0x0c)).filter(|&play| play != 0),
            songs,
            first_song: if (1..=songs).contains(&word(0x10)) { word(0x10) } else { 1 },
            speed_bits: u32::from(word(0x12)) << 16 | u32::from(word(0x14)),
            video: match flags >> 2 & 3 {
                1 => Some(VideoStandard::Pal),
                2 => Some(VideoStandard::Ntsc),
                _ => None,
            },
            is_for_both: flags >> 2 & 3 == 3,
            chip: [None, Some(Model::Mos6581), Some(Model::Mos8580), None]
                [usize::from(flags >> 4 & 3)],
            more_sids: more_sids.filter_map(sid_address).collect(),
        })
    }

    /// A raw tune is a load address and code. Its init routine is at that address, and its play
    /// routine three bytes on. Those three bytes have room only for a jump to the rest of init, and
    /// that jump tells a tune from other files.
    fn read_raw(bytes: &[u8]) -> Option<Self> {
        let (load, code) = bytes.split_first_chunk()?;
        let &[JMP, low, high, ..] = code else { return None };
        let load = u16::from_le_bytes(*load);
        let last = load.checked_add(u16::try_from(code.len() - 1).ok()?)?;
        let play = load.checked_add(3)?;
        (play..=last).contains(&u16::from_le_bytes([low, high])).then(|| Self {
            is_raw: true,
            load,
            code: code.to_vec(),
            init: load,
            play: Some(play),
            songs: 1,
            first_song: 1,
            ..Self::default()
        })
    }

    pub(super) fn addresses(&self) -> RangeInclusive<u16> {
        self.load..=self.load + (self.code.len() - 1) as u16
    }

    /// Whether a timer calls this song, counted from 0, and not the beam. After song 32 the
    /// bits of version 1 repeat, and in later versions the last bit serves all songs.
    pub(super) fn has_timer(&self, song: u16) -> bool {
        self.speed_bits >> if self.version == 1 { song % 32 } else { song.min(31) } & 1 == 1
    }
}

/// Windows-1252, up to a zero. Control codes become spaces, so that the text is always one line.
fn text(bytes: &[u8]) -> String {
    let text = CP1252.decode(bytes);
    text.split('\0').next().unwrap_or_default().replace(char::is_control, " ").trim().to_owned()
}

/// The header has the two middle digits of the address. An odd number means that there is no such SID.
fn sid_address(middle: u8) -> Option<u16> {
    (matches!(middle, 0x42..0x80 | 0xe0..) && middle.is_multiple_of(2))
        .then(|| 0xd000 | u16::from(middle) << 4)
}
