//! One of the other starfields as the window plays it.

use softscroll::effects::{Effect, EffectKind};

use super::history::History;

/// 11 seconds at 60 Hz, in 42 MiB.
const REWIND_FRAMES: usize = 660;

pub(crate) struct Sideshow {
    pub(crate) kind: EffectKind,
    first: Effect,
    /// Each state with its frame number.
    history: History<(Effect, u64)>,
}

impl Sideshow {
    pub(crate) fn new(kind: EffectKind, first: Effect) -> Self {
        Self { kind, history: History::new((first.clone(), 0), REWIND_FRAMES), first }
    }

    pub(crate) fn effect(&self) -> &Effect {
        &self.history.present().0
    }

    pub(crate) fn frame(&self) -> u64 {
        self.history.present().1
    }

    pub(crate) fn restart(&mut self) {
        self.history.push((self.first.clone(), 0));
    }

    pub(crate) fn forward(&mut self) {
        if self.history.forward() {
            return;
        }
        if self.effect().has_thinned_out() {
            return self.restart();
        }
        let (mut effect, frame) = self.history.present().clone();
        effect.step();
        self.history.push((effect, frame + 1));
    }

    /// Returns whether there was a frame to go back to.
    pub(crate) fn back(&mut self) -> bool {
        self.history.back()
    }

    /// Frees the memory that rewinding takes.
    pub(crate) fn forget(&mut self) {
        self.history = History::new(self.history.present().clone(), REWIND_FRAMES);
    }
}
