//! Screenshots and GIFs. They are made in memory, and the host gets them only when they are whole.

use std::io;

use super::show::OnShow;
use super::{App, Request, Tone};
use crate::picture::{GIF_FRAMES_PER_SECOND, Gif};

/// A GIF that is left running ends by itself at this size.
const LARGEST_GIF_BYTES: usize = 128 << 20;

pub(crate) struct Capture {
    pub(crate) extension: &'static str,
    pub(crate) bytes: Vec<u8>,
}

/// A GIF that is being recorded.
pub(super) struct Film {
    gif: Gif<Vec<u8>>,
    /// The rate at which frames are offered.
    frames_per_second: f64,
    offered: u64,
    written: u64,
}

impl Film {
    pub(super) fn seconds(&self) -> f64 {
        self.written as f64 / GIF_FRAMES_PER_SECOND
    }

    /// Leaves a frame out when they come faster than a GIF can play, so that the speed is true.
    fn add(&mut self, pixels: &[u8]) -> io::Result<()> {
        let due = self.offered as f64 * GIF_FRAMES_PER_SECOND / self.frames_per_second;
        self.offered += 1;
        if due >= self.written as f64 {
            self.written += 1;
            self.gif.add(pixels)?;
        }
        Ok(())
    }
}

impl App {
    pub(crate) fn is_filming(&self) -> bool {
        self.film.is_some()
    }

    pub(crate) fn stop_film(&mut self) {
        if let Some(film) = self.film.take() {
            self.deliver("gif", film.gif.finish());
        }
    }

    pub(super) fn take_screenshot(&mut self) {
        let (layout, mut png) = (self.show().format(), Vec::new());
        let written = layout.write_png(1, &mut png, |rows| rows.write_all(self.pixels()));
        self.deliver("png", written.map(|()| png));
    }

    pub(super) fn start_film(&mut self) {
        // An NTSC flight has the same frames as a PAL one, and scrolls evenly only with them all.
        let frames_per_second = match self.on_show {
            OnShow::Scroller => GIF_FRAMES_PER_SECOND,
            OnShow::Sideshow(_) => self.frames_per_second(),
        };
        match Gif::new(self.show().format(), 1, Vec::new()) {
            Ok(gif) => self.film = Some(Film { gif, frames_per_second, offered: 0, written: 0 }),
            Err(error) => self.deliver("gif", Err(error)),
        }
        self.film_frame();
    }

    pub(super) fn film_frame(&mut self) {
        let Some(mut film) = self.film.take() else { return };
        match film.add(self.pixels()) {
            Ok(()) if film.gif.written().len() < LARGEST_GIF_BYTES => self.film = Some(film),
            added => self.deliver("gif", added.and_then(|()| film.gif.finish())),
        }
    }

    fn deliver(&mut self, extension: &'static str, encoded: io::Result<Vec<u8>>) {
        match encoded {
            Ok(bytes) => self.requests.push(Request::Save(Capture { extension, bytes })),
            Err(error) => self.tell(Tone::Error, format!("no .{extension} was made: {error}")),
        }
    }
}
