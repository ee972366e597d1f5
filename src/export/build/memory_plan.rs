//! Where each part of a program lies, between the BASIC line and the chips' registers.
//!
//! Some things must lie at their own address: a tune, the RAM that it uses, and shapes that do not
//! fit under I/O. The other parts fill the gaps between those. The game comes last in the source, so
//! it gets what is left of the highest gap in use.

use std::ops::Range;

pub(crate) const LOAD_ADDRESS: u16 = 0x0801;
/// A program that reached this far would be loaded into the chips' registers.
pub(crate) const IO: u16 = 0xd000;
/// The BASIC line and its jump end here.
pub(crate) const AFTER_BOOT: usize = 0x0810;

pub(crate) const TUNE: &str = "tune";

/// A range of memory, and what is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemoryBlock {
    /// What is there, such as "engine" or "tune".
    pub name: &'static str,
    /// Its first address.
    pub first: u16,
    /// Its last address.
    pub last: u16,
    /// Whether the game may use it.
    pub is_free: bool,
}

/// Something that must lie at its own address.
#[derive(Clone, Debug)]
pub(crate) struct Fixed {
    pub(crate) name: &'static str,
    pub(crate) addresses: Range<usize>,
}

/// A part that may lie anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Block {
    Engine,
    Level,
    PackedFiles,
    /// It is copied to its own address at the start, unless it lies there.
    Tune,
    /// They are copied to where the chip sees them.
    Shapes,
}

/// In bytes. A part that the program does not have takes 0.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sizes {
    pub(crate) engine: usize,
    /// The largest one.
    pub(crate) level: usize,
    pub(crate) packed_files: usize,
    pub(crate) shapes: usize,
    pub(crate) game: usize,
    /// Then the level's room is not needed until the tune and the shapes have been copied.
    pub(crate) are_levels_packed: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct MemoryPlan {
    /// By address.
    pub(crate) blocks: Vec<(Block, Range<usize>)>,
    /// The game may fill all of this.
    pub(crate) game: Range<usize>,
    fixed: Vec<Fixed>,
}

impl MemoryPlan {
    /// The plan that leaves the game the most, or `None` if the parts do not fit.
    pub(crate) fn new(fixed: &[Fixed], sizes: Sizes) -> Option<Self> {
        Self::below(IO.into(), fixed, sizes)
    }

    /// How much more memory the parts would need.
    pub(crate) fn missing_bytes(fixed: &[Fixed], sizes: Sizes) -> usize {
        let Sizes { engine, level, packed_files, shapes, game, .. } = sizes;
        let more =
            Vec::from_iter(0..=engine + level + packed_files + shapes + game + usize::from(IO));
        more.partition_point(|more| Self::below(usize::from(IO) + more, fixed, sizes).is_none())
    }

    fn below(end: usize, fixed: &[Fixed], sizes: Sizes) -> Option<Self> {
        // What lies against the end of memory moves with it.
        let place = |Fixed { addresses, .. }: &Fixed| match addresses.end == usize::from(IO) {
            true => end - addresses.len()..end,
            false => addresses.clone(),
        };
        let gaps = gaps(fixed.iter().map(place), end);
        let plans =
            (1..=gaps.len()).filter_map(|count| Self::in_gaps(&gaps[..count], fixed, sizes));
        plans.filter(|plan| plan.game.len() >= sizes.game).max_by_key(|plan| plan.game.len())
    }

    /// The most bytes that the level may have.
    pub(crate) fn room_for_level(fixed: &[Fixed], sizes: Sizes) -> usize {
        let levels: Vec<usize> = (1..IO.into()).collect();
        levels.partition_point(|&level| Self::new(fixed, Sizes { level, ..sizes }).is_some())
    }

    /// Puts each part in the lowest gap that has room. The game gets the rest of the last gap.
    fn in_gaps(gaps: &[Range<usize>], fixed: &[Fixed], sizes: Sizes) -> Option<Self> {
        let (mut gaps, mut blocks) = (gaps.to_vec(), Vec::new());
        let tune = fixed.iter().find(|it| it.name == TUNE).map_or(0..0, |it| it.addresses.clone());
        let is_in_place = (AFTER_BOOT..gaps.last()?.start).contains(&tune.start);
        let copied = [
            (Block::Tune, if is_in_place { 0 } else { tune.len() }),
            (Block::Shapes, sizes.shapes),
        ];
        let mut take = |size: usize| {
            let gap = gaps.iter_mut().find(|gap| gap.len() >= size)?;
            gap.start += size;
            Some(gap.start - size..gap.start)
        };

        blocks.push((Block::Engine, take(sizes.engine)?));
        let shared = if sizes.are_levels_packed { copied[0].1 + copied[1].1 } else { 0 };
        let level = take(sizes.level.max(shared))?;
        let mut next = level.start;
        blocks.push((Block::Level, level));
        for (block, size) in copied.into_iter().chain([(Block::PackedFiles, sizes.packed_files)]) {
            if size > 0 && sizes.are_levels_packed && block != Block::PackedFiles {
                blocks.push((block, next..next + size));
                next += size;
            } else if size > 0 {
                blocks.push((block, take(size)?));
            }
        }
        blocks.extend(is_in_place.then_some((Block::Tune, tune)));
        blocks.sort_by_key(|(_, addresses)| addresses.start);
        Some(Self { blocks, game: gaps.pop()?, fixed: fixed.to_vec() })
    }

    /// Whether each part simply follows the one before, so that the source needs no addresses.
    pub(crate) fn is_plain(&self) -> bool {
        self.fixed.is_empty() && self.blocks.len() == 2
    }

    /// Everything while the game runs, by address. The game's code ends before `game_end`.
    pub(crate) fn describe(&self, game_end: usize) -> Vec<MemoryBlock> {
        let name = |block| match block {
            Block::Engine => "engine",
            Block::Level => "level",
            Block::PackedFiles => "packed files",
            Block::Tune => "copy of the tune",
            Block::Shapes => "copy of the shapes",
        };
        let fixed = self.fixed.iter().map(|it| (it.name, it.addresses.clone()));
        let blocks = self.blocks.iter().map(|(block, addresses)| (name(*block), addresses.clone()));
        let game =
            [("game", self.game.start..game_end), ("engine", LOAD_ADDRESS.into()..AFTER_BOOT)];

        // Where two share their memory, the one that is named first is there for good.
        let mut owners = vec![None; IO.into()];
        for (name, addresses) in fixed.chain(blocks).chain(game) {
            let bytes = owners.iter_mut().take(addresses.end).skip(addresses.start);
            bytes.for_each(|owner| _ = owner.get_or_insert(name));
        }
        let mut first = LOAD_ADDRESS;
        let runs = owners[LOAD_ADDRESS.into()..].chunk_by(PartialEq::eq).map(|run| {
            let is_free = run[0].is_none() && self.game.contains(&first.into());
            let name = run[0].unwrap_or(if is_free { "free" } else { "unused" });
            let block = MemoryBlock { name, first, last: first + run.len() as u16 - 1, is_free };
            first = block.last + 1;
            block
        });
        runs.collect()
    }
}

/// What these ranges leave of the memory, by address.
fn gaps(taken: impl Iterator<Item = Range<usize>>, end: usize) -> Vec<Range<usize>> {
    let mut taken: Vec<_> = taken.chain(std::iter::once(end..usize::MAX)).collect();
    taken.sort_by_key(|range| range.start);
    let (mut gaps, mut start) = (Vec::new(), AFTER_BOOT);
    for range in taken {
        gaps.extend((start < range.start).then_some(start..range.start));
        start = start.max(range.end);
    }
    gaps
}
