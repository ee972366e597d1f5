//! The card that lists every key.

use super::canvas::{Canvas, Point, tag_width};
use super::theme::{BAR, CYAN, RULE, TEXT};
use crate::app::keys::{HELP, QUIT};

const SIZE: Point = [760, 494];
/// For each column: where its headings start, and where its keys end.
const COLUMNS: [[i32; 2]; 2] = [[24, 124], [392, 472]];
const ROW: i32 = 20;

pub(super) fn draw(canvas: &mut Canvas, can_quit: bool) {
    canvas.reset(SIZE, BAR);
    canvas.outline(canvas.bounds(), 2, RULE);
    for (groups, [left, keys_end]) in HELP.into_iter().zip(COLUMNS) {
        let mut y = 22;
        for (heading, hints) in groups {
            canvas.text([left, y], CYAN, heading);
            for (key, meaning) in hints.iter().filter(|&&hint| can_quit || hint != QUIT) {
                y += ROW;
                canvas.tag([keys_end - tag_width(key), y], [TEXT, RULE], key);
                canvas.text([keys_end + 8, y], TEXT, meaning);
            }
            y += ROW + 10;
        }
    }
}
