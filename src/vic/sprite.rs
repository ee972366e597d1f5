//! The eight hardware sprites.

use bitflags::bitflags;

use super::{Chip, Colour, Frame, registers};

/// 21 rows of three bytes, and one byte of padding.
pub(crate) type SpriteShape = [u8; 64];

const WIDTH: u16 = 24;
const HEIGHT: usize = 21;
/// The sprite coordinates of the frame's top left pixel.
const LEFT: isize = 24;
const TOP: usize = 50;
/// A PAL line has this many X positions; a sprite wraps there, and never starts beyond.
const LINE_LENGTH: u16 = 504;

bitflags! {
    /// One sprite's bits of the registers that all eight share.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct SpriteFlags: u8 {
        const ENABLED = 1;
        const MULTICOLOUR = 2;
        const BEHIND_FOREGROUND = 4;
        const WIDE = 8;
        const TALL = 16;
    }
}

const FLAG_REGISTERS: [(SpriteFlags, usize); 5] = [
    (SpriteFlags::ENABLED, registers::SPRITE_ENABLE),
    (SpriteFlags::MULTICOLOUR, registers::SPRITE_MULTICOLOUR),
    (SpriteFlags::BEHIND_FOREGROUND, registers::SPRITE_PRIORITY),
    (SpriteFlags::WIDE, registers::SPRITE_EXPAND_X),
    (SpriteFlags::TALL, registers::SPRITE_EXPAND_Y),
];

/// What the registers say about one sprite.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sprite {
    pub(crate) x: u16,
    pub(crate) y: u8,
    pub(crate) colour: Colour,
    pub(crate) flags: SpriteFlags,
}

impl Sprite {
    /// Where in a screen the eight shape numbers are.
    pub(crate) const POINTERS: usize = 0x3f8;
}

impl Chip {
    pub(crate) fn set_sprite(&mut self, number: usize, sprite: Sprite) {
        let [x_low, x_high] = sprite.x.to_le_bytes();
        self.registers[registers::SPRITE_POSITIONS + 2 * number] = x_low;
        self.registers[registers::SPRITE_POSITIONS + 2 * number + 1] = sprite.y;
        self.set_colours(registers::SPRITE_COLOURS + number, [sprite.colour]);
        let mut set_bit = |register: usize, on: bool| {
            self.registers[register] &= !(1 << number);
            self.registers[register] |= u8::from(on) << number;
        };
        set_bit(registers::SPRITE_X_HIGH, x_high != 0);
        for (flag, register) in FLAG_REGISTERS {
            set_bit(register, sprite.flags.contains(flag));
        }
    }

    /// The colours of bit pairs 01 and 11 in every multicolour sprite.
    pub(crate) fn set_shared_sprite_colours(&mut self, colours: [Colour; 2]) {
        self.set_colours(registers::SPRITE_SHARED_COLOURS, colours);
    }

    pub(crate) fn sprite(&self, number: usize) -> Sprite {
        let bit = |register: usize| self.registers[register] >> number & 1;
        let position = &self.registers[registers::SPRITE_POSITIONS + 2 * number..];
        let [colour] = self.colours(registers::SPRITE_COLOURS + number);
        let flags_set = FLAG_REGISTERS.into_iter().filter(|&(_, register)| bit(register) == 1);
        Sprite {
            x: u16::from_le_bytes([position[0], bit(registers::SPRITE_X_HIGH)]),
            y: position[1],
            colour,
            flags: flags_set.map(|(flag, _)| flag).collect(),
        }
    }

    /// The lowest-numbered sprite wins a pixel, even where the foreground then hides it.
    pub(super) fn draw_sprites(&self, frame: &mut Frame) {
        let sprites: [Option<Shown>; 8] = std::array::from_fn(|number| self.shown_sprite(number));
        let [shared_one, shared_three] = self.colours(registers::SPRITE_SHARED_COLOURS);
        for (number, shown) in sprites.iter().enumerate() {
            let Some(shown @ Shown { sprite, left, .. }) = shown else { continue };
            let colours = [Colour::BLACK, shared_one, sprite.colour, shared_three];
            let in_frame =
                moved(!0, -left.min(&0)) & !moved(!0, (Frame::WIDTH as isize - left).max(0));
            let lines = frame.lines_mut().iter_mut().enumerate();
            for (y, pixels) in
                lines.skip(usize::from(sprite.y).saturating_sub(TOP)).take(2 * HEIGHT)
            {
                let Some([upper, lower]) = shown.dots(y) else { continue };
                let mut visible = (upper | lower) & in_frame;
                for front in sprites[..number].iter().flatten() {
                    let [upper, lower] = front.dots(y).unwrap_or_default();
                    visible &= !moved(upper | lower, front.left - left);
                }
                if sprite.flags.contains(SpriteFlags::BEHIND_FOREGROUND) {
                    visible &= !self.foreground_bits(*left, y, shown.width());
                }
                while visible != 0 {
                    let bit = visible.trailing_zeros();
                    let ink = (upper >> bit & 1) << 1 | lower >> bit & 1;
                    pixels[(left + 63 - bit as isize) as usize] = colours[ink as usize].index();
                    visible &= visible - 1;
                }
            }
        }
    }

    fn shown_sprite(&self, number: usize) -> Option<Shown<'_>> {
        let sprite = self.sprite(number);
        if !sprite.flags.contains(SpriteFlags::ENABLED) || sprite.x >= LINE_LENGTH {
            return None;
        }
        let has_wrapped = sprite.x > LINE_LENGTH - 2 * WIDTH;
        let left = sprite.x as isize - LEFT - if has_wrapped { LINE_LENGTH as isize } else { 0 };
        let pointer = self.screen()[Sprite::POINTERS + number];
        Some(Shown { sprite, left, shape: &self.bank.as_chunks().0[usize::from(pointer)] })
    }
}

/// A sprite that is switched on. Its lines are words with a bit for each pixel, bit 63 leftmost.
struct Shown<'a> {
    sprite: Sprite,
    /// In the frame.
    left: isize,
    shape: &'a SpriteShape,
}

impl Shown<'_> {
    fn width(&self) -> usize {
        usize::from(WIDTH) << u8::from(self.sprite.flags.contains(SpriteFlags::WIDE))
    }

    /// The upper and the lower bit of each pixel's colour number. A hires pixel has 0 or 2.
    #[inline]
    fn dots(&self, y: usize) -> Option<[u64; 2]> {
        let Sprite { y: top, flags, .. } = self.sprite;
        let row = (y + TOP).checked_sub(top.into())? >> u8::from(flags.contains(SpriteFlags::TALL));
        let &[a, b, c] = self.shape.as_chunks().0.get(row)?;
        let bits = u64::from_be_bytes([a, b, c, 0, 0, 0, 0, 0]);
        let dots = if flags.contains(SpriteFlags::MULTICOLOUR) {
            [bits >> 1, bits].map(|bits| (bits & 0x5555_5555_5555_5555) * 0b11)
        } else {
            [bits, 0]
        };
        Some(if flags.contains(SpriteFlags::WIDE) { dots.map(doubled) } else { dots })
    }
}

fn doubled(line: u64) -> u64 {
    (0..WIDTH).map(|pixel| ((line >> (63 - pixel) & 1) * 0b11) << (62 - 2 * pixel)).sum()
}

/// To the right, or to the left if `pixels` is negative.
fn moved(line: u64, pixels: isize) -> u64 {
    let distance = pixels.unsigned_abs() as u32;
    if pixels < 0 { line.unbounded_shl(distance) } else { line.unbounded_shr(distance) }
}
