//! A slow renderer that decides each pixel of a `.vic` state by itself.

pub(crate) fn draw(state: &[u8]) -> Vec<u8> {
    let chip = Plain { registers: &state[..47], colours: &state[47..1047], bank: &state[1047..] };
    (0..200).flat_map(|y| (0..320).map(move |x| chip.pixel(x, y) & 15)).collect()
}

#[derive(Clone, Copy)]
struct Plain<'a> {
    registers: &'a [u8],
    colours: &'a [u8],
    bank: &'a [u8],
}

impl Plain<'_> {
    fn bit(self, register: usize, bit: usize) -> bool {
        self.registers[register] >> bit & 1 == 1
    }

    fn screen(self, offset: usize) -> usize {
        self.bank[(self.registers[0x18] as usize >> 4) * 1024 + offset] as usize
    }

    fn pixel(self, x: i32, y: i32) -> u8 {
        let (top, bottom) = if self.bit(0x11, 3) { (0, 199) } else { (4, 195) };
        let (left, right) = if self.bit(0x16, 3) { (0, 319) } else { (7, 310) };
        if !self.bit(0x11, 4) || x < left || x > right || y < top || y > bottom {
            return self.registers[0x20];
        }
        let (mut colour, foreground) = self.text(x, y, if y == top { bottom } else { y - 1 });
        if self.bit(0x11, 6) && (self.bit(0x16, 4) || self.bit(0x11, 5)) {
            colour = 0;
        }
        match (0..8).find_map(|sprite| Some((sprite, self.sprite(sprite, x, y)?))) {
            Some((sprite, ink)) if !(foreground && self.bit(0x1b, sprite)) => ink,
            _ => colour,
        }
    }

    fn text_y(self, y: i32) -> Option<usize> {
        let line = y + 3 - (self.registers[0x11] & 7) as i32;
        (0..200).contains(&line).then_some(line as usize)
    }

    /// The colour, and whether it is foreground.
    fn text(self, x: i32, y: i32, line_before: i32) -> (u8, bool) {
        let (ecm, bitmap, multicolour) = (self.bit(0x11, 6), self.bit(0x11, 5), self.bit(0x16, 4));
        let background = |code: usize| match bitmap && !multicolour {
            true => code as u8,
            false => self.registers[0x21 + if ecm { code >> 6 } else { 0 }],
        };
        let Ok(x) = usize::try_from(x - (self.registers[0x16] & 7) as i32) else {
            let code = self.text_y(line_before).map_or(0, |line| self.screen(line / 8 * 40 + 39));
            return (background(code), false);
        };
        let (code, colour, byte) = match self.text_y(y) {
            None => (0, 0, self.bank[if ecm { 0x39ff } else { 0x3fff }]),
            Some(line) => {
                let cell = line / 8 * 40 + x / 8;
                let code = self.screen(cell);
                let charset = (self.registers[0x18] as usize >> 1 & 7) * 2048;
                let shape = if ecm { code & 63 } else { code };
                let in_bitmap =
                    (charset / 8192 * 8192 + cell * 8) & if ecm { 0x39ff } else { 0x3fff };
                let address = if bitmap { in_bitmap } else { charset + shape * 8 };
                (code, self.colours[cell] & 15, self.bank[address + line % 8])
            }
        };
        let pair = byte >> (6 - x % 8 / 2 * 2) & 3;
        if bitmap && multicolour {
            ([self.registers[0x21], code as u8 >> 4, code as u8, colour][pair as usize], pair >= 2)
        } else if multicolour && colour >= 8 {
            match pair {
                3 => (colour - 8, true),
                pair => (self.registers[0x21 + pair as usize], pair == 2),
            }
        } else if byte >> (7 - x % 8) & 1 == 1 {
            (if bitmap { code as u8 >> 4 } else { colour }, true)
        } else {
            (background(code), false)
        }
    }

    fn sprite(self, n: usize, x: i32, y: i32) -> Option<u8> {
        let sprite_x = self.registers[2 * n] as i32 + if self.bit(0x10, n) { 256 } else { 0 };
        let across = (x + 24 - sprite_x).rem_euclid(504) >> self.bit(0x1d, n) as i32;
        let down = (y + 50 - self.registers[2 * n + 1] as i32) >> self.bit(0x17, n) as i32;
        if !self.bit(0x15, n) || sprite_x >= 504 || across >= 24 || !(0..21).contains(&down) {
            return None;
        }
        let byte = self.bank[self.screen(0x3f8 + n) * 64 + (down * 3 + across / 8) as usize];
        let own = self.registers[0x27 + n];
        if self.bit(0x1c, n) {
            let pair = byte >> (6 - across % 8 / 2 * 2) & 3;
            [None, Some(self.registers[0x25]), Some(own), Some(self.registers[0x26])][pair as usize]
        } else {
            (byte >> (7 - across % 8) & 1 == 1).then_some(own)
        }
    }
}
