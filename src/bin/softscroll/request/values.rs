//! What follows from the values of the settings.

use softscroll::demo::{Axes, Demo, Layout, Panel, PanelPlace, Preset, Settings, SettingsError};
use softscroll::effects::{Effect, EffectError, EffectKind, EffectSettings};
use softscroll::export::VideoStandard;
use softscroll::games;

use super::setting::{MISTAKE, Values};

impl Values {
    /// Whether the level is played as a game, and not only flown by the ship.
    pub(crate) fn is_game(&self) -> bool {
        *self.game != games::SHIP
    }

    pub(crate) fn preset(&self) -> Preset {
        self.preset.unwrap_or(Settings::default().preset)
    }

    /// A game takes the axes that a panel at the top needs.
    pub(crate) fn axes(&self) -> Axes {
        let needs_x = self.is_game() && self.panel.is_some() && self.panel_at == PanelPlace::Top;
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
        (it.star_layers, it.backdrop_speed) = (self.star_layers, self.backdrop_speed);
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
        let flight =
            |it: &Self| (it.for_model().settings(), it.no_stars, it.sky, it.backdrop, it.wrap);
        flight(self) == flight(other)
    }

    pub(super) fn set_layout(&mut self, layout: Layout) {
        if layout.axes() != self.axes() {
            self.axes = Some(layout.axes()).filter(|&it| it != Settings::default().axes);
        }
        self.panel = layout.panel().map(|(rows, _)| rows);
        self.panel_at = layout.panel().map_or(self.panel_at, |(_, place)| place);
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
        values.star_layers = demo.star_layers();
        values.sky = demo.level().selection().sky;
        values.mistakes.retain(|mistake| mistake.needs_the_beam());
        let shown = demo.mistakes().iter().filter(|mistake| !mistake.needs_the_beam());
        shown.for_each(|mistake| _ = MISTAKE.read(&mut values, mistake.name()));
        if let Err(SettingsError::NoRoomForStars { room, .. }) = values.settings().layout() {
            values.stars = room as u32;
        }
        values
    }
}
