//! Writes `shapes.asm` from the pictures in `assets/example.txt`, in a form that people can edit.

use super::art;
use crate::engine::Part;
use crate::export::build::generate::Text;
use crate::sprite_art::SpriteArt;

const HEADING: &str = "The sprites' shapes, all in multicolour.
; In the pictures: . is clear, - is blue, + is the sprite's own colour, and # is white.\n";

/// The lines of source between the shapes, and how many shapes follow each.
const LAYOUT: [(&str, usize); 7] = [
    ("shapes\n!if ss_FLIES_UP {", 1),
    ("} else {", 1),
    ("}", 5),
    ("!if ss_HAS_ENEMY_ART = 0 {", 10),
    ("}\n\n!if ss_HAS_ART = 0 {\nposes\n!if ss_FLIES_UP {", 3),
    ("} else {", 3),
    ("}\n}\nshapes_end", 0),
];

pub(super) fn part() -> Part {
    let (lines, mut text) = (art::part("shapes"), Text::default());
    let blocks = lines.chunks(1 + SpriteArt::HEIGHT);
    let mut shapes =
        blocks.flat_map(|it| it[0].split("; ").enumerate().map(|name| (name, &it[1..])));
    text.heading(HEADING);
    for (source, count) in LAYOUT {
        text.line(source);
        for ((column, name), rows) in shapes.by_ref().take(count) {
            text.line(format_args!("; {name}"));
            for dots in rows.iter().filter_map(|row| row.split(' ').nth(column)) {
                let pair = |dot| {
                    format!("{:02b}", art::SYMBOLS.iter().position(|&it| it == dot).unwrap_or(0))
                };
                let [a, b, c] =
                    [0, 4, 8].map(|at| String::from_iter(dots[at..][..4].chars().map(pair)));
                text.line(format_args!("        !byte %{a}, %{b}, %{c} ; {dots}"));
            }
            text.line("        !byte 0");
        }
    }
    Part::new("shapes.asm", text.0)
}
