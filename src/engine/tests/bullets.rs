//! A bullet changes its own cell and no other pixel: in any direction, at any stage of a build, over
//! anything, across a seam, and when `set_tile` changes the cell.

use proptest::prelude::*;

use super::depth::{deep_level, deep_settings, deep_worlds};
use super::rig::{Rig, ship_with, without_game};
use crate::demo::{Preset, Settings};
use crate::export::{Extras, Program, VideoStandard};
use crate::level::{Level, Position};
use crate::support::worlds::{Mode, Recipe, World, joysticks};
use crate::support::{first_difference, seeded};

/// Not symmetric, and made of the bit pairs 00 and 11.
const SHAPE: [u8; 8] = [0xc0, 0x30, 0xfc, 0x0f, 0, 0x3c, 0x03, 0xcc];
const MARGIN: u32 = 24;

/// What the game does in one frame, after moving the camera.
#[derive(Clone, Copy, Debug)]
enum Act {
    /// The bullet, and its distance from the camera, plus a margin.
    Place(usize, [u32; 2]),
    /// The bullet goes to the cell of this star.
    OnStar(usize, usize),
    /// The first bullet goes to the cell of the second.
    OnBullet(usize, usize),
    Hide(usize),
    /// The tile under this bullet becomes that tile.
    SetTile(usize, u8),
}

fn acts() -> impl Strategy<Value = Vec<Vec<Act>>> {
    let along = |size: u32| {
        prop_oneof![0..2 * MARGIN, 0..size + 2 * MARGIN, size - MARGIN..size + 2 * MARGIN]
    };
    let act = prop_oneof![
        6 => (0..16usize, [along(304), along(176)]).prop_map(|(bullet, offset)| Act::Place(bullet, offset)),
        4 => (0..16usize, 0..40usize).prop_map(|(bullet, star)| Act::OnStar(bullet, star)),
        2 => (0..16usize, 0..16usize).prop_map(|(bullet, other)| Act::OnBullet(bullet, other)),
        1 => (0..16usize).prop_map(Act::Hide),
        1 => (0..16usize, 0..48u8).prop_map(|(bullet, tile)| Act::SetTile(bullet, tile)),
    ];
    prop::collection::vec(prop::collection::vec(act, 0..2), 90)
}

/// A program with bullets, beside the same program without them. That one shows what lies beneath.
struct Pair {
    rigs: [Rig; 2],
    world: World,
    level: Level,
    is_plain: bool,
    cells: Vec<Option<[u32; 2]>>,
}

impl Pair {
    fn new(
        world: World,
        level: Level,
        settings: &Settings,
        bullets: usize,
        is_plain: bool,
    ) -> Self {
        let mut rigs = [bullets, 0].map(|bullets| {
            let extras = Extras { bullets, plain_bullets: is_plain, ..Extras::default() };
            Rig::new(
                without_game(ship_with(&level, settings, &extras).unwrap()),
                VideoStandard::Pal,
            )
        });
        rigs[0].bytes("bullet_shape")[..8].copy_from_slice(&SHAPE);
        Self { rigs, world, level, is_plain, cells: vec![None; bullets] }
    }

    fn cell_of(&self, point: [u32; 2]) -> [u32; 2] {
        [0, 1].map(|axis| {
            let lap = self.level.laps()[axis].map_or(1 << 16, |cells| 8 * i64::from(cells));
            (i64::from(point[axis] as i16).rem_euclid(lap) / 8) as u32
        })
    }

    fn place(&mut self, bullet: usize, point: [u32; 2]) {
        let (bullet, cell) = (bullet % self.cells.len(), self.cell_of(point));
        self.rigs[0].set_point(point);
        let answer = self.rigs[0].call("place_bullet", [0, bullet as u8, 0]);
        self.cells[bullet] = Some(cell);
        let (camera, playfield) =
            (self.rigs[0].camera(), self.rigs[0].program.engine.model.layout().playfield());
        let is_in_view = [0, 1].map(|axis| {
            let size = [playfield.width, playfield.height][axis] as u32;
            (0..size).any(|pixel| self.cell_of(camera.map(|it| it + pixel))[axis] == cell[axis])
        });
        assert_eq!((!answer.carry, answer.x), (is_in_view == [true; 2], bullet as u8));
    }

    fn act(&mut self, act: Act) {
        let (camera, count) = (self.rigs[0].camera(), self.cells.len());
        match act {
            Act::Place(bullet, offset) => self.place(
                bullet,
                [0, 1].map(|axis| (camera[axis] + offset[axis]).wrapping_sub(MARGIN)),
            ),
            Act::OnStar(bullet, star) => {
                let model = &self.rigs[0].program.engine.model;
                let (playfield, star) = (model.layout().playfield(), model.stars().nth(star % 8));
                let Some((x, y)) = star.filter(|it| it.layer == 0).map(|it| it.pixel()) else {
                    return;
                };
                self.place(
                    bullet,
                    [camera[0] + (x - playfield.x) as u32, camera[1] + (y - playfield.y) as u32],
                );
            }
            Act::OnBullet(bullet, other) => self.cells[other % count]
                .into_iter()
                .for_each(|cell| self.place(bullet, cell.map(|it| 8 * it))),
            Act::Hide(bullet) => {
                self.rigs[0].call("hide_bullet", [0, (bullet % count) as u8, 0]);
                self.cells[bullet % count] = None;
            }
            Act::SetTile(bullet, tile) => {
                let Some(cell) = self.cells[bullet % count] else { return };
                let [column, row] =
                    [0, 1].map(|axis| cell[axis] / self.world.recipe.tile_size[axis]);
                let tile_of = |cell: [u32; 2]| {
                    [0, 1].map(|axis| cell[axis] / self.world.recipe.tile_size[axis])
                };
                // The oracle takes the sky's look from that cell.
                if self.world.sky.map(tile_of) == Some([column, row])
                    || self.world.cell(cell[0], cell[1]).is_none()
                {
                    return;
                }
                let materials = self.rigs.each_mut().map(|rig| {
                    rig.set_point(cell.map(|it| 8 * it));
                    rig.call("set_tile", [tile, 0, 0]);
                    rig.call("tile_at", [0; 3]).a
                });
                assert_eq!(materials, [tile; 2]);
                self.world.map[(row * self.world.recipe.map_size[0] + column) as usize] = tile;
            }
        }
    }

    /// Outside the bullets' cells, both pictures are the same. In a bullet's cell, the pixels of its
    /// shape have one colour. The others show what lies beneath, or one colour if the bullet is plain.
    fn assert_picture(&self, camera: [u32; 2], cells: &[Option<[u32; 2]>], frame: usize) {
        let playfield = self.rigs[0].program.engine.model.layout().playfield();
        let frames = self.rigs.each_ref().map(|rig| rig.machine.frame());
        let [shown, beneath] = frames.each_ref().map(|frame| frame.pixels());
        let mut expected = beneath.to_vec();
        let mut inks = std::collections::HashMap::new();
        for (x, y) in (0..playfield.height).flat_map(|y| (0..playfield.width).map(move |x| (x, y)))
        {
            let point = [camera[0] + x as u32, camera[1] + y as u32];
            let (cell, at) = (self.cell_of(point), 320 * (playfield.y + y) + playfield.x + x);
            let is_shape = SHAPE[point[1] as usize % 8] << (point[0] % 8) & 0x80 != 0;
            if cells.contains(&Some(cell)) && (is_shape || self.is_plain) {
                expected[at] = *inks.entry((cell, is_shape)).or_insert(shown[at]);
                if let Some(ink) = self.ink(cell).filter(|_| is_shape) {
                    expected[at] = ink;
                }
            }
        }
        assert_eq!(
            first_difference(shown, &expected),
            None,
            "frame {frame}, {camera:?}, {cells:?}"
        );
    }

    /// The colour of a bullet in this cell, where the docs state it.
    fn ink(&self, [column, row]: [u32; 2]) -> Option<u8> {
        let (model, cell) = (&self.rigs[0].program.engine.model, self.world.cell(column, row)?);
        let (is_sky, hole) = (self.world.is_space(column, row), self.world.hole_colour());
        if hole.is_some() && (is_sky || self.is_plain) {
            return hole;
        }
        let colour = match (is_sky, model.scrolls_colour()) {
            (true, true) => model.scroller.star_colour().index(),
            (true, false) => return None,
            (false, true) => cell.colour,
            (false, false) => self.level.main_colour().index(),
        };
        Some(if self.world.recipe.mode == Mode::Multicolour { colour & 7 } else { colour })
    }

    fn fly(mut self, speeds: impl Iterator<Item = [i8; 2]>, acts: Vec<Vec<Act>>) {
        for (frame, ([x, y], acts)) in speeds.zip(acts).enumerate() {
            let (camera, cells) = (self.rigs[0].camera(), self.cells.clone());
            for rig in &mut self.rigs {
                rig.run_to("game_frame");
                rig.call("camera_move", [0, x as u8, y as u8]);
            }
            acts.iter().for_each(|&act| self.act(act));
            self.rigs.iter_mut().for_each(|rig| rig.run_to("frame"));
            // In the frame of a change, the beam may have passed the tile already.
            if !acts.iter().any(|act| matches!(act, Act::SetTile(..))) {
                self.assert_picture(camera, &cells, frame);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_bullet_changes_only_its_own_cell(
        (world, block, wrap) in deep_worlds(), settings in deep_settings(), bullets in 1..=8usize, is_plain: bool,
        keys in joysticks(90), speed in 1..=8i8, acts in acts(),
    ) {
        let level = deep_level(&world, block, wrap);
        let speeds = keys.iter().map(|joystick| joystick.pushes().map(|push| push * speed));
        Pair::new(world, level, &settings, bullets, is_plain).fly(speeds, acts);
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn so_do_sixteen_at_every_stage_of_a_slow_build(speed in [-2..=2i8, -2..=2i8], is_plain: bool, acts in acts()) {
        let world = Recipe { tile_size: [2, 2], space: 85, ..Recipe::sized(50, 40) }.world();
        let start = Some(Position { column: 26, row: 26 });
        let settings = Settings { preset: Preset::Article, stars: 50, start, ..Settings::default() };
        Pair::new(world.clone(), world.level(), &settings, 16, is_plain).fly(std::iter::repeat(speed), acts);
    }
}

#[test]
fn a_bullet_stays_while_set_tile_changes_its_cell_in_every_frame() {
    let world = Recipe { tile_size: [2, 2], ..Recipe::sized(30, 20) }.world();
    for is_plain in [false, true] {
        let mut pair = Pair::new(world.clone(), world.level(), &Settings::default(), 2, is_plain);
        pair.place(1, [100, 160]);
        for tile in 0..12 {
            pair.rigs.iter_mut().for_each(|rig| rig.run_to("game_frame"));
            pair.act(Act::SetTile(1, tile));
            pair.rigs.iter_mut().for_each(|rig| rig.run_to("frame"));
            pair.assert_picture([0, 0], &pair.cells, tile.into());
        }
    }
}

#[test]
fn no_char_from_before_a_jump_comes_back_after_it() {
    let world = Recipe { tile_size: [2, 2], space: 0, ..Recipe::sized(60, 40) }.world();
    for is_plain in [false, true] {
        let mut pair = Pair::new(world.clone(), world.level(), &Settings::default(), 8, is_plain);
        (0..8).for_each(|bullet| pair.place(bullet, [100 + 24 * bullet as u32, 100]));
        for rig in &mut pair.rigs {
            (0..2).for_each(|_| rig.run_to("game_frame"));
            rig.set_point([72, 40]);
            rig.call("camera_jump", [0; 3]);
            (0..3).for_each(|_| rig.run_to("frame"));
        }
        pair.assert_picture([72, 40], &pair.cells, 0);
    }
}

#[test]
fn a_level_with_too_few_codes_is_told_how_many_are_missing() {
    let mut world = Recipe { mode: Mode::Ecm, ..Recipe::sized(60, 40) }.world();
    world.charset = (0..60).map(|shape| [shape; 8]).collect();
    (world.tiles, world.map) = ((0..60).collect(), (0..2400).map(|at| (at % 60) as u8).collect());
    let build = |bullets, plain_bullets| -> Result<Program, _> {
        ship_with(
            &world.level(),
            &Settings::default(),
            &Extras { bullets, plain_bullets, ..Extras::default() },
        )
    };
    assert!(build(3, false).is_ok() && build(16, true).is_ok());
    let refusal = build(8, false).unwrap_err();
    assert!(refusal.to_string().contains("leaves 5 too few"), "{refusal}");
    assert_eq!(refusal.codes_for_bullets(), Some(3));
}
