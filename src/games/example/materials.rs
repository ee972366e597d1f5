//! What each material means to the game, and a piece of the map that shows it.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::games::choices::MATERIALS;
use crate::games::{MaterialRole, Options};
use crate::level::{Level, Material, Position, Region};

/// In chars.
pub(super) const PIECE: [u32; 2] = [6, 4];
/// Only so many cells, from all over the level, are tried as a piece's corner.
const MAX_TRIES: usize = 1000;

/// One of the materials that a level has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MaterialInLevel {
    /// Its number.
    pub material: Material,
    /// How many cells have it.
    pub cells: usize,
    /// What the example game makes of it.
    pub role: MaterialRole,
    /// Up to 6x4 chars that show it well, counted from the level's corner.
    pub piece: Region,
}

/// The materials of a level, lowest first, with the roles that `options` give them.
pub fn materials(level: &Level, options: &Options) -> Vec<MaterialInLevel> {
    let in_level = (0..).zip(Roles::of(options).0).filter_map(|(number, role)| {
        let (cells, piece) = piece(level, |material| material == number)?;
        Some(MaterialInLevel { material: Material(number), cells, role, piece })
    });
    in_level.collect()
}

/// How many cells have a wanted material, and the place that shows many of them in many shapes.
pub(super) fn piece(level: &Level, is_wanted: impl Fn(u8) -> bool) -> Option<(usize, Region)> {
    let cell = |position: Position| level.drawn(position).filter(|cell| is_wanted(cell.material));
    let cells: Vec<_> = level.whole().positions().filter(|&it| cell(it).is_some()).collect();
    let corners = cells.iter().step_by(cells.len().div_ceil(MAX_TRIES).max(1));
    let pieces = corners.map(|&corner| Region { corner, width: PIECE[0], height: PIECE[1] });
    let best = pieces.min_by_key(|piece| {
        let drawn = piece.positions().filter(|&it| !level.is_space(it));
        let glyphs: Vec<_> = drawn.filter_map(|it| Some(cell(it)?.glyph)).collect();
        Reverse(glyphs.len() + glyphs.iter().collect::<HashSet<_>>().len())
    })?;
    // The wanted cells move to the middle of the piece.
    let margin = |axis: usize| {
        let offsets = best.positions().filter(|&it| cell(it).is_some()).map(|it| best.relative(it));
        (PIECE[axis] - 1 - offsets.map(|it| [it.column, it.row][axis]).max().unwrap_or(0)) / 2
    };
    let Position { column, row } = best.corner;
    let corner =
        Position { column: column.saturating_sub(margin(0)), row: row.saturating_sub(margin(1)) };
    Some((cells.len(), Region { corner, ..best }.within(level.region().size())?))
}

/// The role of each material.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Roles(pub(super) [MaterialRole; MATERIALS]);

impl Roles {
    pub(super) const NONE: Self = Self([MaterialRole::None; MATERIALS]);

    pub(super) fn of(options: &Options) -> Self {
        Self(std::array::from_fn(|number| {
            let material = Material(number as u8);
            let chosen = options.materials.iter().rfind(|it| it.material == material);
            let default = (!options.ignores_materials).then(|| MaterialRole::default_for(material));
            chosen.map(|it| it.role).or(default).unwrap_or(MaterialRole::None)
        }))
    }

    pub(super) fn role(&self, material: u8) -> MaterialRole {
        self.0[usize::from(material) % MATERIALS]
    }
}
