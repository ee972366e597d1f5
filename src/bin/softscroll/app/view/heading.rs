//! The line above each part of the inspector.

use super::canvas::{Area, Canvas};
use super::layout::HEADING;
use super::theme::{DIM, WHITE};

/// Returns the x at which the heading ends.
pub(super) fn heading(canvas: &mut Canvas, panel: Area, title: &str, remark: &str) -> i32 {
    canvas.spans([panel.x, panel.y - HEADING], &[(WHITE, title), (DIM, "  "), (DIM, remark)])
}
