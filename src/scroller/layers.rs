//! Stars that move. Each layer is one more reserved char, whose pixel undoes only a part of the
//! scroll. When the pixel leaves its char, all stars of the layer go on to the next cell.
//!
//! The layers lie on the shown buffer only, as an overlay. A frame lifts them off their old cells and
//! puts them on their new ones, and a shift's copies of them are scrubbed from the hidden buffer.
//! `engine/optional/overlay/layers.asm` is the 6502 twin.

use std::sync::Arc;

use super::{Buffer, Direction, Mistake, Scroller};
use crate::vic::{Chip, ScreenCell, ScreenCode};

/// The first layer stands still. For the second and the third, this is how often the camera's speed is
/// halved.
const HALVINGS: [u32; 2] = [2, 1];

/// A layer of moving stars, as it is in the shown frame.
pub(super) struct Layer {
    pub(super) code: ScreenCode,
    /// Where the stars are while the camera is at 0,0.
    homes: Arc<[ScreenCell]>,
    /// How far the stars are from the corners of those cells, in the buffer's pixels.
    offset: [i64; 2],
}

impl Layer {
    /// The star's place in its char: from the left, and from the top.
    pub(super) fn pixel(&self) -> [u8; 2] {
        self.offset.map(|offset| offset.rem_euclid(8) as u8)
    }
}

impl Scroller {
    /// Moving layer 0 or 1, if it has stars and the level leaves it a code.
    pub(super) fn layer(&self, number: usize) -> Option<Layer> {
        let homes =
            self.stars.moving.get(number).filter(|homes| self.shows_stars && !homes.is_empty())?;
        let offset = [0, 1].map(|axis| match self.geometry.fixed_scroll[axis] {
            Some(scroll) => 7 - i64::from(scroll),
            None => {
                let travel = self.axes[axis].travel();
                travel.rem_euclid(8) - (travel >> HALVINGS[number])
            }
        });
        Some(Layer {
            code: self.level.free_codes().nth(number + 1)?,
            homes: Arc::clone(homes),
            offset,
        })
    }

    pub(super) fn layers(&self) -> impl Iterator<Item = Layer> {
        (0..HALVINGS.len()).filter_map(|number| self.layer(number))
    }

    /// The cells of a layer's stars, after a shift in this direction. A star that leaves one side of
    /// the buffer comes back on the other. It may be in the 40th column, which does not always scroll.
    pub(super) fn cells_of<'a>(
        &self,
        layer: &'a Layer,
        direction: Direction,
    ) -> impl Iterator<Item = ScreenCell> + use<'a> {
        let rows = self.geometry.rows();
        let [across, down] =
            [0, 1].map(|axis| layer.offset[axis].div_euclid(8) - i64::from(direction[axis]));
        layer.homes.iter().filter_map(move |home| {
            let column = (home.column() as i64 + across).rem_euclid(ScreenCell::COLUMNS as i64);
            let row = ((home.row() - rows.start) as i64 + down).rem_euclid(rows.len() as i64);
            ScreenCell::new(column as usize, rows.start + row as usize)
        })
    }

    /// Prints each star whose cell is sky. If two meet in one cell, the slower star shows.
    pub(super) fn put_layers(&self, chip: &mut Chip) {
        for layer in self.layers() {
            self.draw_star(layer.code, layer.pixel(), chip);
            for cell in self.cells_of(&layer, [0, 0]).filter(|&it| self.geometry.contains(it)) {
                if replace(self.active, cell, [self.level.sky().code, layer.code], chip)
                    && !self.makes(Mistake::StarColour)
                {
                    chip.colour_ram[cell.offset()] = self.star_colour();
                }
            }
        }
    }

    pub(super) fn lift_layers(&self, chip: &mut Chip) {
        for layer in self.layers() {
            for cell in self.cells_of(&layer, [0, 0]).filter(|&it| self.geometry.contains(it)) {
                if replace(self.active, cell, [layer.code, self.level.sky().code], chip)
                    && !self.scrolls_colour()
                {
                    chip.colour_ram[cell.offset()] = self.fixed_colour(cell);
                }
            }
        }
    }

    /// Follows steps 1 and 2, which have copied the stars along with the level.
    pub(super) fn scrub_layers(&self, direction: Direction, chip: &mut Chip) {
        for layer in self.layers() {
            for cell in self.cells_of(&layer, direction) {
                replace(self.active.other(), cell, [layer.code, self.level.sky().code], chip);
            }
        }
    }
}

/// Changes a cell only if it holds the `old` code, and returns whether it did.
fn replace(buffer: Buffer, cell: ScreenCell, [old, new]: [ScreenCode; 2], chip: &mut Chip) -> bool {
    let holds_old = buffer.code(chip, cell) == old;
    if holds_old {
        buffer.set_code(chip, cell, new);
    }
    holds_old
}
