//! A Commodore 64 VIC-II char-mode scroller simulator.

pub mod demo;
pub mod effects;
pub mod level;
mod scroller;
pub mod vic;
