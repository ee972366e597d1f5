//! The line above each part of the inspector.

use super::canvas::{Area, Canvas};
use super::font;
use super::layout::HEADING;
use super::theme::{DIM, WELL, WHITE};

/// Leaves out a remark that is too long for the panel. Returns the x at which the heading ends.
pub(super) fn heading(canvas: &mut Canvas, panel: Area, title: &str, remark: &str) -> i32 {
    let fits = font::width(title) + 10 + font::width(remark) <= panel.w;
    let remark = if fits { remark } else { "" };
    canvas.spans([panel.x, panel.y - HEADING], &[(WHITE, title), (DIM, "  "), (DIM, remark)])
}

/// A thin line above a panel's heading.
pub(super) fn rule(canvas: &mut Canvas, panel: Area) {
    canvas.fill(Area { y: panel.y - HEADING - 7, h: 1, ..panel }, WELL);
}
