//! What the processor is doing, and what a frame of that costs.

use crate::c64::Time;
use crate::demo::Step;

/// What the processor is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// Waiting for the next frame.
    Idle,
    /// The engine's work outside the steps, such as the camera and the registers.
    Engine,
    /// An interrupt, apart from the music in it.
    Split,
    /// `game_frame`, with all that it calls.
    Game,
    /// `game_music`.
    Music,
    /// The multiplexer's sort. Its interrupts count as [`Self::Split`].
    Sprites,
    /// The stars that move.
    Layers,
    /// The bullets that are made of chars, apart from the game's calls.
    Bullets,
    /// The copy that moves the backdrop.
    Backdrop,
    /// One of the four steps.
    Step(Step),
}

impl Activity {
    /// The engine's parts that a program has only with some settings.
    pub const OPTIONAL: [Self; 4] = [Self::Sprites, Self::Layers, Self::Bullets, Self::Backdrop];

    const COUNT: usize = 9 + Step::ALL.len();

    const fn index(self) -> usize {
        match self {
            Self::Idle => 0,
            Self::Engine => 1,
            Self::Split => 2,
            Self::Game => 3,
            Self::Music => 4,
            Self::Sprites => 5,
            Self::Layers => 6,
            Self::Bullets => 7,
            Self::Backdrop => 8,
            Self::Step(step) => 9 + step as usize,
        }
    }

    pub(super) const fn is_users(self) -> bool {
        matches!(self, Self::Game | Self::Music)
    }
}

/// The time that one frame takes. It is also used for the maximum of each figure over many frames.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cost {
    by_activity: [u64; Activity::COUNT],
    /// The steps, and the engine's work outside them.
    pub(crate) scrolling: u64,
    /// The engine's work outside the steps, and `game_frame`.
    pub(crate) outside_steps: u64,
    /// `working` is all cycles that are not idle. `elapsed` lasts until the wait for the next
    /// frame.
    pub(crate) whole: Time,
    /// The time from each step's start to its end, with interrupts and stolen cycles.
    pub(crate) step_elapsed: [u64; Step::ALL.len()],
    pub(crate) interrupts: u64,
}

impl Cost {
    pub(crate) fn of(&self, activity: Activity) -> u64 {
        self.by_activity[activity.index()]
    }

    pub(super) fn add(&mut self, activity: Activity, cycles: u64) {
        self.by_activity[activity.index()] += cycles;
        if activity != Activity::Idle {
            self.whole.working += cycles;
        }
        let is_optional = Activity::OPTIONAL.contains(&activity);
        if is_optional || matches!(activity, Activity::Engine | Activity::Step(_)) {
            self.scrolling += cycles;
        }
        if is_optional || matches!(activity, Activity::Engine | Activity::Game) {
            self.outside_steps += cycles;
        }
    }

    pub(super) fn max(&self, other: &Self) -> Self {
        Self {
            by_activity: larger(self.by_activity, other.by_activity),
            scrolling: self.scrolling.max(other.scrolling),
            outside_steps: self.outside_steps.max(other.outside_steps),
            whole: Time {
                working: self.whole.working.max(other.whole.working),
                elapsed: self.whole.elapsed.max(other.whole.elapsed),
            },
            step_elapsed: larger(self.step_elapsed, other.step_elapsed),
            interrupts: self.interrupts.max(other.interrupts),
        }
    }
}

fn larger<const N: usize>(one: [u64; N], other: [u64; N]) -> [u64; N] {
    std::array::from_fn(|at| one[at].max(other[at]))
}
