//! A GIF that is being recorded, in memory.

use std::io;

use crate::picture::{Format, GIF_FRAMES_PER_SECOND, Gif};

/// A recording stops by itself at this size.
const LARGEST_BYTES: usize = 128 << 20;

pub(super) struct GifRecording {
    gif: Gif<Vec<u8>>,
    /// The rate at which frames are offered.
    frames_per_second: f64,
    offered: u64,
    written: u64,
}

impl GifRecording {
    pub(super) fn new(format: Format, frames_per_second: f64) -> io::Result<Self> {
        Ok(Self {
            gif: Gif::new(format, 1, Vec::new())?,
            frames_per_second,
            offered: 0,
            written: 0,
        })
    }

    pub(super) fn is_full(&self) -> bool {
        self.gif.written().len() >= LARGEST_BYTES
    }

    pub(super) fn finish(self) -> io::Result<Vec<u8>> {
        self.gif.finish()
    }

    pub(super) fn seconds(&self) -> f64 {
        self.written as f64 / GIF_FRAMES_PER_SECOND
    }

    /// Leaves a frame out when they come faster than a GIF can play, so that the speed is true.
    pub(super) fn add(&mut self, pixels: &[u8]) -> io::Result<()> {
        let due = self.offered as f64 * GIF_FRAMES_PER_SECOND / self.frames_per_second;
        self.offered += 1;
        if due >= self.written as f64 {
            self.written += 1;
            self.gif.add(pixels)?;
        }
        Ok(())
    }
}
