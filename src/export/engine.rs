//! The 6502 source in `src/engine`, fitted to a model's settings, and assembled.

use super::folder::{Part, part};
use super::timetable::Timetable;
use super::{Extras, generate, span::Span};
use crate::asm::{self, Assembly};
use crate::demo::{Demo, Mistake};

pub(super) const LOAD_ADDRESS: u16 = 0x0801;
/// A program that reached this far would be loaded into the chips' registers.
pub(super) const IO: u16 = 0xd000;

macro_rules! written {
    ($name:literal) => {
        part!($name, include_str!(concat!("../engine/", $name, ".asm")))
    };
}

/// What the engine is assembled for.
#[derive(Clone, Debug)]
pub(super) struct Engine {
    /// Moves as the ship does.
    pub(super) model: Demo,
    pub(super) spans: [Span; 2],
    pub(super) timetable: Timetable,
    pub(super) extras: Extras,
}

impl Engine {
    pub(super) fn new(model: Demo, spans: [Span; 2], extras: Extras) -> Self {
        let timetable = Timetable::new(&model.scroller, spans, extras.sprite_count());
        Self { model, spans, timetable, extras }
    }

    pub(super) fn multiplexes(&self) -> bool {
        self.extras.sprite_count() > 8
    }

    /// The files that it needs, in their order. The level follows them.
    pub(super) fn parts(&self) -> Vec<Part> {
        let scroller = &self.model.scroller;
        let panel = scroller.panel.as_deref();
        let has_one_buffer = scroller.mistakes.contains(&Mistake::SingleBuffer);
        let parts = [
            Some(part!("constants", generate::constants(self))),
            Some(written!("memory")),
            Some(written!("header")),
            Some(written!("waits")),
            Some(written!("boot")),
            Some(written!("interrupts")),
            self.multiplexes().then(|| written!("multiplexer")),
            panel.map(|_| written!("split_memory")),
            self.timetable.has_exact_split.then(|| written!("exact_split")),
            panel.map(|_| written!("split")),
            self.multiplexes().then(|| written!("sort_sprites")),
            Some(written!("stars")),
            Some(part!("star_cells", generate::star_cells(self))),
            Some(written!("starfield")),
            Some(written!("sprites")),
            self.extras.sprites.map(|_| written!("overlap")),
            Some(written!("camera")),
            Some(written!("scroller")),
            (!scroller.mistakes.is_empty()).then(|| written!("mistakes")),
            (!has_one_buffer).then(|| written!("shift")),
            Some(written!("edges")),
            scroller.scrolls_colour().then(|| written!("colour")),
            Some(written!("tiles")),
            Some(written!("set_tile")),
            Some(written!("chars")),
            Some(written!("load")),
            Some(written!("panel")),
            Some(written!("start")),
            panel.map(|panel| part!("panel_art", generate::panel_art(panel))),
        ];
        parts.into_iter().flatten().collect()
    }
}

/// The game that every export starts with.
pub(super) fn ship() -> Vec<Part> {
    vec![written!("main"), written!("ship"), part!("ship_art", generate::ship_art())]
}

pub(super) fn assemble(generated: &[Part], game: &[Part]) -> Assembly {
    let sources: Vec<_> = generated.iter().chain(game).map(Part::source).collect();
    asm::assemble(&sources)
        .unwrap_or_else(|error| panic!("a fault in the engine's source: {error}"))
}
