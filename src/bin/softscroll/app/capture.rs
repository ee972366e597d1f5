//! Screenshots and GIFs, under names that no earlier file has.

use std::io;
use std::path::{Path, PathBuf};

use crate::desktop::failure::{Failure, Result};
use crate::desktop::output::{self, Kind};
use crate::picture::{GIF_FRAMES_PER_SECOND, Gif, Layout};

pub(crate) fn screenshot(folder: &Path, layout: Layout, pixels: &[u8]) -> Result<PathBuf> {
    let mut bytes = Vec::new();
    layout.write_png(1, &mut bytes, |png| png.write_all(pixels)).map_err(cannot_encode)?;
    save(folder, "png", Kind::Png, &bytes)
}

/// A GIF that is being recorded. It becomes a file only when it is whole.
pub(crate) struct Film {
    folder: PathBuf,
    gif: Gif<Vec<u8>>,
    /// The rate at which frames are offered.
    frames_per_second: f64,
    offered: u64,
    written: u64,
}

impl Film {
    pub(crate) fn start(folder: &Path, layout: Layout, frames_per_second: f64) -> Result<Self> {
        let gif = Gif::new(layout, 1, Vec::new()).map_err(cannot_encode)?;
        Ok(Self { folder: folder.into(), gif, frames_per_second, offered: 0, written: 0 })
    }

    /// Leaves a frame out when they come faster than a GIF can play, so that the speed is true.
    pub(crate) fn add(&mut self, pixels: &[u8]) -> Result<()> {
        let due = self.offered as f64 * GIF_FRAMES_PER_SECOND / self.frames_per_second;
        self.offered += 1;
        if due >= self.written as f64 {
            self.written += 1;
            self.gif.add(pixels).map_err(cannot_encode)?;
        }
        Ok(())
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.written as f64 / GIF_FRAMES_PER_SECOND
    }

    pub(crate) fn finish(self) -> Result<PathBuf> {
        save(&self.folder, "gif", Kind::Gif, &self.gif.finish().map_err(cannot_encode)?)
    }
}

fn save(folder: &Path, extension: &str, kind: Kind, bytes: &[u8]) -> Result<PathBuf> {
    let name = |number: u64| folder.join(format!("softscroll-{number:03}.{extension}"));
    let taken = (1..).take_while(|&number| name(number).symlink_metadata().is_ok()).count();
    let path = name(taken as u64 + 1);
    output::write(&path, kind, bytes).map(|()| path)
}

fn cannot_encode(error: io::Error) -> Failure {
    Failure::Refusal(error.to_string())
}
