//! The ship's poses, in a form that people can edit.

use crate::demo::ship_art::{POSES, shapes};
use crate::export::build::generate::Text;

pub(super) fn source() -> String {
    let mut text = Text::default();
    text.heading(
        "How the ship looks. Its poses are multicolour sprites, and ship.asm makes their shadows.",
    );
    text.line(
        "; 0 to 4 face right and bank from up to down, 5 to 11 turn, and 12 to 16 face left.",
    );
    text.line("\nship_shapes\n!if ss_HAS_ART = 0 {");
    for (pose, shape) in shapes().iter().take(POSES.into()).enumerate() {
        text.line(format_args!("; Pose {pose}"));
        for &[a, b, c] in shape.as_chunks().0 {
            let dot =
                |pair: u32| b".-+#"[(u32::from_be_bytes([0, a, b, c]) >> (2 * pair) & 3) as usize];
            let picture: String = (0..12).rev().map(|pair| dot(pair) as char).collect();
            text.line(format_args!("        !byte %{a:08b}, %{b:08b}, %{c:08b} ; {picture}"));
        }
        text.line("        !byte 0");
    }
    text.line("}");
    text.0
}
