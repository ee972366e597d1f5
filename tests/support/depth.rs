//! Backdrops and wrapping for the generated levels of [`worlds`](super::worlds).

use proptest::prelude::*;
use proptest::sample::select;
use softscroll::level::{Backdrop, Level, Position, Region, Selection, Wrap};

use super::worlds::World;

/// Every width and height that a backdrop's block may have.
pub(crate) const BLOCK_SIZES: [[u32; 2]; 8] =
    [[1, 1], [2, 1], [1, 2], [2, 2], [4, 1], [1, 4], [4, 2], [2, 4]];

/// What is asked of a world beyond its file.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Depth {
    pub(crate) backdrop: Option<Region>,
    pub(crate) wrap: Wrap,
}

impl Depth {
    pub(crate) fn selection(self) -> Selection {
        let mut selection = Selection::default();
        selection.backdrop = self.backdrop.map(Backdrop::Block);
        selection.wrap = Some(self.wrap);
        selection
    }

    pub(crate) fn level(self, world: &World) -> Level {
        world.level().project().level(&self.selection()).unwrap()
    }

    /// The level's width and height in pixels, on the axes on which it repeats.
    pub(crate) fn laps(self, world: &World) -> [Option<u32>; 2] {
        let repeats = [Wrap::X, Wrap::Y].map(|it| self.wrap == it || self.wrap == Wrap::Both);
        [0, 1].map(|axis| repeats[axis].then_some(8 * world.size()[axis]))
    }
}

/// The cells of a block, row by row.
pub(crate) fn cells_of(block: Region) -> impl Iterator<Item = [u32; 2]> {
    let Region { corner: Position { column, row }, width, height } = block;
    (0..width * height).map(move |at| [column + at % width, row + at / width])
}

/// Draws a block of new chars into the world, as near to `corner` as it fits, and strews those chars
/// over its tiles. The first has the shape of an old char, which must not move with it.
pub(crate) fn plant_backdrop(
    world: &mut World,
    corner: [u32; 2],
    size: [u32; 2],
) -> Option<Region> {
    let fit = |axis: usize| Some(world.size()[axis].checked_sub(size[axis])?.min(corner[axis]));
    let corner = Position { column: fit(0)?, row: fit(1)? };
    let block = Region { corner, width: size[0], height: size[1] };

    let (first, count) = (world.charset.len(), (size[0] * size[1]) as usize);
    let shape =
        |char: usize| [1, 2, 3, 4, 5, 6, 7, 8].map(|row| (char * 53 + row * row * 29) as u8);
    world.charset.extend((first..first + count).map(shape));
    world.charset[3] = world.charset[first];
    for (at, char) in world.tiles.iter_mut().enumerate().filter(|(at, _)| at % 7 < 2) {
        *char = (first + at / 3 % count) as u8;
    }

    // Each cell of the block gets a copy of its tile, so that no other cell of the block changes.
    let [across, down] = world.recipe.tile_size;
    let area = (across * down) as usize;
    for ([column, row], char) in cells_of(block).zip(first..) {
        let entry = (row / down * world.recipe.map_size[0] + column / across) as usize;
        let (old, new) = (usize::from(world.map[entry]) * area, world.tiles.len());
        world.tiles.extend_from_within(old..old + area);
        world.tiles[new + (row % down * across + column % across) as usize] = char as u8;
        world.map[entry] = (new / area) as u8;
    }
    world.find_sky();
    Some(block)
}

/// Most of these worlds have a backdrop, and most of those that are large enough wrap.
pub(crate) fn deepened(
    worlds: impl Strategy<Value = World>,
) -> impl Strategy<Value = (World, Depth)> {
    let block = prop::option::weighted(0.7, ([0..60u32, 0..40u32], select(&BLOCK_SIZES[..])));
    let repeats = [prop::bool::weighted(0.7); 2];
    (worlds, block, repeats).prop_map(|(mut world, block, [across, down])| {
        let backdrop = block.and_then(|(corner, size)| plant_backdrop(&mut world, corner, size));
        let [width, height] = world.size();
        let wrap = match (across && width >= 40, down && height >= 25) {
            (true, true) => Wrap::Both,
            (true, false) => Wrap::X,
            (false, true) => Wrap::Y,
            (false, false) => Wrap::None,
        };
        (world, Depth { backdrop, wrap })
    })
}
