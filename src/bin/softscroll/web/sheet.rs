//! The picture of a sheet of sprites, from which people pick their ship.

use serde_json::{Value, json};
use softscroll::sprite_art::SpriteArt;
use softscroll::vic::PALETTE;

use crate::request::Request;

/// Showing more sprites would slow the page down. The others can be picked by their number.
const MOST_SHOWN: usize = 2048;

/// Red, green, blue and opacity for each pixel, one sprite after another.
pub(super) fn pixels(sheet: &SpriteArt) -> Vec<u8> {
    let mut pixels = Vec::new();
    for sprite in 0..sheet.count().min(MOST_SHOWN) {
        for at in 0..SpriteArt::WIDTH * SpriteArt::HEIGHT {
            let colour = sheet.pixel(sprite, at % SpriteArt::WIDTH, at / SpriteArt::WIDTH);
            pixels.extend(PALETTE[usize::from(colour.unwrap_or(sheet.background()).index())]);
            pixels.push(u8::MAX);
        }
    }
    pixels
}

/// Which sprites of the sheet are taken, and which of them is the ship.
pub(super) fn choice(request: &Request) -> Value {
    let Some(sheet) = request.sheet() else { return Value::Null };
    let (first, last) = request.sprite_range(sheet).into_inner();
    let part = request.ship().ok().and_then(|(part, ship)| ship.or(Some(part?.first_drawn())));
    json!({ "first": first, "last": last, "ship": part.map(|ship| first + ship) })
}
