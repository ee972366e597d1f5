//! The list of a game's materials, each with a piece of the map, its count and its role.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use softscroll::games::{self, MaterialRole};
use softscroll::level::{Level, Region};
use softscroll::vic::PALETTE;

use crate::request::Request;

/// The list, and the pixels of its pieces one after another, as red, green, blue and opacity.
/// It is empty unless a game plays whose levels have more than material 0.
pub(super) fn of(request: &Request) -> (Value, Vec<u8>) {
    let levels = request.values.is_game().then(|| request.levels().ok()).flatten();
    let (options, mut found) = (request.options(), BTreeMap::new());
    for named in levels.iter().flatten() {
        for it in games::materials(&named.level, &options) {
            // The piece is from the first level that has the material.
            found.entry(it.material.0).or_insert((it, &named.level, 0)).2 += it.cells;
        }
    }
    if found.keys().eq([&0]) {
        found.clear();
    }
    let row = |(number, (it, _, cells)): (&u8, &(games::MaterialInLevel, _, usize))| {
        let size = [it.piece.width, it.piece.height].map(|chars| 8 * chars);
        json!({ "number": number, "cells": cells, "role": it.role.name(), "size": size })
    };
    let roles = Vec::from_iter(MaterialRole::ALL.iter().map(|role| role.name()));
    let pixels = found.values().flat_map(|(it, level, _)| pixels(level, it.piece)).collect();
    (json!({ "roles": roles, "rows": Vec::from_iter(found.iter().map(row)) }), pixels)
}

fn pixels(level: &Level, Region { corner, width, height }: Region) -> impl Iterator<Item = u8> {
    let row = move |y| level.pixel_row(y).skip(corner.column as usize).take(width as usize);
    let indices = (8 * corner.row..8 * (corner.row + height)).flat_map(row).flatten();
    indices.flat_map(|index| PALETTE[usize::from(index)].into_iter().chain([u8::MAX]))
}
