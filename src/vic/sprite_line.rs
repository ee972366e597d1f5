//! The sprites' pixels on one raster line, and what they collide with.
//!
//! A word is a `u64` with one bit for each of 64 pixels of the line. Bit 63 is leftmost.

use std::ops::Range;

use super::text::{choose, spread};
use super::{Frame, Line, Sprite, SpriteFlags};

/// The sprite X of the frame's left edge.
const LEFT: isize = 24;

/// How many pixels of a word an X-expanded sprite can use: it has 48, and starts in the first 8.
const WIDEST: isize = 56;

/// What the chip has fetched for the sprites on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SpriteRows {
    /// Three bytes for each sprite that shows on the line.
    pub(crate) rows: [Option<[u8; 3]>; 8],
    /// How many X positions a line has: 504 on PAL, 512 on NTSC. A sprite wraps there, and a sprite
    /// with a higher X never shows.
    pub(crate) x_positions: u16,
}

impl SpriteRows {
    pub(crate) const PAL_X_POSITIONS: u16 = 504;
}

/// One sprite's pixels on the line.
#[derive(Clone, Copy)]
pub(super) struct SpritePixels {
    registers: Sprite,
    /// The x in the frame at which the words start: a multiple of 8, and maybe negative.
    left: isize,
    /// The two bits of each pixel's colour number. A hires pixel has 0 or 2.
    upper: u64,
    lower: u64,
}

impl Line<'_> {
    /// The sprite with the lowest number gets a pixel, even if the foreground then hides it.
    #[inline]
    pub(super) fn draw_sprites(
        &self,
        sprites: impl Iterator<Item = SpritePixels>,
        frame: &mut Frame,
    ) {
        let Some(y) = Frame::row_of(self.number) else { return };
        let mut in_front = [(0, 0); 8];
        for (count, sprite) in sprites.enumerate() {
            let mut shown = sprite.opaque() & within(self.open(), sprite.left);
            for &(left, opaque) in &in_front[..count] {
                shown &= !moved(opaque, left - sprite.left);
            }
            in_front[count] = (sprite.left, sprite.opaque());
            if sprite.registers.flags.contains(SpriteFlags::BEHIND_FOREGROUND) {
                shown &= !self.foreground(sprite.left, sprite.width());
            }
            self.paint(&sprite, shown, &mut frame.rows[y]);
        }
    }

    /// Colours the pixels that are `shown`, eight at a time.
    fn paint(&self, sprite: &SpritePixels, shown: u64, row: &mut [u8]) {
        let [one, three] = self.registers.shared_sprite_colours();
        let [one, two, three] = [one, sprite.registers.colour, three].map(spread);
        for byte in bytes_in_use(shown) {
            let [shown, upper, lower] =
                [shown, sprite.upper, sprite.lower].map(|it| (it << (8 * byte) >> 56) as u8);
            let pixels = &mut row.as_chunks_mut().0[(sprite.left / 8 + byte) as usize];
            let colours = choose(upper, one, choose(lower, two, three));
            *pixels = choose(shown, u64::from_le_bytes(*pixels), colours).to_le_bytes();
        }
    }

    /// `$d01e`: a bit for each sprite that collides with another in this x range, also under the
    /// border.
    pub(crate) fn touching_sprites(&self, sprites: &SpriteRows, xs: Range<usize>) -> u8 {
        self.touching(sprites, xs, |number, left| {
            // X wraps at the end of the line, so a sprite there can touch one at the start.
            let others = self.sprite_pixels(sprites).filter(|other| other.0 != number);
            others.fold(0, |pixels, (_, other)| {
                let distance = other.left - left;
                let round_the_end = distance - distance.signum() * sprites.x_positions as isize;
                pixels | moved(other.opaque(), distance) | moved(other.opaque(), round_the_end)
            })
        })
    }

    /// `$d01f`: the same for collisions with the foreground, also under the side border.
    pub(crate) fn touching_foreground(&self, sprites: &SpriteRows, xs: Range<usize>) -> u8 {
        let xs = if self.in_border { 0..0 } else { xs };
        self.touching(sprites, xs, |_, left| self.foreground(left, WIDEST))
    }

    /// `others` takes a sprite's number and left x, and gives the pixels that it can collide with.
    fn touching(
        &self,
        sprites: &SpriteRows,
        xs: Range<usize>,
        others: impl Fn(usize, isize) -> u64,
    ) -> u8 {
        let xs = xs.start..xs.end.min(sprites.x_positions.into());
        let touches = |&(number, sprite): &(usize, SpritePixels)| {
            let [near, wrapped] =
                [0, sprites.x_positions as isize].map(|it| within(xs.clone(), sprite.left + it));
            sprite.opaque() & (near | wrapped) & others(number, sprite.left) != 0
        };
        self.sprite_pixels(sprites).filter(touches).map(|(number, _)| 1 << number).sum()
    }

    /// Each sprite that has a pixel on the line, with its number.
    pub(super) fn sprite_pixels(
        &self,
        sprites: &SpriteRows,
    ) -> impl Iterator<Item = (usize, SpritePixels)> {
        sprites.rows.iter().enumerate().filter_map(|(number, &row)| {
            let row = row?;
            Some((
                number,
                SpritePixels::new(self.registers.sprite(number), row, sprites.x_positions)?,
            ))
        })
    }
}

impl SpritePixels {
    /// Gives `None` if the sprite has no pixel on the line.
    #[inline]
    pub(super) fn new(sprite: Sprite, [a, b, c]: [u8; 3], x_positions: u16) -> Option<Self> {
        let bits = u64::from_be_bytes([a, b, c, 0, 0, 0, 0, 0]);
        let mut planes = [bits, 0];
        if sprite.flags.contains(SpriteFlags::MULTICOLOUR) {
            planes = [bits >> 1, bits].map(|bits| (bits & 0x5555_5555_5555_5555) * 0b11);
        }
        if sprite.flags.contains(SpriteFlags::WIDE) {
            planes = planes.map(doubled);
        }
        let [upper, lower] = planes.map(|plane| plane >> (sprite.x % 8));
        // Near the end of the line, a sprite reaches into the frame from the left.
        let wrap = if sprite.x + 64 < x_positions { 0 } else { x_positions };
        let left = (sprite.x & !7) as isize - LEFT - wrap as isize;
        (bits != 0 && sprite.x < x_positions).then_some(Self {
            registers: sprite,
            left,
            upper,
            lower,
        })
    }

    /// The most pixels that the words can use.
    fn width(&self) -> isize {
        if self.registers.flags.contains(SpriteFlags::WIDE) { WIDEST } else { 32 }
    }

    fn opaque(&self) -> u64 {
        self.upper | self.lower
    }
}

/// Shifts a word to the right, or to the left if `pixels` is negative.
fn moved(word: u64, pixels: isize) -> u64 {
    let distance = pixels.unsigned_abs() as u32;
    if pixels < 0 { word.unbounded_shl(distance) } else { word.unbounded_shr(distance) }
}

/// Repeats each of the upper 24 bits, as X expansion does.
fn doubled(bits: u64) -> u64 {
    (0..24).map(|pixel| ((bits >> (63 - pixel) & 1) * 0b11) << (62 - 2 * pixel)).sum()
}

/// The pixels from `left` on whose x is in this range.
fn within(xs: Range<usize>, left: isize) -> u64 {
    let from = |x: usize| u64::MAX.unbounded_shr((x as isize - left).clamp(0, 64) as u32);
    from(xs.start) & !from(xs.end)
}

/// From the first byte of the word that is not 0 to the last, counted from the left.
fn bytes_in_use(word: u64) -> Range<isize> {
    word.leading_zeros() as isize / 8..8 - word.trailing_zeros() as isize / 8
}
