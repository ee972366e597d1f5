//! How the ship looks, as two hardware sprites: our own poses from `assets/ship.txt`, or a sprite
//! from the user's sheet.

use crate::scroller::{Buffer, Geometry, Scroller};
use crate::sprite_art::{DrawnSprite, SpriteArt};
use crate::vic::{Chip, Colour, Sprite, SpriteFlags, SpriteShape};

const ART: &str = include_str!("../../assets/ship.txt");
const ROWS_IN_A_POSE: usize = 21;

/// Bit pairs 01, 10 and 11: outline, body and highlight.
const COLOURS: [Colour; 3] = [Colour::new(6), Colour::new(3), Colour::WHITE];

/// How many poses our own ship has.
pub(crate) const POSES: u8 = 17;

#[derive(Debug)]
pub(crate) struct ShipArt {
    /// Sprite 0 in every pose, then sprite 1 in every pose.
    pub(crate) shapes: Vec<SpriteShape>,
    pub(crate) sprites: [ShipSprite; 2],
    /// For `$d025` and `$d026`.
    pub(crate) shared_colours: [Colour; 2],
    /// A ship from a sheet has only two poses: 0 faces right, and 1 faces left.
    pub(crate) is_from_sheet: bool,
}

/// One of the ship's two sprites.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ShipSprite {
    /// Added to the ship's place to give the sprite's coordinates.
    pub(crate) offset: [u8; 2],
    pub(crate) colour: Colour,
    pub(crate) flags: SpriteFlags,
}

const BODY: ShipSprite =
    ShipSprite { offset: [44, 0], colour: COLOURS[1], flags: SpriteFlags::MULTICOLOUR };

/// The shadow is behind the foreground. So it darkens the deck (pair 01 counts as background), and
/// never covers a star's pixel. It cannot be seen on a black or solid sky.
const SHADOW: ShipSprite =
    ShipSprite { offset: [52, 8], colour: Colour::BLACK, flags: SpriteFlags::BEHIND_FOREGROUND };

impl ShipArt {
    /// Our own ship, and its shadow.
    pub(super) fn built_in() -> Self {
        let shared_colours = [COLOURS[0], COLOURS[2]];
        Self { shapes: shapes(), sprites: [BODY, SHADOW], shared_colours, is_from_sheet: false }
    }

    /// The ship is the sprite with its overlay in front. Without an overlay, it gets a shadow.
    pub(super) fn from_sheet(sheet: &SpriteArt, number: usize) -> Self {
        let as_drawn = |DrawnSprite { shape, colour, is_multicolour, .. }| {
            let flags =
                if is_multicolour { SpriteFlags::MULTICOLOUR } else { SpriteFlags::empty() };
            (ShipSprite { colour, flags, ..BODY }, [shape, mirrored(shape, is_multicolour)])
        };
        let drawn = sheet.sprites[number];
        let (body, poses) = as_drawn(drawn);
        let layers = match drawn.overlay {
            Some(overlay) => [as_drawn(sheet.sprites[overlay]), (body, poses)],
            None if drawn.is_multicolour => [(body, poses), (SHADOW, poses.map(filled))],
            None => [(body, poses), (SHADOW, poses)],
        };
        Self {
            shapes: layers.map(|(_, poses)| poses).concat(),
            sprites: layers.map(|(sprite, _)| sprite),
            shared_colours: sheet.shared_colours,
            is_from_sheet: true,
        }
    }

    pub(super) fn install(&self, chip: &mut Chip, geometry: Geometry) {
        let shapes = self.shapes.as_flattened();
        chip.bank[usize::from(geometry.sprite_shapes())..][..shapes.len()].copy_from_slice(shapes);
        chip.registers.set_shared_sprite_colours(self.shared_colours);
    }

    pub(super) fn show(
        &self,
        chip: &mut Chip,
        pose: u8,
        [x, y]: [u8; 2],
        visible: bool,
        scroller: &Scroller,
    ) {
        let first_shape = (scroller.geometry.sprite_shapes() / 64) as u8;
        for (number, ShipSprite { offset, colour, mut flags }) in
            self.sprites.into_iter().enumerate()
        {
            flags.set(SpriteFlags::ENABLED, visible);
            if scroller.stars_cut_sprites() {
                flags.remove(SpriteFlags::BEHIND_FOREGROUND);
            }
            let x = u16::from(x) + u16::from(offset[0]);
            chip.registers.set_sprite(number, Sprite { x, y: y + offset[1], colour, flags });
            let first_pose = (number * self.shapes.len() / 2) as u8;
            Buffer::set_sprite_pointer(chip, number, first_shape + first_pose + pose);
        }
    }
}

/// Mirrors left and right. A multicolour shape keeps the order of the bits in each pair.
fn mirrored(mut shape: SpriteShape, is_multicolour: bool) -> SpriteShape {
    for row in shape.as_chunks_mut::<3>().0 {
        *row = [row[2], row[1], row[0]].map(u8::reverse_bits);
    }
    if is_multicolour { shape.map(|byte| byte >> 1 & 0x55 | byte << 1 & 0xaa) } else { shape }
}

/// A hires shape that covers every pixel of a multicolour one.
fn filled(shape: SpriteShape) -> SpriteShape {
    shape.map(|byte| ((byte | byte >> 1) & 0x55) * 0b11)
}

/// Every pose of our own ship, then every shadow.
pub(crate) fn shapes() -> Vec<SpriteShape> {
    let rows: Vec<&str> =
        ART.lines().filter(|line| !line.is_empty() && !line.starts_with(';')).collect();
    let poses = rows.chunks(ROWS_IN_A_POSE).map(shape);
    poses.clone().chain(poses.map(filled)).collect()
}

fn shape(pose: &[&str]) -> SpriteShape {
    let mut shape = [0; 64];
    for (bytes, row) in shape.chunks_exact_mut(3).zip(pose) {
        let bits =
            row.chars().fold(0, |bits, dot| bits << 2 | ".-+#".find(dot).unwrap_or(0) as u32);
        bytes.copy_from_slice(&bits.to_be_bytes()[1..]);
    }
    shape
}

pub(super) fn enable(chip: &mut Chip, visible: bool) {
    for number in 0..2 {
        let mut sprite = chip.registers.sprite(number);
        sprite.flags.set(SpriteFlags::ENABLED, visible);
        chip.registers.set_sprite(number, sprite);
    }
}

#[cfg(test)]
mod tests;
