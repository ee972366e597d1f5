//! A picture as colour indices.

/// A cell that is scrolled up sticks out 3 lines above the picture. One that is scrolled down and
/// right sticks out 4 lines below it, and wraps into a fifth.
const LINES_ABOVE: usize = 3;
const LINES_BELOW: usize = 5;

/// The 320x200 display window, one colour index a pixel. Make one and draw into it again and again.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The picture with spare lines around it, so that cells are drawn without clipping.
    canvas: Box<[u8]>,
}

impl Frame {
    /// Pixels in a row.
    pub const WIDTH: usize = 320;
    /// Rows of pixels.
    pub const HEIGHT: usize = 200;

    /// A black frame.
    pub fn new() -> Self {
        let lines = LINES_ABOVE + Self::HEIGHT + LINES_BELOW;
        Self { canvas: vec![0; lines * Self::WIDTH].into() }
    }

    /// The 64,000 colour indices, row by row: the bytes of an `.idx` file.
    pub fn pixels(&self) -> &[u8] {
        &self.canvas[LINES_ABOVE * Self::WIDTH..][..Self::WIDTH * Self::HEIGHT]
    }

    pub(super) fn lines_mut(&mut self) -> &mut [[u8; Self::WIDTH]] {
        &mut self.canvas.as_chunks_mut().0[LINES_ABOVE..][..Self::HEIGHT]
    }

    /// The canvas from the corner of the first cell on.
    pub(super) fn scrolled_mut(&mut self, x_scroll: usize, y_scroll: usize) -> &mut [u8] {
        &mut self.canvas[y_scroll * Self::WIDTH + x_scroll..]
    }
}

impl Default for Frame {
    fn default() -> Self {
        Self::new()
    }
}
