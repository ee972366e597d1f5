//! What both hosts ask of macroquad: events in, textures out.

mod events;
mod screen;

pub(crate) use events::Events;
pub(crate) use screen::Screen;
