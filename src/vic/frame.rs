//! A picture as colour indices.

use std::fmt;

use super::ScreenCode;
use super::row_cache::RowCache;

/// One row of a frame.
pub(super) type Pixels = [u8; Frame::WIDTH];

/// The 320x200 display window, with one colour index for each pixel. Make one frame and reuse it.
#[derive(Clone)]
pub struct Frame {
    pub(super) rows: Box<[Pixels]>,
    pub(super) row_cache: RowCache,
    /// The code of the last cell drawn. The gap that XSCROLL opens shows that cell's background.
    pub(super) last_code: ScreenCode,
}

impl Frame {
    /// Pixels in a row.
    pub const WIDTH: usize = 320;
    /// Rows of pixels.
    pub const HEIGHT: usize = 200;
    /// The raster line of the first row.
    pub const FIRST_LINE: u16 = 51;

    /// A black frame.
    pub fn new() -> Self {
        let rows = vec![[0; Self::WIDTH]; Self::HEIGHT].into();
        Self { rows, row_cache: RowCache::new(), last_code: ScreenCode(0) }
    }

    /// The 64,000 colour indices, row by row: the bytes of an `.idx` file.
    pub fn pixels(&self) -> &[u8] {
        self.rows.as_flattened()
    }

    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.rows.copy_from_slice(&other.rows);
    }

    /// The row on which a raster line shows, if it is in the frame.
    pub(super) fn row_of(line: u16) -> Option<usize> {
        Some(line.checked_sub(Self::FIRST_LINE)?.into()).filter(|&row| row < Self::HEIGHT)
    }
}

impl fmt::Debug for Frame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Frame").finish_non_exhaustive()
    }
}

impl Default for Frame {
    fn default() -> Self {
        Self::new()
    }
}
