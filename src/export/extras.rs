//! What a game adds to its level.

use crate::level::Level;
use crate::tune::Tune;

/// How many sprites a game has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SpriteCount {
    /// The chip's own.
    #[default]
    Eight,
    /// By a multiplexer.
    Sixteen,
    /// By a multiplexer.
    TwentyFour,
}

impl SpriteCount {
    /// Every count, the lowest first.
    pub const ALL: &'static [Self] = &[Self::Eight, Self::Sixteen, Self::TwentyFour];

    /// The count in digits.
    pub const fn name(self) -> &'static str {
        ["8", "16", "24"][self as usize]
    }

    /// The count as a number.
    pub const fn get(self) -> usize {
        8 * (self as usize + 1)
    }
}

/// What an export has beside its level. Start from [`Extras::default`], which adds nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Extras {
    /// `None` is eight, without the constant `SPRITES` in the source.
    pub sprites: Option<SpriteCount>,
    /// A tune that the engine plays.
    pub tune: Option<Tune>,
    /// The song that it starts with, counted from 1. `None` is the tune's own first song.
    pub song: Option<u16>,
    /// More levels for `start_level`, each with a name for messages.
    pub levels: Vec<(String, Level)>,
    /// Pictures for `show_screen`, likewise. Each is the top left of its level.
    pub screens: Vec<(String, Level)>,
    /// Whether `next_marker` finds the patches of cells with the materials 8 to 15.
    pub markers: bool,
    /// How many shapes the game needs beside a sheet of sprites.
    pub(super) spare_shapes: usize,
}

impl Extras {
    pub(super) fn is_empty(&self) -> bool {
        self.sprite_count() == 8 && self.tune.is_none() && !self.unpacks() && !self.markers
    }

    /// Whether the game has `start_level`, and so the unpacker.
    pub(super) fn unpacks(&self) -> bool {
        !self.levels.is_empty() || !self.screens.is_empty()
    }

    pub(super) fn sprite_count(&self) -> usize {
        self.sprites.unwrap_or_default().get()
    }
}
