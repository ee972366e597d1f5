//! Choosing a backdrop and wrapping: the keys, the refusals and the suggestions.

use softscroll::level::{Backdrop, Level, LevelProblem, Position, Region, Selection, Wrap};

use crate::support::depth::{BLOCK_SIZES, Depth};
use crate::support::worlds::{Recipe, World};
use crate::{assert_refused, from_toml};

fn region([column, row, width, height]: [u32; 4]) -> Region {
    Region { corner: Position { column, row }, width, height }
}

/// A level of 60x40 chars. Its first 10 columns are sky, and the rest repeats a block of this size.
fn patterned([width, height]: [u32; 2]) -> World {
    let mut world = Recipe::sized(60, 40).world();
    world.charset = (0..9).map(|char| [char, 0, 0, char, 0, 0, 0, 0]).collect();
    world.tiles = (0..9).collect();
    let char = |[x, y]: [u32; 2]| if x < 10 { 0 } else { 1 + y % height * width + x % width };
    world.map = (0..60 * 40).map(|at| char([at % 60, at / 60]) as u8).collect();
    world
}

fn with_keys(world: &World, keys: &str) -> Result<Level, softscroll::level::LevelError> {
    from_toml(&format!("{}{keys}\n", world.toml()), &world.binaries())
}

#[test]
fn a_toml_holds_the_backdrop_and_the_wrap_and_a_selection_overrides_them() {
    let world = patterned([2, 2]);
    let level = with_keys(&world, "Backdrop = [12, 4, 2, 2]\nwrap = 'Both'").unwrap();
    assert_eq!((level.backdrop(), level.wrap()), (Some(region([12, 4, 2, 2])), Wrap::Both));
    let info = level.info();
    assert_eq!((info.backdrop.as_deref(), info.wrap), (Some("12,4,2,2"), "both"));
    assert!(info.to_string().contains("Wrap:        both\nBackdrop:    12,4,2,2\n"));

    let mut selection = Selection::default();
    (selection.backdrop, selection.wrap) = (Some(Backdrop::None), Some(Wrap::X));
    let other = level.project().level(&selection).unwrap();
    assert_eq!((other.backdrop(), other.wrap()), (None, Wrap::X));
    assert_eq!(level.project().info(&selection).unwrap().wrap, "x");
    assert_eq!((world.level().backdrop(), world.level().wrap()), (None, Wrap::None));
}

#[test]
fn a_block_that_cannot_be_a_backdrop_is_refused_with_the_reason() {
    for (block, reason) in [
        ("[12, 4, 3, 2]", "it is 3x2 chars"),
        ("[12, 4, 4, 4]", "at most 8 chars"),
        ("[12, 4, 0, 1]", "sides of 1, 2 or 4"),
        ("[12, 4, 65536, 65536]", "sides of 1, 2 or 4"),
        ("[59, 4, 2, 2]", "the level is 60x40 chars"),
        ("[4294967295, 4294967295, 2, 2]", "choose a block inside it"),
        ("[9, 4, 2, 2]", "cell 9,4 is sky"),
        ("[12, 4, 4, 1]", "it has char 1 twice"),
        ("[12, 4, 2]", "[column, row, width, height]"),
        ("'12,4,2,2'", "[column, row, width, height]"),
    ] {
        assert_refused(with_keys(&patterned([2, 2]), &format!("backdrop = {block}")), &[reason]);
    }
}

#[test]
fn a_level_that_cannot_wrap_is_refused_with_the_reason() {
    let level = |[width, height]: [u32; 2], wrap: &str| {
        with_keys(&Recipe::sized(width, height).world(), &format!("wrap = '{wrap}'"))
    };
    assert_refused(level([39, 25], "both"), &["sideways", "39 chars wide", "40 to 4000"]);
    assert_refused(level([40, 24], "both"), &["up and down", "24 chars high", "25 to 4000"]);
    assert_refused(level([4001, 1], "x"), &["4001 chars wide"]);
    assert_refused(level([40, 25], "round"), &["line 9", "both"]);
    for (size, wrap) in [([40, 25], "both"), ([4000, 1], "x"), ([1, 25], "y"), ([1, 1], "none")] {
        assert_eq!(level(size, wrap).unwrap().wrap().name(), wrap);
    }
}

#[test]
fn a_region_that_cuts_tiles_cannot_wrap_and_one_of_whole_tiles_is_suggested() {
    let level = Recipe { tile_size: [4, 3], ..Recipe::sized(20, 20) }.world().level();
    for (wrap, wanted, suggested) in [
        (Wrap::Both, [5, 7, 50, 31], Some([4, 6, 48, 30])),
        (Wrap::X, [4, 7, 50, 31], Some([4, 7, 48, 31])),
        (Wrap::Y, [5, 7, 50, 30], Some([5, 6, 50, 30])),
        (Wrap::Both, [70, 50, 10, 10], Some([40, 33, 40, 27])),
    ] {
        let mut selection = Depth { wrap, backdrop: None }.selection();
        selection.region = Some(region(wanted));
        assert_eq!(level.project().level(&selection).unwrap_err().problem(), LevelProblem::Wrap);
        selection.region = level.project().region_that_wraps(&selection);
        assert_eq!(selection.region, suggested.map(region));
        assert_eq!(level.project().level(&selection).unwrap().wrap(), wrap);
    }
    let (narrow, sideways) =
        (Recipe::sized(39, 30).world(), Depth { wrap: Wrap::X, backdrop: None });
    assert_eq!(narrow.level().project().region_that_wraps(&sideways.selection()), None);
}

#[test]
fn a_pattern_of_any_size_is_suggested_and_found_from_each_of_its_cells() {
    for [width, height] in BLOCK_SIZES {
        let level = patterned([width, height]).level();
        let info = level.info();
        let block = format!("10,0,{width},{height}");
        assert_eq!(
            (info.likely_backdrop.as_ref(), info.likely_backdrop_percent),
            (Some(&block), 83)
        );
        assert!(info.to_string().contains(&format!("{block} fills 83%")));
        for [column, row] in [[10, 0], [31, 17], [59, 39]] {
            let found = level.pattern_at(Position { column, row }).unwrap();
            assert_eq!([found.width, found.height], [width, height]);
            assert!((0..width).contains(&(column - found.corner.column)));
        }
        assert_eq!(level.pattern_at(Position { column: 3, row: 3 }), None);
        assert_eq!(level.pattern_at(Position { column: 60, row: 3 }), None);
    }
}

#[test]
fn a_strip_that_shares_chars_with_the_pattern_is_not_suggested_in_its_place() {
    let mut world = patterned([2, 2]);
    // The first two rows repeat three of the pattern's four chars and a fifth, which also fills 16
    // columns. So the strip's chars cover more cells than the pattern's do.
    world.map.chunks_mut(60).for_each(|row| row[..16].fill(5));
    world.map[..2 * 60].copy_from_slice(&[1, 2, 3, 5].repeat(30));
    assert_eq!(world.level().pattern_at(Position::default()), Some(region([0, 0, 4, 1])));
    let block = world.level().info().likely_backdrop.unwrap();
    assert!(block.ends_with(",2,2"), "{block}");
}

#[test]
fn a_level_without_a_large_pattern_gets_no_suggestion() {
    for level in [Level::built_in(), Recipe::sized(60, 40).world().level()] {
        assert_eq!(level.info().likely_backdrop, None);
    }
}
