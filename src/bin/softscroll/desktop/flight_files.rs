//! The trace and the recording of a flight, as files.
//!
//! A new file is saved regularly during the flight, so that Ctrl-C loses little. An existing file
//! is replaced only when the window closes, so that Ctrl-C leaves it as it was.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::app::{App, Log};
use crate::files::failure::Result;
use crate::files::output::{self, Kind, Output, RECORDING, cannot_write};
use crate::request::{Request, Subject};
use crate::trace::{HEADER, Row};

const SAVE_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
enum Timing {
    InFlight,
    AtTheEnd,
}

impl Timing {
    /// Refuses now a file that could not be written later.
    fn of(path: &Path, kind: Kind) -> Result<Self> {
        output::check(path, kind)?;
        // Each save writes the whole script, so a pipe must get only the last save.
        let is_once_only = kind == Kind::Script && output::is_stream(path);
        Ok(if is_once_only || output::holds_something(path) {
            Self::AtTheEnd
        } else {
            Self::InFlight
        })
    }
}

pub(crate) struct Trace {
    path: PathBuf,
    timing: Timing,
    /// Nothing is created before the first row, in case no window opens.
    out: Option<Output>,
}

impl Trace {
    pub(crate) fn new(path: &Path) -> Result<Self> {
        Ok(Self { path: path.into(), timing: Timing::of(path, Kind::Trace)?, out: None })
    }

    pub(super) fn add(&mut self, row: Row) -> Result<()> {
        let header = if self.out.is_none() { format!("{HEADER}\n") } else { String::new() };
        let out = match (self.out.take(), self.timing) {
            (Some(out), _) => out,
            (None, Timing::InFlight) => Output::in_place(&self.path)?,
            (None, Timing::AtTheEnd) => Output::create(&self.path, Kind::Trace)?,
        };
        let out = self.out.insert(out);
        writeln!(out, "{header}{row}").and_then(|()| out.flush()).map_err(cannot_write(&self.path))
    }

    pub(super) fn finish(self) -> Result<()> {
        self.out.map_or(Ok(()), Output::finish)
    }
}

/// Writes the whole script each time, since a rewind changes what came before.
pub(crate) struct Recorder {
    path: PathBuf,
    timing: Timing,
    /// How to replay a flight that starts with this request, for the top of the file.
    instructions: fn(&Request) -> String,
    unsaved: Duration,
    /// Waiting for the disk would make a frame late.
    saving: Option<JoinHandle<Result<()>>>,
}

impl Recorder {
    pub(crate) fn new(path: &Path, instructions: fn(&Request) -> String) -> Result<Self> {
        let (timing, (unsaved, saving)) = (Timing::of(path, Kind::Script)?, Default::default());
        Ok(Self { path: path.into(), timing, instructions, unsaved, saving })
    }

    pub(super) fn pass_time(&mut self, elapsed: Duration, app: &App) -> Result<()> {
        self.unsaved += elapsed;
        let is_busy = self.saving.as_ref().is_some_and(|saving| !saving.is_finished());
        if self.timing == Timing::AtTheEnd || self.unsaved < SAVE_EVERY || is_busy {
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
        // The last save may have failed, so this one is tried anyway.
        _ = self.wait_for_save();
        output::write(&self.path, Kind::Script, &self.text(app))?;
        let Log { frames, caveat, .. } = app.recorded().log();
        let caveat = caveat.map(|caveat| format!("; {caveat}")).unwrap_or_default();
        Ok(format!("recorded {frames} frames in {}{caveat}", self.path.display()))
    }

    fn wait_for_save(&mut self) -> Result<()> {
        self.saving.take().and_then(|saving| saving.join().ok()).unwrap_or(Ok(()))
    }

    fn text(&self, app: &App) -> Vec<u8> {
        let Log { script, frames, caveat } = app.recorded().log();
        let subject = if app.recorded().subject == Subject::Flight { "level" } else { "program" };
        let text = format!(
            "{RECORDING} of {frames} frames. Replay it over the same {subject} with:\n# {}\n{}{}\n",
            (self.instructions)(&app.recorded().request),
            caveat.map(|caveat| format!("# Note: {caveat}.\n")).unwrap_or_default(),
            script.to_string().replace(',', "\n"),
        );
        text.into()
    }
}
