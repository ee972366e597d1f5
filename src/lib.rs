//! A Commodore 64 VIC-II char-mode scroller simulator.

pub mod effects;
pub mod level;
pub mod vic;
