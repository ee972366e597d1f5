//! Takes the ship and the enemies that the user has named out of the sheet of sprites.

use std::collections::BTreeSet;

use crate::demo::Settings;
use crate::export::NamedLevel;
use crate::export::build::Refusal;
use crate::games::{EnemyChoice, EnemyKind, Options};
use crate::sprite_art::SpriteArt;

/// For each kind, its sprites in the game's sheet, or `None` if it keeps our own art.
pub(super) type Looks = Vec<Option<EnemyChoice>>;

/// The settings with a sheet of only those sprites, and notices about them. The settings are valid.
pub(super) fn take(
    settings: &Settings,
    options: &Options,
    levels: &[NamedLevel],
) -> Result<(Settings, Looks, Vec<String>), Refusal> {
    let of_kind = |&kind| options.enemies.iter().copied().rfind(|it| it.kind == kind);
    let mut looks: Looks = EnemyKind::ALL.iter().map(of_kind).collect();
    let count = settings.sprite_art.as_ref().map_or(0, SpriteArt::count);
    if let Some(wrong) = looks.iter().flatten().find(|it| it.first > it.last || it.last >= count) {
        let last = count.checked_sub(1);
        let why = last.map_or("there is no sheet of sprites".into(), |last| {
            format!("the sheet has sprites 0 to {last}")
        });
        return Err(Refusal::OfGame(format!("the enemy {wrong} cannot be shown, since {why}")));
    }
    let Some(sheet) = &settings.sprite_art else { return Ok((settings.clone(), looks, vec![])) };
    let ship = settings.ship_sprite.unwrap_or_else(|| sheet.first_drawn());
    let of_ship = Vec::from_iter([ship].into_iter().chain(sheet.sprites[ship].overlay));
    let enemies =
        looks.iter().flatten().map(|it| (it.kind.name(), Vec::from_iter(it.first..=it.last)));
    let figures = Vec::from_iter([("ship", of_ship)].into_iter().chain(enemies));
    let notices = figures.iter().filter_map(|(name, sprites)| {
        // The ship is its first sprite with the overlay. An enemy shows each of its sprites alone.
        let views = if *name == "ship" { sprites.chunks(2) } else { sprites.chunks(1) };
        let mut pairs = views.flat_map(|view| levels.iter().map(move |level| (view, level)));
        let (view, level) =
            pairs.find(|(view, it)| sheet.is_invisible(view, it.level.sky().colour))?;
        let (sprite, sky, level) = (view[0], level.level.sky().colour.name(), &level.name);
        Some(format!("Sprite {sprite} of the {name} cannot be seen on the {sky} sky of {level}."))
    });
    let notices = notices.collect();

    let numbers = Vec::from_iter(BTreeSet::from_iter(figures.into_iter().flat_map(|it| it.1)));
    let renumber = |number| numbers.partition_point(|&it| it < number);
    looks
        .iter_mut()
        .flatten()
        .for_each(|it| (it.first, it.last) = (renumber(it.first), renumber(it.last)));
    let (sprite_art, ship_sprite) = (Some(sheet.only(&numbers)), Some(renumber(ship)));
    Ok((Settings { sprite_art, ship_sprite, ..settings.clone() }, looks, notices))
}
