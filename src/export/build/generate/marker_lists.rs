//! Each level's markers, as `markers.asm` reads them.

use super::text::Text;
use crate::export::build::features::Features;
use crate::export::build::stage::Stage;
use crate::sprite_art::SpriteArt;

const SPRITE_SIZE: [usize; 2] = [SpriteArt::WIDTH, SpriteArt::HEIGHT];
const END_OF_LIST: &str = "        !fill MARKER_BYTES, 0";

/// In a game that wraps, so many pixels are added to every position.
const WRAP_BIAS: i32 = 256;
/// A view reaches at most so far past the end of a level that wraps.
const PAST_THE_SEAM: [i32; 2] = [328, 208];

/// The first and the last pixel of a marker on each axis, and its material.
type Entry = ([[i32; 2]; 2], u8);

/// A level that wraps also has the copies of its markers that a view can meet across a seam.
fn entries(stage: &Stage) -> Vec<Entry> {
    let copies = |axis: usize, [first, last]: [u32; 2]| {
        let first = 8 * first as i32;
        let ends = [first, (8 * last as i32 + 7).max(first + SPRITE_SIZE[axis] as i32 - 1)];
        let Some(lap) = stage.level().laps()[axis].map(|cells| 8 * cells as i32) else {
            return vec![ends];
        };
        let moved = (-1..=2).map(|laps| ends.map(|end| (end + laps * lap).max(-WRAP_BIAS)));
        moved.filter(|&[first, last]| last >= 0 && first < lap + PAST_THE_SEAM[axis]).collect()
    };
    let mut entries = Vec::new();
    for marker in &stage.markers {
        for across in copies(0, marker.cells[0]) {
            entries.extend(
                copies(1, marker.cells[1])
                    .into_iter()
                    .map(|down| ([across, down], marker.material)),
            );
        }
    }
    entries
}

pub(crate) fn marker_lists(stages: &[Stage], features: Features) -> String {
    let mut text = Text::default();
    text.heading("The markers of your levels.");
    let long_axis = |stage: &Stage| usize::from(stage.level().height() > stage.level().width());
    text.heading("The first list is empty, for a level that has none.");
    let tables = [("marker_lists", "markers"), ("marker_lasts", "last_of_markers")];
    for (table, label) in &tables[..1 + usize::from(features.has_wrap())] {
        for (half, sign) in [("low", '<'), ("high", '>')] {
            text.line(format_args!("{table}_{half}"));
            (0..=stages.len())
                .for_each(|list| text.line(format_args!("        !byte {sign}{label}_{list}")));
        }
    }
    let axes: Vec<u8> =
        [0].into_iter().chain(stages.iter().map(|it| 4 * long_axis(it) as u8)).collect();
    text.table(
        "marker_axes",
        "0 if a list is sorted from left to right, and 4 if downwards",
        &axes,
    );

    let bias = if features.has_wrap() { WRAP_BIAS } else { 0 };
    let lists = stages.iter().map(|stage| (long_axis(stage), entries(stage)));
    for (list, (axis, mut entries)) in [(0, Vec::new())].into_iter().chain(lists).enumerate() {
        text.line(format_args!("\nmarkers_{list}\n{END_OF_LIST}"));
        entries.sort_by_key(|(ends, _)| ends[axis][0]);
        let mut reach = 0;
        for (ends, material) in entries {
            let ends @ [[left, right], [top, bottom]] =
                ends.map(|it| it.map(|end| (end + bias).min(0xffff)));
            reach = ends[axis][1].max(reach);
            text.line(format_args!("        !word {left}, {right}, {top}, {bottom}, {reach}"));
            text.line(format_args!("        !byte {material}"));
        }
        if features.has_wrap() {
            text.line(format_args!("last_of_markers_{list} = * - MARKER_BYTES"));
        }
    }
    text.line(END_OF_LIST);
    text.0
}
