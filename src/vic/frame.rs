//! A picture as colour indices.

use std::fmt;

use super::row_cache::RowCache;

/// A cell that is scrolled up sticks out 3 lines above the picture. One that is scrolled down and
/// right sticks out 4 lines below it, and wraps into a fifth.
const LINES_ABOVE: usize = 3;
const LINES_BELOW: usize = 5;

/// The 320x200 display window, one colour index a pixel. Make one and draw into it again and again.
#[derive(Clone)]
pub struct Frame {
    /// The picture with spare lines around it, so that cells are drawn without clipping.
    canvas: Box<[u8]>,
    row_cache: RowCache,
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
        let lines = LINES_ABOVE + Self::HEIGHT + LINES_BELOW;
        Self { canvas: vec![0; lines * Self::WIDTH].into(), row_cache: RowCache::new() }
    }

    /// The 64,000 colour indices, row by row: the bytes of an `.idx` file.
    pub fn pixels(&self) -> &[u8] {
        &self.canvas[LINES_ABOVE * Self::WIDTH..][..Self::WIDTH * Self::HEIGHT]
    }

    pub(super) fn lines_mut(&mut self) -> &mut [[u8; Self::WIDTH]] {
        &mut self.canvas.as_chunks_mut().0[LINES_ABOVE..][..Self::HEIGHT]
    }

    /// The canvas from the corner of the first cell on, and the rows to fill it with.
    pub(super) fn scrolled_mut(&mut self, x: usize, y: usize) -> (&mut [u8], &mut RowCache) {
        (&mut self.canvas[y * Self::WIDTH + x..], &mut self.row_cache)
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
