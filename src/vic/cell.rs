//! Places on the 40x25 screen.

/// One of the screen's 1,000 cells. Cells are ordered as they lie in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ScreenCell(u16);

impl ScreenCell {
    /// Cells in a row.
    pub const COLUMNS: usize = 40;
    /// Rows on the screen.
    pub const ROWS: usize = 25;
    pub(crate) const COUNT: usize = Self::COLUMNS * Self::ROWS;

    /// The cell at this place, or `None` off the screen.
    pub const fn new(column: usize, row: usize) -> Option<Self> {
        if column < Self::COLUMNS && row < Self::ROWS {
            Some(Self((row * Self::COLUMNS + column) as u16))
        } else {
            None
        }
    }

    /// Every cell, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    /// From 0 at the left.
    pub const fn column(self) -> usize {
        self.offset() % Self::COLUMNS
    }

    /// From 0 at the top.
    pub const fn row(self) -> usize {
        self.offset() / Self::COLUMNS
    }

    /// Bytes from the start of screen memory or colour RAM.
    pub const fn offset(self) -> usize {
        self.0 as usize
    }
}
