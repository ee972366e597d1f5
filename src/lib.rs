//! A Commodore 64 VIC-II char-mode scroller simulator.

pub mod demo;
pub mod effects;
pub mod export;
pub mod level;
mod scroller;
pub mod vic;

// Lets unit tests use the generators in `tests/support`, which name the crate from outside.
#[cfg(test)]
extern crate self as softscroll;
