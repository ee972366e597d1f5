//! The trace and the recording of a flight, as files.
//!
//! Both follow one rule: a file is kept up to date in flight, so that it survives Ctrl-C, unless
//! it already held something. Then it changes only when the window closes.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::failure::Result;
use super::output::{self, Kind, Output, RECORDING, cannot_write};
use crate::app::App;
use crate::setup::Options;
use crate::trace::{HEADER, Row};

const SAVE_EVERY: Duration = Duration::from_secs(1);

pub(crate) struct Trace {
    path: PathBuf,
    /// Nothing is created before the first row, in case no window opens.
    out: Option<Output>,
}

impl Trace {
    pub(crate) fn new(path: &Path) -> Result<Self> {
        output::check(path, Kind::Trace)?;
        Ok(Self { path: path.into(), out: None })
    }

    pub(super) fn add(&mut self, row: Row) -> Result<()> {
        let (mut out, lines) = match self.out.take() {
            Some(out) => (out, format!("{row}\n")),
            None => (Output::create_log(&self.path, Kind::Trace)?, format!("{HEADER}\n{row}\n")),
        };
        let written = out.write_all(lines.as_bytes()).and_then(|()| out.flush());
        self.out = Some(out);
        written.map_err(cannot_write(&self.path))
    }

    pub(super) fn finish(self) -> Result<()> {
        self.out.map_or(Ok(()), Output::finish)
    }
}

/// Writes the whole script each time, since a rewind changes what came before.
pub(crate) struct Recorder {
    path: PathBuf,
    /// How to replay a flight that starts with these options, for the top of the file.
    instructions: fn(&Options) -> String,
    saves_in_flight: bool,
    unsaved: Duration,
    /// Waiting for the disk would make a frame late.
    saving: Option<JoinHandle<Result<()>>>,
}

impl Recorder {
    pub(crate) fn new(path: &Path, instructions: fn(&Options) -> String) -> Result<Self> {
        output::check(path, Kind::Script)?;
        let saves_in_flight = !output::is_stream(path) && !output::holds_something(path);
        let (unsaved, saving) = Default::default();
        Ok(Self { path: path.into(), instructions, saves_in_flight, unsaved, saving })
    }

    pub(super) fn pass_time(&mut self, elapsed: Duration, app: &App) -> Result<()> {
        self.unsaved += elapsed;
        let is_free = self.saving.as_ref().is_none_or(JoinHandle::is_finished);
        if !(self.saves_in_flight && self.unsaved >= SAVE_EVERY && is_free) {
            return Ok(());
        }
        let last_save = self.wait_for_save();
        let (path, text) = (self.path.clone(), self.text(app));
        self.saving = Some(thread::spawn(move || output::write(&path, Kind::Script, &text)));
        self.unsaved = Duration::ZERO;
        last_save
    }

    /// Saves the flight, and returns a line that tells the user so.
    pub(super) fn finish(mut self, app: &App) -> Result<String> {
        // If that one failed, this one may not.
        _ = self.wait_for_save();
        output::write(&self.path, Kind::Script, &self.text(app))?;
        let caveat = app.flight.caveat().map(|caveat| format!("; {caveat}")).unwrap_or_default();
        Ok(format!("recorded {} frames in {}{caveat}", app.flight.log().1, self.path.display()))
    }

    fn wait_for_save(&mut self) -> Result<()> {
        self.saving.take().and_then(|saving| saving.join().ok()).unwrap_or(Ok(()))
    }

    fn text(&self, app: &App) -> Vec<u8> {
        let (script, frames) = app.flight.log();
        let note = app.flight.caveat().map(|caveat| format!("# Note: {caveat}.\n"));
        let text = format!(
            "{RECORDING} of {frames} frames. Replay it over the same level with:\n# {}\n{}{}\n",
            (self.instructions)(app.first_options()),
            note.unwrap_or_default(),
            script.to_string().replace(',', "\n"),
        );
        text.into()
    }
}
