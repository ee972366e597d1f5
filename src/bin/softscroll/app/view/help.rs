//! The card that lists every key.

use super::canvas::{Canvas, Point, tag_width};
use super::theme::{BAR, CYAN, RULE, TEXT};
use crate::app::keys::HELP;

const SIZE: Point = [636, 376];
/// For each column: where its headings start, and where its keys end.
const COLUMNS: [[i32; 2]; 2] = [[24, 100], [336, 380]];
const ROW: i32 = 20;

pub(super) fn card() -> Canvas {
    let mut canvas = Canvas::default();
    canvas.reset(SIZE, BAR);
    canvas.outline(canvas.bounds(), 2, RULE);
    for (groups, [left, keys_end]) in HELP.into_iter().zip(COLUMNS) {
        let mut y = 22;
        for (heading, hints) in groups {
            canvas.text([left, y], CYAN, heading);
            for (key, meaning) in *hints {
                y += ROW;
                canvas.tag([keys_end - tag_width(key), y], [TEXT, RULE], key);
                canvas.text([keys_end + 8, y], TEXT, meaning);
            }
            y += ROW + 10;
        }
    }
    canvas
}
