//! Which tile takes the place of a target that has been shot.

use std::cmp::Reverse;

use super::materials::Roles;
use crate::export::build::tiling::Tiling;
use crate::games::MaterialRole::{Target, Wall};
use crate::level::Level;

/// The program's number of the level's tile with this name, in any letter case.
fn tile_named(level: &Level, tiling: &Tiling, name: &str) -> Option<u8> {
    let has_name =
        |tile| level.project().tile_name(tile).is_some_and(|it| it.eq_ignore_ascii_case(name));
    tiling.tile_numbers.iter().find(|(tile, _)| has_name(**tile)).map(|(_, &number)| number)
}

/// For each of 256 tiles: itself if it has no target. Otherwise it is the tile named "crater", or else
/// the tile without a target that keeps most of its other cells and is most often its neighbour.
pub(super) fn table(level: &Level, tiling: &Tiling, roles: Roles) -> Vec<u8> {
    let cells = |tile: u8| tiling.tiles.get(usize::from(tile)).map_or(&[][..], Vec::as_slice);
    let has_target = |tile| cells(tile).iter().any(|cell| roles.role(cell.material) == Target);
    let crater = tile_named(level, tiling, "crater").filter(|&it| !has_target(it));

    let (map, width) = (&tiling.map, tiling.spans[0].tiles() as usize);
    let mut meetings = vec![[0_u32; 256]; 256];
    for (&a, &b) in [1, width].into_iter().flat_map(|step| map.iter().zip(map.iter().skip(step))) {
        meetings[usize::from(a)][usize::from(b)] += 1;
        meetings[usize::from(b)][usize::from(a)] += 1;
    }
    let likeliest = |target: u8| {
        let plain = (0..=u8::MAX).take(tiling.tiles.len()).filter(|&it| !has_target(it));
        plain.max_by_key(|&tile| {
            let pairs = || cells(target).iter().zip(cells(tile));
            // A wreck must not put a wall where there was none.
            let is_wall = |material| roles.role(material) == Wall;
            let new_walls =
                pairs().filter(|(old, new)| is_wall(new.material) && !is_wall(old.material));
            let kept = pairs().filter(|(old, new)| old == new).count();
            let meetings = meetings[usize::from(target)][usize::from(tile)];
            (Reverse(new_walls.count()), kept, meetings, Reverse(tile))
        })
    };
    let wreck = |tile| has_target(tile).then(|| crater.or_else(|| likeliest(tile))).flatten();
    (0..=u8::MAX).map(|tile| wreck(tile).unwrap_or(tile)).collect()
}
