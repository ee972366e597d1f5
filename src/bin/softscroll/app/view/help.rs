//! The card that lists every key.

use super::canvas::{Canvas, tag_width};
use super::theme::{BAR, CYAN, RULE, TEXT};
use crate::app::keys::{KeyList, QUIT};

const WIDTH: i32 = 760;
/// For each column: where its headings start, and where its keys end.
const COLUMNS: [[i32; 2]; 2] = [[24, 124], [392, 472]];
const ROW: i32 = 20;
/// The space below each group of keys.
const GAP: i32 = 10;
const TOP: i32 = 22;

pub(super) fn draw(canvas: &mut Canvas, keys: KeyList, can_quit: bool) {
    let heights =
        keys.map(|groups| groups.iter().map(|it| (1 + it.1.len() as i32) * ROW + GAP).sum::<i32>());
    canvas.reset([WIDTH, TOP + heights[0].max(heights[1]) + 2], BAR);
    canvas.outline(canvas.bounds(), 2, RULE);
    for (groups, [left, keys_end]) in keys.into_iter().zip(COLUMNS) {
        let mut y = TOP;
        for (heading, hints) in groups {
            canvas.text([left, y], CYAN, heading);
            for (key, meaning) in hints.iter().filter(|&&hint| can_quit || hint != QUIT) {
                y += ROW;
                canvas.tag([keys_end - tag_width(key), y], [TEXT, RULE], key);
                canvas.text([keys_end + 8, y], TEXT, meaning);
            }
            y += ROW + GAP;
        }
    }
}
