//! What can be chosen about an effect.

/// Which starfield to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EffectKind {
    /// Matthew Wilhelm and Adam Letts's 24-byte parallax field for DOS.
    Wilhelm,
    /// Niklas Beisert's 20-byte reworking of Wilhelm's.
    Beisert,
    /// Cytron's warp field for the Amiga.
    Cytron,
}

impl EffectKind {
    /// Every effect, oldest first.
    pub const ALL: &'static [Self] = &[Self::Wilhelm, Self::Beisert, Self::Cytron];

    /// The effect's name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wilhelm => "wilhelm",
            Self::Beisert => "beisert",
            Self::Cytron => "cytron",
        }
    }

    /// Who wrote it and how it works, in at most 110 ASCII characters.
    pub const fn caption(self) -> &'static str {
        match self {
            Self::Wilhelm => {
                "Matthew Wilhelm and Adam Letts, DOS, 24 bytes: each pixel moves left by its own colour number"
            }
            Self::Beisert => {
                "Niklas Beisert, DOS, 20 bytes: one swap lifts a star and the next drops it, colour + 1 pixels to the right"
            }
            Self::Cytron => {
                "Cytron of Depth, Amiga: each star replays a precalculated 128-point track outwards from the centre"
            }
        }
    }

    const fn default_count(self) -> u16 {
        match self {
            // DOS starts a program with this value in CX.
            Self::Wilhelm => 255,
            // The program pops its count from the INT 20h instruction that DOS puts before it.
            Self::Beisert => 0x20cd,
            Self::Cytron => 200,
        }
    }
}

/// How Cytron's stars travel along their tracks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Curve {
    /// Faster and faster, which looks like flying forwards.
    #[default]
    Parabolic,
    /// At one speed, rounded to the nearest pixel as the article's text describes.
    Linear,
    /// At one speed, rounded down as the article's listing does.
    LinearUnrounded,
}

impl Curve {
    /// Every curve, the default first.
    pub const ALL: &'static [Self] = &[Self::Parabolic, Self::Linear, Self::LinearUnrounded];

    /// The curve's name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Parabolic => "parabolic",
            Self::Linear => "linear",
            Self::LinearUnrounded => "linear-unrounded",
        }
    }
}

/// Settings for [`Effect::new`](super::Effect::new). An effect ignores the settings of other
/// effects, so one value can be used for all of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EffectSettings {
    /// Seeds the random layout. The default is 1.
    pub seed: u32,
    /// From 0 to 65,535: rounds of set-up for Wilhelm (by default 255) and Beisert (8,397), or stars
    /// for Cytron (200).
    ///
    /// A round places at most one star. Beisert's random input lasts for 136 rounds, so a higher
    /// count does not fill its sky any further.
    pub stars: Option<u32>,
    /// Cytron only: how the stars travel.
    pub curve: Curve,
    /// Cytron only: draw a fading trail behind each star.
    pub trails: bool,
}

impl Default for EffectSettings {
    fn default() -> Self {
        Self { seed: 1, stars: None, curve: Curve::default(), trails: false }
    }
}

impl EffectSettings {
    /// The DOS programs count in a 16-bit register, and Cytron's field takes the same range.
    pub(super) fn count_for(&self, effect: EffectKind) -> Result<u16, EffectError> {
        let Some(requested) = self.stars else {
            return Ok(effect.default_count());
        };
        u16::try_from(requested).map_err(|_| EffectError::TooManyStars {
            effect,
            requested,
            limit: u16::MAX.into(),
        })
    }
}

/// Why an effect could not be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EffectError {
    /// [`EffectSettings::stars`] is past the effect's range.
    #[error("{requested} stars are too many for {}: choose from 0 to {limit}", effect.name())]
    #[non_exhaustive]
    TooManyStars {
        /// The effect that was asked for.
        effect: EffectKind,
        /// The count that was asked for.
        requested: u32,
        /// The highest count that the effect takes.
        limit: u32,
    },
}
