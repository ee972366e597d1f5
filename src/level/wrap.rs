//! Levels without an end.

use super::{LevelError, LevelProblem, Position, Project, Region, Selection};

/// A level repeats only on an axis on which it fills the screen, so that nothing shows twice.
const SHORTEST: [u32; 2] = [40, 25];
/// A distance in pixels along the level must fit in 16 bits, with its sign.
const LONGEST: u32 = 4000;

/// The axes on which a level repeats for ever.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wrap {
    /// The level has four edges.
    #[default]
    None,
    /// Its right end is followed by its left end.
    X,
    /// Its bottom is followed by its top.
    Y,
    /// It has no edge.
    Both,
}

impl Wrap {
    /// Every choice.
    pub const ALL: &'static [Self] = &[Self::X, Self::Y, Self::Both, Self::None];

    /// The name that the command line and a level's file use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::X => "x",
            Self::Y => "y",
            Self::Both => "both",
        }
    }

    /// Whether the level repeats sideways, and whether it repeats up and down.
    pub const fn axes(self) -> [bool; 2] {
        [matches!(self, Self::X | Self::Both), matches!(self, Self::Y | Self::Both)]
    }

    /// Refuses a region that cannot repeat in this way.
    pub(super) fn check(self, project: &Project, region: Region) -> Result<(), LevelError> {
        let tile = project.tables.tile_size;
        let (tile, starts) = ([tile.width, tile.height], [region.corner.column, region.corner.row]);
        for axis in (0..2).filter(|&axis| self.axes()[axis]) {
            let (length, shortest, side) = (region.size()[axis], SHORTEST[axis], tile[axis]);
            let (way, size) = [("sideways", "wide"), ("up and down", "high")][axis];
            let (cause, remedy) = if !(shortest..=LONGEST).contains(&length) {
                (
                    format!("it is {length} chars {size}"),
                    format!("make it {shortest} to {LONGEST} chars {size}"),
                )
            } else if !length.is_multiple_of(side) || !starts[axis].is_multiple_of(side) {
                (
                    format!("its region cuts through tiles that are {side} chars {size}"),
                    "choose a region of whole tiles".into(),
                )
            } else {
                continue;
            };
            let cause = format!("the level cannot wrap {way}, because {cause}");
            return Err(LevelError::of(LevelProblem::Wrap, cause, remedy));
        }
        Ok(())
    }
}

impl Project {
    /// The axes on which the selected level repeats.
    pub(super) fn wrap_of(&self, selection: &Selection) -> Wrap {
        selection.wrap.unwrap_or(self.wrap)
    }

    /// A region like the selected one that can wrap as the selection asks. On an axis that wraps, it
    /// is cut down to whole tiles, and then made as long as a wrapping level must be. Returns `None`
    /// if the map is too small for that.
    pub fn region_that_wraps(&self, selection: &Selection) -> Option<Region> {
        let (whole, wrap) = (self.whole(), self.wrap_of(selection));
        let wanted = selection.region.unwrap_or(whole).within(whole.size())?;
        let tile = [self.tables.tile_size.width, self.tables.tile_size.height];
        let span = |axis: usize, start: u32| {
            let (length, side) = (wanted.size()[axis], tile[axis]);
            if !wrap.axes()[axis] {
                return Some((start, length));
            }
            let length = (length.min(LONGEST) / side).max(SHORTEST[axis].div_ceil(side)) * side;
            Some(((start / side * side).min(whole.size()[axis].checked_sub(length)?), length))
        };
        let ((column, width), (row, height)) =
            (span(0, wanted.corner.column)?, span(1, wanted.corner.row)?);
        let region = Region { corner: Position { column, row }, width, height };
        wrap.check(self, region).is_ok().then_some(region)
    }
}
