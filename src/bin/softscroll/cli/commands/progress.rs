//! A bar on standard error, if that is a terminal and the job is long.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish};

/// A job that is done sooner than this shows no bar.
const DELAY_BEFORE_SHOWING: Duration = Duration::from_millis(500);

pub(super) struct Progress {
    started: Instant,
    total: u64,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub(super) fn new(total: u64) -> Self {
        Self { started: Instant::now(), total, bar: None }
    }

    pub(super) fn show(&mut self, done: u64) {
        if self.started.elapsed() > DELAY_BEFORE_SHOWING {
            let new = || ProgressBar::new(self.total).with_finish(ProgressFinish::AndClear);
            self.bar.get_or_insert_with(new).set_position(done);
        }
    }
}
