//! The sprites' pixels on one raster line, and what they collide with.

use std::ops::Range;

use super::{Frame, Line, Sprite, SpriteFlags};

/// The sprite X of the frame's left edge.
const LEFT: u16 = 24;

/// What the chip has fetched for the sprites on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SpriteRows {
    /// Three bytes for each sprite that shows on the line.
    pub(crate) rows: [Option<[u8; 3]>; 8],
    /// How many X positions a line has: 504 on PAL, 512 on NTSC. A sprite wraps there, and one
    /// that starts beyond never shows.
    pub(crate) x_positions: u16,
}

impl SpriteRows {
    pub(crate) const PAL_X_POSITIONS: u16 = 504;
}

impl Line<'_> {
    /// The lowest-numbered sprite wins a pixel, even where the foreground then hides it.
    pub(super) fn draw_sprites(&self, sprites: &SpriteRows, frame: &mut Frame) {
        let Some(y) = Frame::row_of(self.number) else { return };
        let (pixels, open) = (&mut frame.rows[y], self.open());
        let mut is_taken = [false; Frame::WIDTH];
        let [shared_one, shared_three] = self.registers.shared_sprite_colours();
        for (_, sprite, row) in self.shown(sprites) {
            let colours = [shared_one, sprite.colour, shared_three];
            let is_behind = sprite.flags.contains(SpriteFlags::BEHIND_FOREGROUND);
            for (x, ink) in dots(sprite, row, sprites.x_positions) {
                if open.contains(&x) && !is_taken[x] {
                    is_taken[x] = true;
                    if !(is_behind && self.is_foreground(x)) {
                        pixels[x] = colours[ink - 1].index();
                    }
                }
            }
        }
    }

    /// `$d01e`: a bit for each sprite that meets another `within` these x, border or not.
    pub(crate) fn touching_sprites(&self, sprites: &SpriteRows, within: Range<usize>) -> u8 {
        let (mut touching, mut sprites_at) = (0, [0_u8; 512]);
        for (number, sprite, row) in self.shown(sprites) {
            for (x, _) in dots(sprite, row, sprites.x_positions) {
                if sprites_at[x] != 0 && within.contains(&x) {
                    touching |= sprites_at[x] | 1 << number;
                }
                sprites_at[x] |= 1 << number;
            }
        }
        touching
    }

    /// `$d01f`: the same for the foreground, which goes on under the side border.
    pub(crate) fn touching_foreground(&self, sprites: &SpriteRows, within: Range<usize>) -> u8 {
        let touches = |&(_, sprite, row): &(usize, Sprite, [u8; 3])| {
            let mut dots = dots(sprite, row, sprites.x_positions);
            !self.in_border && dots.any(|(x, _)| within.contains(&x) && self.is_foreground(x))
        };
        self.shown(sprites).filter(touches).map(|(number, ..)| 1 << number).sum()
    }

    fn shown(&self, sprites: &SpriteRows) -> impl Iterator<Item = (usize, Sprite, [u8; 3])> {
        let rows = sprites.rows.into_iter().enumerate();
        rows.filter_map(|(number, row)| row.map(|row| (number, self.registers.sprite(number), row)))
            .filter(|(_, sprite, _)| sprite.x < sprites.x_positions)
    }
}

/// The pixels of a sprite's row that are not clear: each one's x from the frame's left edge, and
/// its bit pair. A hires pixel counts as pair 10, which is the sprite's own colour.
#[inline]
fn dots(
    sprite: Sprite,
    [a, b, c]: [u8; 3],
    x_positions: u16,
) -> impl Iterator<Item = (usize, usize)> {
    let bits = u32::from_be_bytes([0, a, b, c]) as usize;
    let stretch = u16::from(sprite.flags.contains(SpriteFlags::WIDE));
    let in_pairs = sprite.flags.contains(SpriteFlags::MULTICOLOUR);
    let left = (sprite.x + x_positions - LEFT) % x_positions;
    (0..Sprite::WIDTH << stretch).filter_map(move |across| {
        let bit = 23 - (across >> stretch);
        let ink = if in_pairs { bits >> (bit & !1) & 3 } else { (bits >> bit & 1) << 1 };
        let x = left + across;
        (ink != 0).then_some((usize::from(if x < x_positions { x } else { x - x_positions }), ink))
    })
}
