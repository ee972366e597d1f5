//! What a SID player has set up when it calls a tune. The analysis and the engine both follow this.
//!
//! The facts are from the driver of libsidplayfp.

use crate::c64::VideoStandard;

const VOLUME: u16 = 0xd418;
/// The latch of timer A in CIA 1. A call comes each time that the timer has counted it down.
pub(crate) const TIMER: [u16; 2] = [0xdc04, 0xdc05];
pub(crate) const RASTER_FLAGS: u16 = 0xd019;
pub(crate) const TIMER_FLAGS: u16 = 0xdc0d;
/// What a register of flags reads while its first interrupt waits to be served.
pub(crate) const RAISED: u8 = 0x81;

/// In a game these addresses are the engine's or the game's, so the tune gets a byte of RAM that
/// stands in for each.
pub(crate) const STAND_INS: [u16; 5] =
    [TIMER[0], TIMER[1], RASTER_FLAGS, TIMER_FLAGS, VideoStandard::KERNAL_FLAG];

/// The address and the value of each byte that is set before a song's init routine is called.
pub(crate) fn before_init(video: VideoStandard) -> [(u16, u8); 6] {
    // The KERNAL has set the timer to 60 Hz.
    let [low, high] = ((video.cycles_per_second() / 60) as u16).to_le_bytes();
    [
        (VOLUME, 15),
        (VideoStandard::KERNAL_FLAG, video.kernal_flag()),
        (TIMER[0], low),
        (TIMER[1], high),
        (RASTER_FLAGS, RAISED),
        (TIMER_FLAGS, RAISED),
    ]
}
