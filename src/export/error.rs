//! Why there is no program, and what a program has lost.

use crate::demo::{Mistake, SettingsError};
use crate::level::Region;

pub(super) const MAX_STARS: usize = 255;
pub(super) const MAX_TILES: usize = 256;
pub(super) const MAX_LENGTH: u32 = u16::MAX as u32;

/// Why there is no program. It displays as one line with the figures.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ExportError(Refusal);

impl ExportError {
    /// If the level is too big: the largest part with the same corner that would fit, counted from
    /// the level's corner.
    pub fn fitting_region(&self) -> Option<Region> {
        if let Refusal::TooBig { fitting, .. } = self.0 { Some(fitting) } else { None }
    }

    /// Whether fewer stars would do.
    pub fn is_about_stars(&self) -> bool {
        matches!(self.0, Refusal::TooManyStars(_))
    }
}

impl From<Refusal> for ExportError {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error(transparent)]
    Settings(SettingsError),
    #[error("the 6502 engine does not make the {} mistake", .0.name())]
    Mistake(Mistake),
    #[error(
        "{0} stars are too many for the 6502 engine: it counts to {MAX_STARS}, and raster time \
         runs out sooner"
    )]
    TooManyStars(usize),
    #[error("the region {region} has none of the level, which is {width}x{height} chars")]
    EmptyRegion { region: Region, width: u32, height: u32 },
    #[error("{excess}")]
    TooBig { excess: Excess, fitting: Region },
}

/// What there is too much of.
#[derive(Debug, thiserror::Error)]
pub(super) enum Excess {
    #[error("the level is {0} chars long, and the engine counts to {MAX_LENGTH}")]
    Length(u32),
    #[error(
        "{0} different tiles are in use (without tiles: chars in different colours), \
         and a map byte has room for {MAX_TILES}"
    )]
    Tiles(usize),
    #[error(
        "the map alone takes {bytes} bytes, and memory has {room} between the engine and $d000"
    )]
    Map { bytes: usize, room: usize },
    #[error(
        "the map and tiles take {bytes} bytes, and memory has {room} between the engine and $d000"
    )]
    Memory { bytes: usize, room: usize },
}

/// What a game on a [`Program`](super::Program) cannot take from the level's file. It displays as
/// one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExportNotice {
    /// The file's tile numbers do not fit, so the tiles in use are numbered afresh.
    #[error(
        "the file's tile numbers do not fit a map byte or memory, so the tiles in use are packed: \
         the level's source has FILE_TILE_n for tile n"
    )]
    PackedTiles,
    /// The file's chars leave no code for the star, or go past the last code.
    #[error(
        "the file's chars do not fit a charset beside the sky and the star, so those in use are \
         packed: the level's source has FILE_CHAR_n for char n"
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
}
