//! Why there is no program.

use std::ops::Range;

use super::extras::Extras;
use super::misfit::Misfit;
use crate::demo::{Mistake, SettingsError};
use crate::level::Region;
use crate::tune::fault::TuneFault;

pub(crate) const MAX_STARS: usize = 255;
pub(crate) const MAX_TILES: usize = 256;
pub(crate) const MAX_LENGTH: u32 = u16::MAX as u32;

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

    /// If the sheet of sprites is too big: how many of its sprites would fit.
    pub fn most_sprites(&self) -> Option<usize> {
        if let Refusal::TooManySprites { most, .. } = self.0 { Some(most) } else { None }
    }

    /// Whether the tune cannot play in any game.
    pub fn is_about_tune(&self) -> bool {
        matches!(self.0, Refusal::TuneFault(_) | Refusal::TuneInTheWay(_))
    }

    /// Whether the program could be built without markers.
    pub fn is_about_markers(&self) -> bool {
        matches!(self.0.about_any_level(), Refusal::TooManyMarkers(_))
    }

    /// If the bullets need more screen codes than a level leaves: how many codes there are for them.
    pub fn codes_for_bullets(&self) -> Option<usize> {
        match *self.0.about_any_level() {
            Refusal::TooFewCodes { missing, bullet_codes } => {
                Some(bullet_codes.saturating_sub(missing))
            }
            _ => None,
        }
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
pub(crate) enum Refusal {
    #[error(transparent)]
    Settings(SettingsError),
    #[error("the 6502 engine does not make the {} mistake", .0.name())]
    Mistake(Mistake),
    #[error(
        "{0} stars are too many for the 6502 engine: it counts to {MAX_STARS}, and raster time \
         runs out sooner"
    )]
    TooManyStars(usize),
    #[error("{0} bullets are too many: the engine has 1 to {most}", most = Extras::MAX_BULLETS)]
    TooManyBullets(usize),
    #[error(
        "the bullets need {bullet_codes} free screen codes beside those of the stars, and the level leaves {missing} too few; \
         use fewer shapes in the level"
    )]
    TooFewCodes { missing: usize, bullet_codes: usize },
    #[error("a program needs at least one level")]
    NoLevel,
    #[error("{excess}")]
    TooBig { excess: Excess, fitting: Region },
    #[error("{name} cannot be one of this game's levels: {refusal}")]
    FurtherLevel { name: String, refusal: Box<Refusal> },
    #[error(
        "its tiles are {}x{} chars, and the engine is made for the first level's {}x{}; give both levels the same tile size in their editor",
        own[0], own[1], first[0], first[1]
    )]
    OtherTiles { own: [u32; 2], first: [u32; 2] },
    #[error("there are {files} levels and screens, and the engine counts to {most}")]
    TooManyFiles { files: usize, most: usize },
    #[error(
        "the level has more than {0} patches of the materials 8 to 15, which is too many for markers; give those materials to fewer chars"
    )]
    TooManyMarkers(usize),
    #[error("a song is chosen, but there is no tune")]
    SongWithoutTune,
    #[error("there is no song {song}: the tune has songs 1 to {songs}")]
    NoSuchSong { song: u16, songs: usize },
    #[error(
        "the tune {0}, so it cannot play in a game; export it again from its tracker, or take another"
    )]
    TuneFault(TuneFault),
    #[error(
        "the tune lies at ${:04x}-${:04x}, and only $0200-$cfff is free of the processor and the video \
         chip; move it with your tracker's packer or with sidreloc",
        .0.start, .0.end - 1
    )]
    TuneInTheWay(Range<usize>),
    #[error(
        "the sheet has {sprites} sprites, and the video chip's memory has room for {most}{beside}"
    )]
    TooManySprites { sprites: usize, most: usize, beside: &'static str },
    #[error("{0}")]
    Misfit(Misfit),
    /// A game's own reason, with its remedy.
    #[error("{0}")]
    OfGame(String),
}

impl Refusal {
    /// The same, whichever level it is about.
    fn about_any_level(&self) -> &Self {
        if let Self::FurtherLevel { refusal, .. } = self { refusal } else { self }
    }

    /// The same, about the level with this number and name. The caller knows the first level.
    pub(crate) fn of_level(self, number: usize, name: &str) -> Self {
        if number == 0 {
            self
        } else {
            Self::FurtherLevel { name: name.into(), refusal: self.into() }
        }
    }
}

/// What there is too much of.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Excess {
    #[error("the level is {0} chars long, and the engine counts to {MAX_LENGTH}")]
    Length(u32),
    #[error(
        "{0} different tiles are in use (without tiles: chars in different colours), \
         and a map byte has room for {MAX_TILES}"
    )]
    Tiles(usize),
    #[error("the map alone takes {bytes} bytes, but the rest of the program leaves only {room}")]
    Map { bytes: usize, room: usize },
    #[error("the map and tiles take {bytes} bytes, but the rest of the program leaves only {room}")]
    Memory { bytes: usize, room: usize },
}
