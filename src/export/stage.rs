//! One of a game's levels, with the settings that it is exported for.

use super::error::Refusal;
use super::markers::{self, MAX_MARKERS, Marker};
use super::span::Span;
use crate::demo::{Demo, Settings};
use crate::level::{Level, Region};
use crate::scroller::Axis;

/// The engine finds a packed file by twice its number, in one byte.
const MAX_PACKED_FILES: usize = 128;

#[derive(Clone, Debug)]
pub(super) struct Stage {
    /// `None` for the first level, which the caller knows.
    pub(super) name: Option<String>,
    /// Moves as the ship does.
    pub(super) model: Demo,
    pub(super) region: Region,
    pub(super) spans: [Span; 2],
    pub(super) markers: Vec<Marker>,
}

impl Stage {
    /// The part of the first level that lies in `region`, and then the further levels. If one of
    /// them scrolls its colours, all do.
    pub(super) fn all(
        level: &Level,
        settings: &Settings,
        region: Region,
        extras: &super::Extras,
    ) -> Result<Vec<Self>, Refusal> {
        let files = 1 + extras.levels.len() + extras.screens.len();
        if files > MAX_PACKED_FILES {
            return Err(Refusal::TooManyFiles { files, most: MAX_PACKED_FILES });
        }
        let mut stages = vec![Self::new(level, settings, region, extras.markers)?];
        let tile_size = |stage: &Self| stage.spans.map(|span| span.tile_side);
        for (name, level) in &extras.levels {
            let settings = Settings { start: None, ..settings.clone() };
            let whole = Region { corner: Default::default(), ..level.region() };
            let stage = Self::new(level, &settings, whole, extras.markers).and_then(|stage| {
                let (own, first) = (tile_size(&stage), tile_size(&stages[0]));
                if own == first { Ok(stage) } else { Err(Refusal::OtherTiles { own, first }) }
            });
            let name = Some(name.clone());
            stages.push(Self { name: name.clone(), ..stage.map_err(|it| it.of_level(&name))? });
        }
        let scrolls_colour = |stage: &Self| stage.model.scroller.scrolls_colour();
        if stages.iter().any(scrolls_colour)
            && !stages.iter().all(scrolls_colour)
            && !settings.scroll_colour
        {
            return Self::all(
                level,
                &Settings { scroll_colour: true, ..settings.clone() },
                region,
                extras,
            );
        }
        Ok(stages)
    }

    fn new(
        level: &Level,
        settings: &Settings,
        region: Region,
        has_markers: bool,
    ) -> Result<Self, Refusal> {
        let (width, height) = (level.width(), level.height());
        let region =
            region.within([width, height]).ok_or(Refusal::EmptyRegion { region, width, height })?;
        let mut model = Demo::new(level.clone(), settings).map_err(Refusal::Settings)?;
        let start = region.relative(settings.start.unwrap_or(level.start()));
        model.scroller.axes = Axis::pair_in(model.scroller.geometry, region.size(), start.into());
        let markers = if has_markers { markers::find(level, region) } else { Vec::new() };
        if markers.len() > MAX_MARKERS {
            return Err(Refusal::TooManyMarkers(MAX_MARKERS));
        }
        Ok(Self { name: None, spans: Span::pair(&model.scroller, region), model, region, markers })
    }

    /// Whether the camera can move down, and across. A level with more room has slower frames.
    pub(super) fn room(&self) -> [bool; 2] {
        let scroller = &self.model.scroller;
        [1, 0].map(|axis| scroller.geometry.scrolls()[axis] && scroller.axes[axis].limit() > 0)
    }
}
