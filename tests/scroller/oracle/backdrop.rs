//! What the cells with the backdrop's chars should show.
//!
//! With the camera at 0,0 the pattern looks as drawn. From there it scrolls over the screen by the
//! camera's travel times the speed, rounded down.

use softscroll::demo::BackdropSpeed;
use softscroll::level::Region;

use crate::support::depth::cells_of;
use crate::support::worlds::{Cell, World};

pub(super) struct Backdrop {
    world: World,
    /// The block's cells, row by row.
    block: Vec<Cell>,
    /// In pixels.
    size: [i64; 2],
    speed: f64,
}

impl Backdrop {
    pub(super) fn new(world: &World, block: Region, speed: BackdropSpeed) -> Self {
        Self {
            world: world.clone(),
            block: cells_of(block).map(|[column, row]| world.cell(column, row).unwrap()).collect(),
            size: [block.width, block.height].map(|chars| 8 * i64::from(chars)),
            speed: match speed {
                BackdropSpeed::Half => 0.5,
                BackdropSpeed::Quarter => 0.25,
                BackdropSpeed::Still => 0.0,
                _ => panic!("give {speed:?} its speed here"),
            },
        }
    }

    /// A cell that has one of the block's chars, and that char's place in the block.
    pub(super) fn place_of(&self, column: u32, row: u32) -> Option<(Cell, usize)> {
        let cell = self.world.cell(column, row).filter(|_| !self.world.is_space(column, row))?;
        let has_its_char = |own: &Cell| self.world.char_of(*own) == self.world.char_of(cell);
        Some((cell, self.block.iter().position(has_its_char)?))
    }

    /// How far the pattern is moved inside its chars. The chars have scrolled by all of `travel`. A
    /// multicolour pattern that would split its pairs scrolls one pixel further.
    pub(super) fn slip(&self, travel: [i64; 2], one_colour: Option<u8>) -> [i64; 2] {
        let [across, down] = travel.map(|it| (it as f64 * self.speed).floor() as i64 - it);
        let has_pairs = |cell: &Cell| self.world.is_multicolour(one_colour.unwrap_or(cell.colour));
        [across + i64::from(across % 2 != 0 && self.block.iter().any(has_pairs)), down]
    }

    /// One row of pixels of such a cell.
    pub(super) fn pixels(&self, cell: Cell, place: usize, row: usize, slip: [i64; 2]) -> [u8; 8] {
        let ([width, height], across) = (self.size, self.size[0] / 8);
        let y = (place as i64 / across * 8 + row as i64 + slip[1]).rem_euclid(height);
        let bits = (0..8).fold(0, |bits, x| {
            let x = (place as i64 % across * 8 + x + slip[0]).rem_euclid(width);
            let from = self.block[(y / 8 * across + x / 8) as usize];
            bits << 1
                | self.world.charset[self.world.char_of(from)][y as usize % 8] >> (7 - x % 8) & 1
        });
        std::array::from_fn(|x| self.world.pixel_in_row(cell, bits, x as u32))
    }
}
