//! One of the other starfields as the app plays it.

use softscroll::effects::{Effect, EffectKind};
use softscroll::export::VideoStandard;

use super::history::History;
use super::show::Show;
use crate::picture::Format;
use crate::setup::{Advice, Options};

/// 11 seconds at 60 Hz, in 42 MiB.
const REWIND_FRAMES: usize = 660;

pub(super) struct EffectShow {
    pub(super) kind: EffectKind,
    first: Effect,
    /// Each state with its frame number.
    history: History<(Effect, u64)>,
    pixels: Vec<u8>,
}

impl EffectShow {
    /// One for each of [`EffectKind::ALL`].
    pub(super) fn all(options: &Options) -> Result<Vec<Self>, Advice> {
        let new = |&kind| {
            let first = options.start_effect(kind).map_err(Advice::plain)?;
            let history = History::new((first.clone(), 0), REWIND_FRAMES);
            Ok(Self { kind, first, history, pixels: Vec::new() })
        };
        EffectKind::ALL.iter().map(new).collect()
    }

    /// Frees the memory that rewinding takes.
    pub(super) fn forget(&mut self) {
        self.history = History::new(self.history.present().clone(), REWIND_FRAMES);
    }
}

impl Show for EffectShow {
    fn forward(&mut self) {
        if self.history.forward() {
            return;
        }
        let (mut effect, frame) = self.history.present().clone();
        if effect.has_thinned_out() {
            return self.restart();
        }
        effect.step();
        self.history.push((effect, frame + 1));
    }

    fn back(&mut self) -> bool {
        self.history.back()
    }

    fn restart(&mut self) {
        self.history.push((self.first.clone(), 0));
    }

    fn frame(&self) -> u64 {
        self.history.present().1
    }

    fn frames_per_second(&self, _: VideoStandard) -> f64 {
        self.first.frames_per_second()
    }

    fn format(&self) -> Format {
        Format::of(&self.first)
    }

    fn pixels(&mut self) -> &[u8] {
        self.history.present().0.draw(&mut self.pixels);
        &self.pixels
    }
}
