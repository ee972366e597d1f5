//! The four steps of one char of travel, and how a preset packs them into frames.

/// One of the four parts of the work that scrolling by one char takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// 1: copy the upper half of the active buffer to the inactive one, moved by a cell.
    ShiftUpper,
    /// 2: the same for the lower half.
    ShiftLower,
    /// 3: draw the new column or row from the map, erase the stars that moved, print the stars.
    DrawEdges,
    /// 4: show the other buffer, scroll colour RAM and colour the stars.
    Flip,
}

impl Step {
    /// The steps in order.
    pub const ALL: [Self; 4] = [Self::ShiftUpper, Self::ShiftLower, Self::DrawEdges, Self::Flip];

    /// The name of the step's routine in the 6502 engine.
    pub const fn name(self) -> &'static str {
        match self {
            Self::ShiftUpper => "shift_upper",
            Self::ShiftLower => "shift_lower",
            Self::DrawEdges => "draw_edges",
            Self::Flip => "flip",
        }
    }
}

/// How the [`Step`]s are packed into frames, which sets the top speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// One step a frame, as in the article: 2 pixels a frame.
    Article,
    /// Steps 1 to 3 in one frame and step 4 in the next: 4 pixels a frame.
    #[default]
    Colour,
    /// Everything in one frame, with one colour for the whole level: 8 pixels a frame.
    Fast,
}

impl Preset {
    /// Every preset, slowest first.
    pub const ALL: &'static [Self] = &[Self::Article, Self::Colour, Self::Fast];

    /// The name that the command line and scripts use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Article => "article",
            Self::Colour => "colour",
            Self::Fast => "fast",
        }
    }

    /// The preset with this name, in any letter case, and with `color` or `colour`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| is_spelling_of(preset.name(), name))
    }

    /// The top speed in pixels a frame on each axis: 8 pixels, divided by the frames that the four
    /// steps take.
    pub const fn top_speed(self) -> u8 {
        8 / (self.build_frames().len() as u8 + self.scrolls_colour() as u8)
    }

    /// The steps that each frame of a build takes.
    pub(crate) const fn build_frames(self) -> &'static [&'static [Step]] {
        match self {
            Self::Article => &[&[Step::ShiftUpper], &[Step::ShiftLower], &[Step::DrawEdges]],
            Self::Colour | Self::Fast => &[&[Step::ShiftUpper, Step::ShiftLower, Step::DrawEdges]],
        }
    }

    /// Whether there is time to scroll colour RAM, which takes the whole frame of the flip.
    pub(crate) const fn scrolls_colour(self) -> bool {
        !matches!(self, Self::Fast)
    }
}

pub(super) fn is_spelling_of(name: &str, typed: &str) -> bool {
    typed.to_lowercase().replace("color", "colour") == name
}
