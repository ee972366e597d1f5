//! How the ship looks: its poses from `assets/ship.txt`, as two hardware sprites.

use crate::scroller::{Buffer, Geometry, Scroller};
use crate::vic::{Chip, Colour, Sprite, SpriteFlags, SpriteShape};

const ART: &str = include_str!("../../assets/ship.txt");
const ROWS_IN_A_POSE: usize = 21;

/// Bit pairs 01, 10 and 11: outline, body and highlight.
const COLOURS: [Colour; 3] = [Colour::new(6), Colour::new(3), Colour::WHITE];

/// The ship's poses come first in the bank, then their shadows.
pub(crate) const POSES: u8 = 17;

/// One of the ship's two sprites.
struct ShipSprite {
    /// Added to the ship's place to give the sprite's coordinates.
    offset: [u8; 2],
    /// Added to the pose to give the sprite's place among the [`shapes`].
    shape_offset: u8,
    colour: Colour,
    flags: SpriteFlags,
}

/// Sprite 0 is the ship. Sprite 1 is its shadow, which lies behind the foreground: it darkens the
/// deck (pair 01 counts as background), is lost in black space or behind a solid sky, and never
/// covers a lit star.
const SPRITES: [ShipSprite; 2] = [
    ShipSprite {
        offset: [44, 0],
        shape_offset: 0,
        colour: COLOURS[1],
        flags: SpriteFlags::MULTICOLOUR,
    },
    ShipSprite {
        offset: [52, 8],
        shape_offset: POSES,
        colour: Colour::BLACK,
        flags: SpriteFlags::BEHIND_FOREGROUND,
    },
];

/// Every pose, then every shadow.
pub(crate) fn shapes() -> Vec<SpriteShape> {
    let rows: Vec<&str> =
        ART.lines().filter(|line| !line.is_empty() && !line.starts_with(';')).collect();
    let poses = rows.chunks(ROWS_IN_A_POSE);
    let ships = poses.clone().map(|pose| shape(pose, |dot| ".-+#".find(dot).unwrap_or(0) as u32));
    ships.chain(poses.map(|pose| shape(pose, |dot| if dot == '.' { 0 } else { 3 }))).collect()
}

fn shape(pose: &[&str], pair: impl Fn(char) -> u32) -> SpriteShape {
    let mut shape = [0; 64];
    for (bytes, row) in shape.chunks_exact_mut(3).zip(pose) {
        let bits = row.chars().fold(0, |bits, dot| bits << 2 | pair(dot));
        bytes.copy_from_slice(&bits.to_be_bytes()[1..]);
    }
    shape
}

pub(super) fn install(chip: &mut Chip, geometry: Geometry) {
    let shapes = shapes().concat();
    chip.bank[usize::from(geometry.sprite_shapes())..][..shapes.len()].copy_from_slice(&shapes);
    chip.registers.set_shared_sprite_colours([COLOURS[0], COLOURS[2]]);
}

pub(super) fn show(chip: &mut Chip, pose: u8, [x, y]: [u8; 2], visible: bool, scroller: &Scroller) {
    let first_shape = (scroller.geometry.sprite_shapes() / 64) as u8;
    for (number, ShipSprite { offset, shape_offset, colour, mut flags }) in
        SPRITES.into_iter().enumerate()
    {
        flags.set(SpriteFlags::ENABLED, visible);
        if scroller.stars_cut_sprites() {
            flags.remove(SpriteFlags::BEHIND_FOREGROUND);
        }
        let x = u16::from(x) + u16::from(offset[0]);
        chip.registers.set_sprite(number, Sprite { x, y: y + offset[1], colour, flags });
        Buffer::set_sprite_pointer(chip, number, first_shape + shape_offset + pose);
    }
}

pub(super) fn enable(chip: &mut Chip, visible: bool) {
    for number in 0..SPRITES.len() {
        let mut sprite = chip.registers.sprite(number);
        sprite.flags.set(SpriteFlags::ENABLED, visible);
        chip.registers.set_sprite(number, sprite);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_art_has_every_pose_in_full() {
        let rows: Vec<_> =
            ART.lines().filter(|row| row.starts_with(['.', '-', '+', '#'])).collect();
        assert_eq!(rows.len(), usize::from(POSES) * ROWS_IN_A_POSE);
        assert!(rows.iter().all(|row| row.len() == 12 && row.chars().all(|c| ".-+#".contains(c))));
        assert_eq!(shapes().len(), 2 * usize::from(POSES));
    }
}
