//! The window's icon: the middle of the built-in level's first frame, where the ship is.

use macroquad::miniquad::conf::Icon;
use softscroll::demo::{Demo, Settings};
use softscroll::level::Level;
use softscroll::vic::{Frame, PALETTE};

use crate::picture::to_rgba;

const CROP: usize = 32;

pub(super) fn ship() -> Option<Icon> {
    let (mut frame, mut pixels) = (Frame::new(), Vec::new());
    Demo::new(Level::built_in(), &Settings::default()).ok()?.draw(&mut frame);
    to_rgba(frame.pixels(), &PALETTE, &mut pixels);
    Some(Icon { small: square(&pixels), medium: square(&pixels), big: square(&pixels) })
}

fn square<const BYTES: usize>(frame: &[[u8; 4]]) -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    std::array::from_fn(|byte| {
        let [x, y] = [byte / 4 % side, byte / 4 / side].map(|at| at * CROP / side);
        let (left, top) = ((Frame::WIDTH - CROP) / 2, (Frame::HEIGHT - CROP) / 2);
        frame[(top + y) * Frame::WIDTH + left + x][byte % 4]
    })
}
