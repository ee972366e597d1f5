//! Why a flight cannot become a program.

use super::{Program, Region, engine, tiling};
use crate::demo::{Mistake, Settings, SettingsError};

/// Why there is no program. It displays as one line with the figures and a setting that would work.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ExportError(Cause);

impl From<Cause> for ExportError {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Settings(SettingsError),
    #[error("the 6502 engine does not make the {} mistake: go without it", .0.name())]
    Mistake(Mistake),
    #[error(
        "{0} stars are too many for the 6502 engine: it counts to {max}, and raster time \
         runs out sooner; try --stars {usual}",
        max = Program::MAX_STARS,
        usual = Settings::default().stars
    )]
    TooManyStars(usize),
    #[error(
        "--region {region} has none of the level, which is {width}x{height} chars: \
         give COL,ROW,W,H inside that"
    )]
    EmptyRegion { region: Region, width: u32, height: u32 },
    #[error("{excess}: --region {fitting} would fit")]
    TooBig { excess: Excess, fitting: Region },
}

/// What there is too much of.
#[derive(Debug, thiserror::Error)]
pub(super) enum Excess {
    #[error("the level is {0} chars long, and the engine counts to {max}", max = tiling::MAX_LENGTH)]
    Length(u32),
    #[error(
        "{0} different tiles are in use (without tiles: chars in different colours), \
         and a map byte has room for {max}",
        max = tiling::MAX_TILES
    )]
    Tiles(usize),
    #[error(
        "the map and tiles take {0} bytes, and memory has {room} between the engine and $d000",
        room = engine::room_for_level()
    )]
    Memory(usize),
}
