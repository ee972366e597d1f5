//! VGA mode 13h: its size, and the palette that the BIOS loads.

pub(super) const WIDTH: u16 = 320;
pub(super) const HEIGHT: u16 = 200;

/// The sixteen CGA colours, sixteen greys, nine colour wheels, and black for the rest.
pub(super) static PALETTE: [[u8; 3]; 256] = {
    let mut palette = [[0; 3]; 256];
    let mut index = 0;
    while index < 32 + WHEELS.len() * HUES {
        let [red, green, blue] = match index {
            0..16 => cga_colour(index as u8),
            16..32 => [GREYS[index - 16]; 3],
            _ => wheel_colour(WHEELS[(index - 32) / HUES], (index - 32) % HUES),
        };
        palette[index] = [widen(red), widen(green), widen(blue)];
        index += 1;
    }
    palette
};

const GREYS: [u8; 16] = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];

const HUES: usize = 24;

/// The five levels that a channel takes in each wheel: three saturations at three brightnesses.
const WHEELS: [[u8; 5]; 9] = [
    [0, 16, 31, 47, 63],
    [31, 39, 47, 55, 63],
    [45, 49, 54, 58, 63],
    [0, 7, 14, 21, 28],
    [14, 17, 21, 24, 28],
    [20, 22, 24, 26, 28],
    [0, 4, 8, 12, 16],
    [8, 10, 12, 14, 16],
    [11, 12, 13, 15, 16],
];

/// The bits of `index` are intensity, red, green and blue.
const fn cga_colour(index: u8) -> [u8; 3] {
    const BROWN: u8 = 6;
    if index == BROWN {
        return [42, 21, 0];
    }
    let base = 21 * (index >> 3);
    [base + 42 * ((index >> 2) & 1), base + 42 * ((index >> 1) & 1), base + 42 * (index & 1)]
}

/// A wheel runs from blue through red and green. The channels are a third of a turn apart.
const fn wheel_colour(levels: [u8; 5], hue: usize) -> [u8; 3] {
    const RED: [usize; HUES] =
        [0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0];
    [levels[RED[hue]], levels[RED[(hue + 16) % HUES]], levels[RED[(hue + 8) % HUES]]]
}

/// The VGA has six bits for each channel.
const fn widen(level: u8) -> u8 {
    (level << 2) | (level >> 4)
}
