//! Each level's markers, as `markers.asm` reads them.

use super::text::Text;
use crate::export::build::stage::Stage;
use crate::sprite_art::SpriteArt;

const SPRITE_SIZE: [usize; 2] = [SpriteArt::WIDTH, SpriteArt::HEIGHT];
const END_OF_LIST: &str = "        !fill MARKER_BYTES, 0";

pub(crate) fn marker_lists(stages: &[Stage]) -> String {
    let mut text = Text::default();
    text.heading("The markers of your levels.");
    let long_axis = |stage: &Stage| usize::from(stage.level().height() > stage.level().width());
    text.heading("The first list is empty, for a level that has none.");
    for (table, sign) in [("marker_lists_low", '<'), ("marker_lists_high", '>')] {
        text.line(table);
        (0..=stages.len())
            .for_each(|list| text.line(format_args!("        !byte {sign}markers_{list}")));
    }
    let axes: Vec<u8> =
        [0].into_iter().chain(stages.iter().map(|it| 4 * long_axis(it) as u8)).collect();
    text.table(
        "marker_axes",
        "0 if a list is sorted from left to right, and 4 if downwards",
        &axes,
    );

    text.line(format_args!("\nmarkers_0\n{END_OF_LIST}"));
    for (stage, list) in stages.iter().zip(1..) {
        text.line(format_args!("markers_{list}\n{END_OF_LIST}"));
        let (axis, mut markers, mut reach) = (long_axis(stage), stage.markers.clone(), 0);
        markers.sort_by_key(|marker| marker.cells[axis][0]);
        for marker in markers {
            let ends @ [[left, right], [top, bottom]] = [0, 1].map(|axis| {
                let [first, last] = marker.cells[axis].map(|cell| 8 * cell);
                [first, (last + 7).max(first + SPRITE_SIZE[axis] as u32 - 1)]
            });
            reach = ends[axis][1].max(reach);
            text.line(format_args!("        !word {left}, {right}, {top}, {bottom}, {reach}"));
            text.line(format_args!("        !byte {}", marker.material));
        }
    }
    text.line(END_OF_LIST);
    text.0
}
