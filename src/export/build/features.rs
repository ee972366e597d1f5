//! The optional parts of the engine that need something from each level.

use super::extras::Extras;
use super::stage::Stage;

/// The engine has a feature if any of the game's levels needs it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Features {
    pub(crate) wraps: [bool; 2],
    pub(crate) moving_layers: usize,
    /// Plain bullets share one screen code, and each merged bullet has its own.
    pub(crate) bullet_codes: usize,
    /// In chars, or 0 and 0. A level with a smaller backdrop repeats its own to fill this.
    pub(crate) backdrop: [u32; 2],
}

impl Features {
    pub(super) fn of(stages: &[Stage], extras: &Extras) -> Self {
        let levels = || stages.iter().map(Stage::level);
        let backdrops = || levels().filter_map(|level| level.backdrop());
        Self {
            wraps: [0, 1].map(|axis| levels().any(|level| level.wrap().axes()[axis])),
            moving_layers: stages[0].model.scroller.stars.moving.len(),
            bullet_codes: if extras.plain_bullets { extras.bullets.min(1) } else { extras.bullets },
            backdrop: [0, 1].map(|axis| backdrops().map(|it| it.size()[axis]).max().unwrap_or(0)),
        }
    }

    /// Without any, a level keeps the first format of its data.
    pub(crate) fn has_any(self) -> bool {
        self != Self::default()
    }

    pub(crate) fn has_wrap(self) -> bool {
        self.wraps != [false; 2]
    }

    pub(crate) fn has_overlay(self) -> bool {
        self.moving_layers + self.bullet_codes > 0
    }

    pub(crate) fn backdrop_chars(self) -> usize {
        (self.backdrop[0] * self.backdrop[1]) as usize
    }

    /// A strip has the backdrop's rows twice, and eight strips fill whole pages: see `backdrop.asm`.
    pub(crate) fn strip_bytes(self) -> u32 {
        (16 * self.backdrop[1]).max(32)
    }
}
