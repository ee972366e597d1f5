//! The value of every setting.

use softscroll::demo::{Axes, Demo, Mistake, Panel, PanelPlace, Settings};
use softscroll::effects::{Effect, EffectError, EffectKind, EffectSettings};
use softscroll::export::VideoStandard;
use softscroll::level::Selection;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Options {
    /// Its start counts from the corner of the whole file, whatever the region. It has no panel.
    pub(crate) scroller: Settings,
    /// In rows.
    pub(crate) panel: Option<u8>,
    pub(crate) panel_at: PanelPlace,
    pub(crate) selection: Selection,
    pub(crate) ntsc: bool,
    /// Cycles of each frame that the exported program must leave.
    pub(crate) reserve: u32,
    /// On show in place of the scroller.
    pub(crate) effect: Option<EffectKind>,
    /// Its count of stars is for `effect` alone.
    pub(crate) effects: EffectSettings,
}

impl Options {
    pub(crate) fn video(&self) -> VideoStandard {
        if self.ntsc { VideoStandard::Ntsc } else { VideoStandard::Pal }
    }

    /// As the library wants them, but for the start and the panel's art, which depend on files.
    pub(super) fn settings(&self) -> Settings {
        let mut settings = self.scroller.clone();
        settings.panel = self.panel.map(Panel::new);
        settings.panel.iter_mut().for_each(|panel| panel.at = self.panel_at);
        settings
    }

    /// Whether a flight could start from either of the two.
    pub(crate) fn flies_like(&self, other: &Self) -> bool {
        self.settings() == other.settings() && self.selection == other.selection
    }

    pub(crate) fn start_effect(&self, kind: EffectKind) -> Result<Effect, EffectError> {
        let mut settings = self.effects.clone();
        settings.stars = settings.stars.filter(|_| self.effect == Some(kind));
        Effect::new(kind, &settings)
    }

    /// With all that commands and fire have changed in a `demo` that started from these.
    pub(crate) fn following(&self, demo: &Demo) -> Self {
        let mut options = self.clone();
        let scroller = &mut options.scroller;
        (scroller.preset, scroller.ship) = (demo.preset(), demo.shows_ship());
        (scroller.stars, scroller.axes) = (demo.stars().count(), demo.layout().axes());
        scroller.multidirectional = demo.is_multidirectional() && scroller.axes == Axes::Both;
        scroller.mistakes = in_order(demo.mistakes());
        let panel = demo.layout().panel();
        options.panel = panel.map(|(rows, _)| rows);
        options.panel_at = panel.map_or(self.panel_at, |(_, place)| place);
        options.selection.sky = demo.level().selection().sky;
        options
    }
}

/// So that the same mistakes make equal options.
pub(super) fn in_order(mistakes: &[Mistake]) -> Vec<Mistake> {
    Mistake::ALL.iter().copied().filter(|mistake| mistakes.contains(mistake)).collect()
}
