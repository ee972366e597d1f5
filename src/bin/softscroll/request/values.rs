//! The value of every setting. `setting.rs` says what each means.

use std::sync::Arc;

use softscroll::demo::{
    Axes, Demo, Layout, Mistake, Panel, PanelPlace, Preset, Script, Settings, SettingsError,
};
use softscroll::effects::{Curve, Effect, EffectError, EffectKind, EffectSettings};
use softscroll::export::{Assembler, SpriteCount, VideoStandard};
use softscroll::level::{Position, Region, Sky};
use softscroll::vic::Colour;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Values {
    /// `None` is the default in a flight, and lets the example game choose. So it is for `axes`.
    pub(crate) preset: Option<Preset>,
    pub(crate) multi: bool,
    pub(crate) axes: Option<Axes>,
    pub(crate) fixed_colour: bool,
    pub(crate) scroll_colour: bool,
    /// It counts from the corner of the whole file, whatever the region.
    pub(crate) start: Option<Position>,
    pub(crate) no_ship: bool,
    pub(crate) ntsc: bool,
    pub(crate) stars: u32,
    pub(crate) no_stars: bool,
    pub(crate) seed: u32,
    pub(crate) star_colour: Colour,
    pub(crate) sky: Option<Sky>,
    pub(crate) region: Option<Region>,
    /// In rows.
    pub(crate) panel: Option<u8>,
    pub(crate) panel_at: PanelPlace,
    /// In the order of [`Mistake::ALL`], so that the same mistakes make equal values.
    pub(crate) mistakes: Vec<Mistake>,
    /// The first and the last.
    pub(crate) sprite_range: Option<[u32; 2]>,
    /// It counts from the first sprite of the whole file, whatever the range.
    pub(crate) ship_sprite: Option<u32>,
    /// From 1.
    pub(crate) song: Option<u16>,
    pub(crate) markers: bool,
    pub(crate) no_materials: bool,
    pub(crate) sprites: Option<SpriteCount>,
    pub(crate) reserve: u32,
    pub(crate) music: u32,
    /// `None` leaves it to the folder that is there, and then to the default.
    pub(crate) assembler: Option<Assembler>,
    pub(crate) effect: Option<EffectKind>,
    pub(crate) effect_stars: Option<u32>,
    pub(crate) curve: Curve,
    pub(crate) trails: bool,
    pub(crate) example: bool,
    pub(crate) run: bool,
    pub(crate) inspect: bool,
    pub(crate) joy: Option<Arc<Script>>,
}

impl Default for Values {
    fn default() -> Self {
        let Settings { stars, seed, star_colour, .. } = Settings::default();
        Self {
            preset: None,
            multi: false,
            axes: None,
            fixed_colour: false,
            scroll_colour: false,
            start: None,
            no_ship: false,
            ntsc: false,
            stars: stars as u32,
            no_stars: false,
            seed,
            star_colour,
            sky: None,
            region: None,
            panel: None,
            panel_at: PanelPlace::default(),
            mistakes: Vec::new(),
            sprite_range: None,
            ship_sprite: None,
            song: None,
            markers: false,
            no_materials: false,
            sprites: None,
            reserve: 0,
            music: 0,
            assembler: None,
            effect: None,
            effect_stars: None,
            curve: Curve::default(),
            trails: false,
            example: false,
            run: false,
            inspect: false,
            joy: None,
        }
    }
}

impl Values {
    pub(crate) fn preset(&self) -> Preset {
        self.preset.unwrap_or(Settings::default().preset)
    }

    /// The example game takes the axes that a panel at the top needs.
    pub(crate) fn axes(&self) -> Axes {
        let needs_x = self.example && self.panel.is_some() && self.panel_at == PanelPlace::Top;
        self.axes.unwrap_or(if needs_x { Axes::X } else { Settings::default().axes })
    }

    pub(crate) fn video(&self) -> VideoStandard {
        if self.ntsc { VideoStandard::Ntsc } else { VideoStandard::Pal }
    }

    pub(crate) fn has_beam_mistake(&self) -> bool {
        self.mistakes.iter().any(|mistake| mistake.needs_the_beam())
    }

    /// The library's settings, except for those that depend on files.
    pub(crate) fn settings(&self) -> Settings {
        let mut it = Settings::default();
        (it.preset, it.multidirectional, it.axes) = (self.preset(), self.multi, self.axes());
        (it.fixed_colour, it.scroll_colour) = (self.fixed_colour, self.scroll_colour);
        (it.stars, it.seed, it.star_colour) = (self.stars as usize, self.seed, self.star_colour);
        (it.ship, it.mistakes) = (!self.no_ship, self.mistakes.clone());
        it.panel = self.panel.map(Panel::new);
        it.panel.iter_mut().for_each(|panel| panel.at = self.panel_at);
        it
    }

    pub(crate) fn effect_settings(&self) -> EffectSettings {
        let mut it = EffectSettings::default();
        (it.seed, it.stars) = (self.seed, self.effect_stars);
        (it.curve, it.trails) = (self.curve, self.trails);
        it
    }

    pub(crate) fn start_effect(&self, kind: EffectKind) -> Result<Effect, EffectError> {
        Effect::new(kind, &self.effect_settings())
    }

    /// The same values, without those that make the export run in place of the model.
    pub(crate) fn for_model(&self) -> Self {
        let mut values = Self { run: false, ..self.clone() };
        values.mistakes.retain(|mistake| !mistake.needs_the_beam());
        values
    }

    /// Whether the model flies the same with both sets of values.
    pub(crate) fn flies_like(&self, other: &Self) -> bool {
        let flight = |it: &Self| (it.for_model().settings(), it.no_stars, it.sky);
        flight(self) == flight(other)
    }

    pub(super) fn set_layout(&mut self, layout: Layout) {
        if layout.axes() != self.axes() {
            self.axes = Some(layout.axes()).filter(|&it| it != Settings::default().axes);
        }
        self.panel = layout.panel().map(|(rows, _)| rows);
        self.panel_at = layout.panel().map_or(self.panel_at, |(_, place)| place);
    }

    pub(super) fn add_mistake(&mut self, new: Mistake) {
        let is_made = |it: &Mistake| *it == new || self.mistakes.contains(it);
        self.mistakes = Mistake::ALL.iter().copied().filter(is_made).collect();
    }

    /// With the settings that commands and the fire button can change, as `demo` has them.
    pub(crate) fn following(&self, demo: &Demo) -> Self {
        let mut values = self.clone();
        values.set_layout(demo.layout());
        if demo.preset() != self.preset() {
            values.preset = Some(demo.preset()).filter(|&it| it != Settings::default().preset);
        }
        (values.no_ship, values.no_stars) = (!demo.shows_ship(), !demo.shows_stars());
        values.multi = demo.is_multidirectional() && values.axes() == Axes::Both;
        values.sky = demo.level().selection().sky;
        values.mistakes.retain(|mistake| mistake.needs_the_beam());
        let shown = demo.mistakes().iter().filter(|mistake| !mistake.needs_the_beam());
        shown.for_each(|&mistake| values.add_mistake(mistake));
        if let Err(SettingsError::NoRoomForStars { room, .. }) = values.settings().layout() {
            values.stars = room as u32;
        }
        values
    }
}
