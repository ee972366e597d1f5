//! A CSV row for each frame of a flight.

use std::fmt;

use softscroll::demo::{Camera, Demo, Preset};

pub(crate) const HEADER: &str = "frame,x,y,held,multi,preset";

#[derive(Clone, Copy)]
pub(crate) struct Row {
    frame: u64,
    camera: Camera,
    held: bool,
    is_multidirectional: bool,
    preset: Preset,
}

impl Row {
    pub(crate) fn of(frame: u64, demo: &Demo) -> Self {
        let (held, is_multidirectional) = (demo.held(), demo.is_multidirectional());
        Self { frame, camera: demo.camera(), held, is_multidirectional, preset: demo.preset() }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { frame, camera: Camera { x, y }, .. } = self;
        let [held, multi] = [self.held, self.is_multidirectional].map(u8::from);
        write!(out, "{frame},{x},{y},{held},{multi},{}", self.preset.name())
    }
}
