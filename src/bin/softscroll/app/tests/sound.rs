//! What reaches the speaker, and when.

use std::time::Duration;

use softscroll::run::Synthesiser;

use super::{FRAME, open, play, press};
use crate::app::App;
use crate::app::clock::Clock;
use crate::app::keys::Action;
use crate::app::sound::silence_and_length;

const RATE: f64 = Synthesiser::SAMPLE_RATE as f64;

/// A monitor and a sound device, each with a clock of its own.
struct Computer {
    clock: Clock,
    frames_per_second: f64,
    monitor_hertz: f64,
    device_rate: f64,
    /// The device takes this many samples at once.
    block: usize,
    now: f64,
    blocks_taken: usize,
    queued: usize,
    /// How often the device has found too few samples, and how often a frame has got none.
    faults: u32,
    /// From a picture to the start of its sound.
    longest_delay: f64,
}

impl Computer {
    fn new(vsync: bool, frames_per_second: f64, monitor_hertz: f64, device_speed: f64) -> Self {
        let (clock, device_rate, block) = (Clock::new(vsync), RATE * device_speed, 512);
        let (now, blocks_taken, queued, faults, longest_delay) = Default::default();
        Self {
            clock,
            frames_per_second,
            monitor_hertz,
            device_rate,
            block,
            now,
            blocks_taken,
            queued,
            faults,
            longest_delay,
        }
    }

    fn refresh_after(&mut self, seconds: f64) {
        self.now += seconds;
        let blocks = (self.now * self.device_rate) as usize / self.block;
        let taken = self.block * (blocks - std::mem::replace(&mut self.blocks_taken, blocks));
        self.faults += u32::from((1..=taken).contains(&self.queued));
        self.queued = self.queued.saturating_sub(taken);
        let (elapsed, rate) = (Duration::from_secs_f64(seconds), self.frames_per_second);
        for steps_after in (0..self.clock.steps_due(elapsed, rate)).rev() {
            let time = self.clock.step_time(steps_after, elapsed, rate);
            let (silence, length) = silence_and_length(self.queued, time);
            self.faults += u32::from(length == 0);
            self.longest_delay = self.longest_delay.max((self.queued + silence) as f64 / RATE);
            self.queued += silence + length;
        }
    }

    /// Each refresh comes up to 3 ms late.
    fn run(&mut self, seconds: f64) {
        let lateness = |refresh: u32| f64::from(refresh.wrapping_mul(0x9e37_79b9) >> 24) * 12e-6;
        for refresh in 0..(seconds * self.monitor_hertz) as u32 {
            self.refresh_after(
                1.0 / self.monitor_hertz + lateness(refresh + 1) - lateness(refresh),
            );
        }
    }
}

#[test]
fn in_ten_minutes_on_any_monitor_the_sound_neither_breaks_nor_drifts() {
    for (vsync, frames_per_second) in [(false, 50.0), (false, 60.0), (true, 50.0)] {
        for monitor_hertz in [30.0, 50.0, 59.94, 60.0, 75.0, 144.0, 240.0] {
            for device_speed in [0.995, 1.0, 1.005] {
                let mut computer =
                    Computer::new(vsync, frames_per_second, monitor_hertz, device_speed);
                computer.run(600.0);
                let Computer { faults, longest_delay, .. } = computer;
                let case = (vsync, frames_per_second, monitor_hertz, device_speed);
                assert!(faults == 0 && longest_delay < 0.07, "{case:?}: {faults}, {longest_delay}");
            }
        }
    }
}

#[test]
fn a_stall_breaks_the_sound_only_if_it_is_long_and_leaves_no_delay() {
    for (stall, is_heard) in [(0.034, false), (0.2, true), (60.0, true)] {
        let mut computer = Computer::new(false, 50.0, 60.0, 1.0);
        computer.run(1.0);
        computer.refresh_after(stall);
        assert_eq!(std::mem::take(&mut computer.faults) > 0, is_heard, "{stall}");
        computer.run(5.0);
        assert!(computer.faults == 0 && computer.longest_delay < 0.07, "{stall}");
    }
}

/// The example game, after fire has ended its silent title.
fn game() -> App {
    let mut app = open("example joy=40:F,42:");
    play(&mut app, 100);
    app
}

/// With a speaker that keeps up.
fn listen(app: &mut App, frames: u32) -> Vec<i16> {
    let frame = |_| {
        app.sound.queued = Some((0.05 * RATE) as usize);
        app.pass_time(FRAME);
        app.sound.take()
    };
    (0..frames).flat_map(frame).collect()
}

/// The height of the steepest edge. A frame is too short to measure the power of a bass note.
fn loudness(samples: &[i16]) -> f64 {
    samples.windows(4).map(|it| it[0].abs_diff(it[3])).max().unwrap_or(0).into()
}

#[test]
fn only_a_program_that_plays_on_at_full_speed_is_heard() {
    let mut app = game();
    assert!(app.sound.take().is_empty(), "there is no speaker yet");
    for (stop, go) in [
        (Action::Pause, Action::Pause),
        (Action::StepForward, Action::Pause),
        (Action::Mute, Action::Mute),
        (Action::Slower, Action::Faster),
    ] {
        assert!(loudness(&listen(&mut app, 8)) > 500.0);
        app.act(stop);
        assert!(listen(&mut app, 4).is_empty(), "{stop:?}");
        app.act(go);
    }
    app.hold(&[Action::Rewind]);
    assert!(listen(&mut app, 4).is_empty());
    assert!(listen(&mut open(""), 4).is_empty() && listen(&mut open("run"), 4).is_empty());
}

#[test]
fn after_a_rewind_each_frame_is_as_loud_as_it_was() {
    let mut app = game();
    listen(&mut app, 18);
    let first = Vec::from_iter((0..8).map(|_| loudness(&listen(&mut app, 1))));
    for back in 1..=8 {
        press(&mut app, Action::StepBack, back as u32);
        app.act(Action::Pause);
        for before in &first[8 - back..] {
            let again = loudness(&listen(&mut app, 1));
            // Over a note it falls from 10,000 to 1,500.
            assert!((again - before).abs() < 2000.0, "{again}, not {before}");
        }
    }
}

#[test]
fn sound_starts_softly_after_a_silence() {
    let mut app = game();
    for _ in 0..8 {
        app.sound.queued = Some(0);
        app.pass_time(FRAME);
        let samples = app.sound.take();
        let first = samples.iter().position(|&sample| sample != 0).unwrap_or(samples.len());
        assert!(first > 1000 && samples[first..].iter().take(5).all(|it| it.abs() < 300));
    }
}
