//! The picture of a sheet of sprites, from which people pick their ship and its enemies.

use serde_json::{Value, json};
use softscroll::games::{EnemyChoice, EnemyKind};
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

/// Which sprites of the sheet are taken, and the sprites of each role. A role without any has our art.
pub(super) fn cast(request: &Request) -> Value {
    let Some(sheet) = request.sheet() else { return Value::Null };
    let (first, last) = request.sprite_range(sheet).into_inner();
    let first_drawn = || Some(first + sheet.part(first..=last).ok()?.first_drawn());
    let ship = request.values.ship_sprite.map(|it| it as usize).or_else(first_drawn);
    let ship = json!({ "name": "ship", "sprites": ship.map(|ship| [ship; 2]) });
    let enemies = EnemyKind::ALL.iter().filter(|_| request.values.is_game()).map(|kind| {
        let text = |it: &EnemyChoice| it.to_string();
        let choice = request.values.enemies.iter().find(|it| it.kind == *kind);
        json!({ "name": kind.name(), "sprites": choice.map(|it| [it.first, it.last]), "text": choice.map(text) })
    });
    json!({ "first": first, "last": last, "roles": Value::from_iter([ship].into_iter().chain(enemies)) })
}
