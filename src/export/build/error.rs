//! Why there is no program.

use std::fmt;
use std::ops::Range;

use super::memory_plan::{AFTER_BOOT, Fixed, IO, Sizes};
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
        matches!(self.0, Refusal::TuneFault(_) | Refusal::TuneInTheWay { .. })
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
    #[error("a program needs at least one level")]
    NoLevel,
    #[error("{excess}")]
    TooBig { excess: Excess, fitting: Region },
    #[error("{name} cannot be one of this game's levels: {refusal}")]
    FurtherLevel { name: String, refusal: Box<Refusal> },
    #[error(
        "its tiles are {}x{} chars, and the engine is made for the first level's {}x{}",
        own[0], own[1], first[0], first[1]
    )]
    OtherTiles { own: [u32; 2], first: [u32; 2] },
    #[error("there are {files} levels and screens, and the engine counts to {most}")]
    TooManyFiles { files: usize, most: usize },
    #[error(
        "the level has more than {0} patches of the materials 8 to 15, which is too many for markers"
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
        "the tune {verb} ${:04x}-${:04x}, and only $0200-$cfff is free of the processor and the video \
         chip; move it with your tracker's packer or with sidreloc",
        addresses.start, addresses.end - 1
    )]
    TuneInTheWay { verb: &'static str, addresses: Range<usize> },
    #[error(
        "the sheet has {sprites} sprites, and the video chip's memory has room for {most}{beside}"
    )]
    TooManySprites { sprites: usize, most: usize, beside: &'static str },
    #[error("{0}")]
    Misfit(Misfit),
}

impl Refusal {
    /// The same, about the further level that has this name.
    pub(crate) fn of_level(self, name: &Option<String>) -> Self {
        match name.clone() {
            Some(name) => Self::FurtherLevel { name, refusal: self.into() },
            None => self,
        }
    }
}

/// The parts of a program that does not fit in memory.
#[derive(Debug)]
pub(crate) struct Misfit {
    fixed: Vec<Fixed>,
    sizes: Sizes,
}

impl Misfit {
    pub(crate) fn new(fixed: &[Fixed], sizes: Sizes) -> Self {
        Self { fixed: fixed.to_vec(), sizes }
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Sizes { engine, level, packed_files, shapes, game, .. } = self.sizes;
        let all = usize::from(IO) - AFTER_BOOT;
        write!(
            out,
            "the parts do not fit in the {all} bytes below $d000: the engine takes {engine}"
        )?;
        let others =
            [("level", level), ("packed files", packed_files), ("shapes", shapes), ("game", game)];
        for (name, bytes) in others.into_iter().filter(|&(_, bytes)| bytes > 0) {
            write!(out, ", the {name} {bytes}")?;
        }
        for Fixed { name, addresses } in &self.fixed {
            write!(out, ", the {name} ${:04x}-${:04x}", addresses.start, addresses.end - 1)?;
        }
        write!(out, "; leave one out, or make one smaller")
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
