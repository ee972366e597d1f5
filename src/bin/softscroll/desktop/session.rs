//! The app with its files: those that are watched, and all that is written while it plays.

use std::path::PathBuf;
use std::time::Duration;

use super::flight_files::{Recorder, Trace};
use super::speaker::Speaker;
use crate::app::{App, Capture, HostTask, Tone};
use crate::files::failure::{Result, say};
use crate::files::input::{self, Inputs};
use crate::files::output::{self, Kind};
use crate::files::watch::Watch;
use crate::request::{Edit, File, Role};

pub(crate) struct Session {
    pub(super) app: App,
    pub(super) wants_fullscreen: bool,
    pub(super) wants_to_quit: bool,
    /// Where screenshots and GIFs go.
    pub(super) folder: PathBuf,
    /// Puts a line on the terminal.
    pub(super) say: fn(String),
    watches: Vec<Watch>,
    /// An error is why the trace has stopped, and decides the exit status.
    trace: Result<Option<Trace>>,
    recorder: Option<Recorder>,
    speaker: Speaker,
}

impl Session {
    pub(crate) fn new(
        mut app: App,
        watches: Vec<Watch>,
        trace: Option<Trace>,
        recorder: Option<Recorder>,
    ) -> Self {
        app.switches.recording = recorder.is_some();
        let (wants_fullscreen, wants_to_quit, folder) = Default::default();
        Self {
            app,
            wants_fullscreen,
            wants_to_quit,
            folder,
            say,
            watches,
            trace: Ok(trace),
            recorder,
            speaker: Speaker::default(),
        }
    }

    /// Call once a refresh, with the time since the last call. Returns whether a file was saved.
    pub(super) fn pass_time(&mut self, elapsed: Duration) -> bool {
        let mut was_saved = false;
        while let Some(save) = self.watches.iter().find_map(Watch::next_save) {
            was_saved = true;
            // A further level may have become a screen since its watch began.
            let screen = File { role: Role::Screen, ..save.clone() };
            let has = |file: &File| self.app.asked().files.iter().any(|it| it.is_same(file));
            let is_screen = save.role == Role::FurtherLevel && !has(&save) && has(&screen);
            self.app.edit(&[Edit::Reload(if is_screen { screen } else { save })]);
            self.app.problem().iter().for_each(|problem| (self.say)(self.app.word(problem)));
        }
        self.app.sound.queued = self.speaker.queued();
        self.app.pass_time(elapsed);
        if let Err(why) = self.speaker.play(self.app.sound.take()) {
            let text = format!("playing without sound: {why}");
            (self.say)(text.clone());
            self.app.tell(Tone::Notice, text);
        }
        self.serve();
        let app = &self.app;
        if let Some(Err(failure)) = self.recorder.as_mut().map(|it| it.pass_time(elapsed, app)) {
            self.app.tell(Tone::Error, failure.to_string());
        }
        was_saved
    }

    /// Opens files that were dropped on the window, and watches them.
    pub(super) fn open(&mut self, paths: &[PathBuf]) {
        // The window has no button to give up a file that was refused.
        self.app.dismiss();
        let (mut files, left_out) = self.app.asked().sort(paths.iter().map(|it| &**it), None);
        let has = |wanted| files.iter().find(|(role, _)| *role == wanted).map(|(_, path)| *path);
        let labels = has(Role::Program)
            .filter(|_| has(Role::Labels).is_none())
            .and_then(input::labels_beside);
        files.extend(labels.as_deref().map(|path| (Role::Labels, path)));
        let mut edits = Vec::new();
        for (role, path) in files {
            let mut inputs = Inputs::default();
            let file = inputs.file(role, path);
            self.watches.retain(|old| !old.file.is_same(&file));
            self.watches.push(Watch::new(&file, inputs));
            edits.push(Edit::Open(file));
        }
        self.app.open(edits);
        let in_use = [self.app.asked(), self.app.request()].map(|request| &request.files);
        self.watches
            .retain(|it| in_use.into_iter().flatten().any(|file| file.path == it.file.path));
        self.app.problem().iter().for_each(|problem| (self.say)(self.app.word(problem)));
        left_out.into_iter().for_each(|text| self.app.tell(Tone::Error, text));
    }

    /// Closes every file, even if one of them fails.
    pub(super) fn finish(mut self) -> Result<()> {
        self.app.stop_gif();
        self.serve();
        let traced = self.trace.and_then(|trace| trace.map_or(Ok(()), Trace::finish));
        let recorded = self.recorder.map(|recorder| recorder.finish(&self.app));
        recorded.transpose()?.into_iter().for_each(self.say);
        traced
    }

    fn serve(&mut self) {
        for task in self.app.take_tasks() {
            match task {
                HostTask::Save(capture) => self.save(&capture),
                HostTask::Trace(row) => {
                    if let Ok(Some(trace)) = &mut self.trace
                        && let Err(failure) = trace.add(row)
                    {
                        self.app.tell(Tone::Error, format!("the trace has stopped: {failure}"));
                        self.trace = Err(failure);
                    }
                }
                HostTask::ToggleFullscreen => self.wants_fullscreen ^= true,
                HostTask::Quit => self.wants_to_quit = true,
            }
        }
    }

    /// Under the first number that is free. The name goes to the terminal too, to be copied.
    fn save(&mut self, Capture { extension, bytes }: &Capture) {
        let name = |number: usize| self.folder.join(format!("softscroll-{number:03}.{extension}"));
        let taken = (1..).take_while(|&number| name(number).symlink_metadata().is_ok()).count();
        let path = name(taken + 1);
        let (tone, text) =
            match output::write(&path, Kind::named(&path).unwrap_or(Kind::Png), bytes) {
                Ok(()) => (Tone::News, format!("saved {}", path.display())),
                Err(failure) => (Tone::Error, failure.to_string()),
            };
        (self.say)(text.clone());
        self.app.tell(tone, text);
    }
}
