//! The parts of a C64 that a game on the engine needs: a 6502, RAM, the joystick, the timers and
//! the beam. It is exact to the cycle, and has no ROMs. [`Game`](crate::run::Game) runs a program
//! on it.

mod access;
mod bare;
mod beam;
mod bus;
mod cia;
mod cpu;
mod fetch;
mod machine;
pub(crate) mod opcodes;
mod prg;
mod registers;
mod sprites;
mod stop;
#[cfg(test)]
pub(crate) mod tests;
mod video;
mod wait;

pub(crate) use bare::{BareMachine, Uses};
pub(crate) use beam::BAD_LINE_CYCLES;
pub(crate) use bus::Written;
pub(crate) use fetch::Fetch;
pub(crate) use machine::{Machine, Time};
pub use prg::LoadError;
pub(crate) use sprites::{Cycles, SpriteStart};
pub(crate) use stop::Cause;
pub use stop::Stop;
pub(crate) use video::ChipRevision;
pub use video::VideoStandard;
