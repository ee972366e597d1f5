//! Where everything is in a layout. The model, the engine's constants and the inspector read this.
//!
//! `docs/layouts.md` has the same figures in a table.

use std::ops::Range;

use super::buffer::{PANEL_CHARSET, SPRITE_SHAPES};
use super::{Axes, Layout, PanelPlace};
use crate::vic::{Frame, ScreenCell};

/// The part of the frame in which the level shows, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Playfield {
    /// From the frame's left edge.
    pub x: usize,
    /// From the frame's top edge.
    pub y: usize,
    /// Pixels across.
    pub width: usize,
    /// Pixels down.
    pub height: usize,
}

impl Playfield {
    /// Whether this (x, y) of the frame is inside.
    pub fn contains(self, (x, y): (usize, usize)) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

/// Where a panel meets the playfield.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Split {
    /// The black lines between panel and playfield, in which the registers change.
    pub(crate) gap: Range<u16>,
    /// The panel's rows of the screen and of colour RAM.
    pub(crate) rows: Range<usize>,
    /// The panel's YSCROLL.
    pub(crate) y_scroll: u8,
}

impl Split {
    pub(crate) fn has_panel_on_top(&self) -> bool {
        self.rows.start == 0
    }
}

/// The sizes and positions that follow from a [`Layout`]. Pairs are horizontal, then vertical.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    pub(crate) layout: Layout,
    pub(crate) playfield: Playfield,
    /// How many columns scroll, from the left. The 38-column border always covers the 40th.
    pub(crate) columns: usize,
    /// XSCROLL or YSCROLL of an axis that does not scroll.
    pub(crate) fixed_scroll: [Option<u8>; 2],
    first_row: usize,
    end_row: usize,
}

impl Geometry {
    pub(crate) fn of(layout: Layout) -> Self {
        let (x, width, columns, x_scroll) = match layout.axes() {
            Axes::Y => (0, Frame::WIDTH, ScreenCell::COLUMNS, Some(0)),
            Axes::Both | Axes::X => (7, 304, ScreenCell::COLUMNS - 1, None),
        };
        let panel = layout.panel().map(|(rows, place)| (usize::from(rows), place));
        let (y, bottom, rows, y_scroll) = match (layout.axes(), panel) {
            (Axes::X, None) => (0, 200, 0..25, Some(3)),
            (Axes::X, Some((n, PanelPlace::Bottom))) => (0, 192 - 8 * n, 0..24 - n, Some(3)),
            (Axes::X, Some((n, PanelPlace::Top))) => (8 * n + 2, 200, n..25, Some(5)),
            (_, None) => (4, 196, 0..25, None),
            (_, Some((n, _))) => (4, 189 - 8 * n, 0..24 - n, None),
        };
        Self {
            layout,
            playfield: Playfield { x, y, width, height: bottom - y },
            columns,
            fixed_scroll: [x_scroll, y_scroll],
            first_row: rows.start,
            end_row: rows.end,
        }
    }

    /// The screen rows that scroll.
    pub(crate) fn rows(self) -> Range<usize> {
        self.first_row..self.end_row
    }

    /// Where step 1 ends and step 2 begins.
    pub(crate) fn middle_row(self) -> usize {
        self.first_row + self.rows().len().div_ceil(2)
    }

    /// Whether the camera moves on each axis.
    pub(crate) fn scrolls(self) -> [bool; 2] {
        self.fixed_scroll.map(|fixed| fixed.is_none())
    }

    /// CSEL and RSEL in the playfield. The border is wide only on an axis that scrolls, where it
    /// hides the new chars.
    pub(crate) fn wide_open(self) -> [bool; 2] {
        self.fixed_scroll.map(|fixed| fixed.is_some())
    }

    /// The furthest that the camera can be in a level of this many cells. On an axis that does not
    /// scroll, it is on the edge of a cell.
    pub(crate) fn camera_limits(self, cells: [u32; 2]) -> [u32; 2] {
        let open = [self.playfield.width, self.playfield.height];
        self.snap([0, 1].map(|axis| (8 * cells[axis]).saturating_sub(open[axis] as u32)))
    }

    /// The nearest camera, up and to the left, that the scroll registers allow.
    pub(super) fn snap(self, pixels: [u32; 2]) -> [u32; 2] {
        [0, 1].map(|axis| if self.scrolls()[axis] { pixels[axis] } else { pixels[axis] & !7 })
    }

    /// Whether this cell is among those that scroll.
    pub(crate) fn contains(self, cell: ScreenCell) -> bool {
        cell.column() < self.columns && self.rows().contains(&cell.row())
    }

    /// The cells that scroll, in the order of their addresses.
    pub(crate) fn cells(self) -> impl Iterator<Item = ScreenCell> {
        ScreenCell::all().filter(move |&cell| self.contains(cell))
    }

    /// The cells whose star would be inside the playfield.
    pub(crate) fn star_cells(self) -> impl Iterator<Item = ScreenCell> {
        self.cells().filter(move |&cell| self.playfield.contains(star_pixel(cell)))
    }

    pub(crate) fn split(self) -> Option<Split> {
        let (rows, place) = self.layout.panel()?;
        let top = Frame::FIRST_LINE + self.playfield.y as u16;
        let bottom = top + self.playfield.height as u16;
        let (gap, first_line, first_row) = match place {
            PanelPlace::Bottom => (bottom..bottom + 8, bottom + 8, self.end_row),
            PanelPlace::Top => (top - 2..top, Frame::FIRST_LINE, 0),
        };
        let rows = first_row..first_row + usize::from(rows);
        Some(Split { gap, rows, y_scroll: (first_line % 8) as u8 })
    }

    /// Where in the bank the sprites' shapes start. With a panel, they follow the panel's charset.
    pub(crate) fn sprite_shapes(self) -> u16 {
        if self.layout.panel().is_some() { PANEL_CHARSET + 0x800 } else { SPRITE_SHAPES }
    }
}

impl Layout {
    /// The part of the frame in which the level shows.
    pub fn playfield(self) -> Playfield {
        Geometry::of(self).playfield
    }

    /// The black raster lines between the playfield and the panel, if there is one. The frame's
    /// first row is line [`Frame::FIRST_LINE`].
    pub fn gap(self) -> Option<Range<u16>> {
        Geometry::of(self).split().map(|split| split.gap)
    }

    /// Whether this cell of the screen is among those that scroll.
    pub fn scrolls(self, cell: ScreenCell) -> bool {
        Geometry::of(self).contains(cell)
    }
}

/// The (x, y) of the frame at which a cell's star stands, in every layout.
pub(super) const fn star_pixel(cell: ScreenCell) -> (usize, usize) {
    (8 * cell.column() + 7, 8 * cell.row() + 4)
}
