//! What can be on show: anything that moves a frame at a time, and can go back.

use softscroll::effects::EffectKind;
use softscroll::export::VideoStandard;

use crate::picture::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OnShow {
    Scroller,
    /// An index of [`EffectKind::ALL`].
    Effect(usize),
}

impl OnShow {
    pub(super) fn of(effect: Option<EffectKind>) -> Self {
        let at = EffectKind::ALL.iter().position(|&kind| Some(kind) == effect);
        at.map_or(Self::Scroller, Self::Effect)
    }

    /// The next of the starfields.
    pub(super) fn next(self) -> Self {
        let at = if let Self::Effect(at) = self { at + 1 } else { 0 };
        Self::of(EffectKind::ALL.get(at).copied())
    }
}

/// Pausing, stepping, rewinding and capture work on whatever has this.
pub(super) trait Show {
    fn forward(&mut self);

    /// Returns whether there was a frame to go back to.
    fn back(&mut self) -> bool;

    fn restart(&mut self);

    /// Counted from 0.
    fn frame(&self) -> u64;

    fn frames_per_second(&self, video: VideoStandard) -> f64;

    fn format(&self) -> Format;

    /// This frame's colour indices.
    fn pixels(&mut self) -> &[u8];
}
