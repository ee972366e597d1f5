//! The user's sheet of sprites.

use super::text::Text;
use crate::export::build::shapes::Shapes;
use crate::sprite_art::{Animation, SpriteArt};

type Field = fn(&Animation) -> u8;

pub(crate) fn art_tables(sheet: &SpriteArt) -> String {
    let mut text = Text::default();
    text.heading("Your sprites' colours, overlays and animations.");
    text.line(
        "; They have the numbers that SpritePad shows. Add FIRST_ART_SHAPE to get a shape.\n",
    );
    let sprites = sheet.sprites.iter();
    let colours: Vec<_> =
        sprites.clone().map(|it| it.colour.index() | u8::from(it.is_multicolour) << 7).collect();
    let overlays: Vec<_> = sprites.map(|it| it.overlay.unwrap_or(0) as u8).collect();
    let count = sheet.animations.iter().map(|it| it.number + 1).max().unwrap_or(0);
    text.constant("ANIMATIONS", count, "");
    text.table("art_colours", "For sprite_colour. Bit 7 is set if it is multicolour", &colours);
    text.table("art_overlays", "The sprite that lies in front of it, or 0", &overlays);

    let fields: [(_, _, Field); 3] = [
        ("animation_first", "Its first sprite, or 0 if the animation is empty", |it| {
            it.first as u8
        }),
        ("animation_last", "Its last sprite", |it| it.last as u8),
        ("animation_delay", "As SpritePad has it", |it| it.delay),
    ];
    for (label, comment, field) in fields {
        let mut bytes = vec![0; count];
        sheet.animations.iter().for_each(|it| bytes[it.number] = field(it));
        text.table(label, comment, &bytes);
    }
    text.0
}

pub(crate) fn art_shapes(shapes: &Shapes) -> String {
    let mut text = Text::default();
    text.heading("Your sprites' shapes.");
    text.table("art_shapes", "The sheet, and then the ship's poses", shapes.loaded.as_flattened());
    text.0
}
