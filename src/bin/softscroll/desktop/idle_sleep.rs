//! How long the window sleeps while nothing changes.
//!
//! miniquad looks for events only by showing a frame, and no other thread can wake it when the
//! level is saved. So a still window shows its old textures again, as seldom as their cost asks.
//! With a graphics card, that is still often enough for no key to wait.

use std::thread;
use std::time::{Duration, Instant};

/// Somebody who steps through frames presses the next key sooner than this.
const AWAKE_TIME: Duration = Duration::from_millis(700);
/// Asleep this many times as long as a refresh takes.
const SLEEP_RATIO: u32 = 64;
const LONGEST_SLEEP: Duration = Duration::from_millis(1500);

pub(super) struct IdleSleep {
    last_change: Instant,
    /// About the least that a refresh has taken of late. A wait for the monitor costs nothing.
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
