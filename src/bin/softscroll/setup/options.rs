//! The value of every setting.

use softscroll::demo::{Axes, Demo, Layout, Mistake, Panel, PanelPlace, Settings};
use softscroll::effects::{Effect, EffectError, EffectKind, EffectSettings};
use softscroll::export::{Assembler, VideoStandard};
use softscroll::level::Selection;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Options {
    /// Its start counts from the corner of the whole file, whatever the region. It has no panel.
    pub(crate) scroller: Settings,
    /// Those that only a running program can show. The others are in `scroller`.
    pub(crate) beam_mistakes: Vec<Mistake>,
    /// In rows.
    pub(crate) panel: Option<u8>,
    pub(crate) panel_at: PanelPlace,
    pub(crate) selection: Selection,
    pub(crate) ntsc: bool,
    /// Cycles of each frame that the exported program must leave.
    pub(crate) reserve: u32,
    /// Cycles that the game's music takes in each frame.
    pub(crate) music: u32,
    /// `None` leaves it to the folder that is there, and then to the default.
    pub(crate) assembler: Option<Assembler>,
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

    pub(super) fn set_layout(&mut self, layout: Layout) {
        self.scroller.axes = layout.axes();
        self.panel = layout.panel().map(|(rows, _)| rows);
        self.panel_at = layout.panel().map_or(self.panel_at, |(_, place)| place);
    }

    pub(crate) fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.scroller.mistakes.iter().chain(&self.beam_mistakes).copied()
    }

    pub(crate) fn set_mistake(&mut self, mistake: Mistake, is_made: bool) {
        let others = self.mistakes().filter(|&other| other != mistake);
        let made: Vec<_> = others.chain(is_made.then_some(mistake)).collect();
        (self.scroller.mistakes, self.beam_mistakes) =
            (in_order(&made, false), in_order(&made, true));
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
        scroller.stars = demo.stars().count();
        scroller.multidirectional =
            demo.is_multidirectional() && demo.layout().axes() == Axes::Both;
        scroller.mistakes = in_order(demo.mistakes(), false);
        options.set_layout(demo.layout());
        options.selection.sky = demo.level().selection().sky;
        options
    }
}

/// So that the same mistakes make equal options.
fn in_order(mistakes: &[Mistake], needs_the_beam: bool) -> Vec<Mistake> {
    let is_wanted = |it: &Mistake| mistakes.contains(it) && it.needs_the_beam() == needs_the_beam;
    Mistake::ALL.iter().copied().filter(is_wanted).collect()
}
