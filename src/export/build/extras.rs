//! What a game adds to its levels.

use std::sync::Arc;

use crate::level::Level;
use crate::tune::Tune;

/// One of a game's levels or screens, with the name that messages give it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NamedLevel {
    /// Usually the name of its file.
    pub name: String,
    /// The level itself.
    pub level: Arc<Level>,
}

impl NamedLevel {
    /// Gives `level` a name.
    pub fn new(name: impl Into<String>, level: impl Into<Arc<Level>>) -> Self {
        Self { name: name.into(), level: level.into() }
    }
}

/// How many sprites a game has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SpriteCount {
    /// The chip's own.
    #[default]
    Eight,
    /// By a multiplexer.
    Twelve,
    /// By a multiplexer.
    Sixteen,
    /// By a multiplexer.
    TwentyFour,
}

impl SpriteCount {
    /// Every count, the lowest first.
    pub const ALL: &'static [Self] = &[Self::Eight, Self::Twelve, Self::Sixteen, Self::TwentyFour];

    /// The count in digits.
    pub const fn name(self) -> &'static str {
        ["8", "12", "16", "24"][self as usize]
    }

    /// The count as a number.
    pub const fn get(self) -> usize {
        [8, 12, 16, 24][self as usize]
    }
}

/// What an export has beside its levels. Start from [`Extras::default`], which adds nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Extras {
    /// `None` is eight, without the constant `SPRITES` in the source.
    pub sprites: Option<SpriteCount>,
    /// How many bullets `place_bullet` has, up to [`Extras::MAX_BULLETS`].
    pub bullets: usize,
    /// Whether a bullet replaces the char beneath it. Otherwise it is drawn over that char.
    pub plain_bullets: bool,
    /// A tune that the engine plays.
    pub tune: Option<Tune>,
    /// The song that it starts with, counted from 1. `None` is the tune's own first song.
    pub song: Option<u16>,
    /// Pictures for `show_screen`. Each is the top left of its level.
    pub screens: Vec<NamedLevel>,
    /// Whether `next_marker` finds the patches of cells with the materials 8 to 15.
    pub markers: bool,
    /// The cycles that the budget counts for each call of `game_music`.
    pub music_cycles: u32,
}

impl Extras {
    /// The most bullets that a game can have.
    pub const MAX_BULLETS: usize = 16;

    pub(crate) fn sprite_count(&self) -> usize {
        self.sprites.unwrap_or_default().get()
    }
}
