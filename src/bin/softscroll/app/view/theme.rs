//! The colours of everything but the picture.

use softscroll::vic::PALETTE;

use super::canvas::Rgba;

const fn rgb(value: u32) -> Rgba {
    (value << 8 | 0xff).to_be_bytes()
}

pub(crate) const BACKDROP: Rgba = rgb(0x14151f);
pub(super) const BAR: Rgba = rgb(0x1e2030);
pub(super) const WELL: Rgba = rgb(0x262940);
pub(super) const RULE: Rgba = rgb(0x363a58);
pub(super) const DIM: Rgba = rgb(0x9096b8);
pub(super) const TEXT: Rgba = rgb(0xe4e6f2);
pub(super) const BLACK: Rgba = rgb(0x000000);
pub(super) const WHITE: Rgba = rgb(0xffffff);

pub(super) const GREEN: Rgba = rgb(0x8be88a);
pub(super) const YELLOW: Rgba = rgb(0xedf171);
pub(super) const ORANGE: Rgba = rgb(0xffa94d);
pub(super) const RED: Rgba = rgb(0xff7079);
pub(super) const CYAN: Rgba = rgb(0x75dcd5);
pub(super) const BLUE: Rgba = rgb(0x7fa2ff);
pub(super) const PINK: Rgba = rgb(0xe08cf0);

/// For each of the four steps, wherever it appears.
pub(super) const STEPS: [Rgba; 4] = [CYAN, BLUE, YELLOW, PINK];
pub(super) const SPLIT: Rgba = ORANGE;
pub(super) const MUSIC: Rgba = rgb(0x9a6bff);
/// A bit that is set, in the char of a star that is a hole.
pub(super) const SOLID_SKY: Rgba = rgb(0x2e3f8f);
pub(super) const WRITTEN: Rgba = ORANGE;
pub(super) const SHOWN_STAR: Rgba = GREEN;
/// For a star that shows, by its layer.
pub(super) const STAR_LAYERS: [Rgba; 3] = [SHOWN_STAR, CYAN, PINK];
pub(super) const BACKDROP_CHARS: Rgba = rgb(0xa585ff);
/// The raster time of all the moving stars.
pub(super) const MOVING_STARS: Rgba = WHITE;
pub(super) const HIDDEN_STAR: Rgba = RED;

/// From one line of text to the next.
pub(super) const LINE: i32 = 16;

pub(super) const fn faded([red, green, blue, _]: Rgba, alpha: u8) -> Rgba {
    [red, green, blue, alpha]
}

pub(super) const fn opaque([red, green, blue]: [u8; 3]) -> Rgba {
    [red, green, blue, 0xff]
}

pub(super) const fn c64(index: u8) -> Rgba {
    opaque(PALETTE[index as usize])
}
