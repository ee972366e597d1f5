//! `next_marker` gives each patch when it comes into view.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::rig::{Rig, ship_on, without_game};
use crate::demo::{Preset, Settings};
use crate::export::{Extras, VideoStandard};
use crate::level::{Level, Selection, Wrap};
use crate::support::seeded;

/// Its first cell, its size in cells and its material.
type Patch = ([u32; 2], [u32; 2], u8);

/// Chars without tiles. Char n has material n.
fn level([width, height]: [u32; 2], patches: &[Patch]) -> Level {
    let mut map = vec![0; (width * height) as usize];
    for &([x, y], [across, down], material) in patches {
        (y..y + down)
            .for_each(|y| map[(y * width + x) as usize..][..across as usize].fill(material));
    }
    let files = [(0..128).map(|it| it / 8).collect(), map, (0..16).map(|it| it << 4 | 1).collect()];
    let text = format!(
        "format = 1\nmode = 'hires'\nbackground = [0]\ncharset = '0'\ncolours = {{ file = '2', per = 'char' }}\n\
         map = {{ file = '1', size = [{width}, {height}] }}"
    );
    Level::from_toml(&text, |name| Ok(files[name.parse::<usize>().unwrap()].clone())).unwrap()
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn each_marker_comes_once_as_it_enters_the_view(
        is_tall: bool,
        wrap in prop::sample::select(Wrap::ALL),
        slots in prop::collection::btree_map([0..14u32, 0..7u32], ([1..7u32, 1..7u32], 6..16u8), 0..40),
        moves in prop::collection::vec(([-8..=8i8, -8..=8i8], 1..40usize), 16),
    ) {
        let turn = |[along, across]: [u32; 2]| if is_tall { [across, along] } else { [along, across] };
        let patches: Vec<Patch> =
            slots.into_iter().map(|(slot, (size, material))| (turn(slot.map(|it| 8 * it)), size, material)).collect();
        let selection = Selection { wrap: Some(wrap), ..Selection::default() };
        let second = level(turn([112, 56]), &patches).project().level(&selection).unwrap();
        let laps = second.laps().map(|lap| lap.map_or(0, |cells| 8 * cells));
        let levels = [level([40, 25], &[([3, 3], [1, 1], 9)]), second];
        let extras = Extras { markers: true, ..Extras::default() };
        let settings = Settings { preset: Preset::Fast, ..Settings::default() };
        let mut rig = Rig::new(without_game(ship_on(&levels, &settings, &extras).unwrap()), VideoStandard::Pal);
        rig.machine.stop_drawing();
        rig.run_to("game_frame");
        prop_assert_eq!((rig.call("next_marker", [0; 3]).a, rig.word("point_x")), (9, 24));
        rig.call("start_level", [1, 0, 0]);

        let mut were_in_view = BTreeSet::new();
        for speed in moves.into_iter().flat_map(|(speed, frames)| vec![speed; frames]) {
            rig.run_to("game_frame");
            rig.call("camera_move", [0, speed[0] as u8, speed[1] as u8]);
            let camera = rig.camera().map(|it| it & !7);
            let is_in_view = |(cell, size, material): &&Patch| {
                let overlaps = |axis: usize| {
                    let (camera, length) = (camera[axis] + laps[axis], (8 * size[axis]).max([24, 21][axis]));
                    let mut starts = (0..3).map(|lap| 8 * cell[axis] + lap * laps[axis]);
                    starts.any(|start| start + length > camera && start < camera + [304, 192][axis] + 8)
                };
                *material >= 8 && overlaps(0) && overlaps(1)
            };
            let in_view: BTreeSet<_> = patches.iter().filter(is_in_view).map(|it| (it.0.map(|it| 8 * it as u16), it.2)).collect();
            let mut next = || {
                let answer = rig.call("next_marker", [0; 3]);
                (!answer.carry).then(|| ([rig.word("point_x"), rig.word("point_y")], answer.a))
            };
            let mut found: Vec<_> = std::iter::from_fn(&mut next).take(99).collect();
            found.sort_unstable();
            prop_assert_eq!(found, in_view.difference(&were_in_view).copied().collect::<Vec<_>>());
            were_in_view = in_view;
        }
    }
}

#[test]
fn a_patch_across_a_seam_is_one_marker() {
    let selection = Selection { wrap: Some(Wrap::X), ..Selection::default() };
    let level = level([100, 25], &[([98, 5], [2, 1], 9), ([0, 5], [3, 1], 9)]);
    let level = level.project().level(&selection).unwrap();
    let program =
        ship_on(&[level], &Settings::default(), &Extras { markers: true, ..Extras::default() });
    let mut rig = Rig::new(without_game(program.unwrap()), VideoStandard::Pal);
    rig.run_to("game_frame");
    assert_eq!((rig.call("next_marker", [0; 3]).a, rig.word("point_x")), (9, 8 * 98));
    assert!(rig.call("next_marker", [0; 3]).carry);
}
