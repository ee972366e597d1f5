//! Chooses the enemies from the user's sheet of sprites.

use crate::demo::Settings;
use crate::level::Level;
use crate::sprite_art::SpriteArt;
use crate::vic::Colour;

pub(super) const KINDS: usize = 8;
/// A longer animation is cut short, since it may be a whole cast of figures.
const MAX_FRAMES: usize = 16;

/// How one kind of enemy looks.
#[derive(Clone, Copy)]
pub(super) struct Look {
    /// The sheet's numbers of its first and its last sprite.
    pub(super) sprites: [usize; 2],
    /// For `sprite_colour`.
    pub(super) colour: u8,
}

/// One for each kind: the animations without the ship, and then other sprites from all over the sheet.
/// It is empty if there is no sheet, or the sheet has only the ship.
pub(super) fn looks(settings: &Settings, level: &Level) -> Vec<Look> {
    let Some(sheet) = &settings.sprite_art else { return Vec::new() };
    let ship = ship(settings, sheet);
    let is_drawn = |number: usize| sheet.sprites.get(number).is_some_and(|it| !it.is_blank());
    let is_overlay = |number| sheet.sprites.iter().any(|it| it.overlay == Some(number));
    let is_animated =
        |number| sheet.animations.iter().any(|it| (it.first..=it.last).contains(&number));

    let animations = sheet.animations.iter().filter(|it| !(it.first..=it.last).contains(&ship));
    let animations =
        animations.filter(|it| it.first <= it.last && (it.first..=it.last).all(is_drawn));
    let mut found: Vec<_> =
        animations.map(|it| [it.first, it.last.min(it.first + MAX_FRAMES - 1)]).collect();
    if found.is_empty() {
        let mut others: Vec<_> = (0..sheet.count())
            .filter(|&it| it != ship && is_drawn(it) && !is_overlay(it))
            .collect();
        // The ship's own animation is the last resort.
        if !others.iter().all(|&it| is_animated(it)) {
            others.retain(|&it| !is_animated(it));
        }
        let step = (others.len() / KINDS).max(1);
        found.extend(others.iter().skip(step - 1).step_by(step).map(|&it| [it; 2]));
    }

    let look = |sprites: [usize; 2]| {
        let (sprite, ground) = (sheet.sprites[sprites[0]], level.backgrounds()[0]);
        let is_unseen = !sprite.is_multicolour && sprite.colour == ground;
        let other = if ground == Colour::WHITE { Colour::BLACK } else { Colour::WHITE };
        let colour = if is_unseen { other } else { sprite.colour };
        Look { sprites, colour: colour.index() | u8::from(sprite.is_multicolour) << 7 }
    };
    found.into_iter().cycle().take(KINDS).map(look).collect()
}

/// The settings with only the first sprites of their sheet, if the ship is among those.
pub(super) fn cut_sheet(settings: &Settings, count: usize) -> Option<Settings> {
    let sheet = settings.sprite_art.as_ref().filter(|sheet| ship(settings, sheet) < count)?;
    Some(Settings { sprite_art: Some(sheet.part(0..=count - 1).ok()?), ..settings.clone() })
}

fn ship(settings: &Settings, sheet: &SpriteArt) -> usize {
    settings.ship_sprite.unwrap_or_else(|| sheet.first_drawn())
}
