//! What a game adds to its level.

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
}

impl Extras {
    pub(super) fn sprite_count(&self) -> usize {
        self.sprites.unwrap_or_default().get()
    }
}
