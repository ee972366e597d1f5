//! The scroller, the stars and the ship, through the library's public API.

mod autopilot;
mod changes;
mod depth;
mod flight;
mod layouts;
mod mistakes;
mod notices;
mod oracle;
mod real_levels;
mod releases;
mod scripts;
mod scrolling;
mod sheet_ship;
mod ship;
mod sky;
mod stars;
mod steps;
#[path = "../support/mod.rs"]
mod support;
