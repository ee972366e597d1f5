//! Screenshots and GIFs. They are made in memory, and the host gets them only when they are whole.

use std::io;

use super::gif_recording::GifRecording;
use super::{App, Capture, HostTask, Tone};
use crate::picture::GIF_FRAMES_PER_SECOND;
use crate::request::Subject;

impl App {
    pub(crate) fn is_recording_gif(&self) -> bool {
        self.gif.is_some()
    }

    pub(crate) fn stop_gif(&mut self) {
        if let Some(gif) = self.gif.take() {
            self.deliver("gif", gif.finish());
        }
    }

    pub(super) fn take_screenshot(&mut self) {
        let (format, mut png) = (self.shown().show().format(), Vec::new());
        let written = format.write_png(1, &mut png, |rows| rows.write_all(self.pixels()));
        self.deliver("png", written.map(|()| png));
    }

    pub(super) fn start_gif(&mut self) {
        // A GIF of an NTSC flight keeps every frame, because leaving some out would make the
        // scrolling uneven.
        let frames_per_second = match self.shown().subject {
            Subject::Starfield(_) => self.frames_per_second(),
            _ => GIF_FRAMES_PER_SECOND,
        };
        match GifRecording::new(self.shown().show().format(), frames_per_second) {
            Ok(gif) => self.gif = Some(gif),
            Err(error) => self.deliver("gif", Err(error)),
        }
        self.add_gif_frame();
    }

    pub(super) fn add_gif_frame(&mut self) {
        let Some(mut gif) = self.gif.take() else { return };
        match gif.add(self.pixels()) {
            Ok(()) if !gif.is_full() => self.gif = Some(gif),
            added => self.deliver("gif", added.and_then(|()| gif.finish())),
        }
    }

    fn deliver(&mut self, extension: &'static str, encoded: io::Result<Vec<u8>>) {
        match encoded {
            Ok(bytes) => self.tasks.push(HostTask::Save(Capture { extension, bytes })),
            Err(error) => self.tell(Tone::Error, format!("no .{extension} was made: {error}")),
        }
    }
}
