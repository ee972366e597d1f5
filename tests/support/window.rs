//! What each layout should leave open, by the table in `docs/layouts.md`.

use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::select;
use softscroll::demo::{Axes, Layout, Panel, PanelPlace, Settings};

/// In pixels of the frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) x: Range<usize>,
    pub(crate) y: Range<usize>,
    pub(crate) panel_y: Range<usize>,
    /// The screen rows that scroll.
    pub(crate) rows: Range<usize>,
    /// Whether the camera moves: across, and down.
    pub(crate) scrolls: [bool; 2],
}

impl Window {
    pub(crate) fn of(settings: &Settings) -> Self {
        let scrolls = [settings.axes != Axes::Y, settings.axes != Axes::X];
        let n = settings.panel.as_ref().map_or(0, |panel| usize::from(panel.rows));
        let (lines, panel, rows) = match (settings.panel.as_ref().map(|it| it.at), scrolls[1]) {
            (None, true) => (55..=246, 51..51, 0..25),
            (None, false) => (51..=250, 51..51, 0..25),
            (Some(PanelPlace::Top), _) => (53 + 8 * n..=250, 51..51 + 8 * n, n..25),
            (Some(_), true) => (55..=239 - 8 * n, 248 - 8 * n..248, 0..24 - n),
            (Some(_), false) => (51..=242 - 8 * n, 251 - 8 * n..251, 0..24 - n),
        };
        Self {
            x: if scrolls[0] { 7..311 } else { 0..320 },
            y: lines.start() - 51..lines.end() - 50,
            panel_y: panel.start - 51..panel.end - 51,
            rows,
            scrolls,
        }
    }

    pub(crate) fn contains(&self, (x, y): (usize, usize)) -> bool {
        self.x.contains(&x) && self.y.contains(&y)
    }

    /// The (column, row) of each cell in which a star can stand, row by row.
    pub(crate) fn star_cells(&self) -> Vec<(usize, usize)> {
        let cells = self.rows.clone().flat_map(|row| (0..40).map(move |column| (column, row)));
        cells.filter(|&(column, row)| self.contains((8 * column + 7, 8 * row + 4))).collect()
    }

    /// Where a camera that wants to be at `pixels` is, in a level of this many chars.
    pub(crate) fn camera_at(&self, pixels: [u32; 2], chars: [u32; 2]) -> [u32; 2] {
        let open = [self.x.len() as u32, self.y.len() as u32];
        [0, 1].map(|axis| {
            let pixel = pixels[axis].min((8 * chars[axis]).saturating_sub(open[axis]));
            if self.scrolls[axis] { pixel } else { pixel / 8 * 8 }
        })
    }
}

/// The seven kinds of layout, with panels of this many rows.
pub(crate) fn kinds_of_layout(rows: u8) -> [Layout; 7] {
    let [below, above] = [PanelPlace::Bottom, PanelPlace::Top].map(|place| Some((rows, place)));
    let (both, x, y) = (Axes::Both, Axes::X, Axes::Y);
    [(both, None), (x, None), (y, None), (both, below), (x, below), (y, below), (x, above)]
        .map(|(axes, panel)| Layout::new(axes, panel).unwrap())
}

/// All 51 layouts.
pub(crate) fn every_layout() -> Vec<Layout> {
    let with_panels = Layout::PANEL_ROWS.flat_map(|rows| kinds_of_layout(rows).into_iter().skip(3));
    kinds_of_layout(1).into_iter().take(3).chain(with_panels).collect()
}

/// Any layout, and the default more often than any other kind.
pub(crate) fn layouts() -> impl Strategy<Value = Layout> {
    let kind = select(&[0, 0, 0, 1, 2, 3, 3, 4, 5, 6][..]);
    (kind, Layout::PANEL_ROWS).prop_map(|(kind, rows)| kinds_of_layout(rows)[kind])
}

/// The settings in another layout, with no more stars than it has room for.
pub(crate) fn in_layout(mut settings: Settings, layout: Layout) -> Settings {
    let art = settings.panel.take().and_then(|panel| panel.art);
    settings.panel = layout.panel().map(|(rows, at)| {
        let mut panel = Panel::new(rows);
        (panel.at, panel.art) = (at, art);
        panel
    });
    settings.axes = layout.axes();
    settings.multidirectional &= layout.axes() != Axes::X;
    settings.stars = settings.stars.min(Window::of(&settings).star_cells().len());
    settings
}
