//! What a flight starts with.

use super::{Mistake, Preset};
use crate::level::Position;
use crate::scroller::Starfield;
use crate::vic::Colour;

/// How to fly. Start from [`Settings::default`] and change the fields that you need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// How the scroll steps are packed into frames.
    pub preset: Preset,
    /// Start with eight-way scrolling on.
    pub multidirectional: bool,
    /// How many stars, up to [`Settings::MAX_STARS`]. The default is 24.
    pub stars: usize,
    /// Chooses the stars' cells.
    pub seed: u32,
    /// One of the first eight colours. The default is white.
    pub star_colour: Colour,
    /// The level cell in the top left corner, clamped. `None` leaves it to the level.
    pub start: Option<Position>,
    /// Show the ship and its shadow. The motion is the same without them.
    pub ship: bool,
    /// Mistakes to make on purpose.
    pub mistakes: Vec<Mistake>,
}

impl Settings {
    /// One star for each cell of the 38x24 window.
    pub const MAX_STARS: usize = Starfield::CAPACITY;

    pub(super) fn check(&self) -> Result<(), SettingsError> {
        if self.stars > Self::MAX_STARS {
            Err(SettingsError::TooManyStars(self.stars))
        } else if self.star_colour.selects_multicolour() {
            Err(SettingsError::StarColour(self.star_colour))
        } else {
            Ok(())
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            preset: Preset::default(),
            multidirectional: false,
            stars: 24,
            seed: 1,
            star_colour: Colour::WHITE,
            start: None,
            ship: true,
            mistakes: Vec::new(),
        }
    }
}

/// A setting that is out of range.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// More stars than visible cells.
    #[error("{0} stars are too many: the window has cells for 0 to {max}", max = Settings::MAX_STARS)]
    TooManyStars(usize),
    /// A colour that would switch the star's cell to multicolour.
    #[error("colour {} would make stars two pixels wide: choose 0 to 7", .0.index())]
    StarColour(Colour),
}
