//! Why a flight may not look as its pilot expects.

use std::fmt;

use super::Demo;
use crate::vic::Colour;

/// Something that still plays, but deserves a line. Its `Display` says why, and what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The level has no blank char for a star to stand on.
    NoSpace,
    /// The level leaves no code for the star's char.
    NoFreeCode,
    /// The stars have this colour, and so has the background.
    StarsLikeBackground(Colour),
    /// The `fast` preset shows a level of several colours in this one.
    OneColour(Colour),
}

impl Demo {
    /// What to tell the pilot about this level under the present settings.
    pub fn notices(&self) -> Vec<Notice> {
        let (level, stars) = (self.level(), &self.scroller.stars);
        let wants_stars = !stars.cells.is_empty();
        let loses_colours = !self.preset().scrolls_colour() && level.has_several_colours();
        [
            (wants_stars && !level.has_space(), Notice::NoSpace),
            (wants_stars && level.star_code().is_none(), Notice::NoFreeCode),
            (
                wants_stars && level.backgrounds()[0] == stars.colour,
                Notice::StarsLikeBackground(stars.colour),
            ),
            (loses_colours, Notice::OneColour(level.main_colour())),
        ]
        .into_iter()
        .filter_map(|(applies, notice)| applies.then_some(notice))
        .collect()
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoSpace => out.write_str(
                "no space in the level, so no stars show in it: draw its sky with a blank char",
            ),
            Self::NoFreeCode => out.write_str(
                "no free code for the star's char, so there are no stars: \
                 keep to 254 shapes besides space (62 in ECM)",
            ),
            Self::StarsLikeBackground(Colour::WHITE) => out.write_str(
                "white stars vanish on a white background: choose a --star-colour from 0 to 7",
            ),
            Self::StarsLikeBackground(colour) => write!(
                out,
                "stars vanish: the background is colour {} too; choose another --star-colour",
                colour.index()
            ),
            Self::OneColour(colour) => write!(
                out,
                "the fast preset gives every cell colour {}: use --preset colour to keep them all",
                colour.index()
            ),
        }
    }
}
