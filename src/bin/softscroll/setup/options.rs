//! The value of every setting.

use softscroll::demo::{Demo, Mistake, Settings};
use softscroll::effects::{Effect, EffectError, EffectKind, EffectSettings};
use softscroll::export::VideoStandard;
use softscroll::level::{Level, Selection};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Options {
    /// Its start counts from the corner of the whole file, whatever the region.
    pub(crate) scroller: Settings,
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

    /// As the library wants them, with the start counted from the corner of the region.
    pub(crate) fn settings_for(&self, level: &Level) -> Settings {
        let mut settings = self.scroller.clone();
        settings.start = settings.start.map(|start| level.region().relative(start));
        settings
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
        scroller.multidirectional = demo.is_multidirectional();
        scroller.stars = if demo.shows_stars() { scroller.stars } else { 0 };
        scroller.mistakes = in_order(demo.mistakes());
        options.selection.sky = demo.level().selection().sky;
        options
    }
}

/// So that the same mistakes make equal options.
pub(super) fn in_order(mistakes: &[Mistake]) -> Vec<Mistake> {
    Mistake::ALL.iter().copied().filter(|mistake| mistakes.contains(mistake)).collect()
}
