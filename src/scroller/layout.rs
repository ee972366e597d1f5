//! The choice of what scrolls, and of where a panel takes the rest of the screen.

use std::ops::RangeInclusive;

/// Which ways the engine can scroll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Axes {
    /// Sideways, and up and down too while multidirectional scrolling is on.
    #[default]
    Both,
    /// Only sideways, which opens all 25 rows.
    X,
    /// Only up and down, which opens all 40 columns.
    Y,
}

impl Axes {
    /// Every choice.
    pub const ALL: &'static [Self] = &[Self::Both, Self::X, Self::Y];

    /// The name that the command line and scripts use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Both => "both",
            Self::X => "x",
            Self::Y => "y",
        }
    }

    /// The choice with this name, in any letter case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|axes| axes.name().eq_ignore_ascii_case(name))
    }
}

/// Where a panel is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PanelPlace {
    /// Below the playfield.
    #[default]
    Bottom,
    /// Above it, which needs [`Axes::X`].
    Top,
}

impl PanelPlace {
    /// Every place.
    pub const ALL: &'static [Self] = &[Self::Bottom, Self::Top];

    /// The name that the command line and scripts use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bottom => "bottom",
            Self::Top => "top",
        }
    }

    /// The place with this name, in any letter case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|place| place.name().eq_ignore_ascii_case(name))
    }
}

/// Axes and a panel that go together. The default scrolls both ways and has no panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    axes: Axes,
    panel: Option<(u8, PanelPlace)>,
}

impl Layout {
    /// How many rows a panel can have.
    pub const PANEL_ROWS: RangeInclusive<u8> = 1..=12;

    /// These axes, with a panel of so many rows in this place, or with none. `None` if the rows
    /// are out of range, or a panel at the top does not have [`Axes::X`].
    pub fn new(axes: Axes, panel: Option<(u8, PanelPlace)>) -> Option<Self> {
        let fits = |(rows, place)| {
            Self::PANEL_ROWS.contains(&rows) && (place == PanelPlace::Bottom || axes == Axes::X)
        };
        panel.is_none_or(fits).then_some(Self { axes, panel })
    }

    /// Which ways it scrolls.
    pub const fn axes(self) -> Axes {
        self.axes
    }

    /// The panel's rows and place.
    pub const fn panel(self) -> Option<(u8, PanelPlace)> {
        self.panel
    }
}
