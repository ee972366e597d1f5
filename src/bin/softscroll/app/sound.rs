//! Keeps a program's sound in step with its picture.
//!
//! The sound device has a clock of its own, and the app's frames are not quite as long as a C64's.
//! So each frame gets a few more samples or a few less, by how many still wait to be played.

use std::mem;

use softscroll::run::{Game, Synthesiser};

use super::clock::StepTime;

const RATE: f64 = Synthesiser::SAMPLE_RATE as f64;
/// Seconds from when a frame is due until its sound starts. A refresh may be almost this late.
const DELAY: f64 = 0.05;
/// A frame whose sound would start later than this gets no samples. Its notes still take effect.
const LONGEST_DELAY: f64 = 0.07;
/// If the delay is wrong, each frame corrects this part of the error.
const CORRECTION: f64 = 1.0 / 16.0;
/// A sound that starts after a silence rises over this many samples, so that it does not click.
const FADE_IN: usize = 200;

#[derive(Default)]
pub(crate) struct Sound {
    /// How many samples the host has still to play. It says so before time passes. `None` if it
    /// cannot play any.
    pub(crate) queued: Option<usize>,
    synthesiser: Synthesiser,
    samples: Vec<i16>,
}

impl Sound {
    /// What the host has to add to its queue.
    pub(crate) fn take(&mut self) -> Vec<i16> {
        mem::take(&mut self.samples)
    }

    /// Adds the frame that `game` has just played.
    pub(super) fn add(&mut self, game: &Game, time: StepTime) {
        let Some(queued) = self.queued.filter(|_| game.has_sound()) else { return };
        let waiting = queued + self.samples.len();
        let (silence, length) = silence_and_length(waiting, time);
        let start = self.samples.len() + silence;
        self.samples.resize(start + length, 0);
        let frame = &mut self.samples[start..];
        self.synthesiser.play(game, frame);
        if waiting == 0 {
            for (at, sample) in frame.iter_mut().take(FADE_IN).enumerate() {
                *sample = (f32::from(*sample) * at as f32 / FADE_IN as f32) as i16;
            }
        }
    }
}

/// The samples of silence before a frame, and the frame's own, if this many are `waiting`.
pub(super) fn silence_and_length(waiting: usize, time: StepTime) -> (usize, usize) {
    let silence = if waiting == 0 { (DELAY - time.late).max(0.0) } else { 0.0 };
    let delay = time.late + silence + waiting as f64 / RATE;
    let length =
        if delay > LONGEST_DELAY { 0.0 } else { time.length + (DELAY - delay) * CORRECTION };
    ((silence * RATE) as usize, (length * RATE) as usize)
}
