//! The 6502 source in `src/engine`, fitted to a model's settings, and assembled.

use super::error::Refusal;
use super::folder::{Part, part};
use super::music::Music;
use super::shapes::Shapes;
use super::stage::Stage;
use super::timetable::Timetable;
use super::{Extras, generate, span::Span};
use crate::asm::{self, Assembly};
use crate::demo::{Demo, Mistake, Settings};
use crate::sprite_art::SpriteArt;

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
    pub(super) music: Option<Music>,
    pub(super) sheet: Option<SpriteArt>,
    pub(super) shapes: Shapes,
    /// Whether each level is stored packed, and unpacked when it starts.
    pub(super) packs_levels: bool,
}

impl Engine {
    pub(super) fn new(
        first: &Stage,
        settings: &Settings,
        extras: &Extras,
    ) -> Result<Self, Refusal> {
        let (model, spans, sheet) = (first.model.clone(), first.spans, settings.sprite_art.clone());
        let music = match (&extras.tune, extras.song) {
            (None, Some(_)) => return Err(Refusal::SongWithoutTune),
            (tune, song) => tune.as_ref().map(|tune| Music::new(tune, song)).transpose()?,
        };
        let tune_end = music.as_ref().map_or(0, |music| music.extent().end);
        Ok(Self {
            timetable: Timetable::new(&model.scroller, spans, extras.sprite_count()),
            shapes: Shapes::new(&model, sheet.as_ref(), extras.spare_shapes, tune_end)?,
            packs_levels: extras.unpacks(),
            extras: extras.clone(),
            model,
            spans,
            music,
            sheet,
        })
    }

    pub(super) fn multiplexes(&self) -> bool {
        self.extras.sprite_count() > 8
    }

    /// The files that take no memory, and the BASIC line.
    pub(super) fn first_parts(&self) -> Vec<Part> {
        let constants = part!("constants", generate::constants(self));
        vec![constants, written!("memory"), written!("header"), written!("waits"), written!("boot")]
    }

    /// The code and the small tables, in their order.
    pub(super) fn parts(&self, stages: &[Stage]) -> Vec<Part> {
        let (extras, music) = (&self.extras, self.music.as_ref());
        let scroller = &self.model.scroller;
        let panel = scroller.panel.as_deref();
        let has_one_buffer = scroller.mistakes.contains(&Mistake::SingleBuffer);
        let parts = [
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
            extras.sprites.map(|_| written!("overlap")),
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
            panel.map(|_| written!("panel")),
            Some(written!("print")),
            music.map(|_| written!("tune")),
            music.map(|music| part!("tune_tables", generate::tune_tables(music))),
            extras.unpacks().then(|| written!("unpack")),
            extras.unpacks().then(|| written!("levels")),
            (!extras.screens.is_empty()).then(|| written!("screens")),
            extras.markers.then(|| written!("markers")),
            Some(written!("start")),
            extras.markers.then(|| part!("marker_lists", generate::marker_lists(stages))),
            self.sheet.as_ref().map(|sheet| part!("art_tables", generate::art_tables(sheet))),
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

/// The first address past a program.
pub(super) fn end_of(assembly: &Assembly) -> usize {
    usize::from(super::memory_plan::LOAD_ADDRESS) + assembly.prg.len() - 2
}
