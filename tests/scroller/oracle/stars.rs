//! Where the stars should be.

use std::collections::HashSet;

use softscroll::demo::Settings;

use super::Pixel;
use crate::support::window::Window;

/// Each layer's part of the camera's speed.
const SPEEDS: [f64; 3] = [0.0, 0.25, 0.5];

/// Where the stars should be while the camera is at 0,0, row by row.
pub(crate) fn sky(settings: &Settings) -> Vec<Pixel> {
    let mut stars = in_order_of_choice(settings);
    stars.sort_by_key(|&(x, y)| (y, x));
    stars
}

/// The same for each layer, the still one first. The stars are dealt out in turn.
pub(super) fn layers(settings: &Settings) -> Vec<Vec<Pixel>> {
    let mut layers = vec![Vec::new(); settings.star_layers.into()];
    for (star, layer) in in_order_of_choice(settings).into_iter().zip((0..layers.len()).cycle()) {
        layers[layer].push(star);
    }
    layers
}

/// The stars that are in the window after the camera has gone this far, row by row. A star that
/// leaves the 40 columns, or the rows that scroll, comes back on the other side. A cell holds one
/// char, so of two stars over the same cell only the slower shows.
pub(super) fn after(layers: &[Vec<Pixel>], window: &Window, travel: [i64; 2]) -> Vec<Pixel> {
    let (ring, corner) = ([320, 8 * window.rows.len() as i64], [window.x.start, window.y.start]);
    let (mut taken, mut stars) = (HashSet::new(), Vec::new());
    for (layer, speed) in layers.iter().zip(SPEEDS) {
        for &(x, y) in layer {
            let from_corner = [0, 1].map(|axis| {
                let moved = (travel[axis] as f64 * speed).floor() as i64;
                ([x, y][axis] - corner[axis]) as i64 - moved * i64::from(window.scrolls[axis])
            });
            let cell = [0, 1].map(|it| (from_corner[it] + travel[it]).rem_euclid(ring[it]) / 8);
            let [x, y] =
                [0, 1].map(|it| corner[it] + from_corner[it].rem_euclid(ring[it]) as usize);
            if taken.insert(cell) && window.contains((x, y)) {
                stars.push((x, y));
            }
        }
    }
    stars.sort_by_key(|&(x, y)| (y, x));
    stars
}

/// A seed shuffles the cells. Then each star looks at six of the cells that are left, and takes the
/// last of those that are furthest from any star.
fn in_order_of_choice(settings: &Settings) -> Vec<Pixel> {
    let mut free = Window::of(settings).star_cells();
    let seed = u64::from(settings.seed ^ 772) * 65536;
    free.sort_by_key(|&(column, row)| split_mix(seed + (40 * row + column) as u64));
    let mut stars: Vec<(usize, usize)> = Vec::new();
    while stars.len() < settings.stars {
        let (mut best, mut most_room) = (0, 0);
        for at in (6 * stars.len()..).take(6).map(|at| at % free.len()) {
            let (column, row) = free[at];
            let distances =
                stars.iter().map(|it| it.0.abs_diff(column).pow(2) + it.1.abs_diff(row).pow(2));
            let room = distances.min().unwrap_or(0);
            if room >= most_room {
                (best, most_room) = (at, room);
            }
        }
        free.swap(0, best);
        stars.push(free.remove(0));
    }
    stars.into_iter().map(|(column, row)| (8 * column + 7, 8 * row + 4)).collect()
}

/// Number `index` of the SplitMix64 sequence that starts from 0.
fn split_mix(index: u64) -> u64 {
    let state = (index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let rounds = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)];
    rounds.into_iter().fold(state, |z, (shift, factor)| (z ^ z >> shift).wrapping_mul(factor))
}
