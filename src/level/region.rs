//! Places and sizes in a level.

use std::fmt;

/// A cell of a level, counted in chars from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// Chars from the left edge.
    pub column: u32,
    /// Chars from the top edge.
    pub row: u32,
}

/// It displays as `COL,ROW`.
impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.column, self.row)
    }
}

/// A rectangle of a level, in chars. It displays as `COL,ROW,W,H`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// The top left cell.
    pub corner: Position,
    /// Chars across.
    pub width: u32,
    /// Chars down.
    pub height: u32,
}

impl Region {
    /// Converts a position in the project to one in the region. A position left of or above the
    /// region gives 0 on that axis.
    pub fn relative(self, Position { column, row }: Position) -> Position {
        Position {
            column: column.saturating_sub(self.corner.column),
            row: row.saturating_sub(self.corner.row),
        }
    }

    /// Converts a position in the region to one in the project. Gives `None` outside the region.
    #[inline]
    pub(crate) fn in_project(self, Position { column, row }: Position) -> Option<Position> {
        (column < self.width && row < self.height)
            .then(|| Position { column: self.corner.column + column, row: self.corner.row + row })
    }

    /// The part that lies in a level of this size, if there is any.
    pub(crate) fn within(self, [width, height]: [u32; 2]) -> Option<Self> {
        let Position { column, row } = self.corner;
        let part = self.at_most([width.saturating_sub(column), height.saturating_sub(row)]);
        (part.width > 0 && part.height > 0).then_some(part)
    }

    pub(crate) fn at_most(self, [width, height]: [u32; 2]) -> Self {
        Self { width: self.width.min(width), height: self.height.min(height), ..self }
    }

    pub(crate) fn size(self) -> [u32; 2] {
        [self.width, self.height]
    }

    /// All positions in the region, row by row.
    pub(crate) fn positions(self) -> impl Iterator<Item = Position> {
        let Self { corner: Position { column, row }, width, height } = self;
        (row..row + height).flat_map(move |row| {
            (column..column + width).map(move |column| Position { column, row })
        })
    }
}

impl fmt::Display for Region {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{},{}", self.corner, self.width, self.height)
    }
}

/// The size of a tile in chars, or of a map in tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub(super) width: u32,
    pub(super) height: u32,
}

impl Size {
    /// The tile size of a level without tiles.
    pub(super) const ONE_CHAR: Self = Self { width: 1, height: 1 };

    pub(super) fn area(self) -> usize {
        (self.width as usize).saturating_mul(self.height as usize)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}
