//! The classic mistakes in a scroller. `stars.rs` makes those that concern stars.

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
    /// No blank check: stars are printed over the level's chars, and leave holes.
    NoBlankCheck,
    /// One screen buffer: the beam shows the shift half done. This mistake [needs the
    /// beam](Self::needs_the_beam).
    SingleBuffer,
    /// Colour RAM scrolls too late: colours move a frame after their chars. This mistake needs the
    /// beam too.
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

    /// Whether this is a mistake of timing. Only the 6502 program can make those, because only it
    /// runs against the beam. A [`Demo`](crate::demo::Demo) draws as if the mistake were off.
    pub const fn needs_the_beam(self) -> bool {
        matches!(self, Self::SingleBuffer | Self::LateColour)
    }

    /// The mistake with this name, in any letter case, and with `color` or `colour`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mistake| is_spelling_of(mistake.name(), name))
    }

    /// One line that says what goes wrong and why.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::AsPrinted => {
                "stars move at twice the scroll speed: the bit moves with the scroll"
            }
            Self::StarColour => {
                "stars flicker: in a multicolour cell, one bit is half a wide pixel"
            }
            Self::NoErase => "stars leave trails: the shift copies them and nothing erases them",
            Self::NoBlankCheck => {
                "stars leave holes: they replace level chars, and are erased to sky"
            }
            Self::SingleBuffer => {
                "the picture tears: the beam shows the screen while it is shifted"
            }
            Self::LateColour => {
                "colours lag behind: the beam reads colour RAM before it is scrolled"
            }
        }
    }
}
