//! The memory plan, without a program.

use std::ops::Range;

use proptest::prelude::*;

use crate::export::build::memory_plan::{AFTER_BOOT, Block, Fixed, MemoryPlan, Sizes, TUNE};
use crate::support::seeded;

const SIZES: Sizes = Sizes {
    engine: 0x2000,
    level: 0x3000,
    packed_files: 0,
    shapes: 0,
    game: 0x100,
    are_levels_packed: false,
};

fn tune(addresses: Range<usize>) -> Vec<Fixed> {
    vec![Fixed { name: TUNE, addresses }]
}

/// The name and first address of each block, with a game of one page.
fn starts(fixed: &[Fixed], sizes: Sizes) -> String {
    let plan = MemoryPlan::new(fixed, sizes).unwrap();
    let blocks = plan.describe(plan.game.start + 0x100);
    assert!(blocks.iter().all(|it| it.is_free == (it.name == "free")));
    assert_eq!(blocks.last().unwrap().last, 0xcfff);
    assert_eq!(plan.is_plain(), blocks.len() == 4);
    blocks.iter().map(|it| format!("{:x} {}", it.first, it.name)).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_game_gets_the_largest_part() {
    assert_eq!(starts(&[], SIZES), "801 engine, 2810 level, 5810 game, 5910 free");
    assert_eq!(
        starts(&tune(0x1000..0x2000), SIZES),
        "801 engine, 810 unused, 1000 tune, 2000 engine, 4000 level, 7000 game, 7100 free"
    );
    assert_eq!(
        starts(&tune(0x2810..0x3000), SIZES),
        "801 engine, 2810 tune, 3000 level, 6000 game, 6100 free"
    );
    assert_eq!(
        starts(&tune(0xb000..0xc000), SIZES),
        "801 engine, 2810 level, 5810 copy of the tune, 6810 game, 6910 free, b000 tune, c000 unused"
    );
    let packed = Sizes { packed_files: 0x800, shapes: 0x2800, are_levels_packed: true, ..SIZES };
    assert_eq!(
        starts(&tune(0xc000..0xd000), packed),
        "801 engine, 2810 level, 6010 packed files, 6810 game, 6910 free, c000 tune"
    );
    assert_eq!(
        starts(&[], Sizes { shapes: 0x40, ..SIZES }),
        "801 engine, 2810 level, 5810 copy of the shapes, 5850 game, 5950 free"
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_two_parts_overlap_and_the_room_for_the_level_is_exact(
        start in 0x200..0xc000usize, length in 1..0x1000usize, shapes in 0..2usize, are_levels_packed: bool,
    ) {
        let fixed = tune(start..start + length);
        let packed_files = 0x900 * usize::from(are_levels_packed);
        let sizes = Sizes { shapes: 0x700 * shapes, packed_files, are_levels_packed, ..SIZES };
        let level = MemoryPlan::room_for_level(&fixed, sizes);
        let too_big = MemoryPlan::new(&fixed, Sizes { level: level + 1, ..sizes });
        prop_assert!(too_big.is_none());
        let plan = MemoryPlan::new(&fixed, Sizes { level, ..sizes }).unwrap();

        let of = |wanted| plan.blocks.iter().find(|it| it.0 == wanted).map_or(0..0, |it| it.1.clone());
        let blocks = [Block::Engine, Block::Level, Block::PackedFiles, Block::Tune, Block::Shapes];
        prop_assert_eq!(blocks.map(|it| of(it).len()), [0x2000, level, packed_files, length, sizes.shapes]);
        let is_tune_copied = of(Block::Tune).start != start;
        let copied = [of(Block::Shapes), if is_tune_copied { of(Block::Tune) } else { 0..0 }];
        let lasting = [of(Block::Engine), of(Block::PackedFiles), plan.game.clone(), start..start + length];
        let at_start = if are_levels_packed { 0..0 } else { of(Block::Level) };
        for others in [vec![of(Block::Level)], [&copied[..], &[at_start]].concat()] {
            let mut ranges = [&lasting[..], &others].concat();
            ranges.retain(|it| !it.is_empty());
            ranges.sort_by_key(|it| it.start);
            prop_assert!(ranges.windows(2).all(|pair| pair[0].end <= pair[1].start), "{:x?}", ranges);
        }
        prop_assert!(plan.blocks.iter().all(|it| it.1.start >= AFTER_BOOT && it.1.end <= plan.game.start));
        prop_assert!(plan.game.len() >= 0x100 && plan.game.end <= 0xd000);
    }
}
