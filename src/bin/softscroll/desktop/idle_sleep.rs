//! How long the window sleeps while nothing changes.
//!
//! miniquad reads events only when it shows a frame, and no other thread can wake it when the level
//! is saved. So a still window must keep drawing. The slower its drawing is, the longer it sleeps
//! in between. With a graphics card, the sleep is too short to delay a key.

use std::thread;
use std::time::{Duration, Instant};

/// Long sleeps start only after this time, so they do not slow down a user who steps through
/// frames.
const AWAKE_TIME: Duration = Duration::from_millis(700);
/// The window sleeps this many times as long as a refresh takes.
const SLEEP_RATIO: u32 = 64;
const LONGEST_SLEEP: Duration = Duration::from_millis(1500);

pub(super) struct IdleSleep {
    last_change: Instant,
    /// About the shortest time that a recent refresh took. Longer ones were waiting for the
    /// monitor, which uses no processor time.
    cost: Duration,
    is_long: bool,
}

impl IdleSleep {
    pub(super) fn new() -> Self {
        Self { last_change: Instant::now(), cost: LONGEST_SLEEP, is_long: false }
    }

    pub(super) fn wake(&mut self) {
        self.last_change = Instant::now();
    }

    /// Whether the last sleep was one of the long ones.
    pub(super) fn is_long(&self) -> bool {
        self.is_long
    }

    /// Sleeps for `shortest` or longer, and returns how long.
    pub(super) fn sleep(&mut self, shortest: Duration) -> Duration {
        let start = Instant::now();
        self.is_long = start - self.last_change > AWAKE_TIME;
        let long = (self.cost * SLEEP_RATIO).min(LONGEST_SLEEP);
        thread::sleep(if self.is_long { long.max(shortest) } else { shortest });
        start.elapsed()
    }

    pub(super) fn note_cost(&mut self, refresh: Duration) {
        self.cost = refresh.min(self.cost * 5 / 4);
    }
}
