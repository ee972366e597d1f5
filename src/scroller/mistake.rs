//! The classic ways to get a scroller wrong. Those about stars take effect in `stars.rs`.

use super::preset::is_spelling_of;

/// A mistake that can be switched on to see what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// The article's bit table and row: stars move at twice the scroll speed.
    AsPrinted,
    /// No colour write: stars take their cell's colour.
    StarColour,
    /// No erase: stars leave trails.
    NoErase,
    /// No blank check: stars punch holes in the hull.
    NoBlankCheck,
    /// One screen buffer: the beam shows the shift half done. It [needs the beam](Self::needs_the_beam).
    SingleBuffer,
    /// Colour RAM scrolls behind the beam: colours lag their chars. It needs the beam too.
    LateColour,
}

impl Mistake {
    /// Every mistake.
    pub const ALL: &'static [Self] = &[
        Self::AsPrinted,
        Self::StarColour,
        Self::NoErase,
        Self::NoBlankCheck,
        Self::SingleBuffer,
        Self::LateColour,
    ];

    /// The name that the command line and scripts use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::AsPrinted => "as-printed",
            Self::StarColour => "star-colour",
            Self::NoErase => "no-erase",
            Self::NoBlankCheck => "no-blank-check",
            Self::SingleBuffer => "single-buffer",
            Self::LateColour => "late-colour",
        }
    }

    /// Whether it is one of timing, which only the 6502 program can make as it races the beam.
    /// A [`Demo`](crate::demo::Demo) draws as if it were off.
    pub const fn needs_the_beam(self) -> bool {
        matches!(self, Self::SingleBuffer | Self::LateColour)
    }

    /// The mistake with this name, in any letter case and either spelling.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mistake| is_spelling_of(mistake.name(), name))
    }

    /// One line that says what goes wrong and why.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::AsPrinted => {
                "stars move at twice the scroll speed: the bit walks with the scroll"
            }
            Self::StarColour => {
                "stars flicker: left in multicolour, one bit is half of a wide pixel"
            }
            Self::NoErase => "stars leave trails: the shift copies each one and nobody wipes it",
            Self::NoBlankCheck => "stars punch holes: they replace hull chars, then become space",
            Self::SingleBuffer => {
                "the picture tears: the beam shows the screen while it is shifted"
            }
            Self::LateColour => {
                "colours lag their chars: the beam reads colour RAM before it moves"
            }
        }
    }
}
