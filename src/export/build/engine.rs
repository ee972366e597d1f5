//! All that the engine is assembled for: the settings, and what follows from them.

use super::error::Refusal;
use super::extras::Extras;
use super::features::Features;
use super::music::{MACHINES, Music};
use super::race::Load;
use super::shapes::Shapes;
use super::span::Span;
use super::stage::Stage;
use super::timetable::Timetable;
use crate::demo::{Demo, Settings};
use crate::sprite_art::SpriteArt;

/// What the engine is assembled for.
#[derive(Clone, Debug)]
pub(crate) struct Engine {
    /// Moves as the ship does.
    pub(crate) model: Demo,
    pub(crate) spans: [Span; 2],
    pub(crate) timetable: Timetable,
    pub(crate) features: Features,
    pub(crate) extras: Extras,
    pub(crate) music: Option<Music>,
    pub(crate) sheet: Option<SpriteArt>,
    pub(crate) shapes: Shapes,
    pub(crate) level_count: usize,
    /// Whether each level is stored packed, and unpacked when it starts.
    pub(crate) packs_levels: bool,
}

impl Engine {
    /// The game gets at least `spare_shapes` sprite shapes of its own.
    pub(crate) fn new(
        stages: &[Stage],
        settings: &Settings,
        extras: &Extras,
        spare_shapes: usize,
    ) -> Result<Self, Refusal> {
        let first = &stages[0];
        let (model, spans, sheet) = (first.model.clone(), first.spans, settings.sprite_art.clone());
        let music = match (&extras.tune, extras.song) {
            (None, Some(_)) => return Err(Refusal::SongWithoutTune),
            (tune, song) => tune.as_ref().map(|tune| Music::new(tune, song)).transpose()?,
        };
        let tune_end = music.as_ref().map_or(0, |music| music.extent().end);
        let turn_cycles =
            music.iter().flat_map(|it| MACHINES.map(|machine| it.turn_cycles(machine))).max();
        let features = Features::of(stages, extras);
        let load = Load {
            backdrop_chars: features.backdrop_chars(),
            bullets: extras.bullets,
            merges_bullets: !extras.plain_bullets,
            sprites: extras.sprite_count(),
            turns: music.as_ref().map_or(1, |music| music.turns),
            turn_cycles: turn_cycles.unwrap_or(0) as usize,
        };
        Ok(Self {
            timetable: Timetable::new(&model.scroller, spans, load),
            shapes: Shapes::new(&model, sheet.as_ref(), spare_shapes, tune_end)?,
            level_count: stages.len(),
            packs_levels: stages.len() > 1 || !extras.screens.is_empty(),
            extras: extras.clone(),
            features,
            model,
            spans,
            music,
            sheet,
        })
    }

    /// Whether the game has `start_level`, and so the unpacker.
    pub(crate) fn has_start_level(&self) -> bool {
        self.level_count > 1 || !self.extras.screens.is_empty()
    }

    pub(crate) fn multiplexes(&self) -> bool {
        self.extras.sprite_count() > 8
    }
}
