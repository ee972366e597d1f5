//! Which hardware sprite draws which of a multiplexed game's sprites.

use super::landmarks::SpriteTables;
use crate::c64::SpriteStart;

/// One of the game's sprites that is in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpriteUse {
    /// Its index in the `sprite_` tables.
    pub number: u8,
    /// As in the chip's registers.
    pub x: u16,
    /// As in the chip's registers.
    pub y: u8,
    /// The hardware sprite that draws it, or `None` if it is left out.
    pub hardware: Option<u8>,
}

impl SpriteTables {
    /// What the tables ask for. It is empty without a multiplexer.
    pub(super) fn multiplexed(self, ram: &[u8; 0x10000]) -> Vec<SpriteUse> {
        let byte = |table: u16, index: u8| ram[usize::from(table.wrapping_add(index.into()))];
        let x_high = self.x_low.wrapping_add(self.count.into());
        let sprite = |number| {
            let x = u16::from_le_bytes([byte(self.x_low, number), byte(x_high, number) & 1]);
            SpriteUse { number, x, y: byte(self.y, number), hardware: None }
        };
        let is_in_view = |it: &SpriteUse| self.in_view != 0 && byte(self.in_view, it.y) != 0;
        (0..self.count).map(sprite).filter(is_in_view).collect()
    }
}

/// Gives each sprite the hardware sprite that was seen to start in its place.
pub(super) fn match_up(mut sprites: Vec<SpriteUse>, starts: &[SpriteStart]) -> Vec<SpriteUse> {
    for start in starts {
        let is_there = |it: &&mut SpriteUse| (it.x, it.y, it.hardware) == (start.x, start.y, None);
        if let Some(sprite) = sprites.iter_mut().find(is_there) {
            sprite.hardware = Some(start.number);
        }
    }
    sprites
}
