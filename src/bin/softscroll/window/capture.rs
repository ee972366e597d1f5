//! Screenshots and GIFs, under names that no earlier file has.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::failure::{Failure, Result};
use crate::picture::{GIF_FRAMES_PER_SECOND, Gif, Layout};

pub(super) fn screenshot(folder: &Path, layout: Layout, pixels: &[u8]) -> Result<PathBuf> {
    let (path, file) = create(folder, "png")?;
    let written = layout.write_png(1, file, |png| png.write_all(pixels));
    written.inspect_err(|_| _ = fs::remove_file(&path)).map_err(cannot_save(&path))?;
    Ok(path)
}

/// A GIF that is being recorded, straight to its file.
pub(super) struct Film {
    path: PathBuf,
    gif: Gif<BufWriter<File>>,
    /// The rate at which frames are offered.
    frames_per_second: f64,
    offered: u64,
    written: u64,
}

impl Film {
    pub(super) fn start(folder: &Path, layout: Layout, frames_per_second: f64) -> Result<Self> {
        let (path, file) = create(folder, "gif")?;
        let gif = Gif::new(layout, 1, BufWriter::new(file)).map_err(cannot_save(&path))?;
        Ok(Self { path, gif, frames_per_second, offered: 0, written: 0 })
    }

    /// Leaves a frame out when they come faster than a GIF can play, so that the speed is true.
    pub(super) fn add(&mut self, pixels: &[u8]) -> Result<()> {
        let due = self.offered as f64 * GIF_FRAMES_PER_SECOND / self.frames_per_second;
        self.offered += 1;
        if due >= self.written as f64 {
            self.written += 1;
            self.gif.add(pixels).map_err(cannot_save(&self.path))?;
        }
        Ok(())
    }

    pub(super) fn seconds(&self) -> f64 {
        self.written as f64 / GIF_FRAMES_PER_SECOND
    }

    pub(super) fn finish(self) -> Result<PathBuf> {
        self.gif.finish().and_then(|mut file| file.flush()).map_err(cannot_save(&self.path))?;
        Ok(self.path)
    }
}

fn create(folder: &Path, extension: &str) -> Result<(PathBuf, File)> {
    let mut number = 1_u64;
    loop {
        let path = folder.join(format!("softscroll-{number:03}.{extension}"));
        match File::create_new(&path) {
            Ok(file) => return Ok((path, file)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(cannot_save(&path)(error)),
        }
    }
}

fn cannot_save(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| {
        let remedy = "start softscroll in a folder that you can write to";
        Failure::about(path, format!("cannot write: {error}; {remedy}"))
    }
}
