//! The eight hardware sprites, as the registers describe them.

use std::ops::Range;

use bitflags::bitflags;

use super::{Colour, Registers, registers};

/// 21 rows of three bytes, and one byte of padding.
pub(crate) type SpriteShape = [u8; 64];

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
    const HEIGHT: u16 = 21;

    /// Which row of its shape shows on a raster line.
    pub(super) fn row_on(self, line: u16) -> Option<usize> {
        let lines = self.lines();
        lines.contains(&line).then(|| usize::from((line - lines.start) >> self.stretch()))
    }

    pub(super) fn touches(self, lines: Range<u16>) -> bool {
        self.lines().start < lines.end && lines.start < self.lines().end
    }

    pub(super) fn is_enabled(self) -> bool {
        self.flags.contains(SpriteFlags::ENABLED)
    }

    fn lines(self) -> Range<u16> {
        let first = u16::from(self.y) + 1;
        if self.is_enabled() { first..first + (Self::HEIGHT << self.stretch()) } else { 0..0 }
    }

    fn stretch(self) -> u8 {
        self.flags.contains(SpriteFlags::TALL).into()
    }
}

impl Registers {
    pub(crate) fn set_sprite(&mut self, number: usize, sprite: Sprite) {
        let [x_low, x_high] = sprite.x.to_le_bytes();
        self.0[registers::SPRITE_POSITIONS + 2 * number] = x_low;
        self.0[registers::SPRITE_POSITIONS + 2 * number + 1] = sprite.y;
        self.set_colours(registers::SPRITE_COLOURS + number, [sprite.colour]);
        let mut set_bit = |register: usize, on: bool| {
            self.0[register] &= !(1 << number);
            self.0[register] |= u8::from(on) << number;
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

    pub(super) fn shared_sprite_colours(&self) -> [Colour; 2] {
        self.colours(registers::SPRITE_SHARED_COLOURS)
    }

    #[inline]
    pub(crate) fn sprite(&self, number: usize) -> Sprite {
        let bit = |register: usize| self.0[register] >> number & 1;
        let position = &self.0[registers::SPRITE_POSITIONS + 2 * number..];
        let [colour] = self.colours(registers::SPRITE_COLOURS + number);
        let flags = FLAG_REGISTERS.map(|(flag, register)| flag.bits() * bit(register));
        Sprite {
            x: u16::from_le_bytes([position[0], bit(registers::SPRITE_X_HIGH)]),
            y: position[1],
            colour,
            flags: SpriteFlags::from_bits_retain(flags.iter().sum()),
        }
    }
}
