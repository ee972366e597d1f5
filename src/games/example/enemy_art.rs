//! Chooses the enemies from the user's sheet of sprites.

use crate::demo::Settings;
use crate::level::Level;
use crate::sprite_art::SpriteArt;
use crate::vic::Colour;

pub(super) const KINDS: usize = 8;
/// A longer animation is cut short, since it may be a whole cast of figures.
const MAX_FRAMES: usize = 16;
/// A sprite with fewer pixels is hard to see as an enemy.
const MIN_PIXELS: usize = 80;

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

    let animations = (sheet.animations.iter().map(|it| it.first..=it.last))
        .filter(|it| !it.is_empty() && !it.contains(&ship) && it.clone().all(is_drawn))
        .map(|it| [*it.start(), (*it.end()).min(it.start() + MAX_FRAMES - 1)]);
    let stills = (0..sheet.count()).filter(|&it| it != ship && is_drawn(it) && !is_overlay(it));
    let mut all: Vec<_> = animations.chain(stills.map(|it| [it; 2])).collect();
    let is_still = |&[first, last]: &[usize; 2]| first == last;
    // The ship's own animation and small sprites, such as bullets, are the last resort.
    retain_if_any(&mut all, |it| !is_still(it) || !is_animated(it[0]));
    retain_if_any(&mut all, |it| sheet.drawn_pixels(it[0]) >= MIN_PIXELS);

    let (stills, mut found): (Vec<_>, Vec<_>) = all.into_iter().partition(is_still);
    let step = (stills.len() / KINDS.saturating_sub(found.len()).max(1)).max(1);
    found.extend(stills.into_iter().skip(step - 1).step_by(step));

    let look = |sprites: [usize; 2]| {
        let (sprite, ground) = (sheet.sprites[sprites[0]], level.backgrounds()[0]);
        let is_unseen = !sprite.is_multicolour && sprite.colour == ground;
        let other = if ground == Colour::WHITE { Colour::BLACK } else { Colour::WHITE };
        let colour = if is_unseen { other } else { sprite.colour };
        Look { sprites, colour: colour.index() | u8::from(sprite.is_multicolour) << 7 }
    };
    found.into_iter().cycle().take(KINDS).map(look).collect()
}

fn retain_if_any<T>(items: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool) {
    if items.iter().any(&is_wanted) {
        items.retain(is_wanted);
    }
}

/// The settings with only the first sprites of their sheet, if the ship is among those.
pub(super) fn cut_sheet(settings: &Settings, count: usize) -> Option<Settings> {
    let sheet = settings.sprite_art.as_ref().filter(|sheet| ship(settings, sheet) < count)?;
    Some(Settings { sprite_art: Some(sheet.part(0..=count - 1).ok()?), ..settings.clone() })
}

fn ship(settings: &Settings, sheet: &SpriteArt) -> usize {
    settings.ship_sprite.unwrap_or_else(|| sheet.first_drawn())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::files::SpdFile;

    fn chosen(file: &SpdFile) -> Vec<[usize; 2]> {
        let sprite_art = SpriteArt::read(&file.bytes()).ok();
        let looks = looks(&Settings { sprite_art, ..Settings::default() }, &Level::built_in());
        looks.iter().map(|look| look.sprites).collect()
    }

    #[test]
    fn other_sprites_follow_the_animations_and_small_ones_are_the_last_resort() {
        let mut file = SpdFile { animations: vec![(0, 1, 4), (2, 4, 4)], ..SpdFile::new(8) };
        file.sprites[6][3..63].fill(0);
        assert_eq!(chosen(&file)[..4], [[2, 4], [5, 5], [7, 7], [2, 4]]);

        file.sprites.truncate(2);
        file.sprites[1][3..63].fill(0);
        file.animations.truncate(1);
        assert_eq!(chosen(&file), [[1, 1]; KINDS]);
    }
}
