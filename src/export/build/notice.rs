//! What a program has lost of the user's files.

/// What a game on a [`Program`](crate::export::Program) cannot take from the level's file. It displays as
/// one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExportNotice {
    /// The file's tile numbers do not fit, so the tiles in use are numbered afresh.
    #[error(
        "the tiles have new numbers, since the file has too many for a map or for memory: \
         FILE_TILE_n in the level's source is the new number of tile n"
    )]
    PackedTiles,
    /// The file's chars leave no code for the star, or go past the last code.
    #[error(
        "the chars have new screen codes, since the file has too many beside the sky and the star: \
         FILE_CHAR_n in the level's source is the code of char n"
    )]
    PackedChars,
    /// Cells that differ only in their material had to be merged.
    #[error("the level fits only without its materials, so they are all 0")]
    NoMaterials,
    /// The panel's picture has so many shapes that it took codes from the letters or digits.
    #[error(
        "the panel's picture has taken the codes of some letters, so a game cannot print those"
    )]
    PanelLacksLetters,
    /// The same for one of the screens.
    #[error(
        "a screen's picture has taken the codes of some letters, so a game cannot print those on it"
    )]
    ScreenLacksLetters,
    /// The tune writes to a second SID.
    #[error("the tune is made for two SIDs, so it may sound wrong on a C64 that has one")]
    SecondSid,
    /// The only level is not packed, since memory has no room for two copies.
    #[error(
        "memory has no room for a second copy of the level, so start_level does not undo set_tile"
    )]
    NoFreshCopy,
}
