//! Which of the chip's sprites draws which of a multiplexed game's, and which are left out.

use softscroll::run::SpriteUse;
use softscroll::vic::Frame;

use crate::app::view::canvas::{Area, Canvas, Point, tag_width};
use crate::app::view::font;
use crate::app::view::theme::*;

/// A sprite with these registers stands in the frame's top left corner.
const CORNER: Point = [24, 50];
const SIZE: Point = [24, 21];

/// Puts a box around each sprite in the picture, with the game's number and then the chip's.
pub(super) fn mark(canvas: &mut Canvas, picture: Area, sprites: &[SpriteUse]) {
    let scale = picture.w / Frame::WIDTH as i32;
    for sprite in sprites {
        let x = picture.x + scale * (i32::from(sprite.x) - CORNER[0]);
        let y = picture.y + scale * (i32::from(sprite.y) - CORNER[1]);
        let area = Area::new(x, y, scale * SIZE[0], scale * SIZE[1]).within(picture);
        if area.w <= 0 || area.h <= 0 {
            continue;
        }
        let (colour, text) = match sprite.hardware {
            Some(hardware) => (WHITE, format!("{}:{hardware}", sprite.number)),
            None => (RED, sprite.number.to_string()),
        };
        canvas.outline(area, 1, faded(colour, 150));
        let x = area.x.min(picture.right() - tag_width(&text));
        canvas.tag([x, area.y - font::HEIGHT], [colour, BACKDROP], &text);
    }
}

/// One line on all of them. A game without a multiplexer has none.
pub(super) fn sum_up(canvas: &mut Canvas, place: Point, sprites: &[SpriteUse]) {
    let left_out = sprites.iter().filter(|sprite| sprite.hardware.is_none());
    let (colour, verdict) = match left_out.count() {
        _ if sprites.is_empty() => return,
        0 => (GREEN, "all drawn".into()),
        count => (RED, format!("{count} left out")),
    };
    let in_view = format!("{} sprites, marked game:chip, ", sprites.len());
    canvas.spans(place, &[(DIM, &in_view), (colour, &verdict)]);
}
