//! The use of macroquad that the desktop and the page share: reading events and drawing textures.

mod events;
mod screen;

pub(crate) use events::Events;
pub(crate) use screen::Screen;
