//! A Commodore 64 VIC-II char-mode scroller, with stars that stand still behind the level.
//!
//! The library is plain data with no clock, window or file access: a joystick goes in, and 320x200
//! colour indices come out. Turn off the default `app` feature to build it without the program.
//!
//! ```
//! use softscroll::demo::{Demo, Joystick, Settings};
//! use softscroll::level::Level;
//! use softscroll::vic::{Colour, Frame};
//!
//! let mut settings = Settings::default();
//! settings.ship = false;
//! let mut demo = Demo::new(Level::built_in(), &settings)?;
//! let (star, mut frame) = (demo.stars().next().unwrap(), Frame::new());
//! let (x, y) = star.pixel();
//!
//! // However far the level scrolls, the star is on the same pixel whenever space is behind it.
//! let mut sightings = 0;
//! for _ in 0..200 {
//!     demo.step(Joystick::RIGHT);
//!     demo.draw(&mut frame);
//!     if demo.level().is_space(demo.position_under(star.cell)) {
//!         assert_eq!(frame.pixels()[y * Frame::WIDTH + x], Colour::WHITE.index());
//!         sightings += 1;
//!     }
//! }
//! assert!(sightings > 0 && demo.camera().x > 700);
//! # Ok::<(), softscroll::demo::SettingsError>(())
//! ```
//!
//! | Module | Its job |
//! |---|---|
//! | [`level`] | Reads CharPad projects, text art and raw binaries |
//! | [`sprite_art`] | Reads SpritePad files |
//! | [`tune`] | Reads `.sid` files |
//! | [`demo`] | Flies over a level, by writing the chip's memory as a C64 program would |
//! | [`vic`] | The chip, and the picture that it makes of that memory |
//! | [`export`] | The same flight as a `.prg`, and the raster time that it takes |
//! | [`games`] | The games that such a program can have: the ship, and a small shooter |
//! | [`run`] | Runs a `.prg`, makes its sound, and finds where its time goes |
//! | [`effects`] | Three other classic starfields, from DOS and the Amiga |

#![forbid(unsafe_code)]

mod asm;
mod c64;
pub mod demo;
pub mod effects;
mod engine;
pub mod export;
pub mod games;
pub mod level;
pub mod run;
mod scroller;
mod sid;
pub mod sprite_art;
pub mod tune;
pub mod vic;

#[cfg(test)]
#[allow(clippy::field_reassign_with_default, reason = "outside the crate there is no other way")]
#[path = "../tests/support/mod.rs"]
mod support;

// Lets unit tests use the generators in `tests/support`, which name the crate from outside.
#[cfg(test)]
extern crate self as softscroll;
