//! One of a game's levels, with the settings that it is exported for.

use super::error::Refusal;
use super::extras::{Extras, NamedLevel};
use super::markers::{self, MAX_MARKERS, Marker};
use super::span::Span;
use crate::demo::{Demo, Settings};
use crate::level::Level;

/// The engine finds a packed file by twice its number, in one byte.
const MAX_PACKED_FILES: usize = 128;

#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub(crate) name: String,
    /// A flight over the level, with the settings.
    pub(crate) model: Demo,
    pub(crate) spans: [Span; 2],
    pub(crate) markers: Vec<Marker>,
}

impl Stage {
    /// One stage for each level. If one of the levels scrolls its colours, all of them do.
    pub(crate) fn all(
        levels: &[NamedLevel],
        settings: &Settings,
        extras: &Extras,
    ) -> Result<Vec<Self>, Refusal> {
        let (first, further) = levels.split_first().ok_or(Refusal::NoLevel)?;
        let files = levels.len() + extras.screens.len();
        if files > MAX_PACKED_FILES {
            return Err(Refusal::TooManyFiles { files, most: MAX_PACKED_FILES });
        }
        let mut stages = vec![Self::new(first, settings, extras.markers)?];
        let tile_size = |stage: &Self| stage.spans.map(|span| span.tile_side);
        for level in further {
            let settings = Settings { start: None, ..settings.clone() };
            let stage = Self::new(level, &settings, extras.markers).and_then(|stage| {
                let (own, first) = (tile_size(&stage), tile_size(&stages[0]));
                if own == first { Ok(stage) } else { Err(Refusal::OtherTiles { own, first }) }
            });
            stages.push(stage.map_err(|it| it.of_level(stages.len(), &level.name))?);
        }
        let scrolls_colour = |stage: &Self| stage.model.scroller.scrolls_colour();
        if stages.iter().any(scrolls_colour)
            && !stages.iter().all(scrolls_colour)
            && !settings.scroll_colour
        {
            return Self::all(
                levels,
                &Settings { scroll_colour: true, ..settings.clone() },
                extras,
            );
        }
        Ok(stages)
    }

    fn new(named: &NamedLevel, settings: &Settings, has_markers: bool) -> Result<Self, Refusal> {
        let (level, whole) = (&named.level, named.level.whole());
        let model = Demo::new(level.clone(), settings).map_err(Refusal::Settings)?;
        let markers = if has_markers { markers::find(level, whole) } else { Vec::new() };
        if markers.len() > MAX_MARKERS {
            return Err(Refusal::TooManyMarkers(MAX_MARKERS));
        }
        Ok(Self {
            name: named.name.clone(),
            spans: Span::pair(&model.scroller, whole),
            model,
            markers,
        })
    }

    pub(crate) fn level(&self) -> &Level {
        self.model.level()
    }
}
