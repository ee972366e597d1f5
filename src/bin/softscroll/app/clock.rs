//! When to take a step, whatever the monitor's rate.

use std::time::Duration;

/// How many frames one step takes at each speed, from full speed to the slowest.
const SLOWDOWNS: [u32; 6] = [1, 2, 5, 10, 25, 50];
/// After a stall, at most this much time is made up. A game would be unplayable while it caught up
/// more.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);
/// This limits the speed under vsync, because some drivers never wait for the refresh.
const SHORTEST_REFRESH: Duration = Duration::from_millis(4);
/// Under vsync, a slower refresh than this is a stall.
const LONGEST_REFRESH: Duration = Duration::from_millis(40);

/// Where a step at full speed lies in real time, in seconds.
#[derive(Clone, Copy)]
pub(super) struct StepTime {
    /// The time since the step was due.
    pub(super) late: f64,
    /// The time until the next step is due.
    pub(super) length: f64,
}

pub(crate) struct Clock {
    /// Each refresh counts as a frame of time, however long it took.
    vsync: bool,
    /// An index of [`SLOWDOWNS`].
    gear: usize,
    /// Frames of time that no step has used yet.
    owed: f64,
}

impl Clock {
    pub(crate) fn new(vsync: bool) -> Self {
        Self { vsync, gear: 0, owed: 0.0 }
    }

    pub(crate) fn slowdown(&self) -> u32 {
        SLOWDOWNS[self.gear]
    }

    pub(crate) fn slow_down_by(&mut self, slower_by: isize) {
        self.gear = self.gear.saturating_add_signed(slower_by).min(SLOWDOWNS.len() - 1);
        self.owed = self.owed.fract();
    }

    /// Call once a refresh, with the time since the last call.
    pub(crate) fn steps_due(&mut self, elapsed: Duration, frames_per_second: f64) -> u32 {
        let frames = elapsed.min(LONGEST_CATCH_UP).as_secs_f64() * frames_per_second;
        self.owed += if self.vsync { 1.0 } else { frames };
        let steps = self.owed as u32 / self.slowdown();
        self.owed -= f64::from(steps * self.slowdown());
        steps
    }

    /// The time of one of the steps that [`Self::steps_due`] last counted. `steps_after` more
    /// follow it.
    pub(super) fn step_time(
        &self,
        steps_after: u32,
        elapsed: Duration,
        frames_per_second: f64,
    ) -> StepTime {
        if self.vsync {
            return StepTime { late: 0.0, length: elapsed.min(LONGEST_REFRESH).as_secs_f64() };
        }
        let length = 1.0 / frames_per_second;
        StepTime { late: (self.owed + f64::from(steps_after)) * length, length }
    }

    /// How long the host may wait after [`Self::steps_due`]. It is a frame at most, so that keys
    /// act just as quickly in slow motion.
    pub(crate) fn wait(&self, frames_per_second: f64) -> Duration {
        if self.vsync {
            SHORTEST_REFRESH
        } else {
            Duration::from_secs_f64((1.0 - self.owed.fract()) / frames_per_second)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps_in_ten_seconds(clock: &mut Clock, monitor_hertz: u32) -> u32 {
        let refresh = Duration::from_secs(1) / monitor_hertz + Duration::from_nanos(1);
        (0..10 * monitor_hertz).map(|_| clock.steps_due(refresh, 50.0)).sum()
    }

    #[test]
    fn every_monitor_gets_fifty_steps_a_second() {
        for hertz in [16, 30, 50, 60, 75, 144, 240] {
            assert_eq!(steps_in_ten_seconds(&mut Clock::new(false), hertz), 500, "{hertz} Hz");
        }
    }

    #[test]
    fn vsync_takes_one_step_a_refresh() {
        assert_eq!(steps_in_ten_seconds(&mut Clock::new(true), 60), 600);
    }

    #[test]
    fn the_slowest_motion_is_one_step_a_second() {
        let mut clock = Clock::new(false);
        (0..20).for_each(|_| clock.slow_down_by(1));
        assert_eq!(steps_in_ten_seconds(&mut clock, 60), 10);
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        assert_eq!(Clock::new(false).steps_due(Duration::from_secs(60), 50.0), 12);
    }

    #[test]
    fn an_early_refresh_waits_for_the_rest_of_the_frame() {
        let mut clock = Clock::new(false);
        assert_eq!(clock.steps_due(Duration::from_millis(5), 50.0), 0);
        assert_eq!(clock.wait(50.0), Duration::from_millis(15));
    }
}
