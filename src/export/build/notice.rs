//! What a program has lost of the user's files.

use crate::demo::Notice;

/// What the user should know about a [`Program`](crate::export::Program). It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExportNotice {
    /// Something about one of the levels.
    #[error("{name}: {notice}")]
    Level {
        /// Which level it is, counted from 0.
        number: usize,
        /// That level's name.
        name: String,
        /// What there is to say.
        notice: LevelNotice,
    },
    /// The panel's picture has so many shapes that it took codes from the letters or digits.
    #[error(
        "the panel's picture has taken the codes of some letters, so a game cannot print those letters"
    )]
    PanelLacksLetters,
    /// The same for the screen with this name.
    #[error(
        "{0}: the picture has taken the codes of some letters, so a game cannot print those letters on it"
    )]
    ScreenLacksLetters(String),
    /// The tune names the SID that it is written for.
    #[error("the tune is written for the {0}, so choose that SID in your emulator")]
    Chip(&'static str),
    /// The tune writes to a second SID.
    #[error("the tune is made for two SIDs, so it may sound wrong on a C64 that has one")]
    SecondSid,
    /// One song of the tune cannot play, and others can.
    #[error("song {song} of the tune {why}, so play_song gives silence for that song")]
    SilentSong {
        /// Counted from 1.
        song: usize,
        /// What the song does.
        why: String,
    },
    /// The engine cannot keep all of the tune's writes from a voice.
    #[error(
        "the tune writes to the SID through a pointer or by code that it changes, so ss_take_voice cannot keep it off a voice"
    )]
    UnguardedVoices,
    /// The only level is not packed, since memory has no room for two copies.
    #[error(
        "memory has no room for a second copy of the level, so start_level does not undo set_tile"
    )]
    NoFreshCopy,
}

/// What a program cannot take from a level's file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelNotice {
    /// What a flight over the level would say too.
    #[error("{0}")]
    Flight(Notice),
    /// The file's tile numbers do not fit, so the tiles in use are numbered afresh. The constants that
    /// have the new numbers start with this text.
    #[error(
        "the tiles have new numbers, since the file has too many for a map or for memory: {0}TILE_n in the source is the new number of tile n"
    )]
    PackedTiles(String),
    /// The file's chars leave no code for the star, or go past the last code.
    #[error(
        "the chars have new screen codes, since the file has too many beside the sky and the star: {0}CHAR_n in the source is the code of char n"
    )]
    PackedChars(String),
    /// Cells that differ only in their material had to be merged.
    #[error("the level fits only without its materials, so they are all 0")]
    NoMaterials,
}

impl ExportNotice {
    /// Whether it matters only to someone who writes a game on the program.
    pub fn is_for_programmers(&self) -> bool {
        !matches!(
            self,
            Self::Level { notice: LevelNotice::Flight(_) | LevelNotice::NoMaterials, .. }
                | Self::Chip(_)
                | Self::SecondSid
                | Self::SilentSong { .. }
        )
    }
}
