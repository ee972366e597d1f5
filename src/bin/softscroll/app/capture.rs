//! Screenshots and GIFs. They are made in memory, and the host gets them only when they are whole.

use std::io;

use super::film::Film;
use super::show::OnShow;
use super::{App, Capture, Request, Tone};
use crate::picture::GIF_FRAMES_PER_SECOND;

impl App {
    pub(crate) fn is_filming(&self) -> bool {
        self.film.is_some()
    }

    pub(crate) fn stop_film(&mut self) {
        if let Some(film) = self.film.take() {
            self.deliver("gif", film.finish());
        }
    }

    pub(super) fn take_screenshot(&mut self) {
        let (format, mut png) = (self.show().format(), Vec::new());
        let written = format.write_png(1, &mut png, |rows| rows.write_all(self.pixels()));
        self.deliver("png", written.map(|()| png));
    }

    pub(super) fn start_film(&mut self) {
        // An NTSC flight has the same frames as a PAL one, and scrolls evenly only with them all.
        let frames_per_second = match self.on_show {
            OnShow::Scroller => GIF_FRAMES_PER_SECOND,
            OnShow::Effect(_) => self.frames_per_second(),
        };
        match Film::new(self.show().format(), frames_per_second) {
            Ok(film) => self.film = Some(film),
            Err(error) => self.deliver("gif", Err(error)),
        }
        self.film_frame();
    }

    pub(super) fn film_frame(&mut self) {
        let Some(mut film) = self.film.take() else { return };
        match film.add(self.pixels()) {
            Ok(()) if !film.is_full() => self.film = Some(film),
            added => self.deliver("gif", added.and_then(|()| film.finish())),
        }
    }

    fn deliver(&mut self, extension: &'static str, encoded: io::Result<Vec<u8>>) {
        match encoded {
            Ok(bytes) => self.requests.push(Request::Save(Capture { extension, bytes })),
            Err(error) => self.tell(Tone::Error, format!("no .{extension} was made: {error}")),
        }
    }
}
