//! The eight hardware sprites.

use bitflags::bitflags;

use super::{Chip, Colour, Frame, registers};

/// 21 rows of three bytes, and one byte of padding.
pub(crate) type SpriteShape = [u8; 64];

const ROWS: usize = 21;
/// The sprite coordinates of the frame's top left pixel.
const LEFT: usize = 24;
const TOP: usize = 50;
/// A PAL line has this many X positions; a sprite wraps there, and never starts beyond.
const LINE_LENGTH: usize = 504;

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

    fn sprite(&self, number: usize) -> Sprite {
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

    /// The lowest-numbered sprite wins a pixel, so it is drawn last.
    pub(super) fn draw_sprites(&self, frame: &mut Frame) {
        for number in (0..8).rev() {
            let sprite = self.sprite(number);
            if sprite.flags.contains(SpriteFlags::ENABLED) && usize::from(sprite.x) < LINE_LENGTH {
                let pointer = self.screen()[Sprite::POINTERS + number];
                self.draw_sprite(sprite, &self.bank.as_chunks().0[usize::from(pointer)], frame);
            }
        }
    }

    fn draw_sprite(&self, sprite: Sprite, shape: &SpriteShape, frame: &mut Frame) {
        let doubled_if = |flag: SpriteFlags| usize::from(sprite.flags.contains(flag));
        let bits_per_dot = 1 << doubled_if(SpriteFlags::MULTICOLOUR);
        let dot_width = bits_per_dot << doubled_if(SpriteFlags::WIDE);
        let [shared_one, shared_three] = self.colours(registers::SPRITE_SHARED_COLOURS);
        let colours = match bits_per_dot {
            1 => [sprite.colour; 3],
            _ => [shared_one, sprite.colour, shared_three],
        };
        let is_behind = sprite.flags.contains(SpriteFlags::BEHIND_FOREGROUND);

        for line in 0..ROWS << doubled_if(SpriteFlags::TALL) {
            let y = (usize::from(sprite.y) + line).wrapping_sub(TOP);
            let Some(pixels) = frame.lines_mut().get_mut(y) else { continue };
            let row = &shape[3 * (line >> doubled_if(SpriteFlags::TALL))..];
            let mut bits = u32::from_be_bytes([row[0], row[1], row[2], 0]);
            let mut left = usize::from(sprite.x);
            while bits != 0 {
                if let Some(ink) = (bits >> (32 - bits_per_dot)).checked_sub(1) {
                    for x in (left..left + dot_width).map(|x| (x % LINE_LENGTH).wrapping_sub(LEFT))
                    {
                        let Some(pixel) = pixels.get_mut(x) else { continue };
                        // The foreground also replaces a higher-numbered sprite drawn here.
                        let cover = if is_behind { self.foreground_at(x, y) } else { None };
                        *pixel = cover.unwrap_or(colours[ink as usize].index());
                    }
                }
                bits <<= bits_per_dot;
                left += dot_width;
            }
        }
    }
}
