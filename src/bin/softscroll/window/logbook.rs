//! `--trace` and `--record` while playing.
//!
//! A file that is new grows as the flight goes on, so it survives Ctrl-C. One that already holds
//! something is replaced only when the window closes, so that Ctrl-C leaves it as it was.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use softscroll::demo::Settings;

use super::flight::{Flight, Moment};
use crate::failure::{Failure, IS_A_FOLDER, Result};
use crate::output::{self, Output, cannot_write};
use crate::trace;

const SAVE_EVERY: Duration = Duration::from_secs(1);

pub(super) struct Trace {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    /// Nothing is created before the first row, in case no window opens.
    Live(Option<BufWriter<File>>),
    Draft(Output),
}

impl Trace {
    pub(super) fn new(path: &Path) -> Result<Self> {
        check_writable(path)?;
        let mut sink = Sink::Live(None);
        if holds_something(path) {
            let mut draft = Output::create(path)?;
            trace::write_header(&mut draft).map_err(cannot_write(path))?;
            sink = Sink::Draft(draft);
        }
        Ok(Self { path: path.into(), sink })
    }

    pub(super) fn add(&mut self, Moment { frame, demo, .. }: &Moment) -> Result<()> {
        let mut write = || match &mut self.sink {
            Sink::Draft(draft) => trace::write_row(draft, *frame, demo),
            Sink::Live(file) => {
                let file = match file {
                    Some(file) => file,
                    None => {
                        let file = file.insert(BufWriter::new(output::open(&self.path)?));
                        trace::write_header(file).map(|()| file)?
                    }
                };
                trace::write_row(file, *frame, demo).and_then(|()| file.flush())
            }
        };
        write().map_err(cannot_write(&self.path))
    }

    pub(super) fn finish(self) -> Result<()> {
        match self.sink {
            Sink::Draft(draft) => draft.finish(),
            Sink::Live(_) => Ok(()),
        }
    }
}

pub(super) struct Recorder {
    path: PathBuf,
    /// The flags that a replay needs beside the level.
    flags: String,
    saves_in_flight: bool,
    unsaved: Duration,
}

impl Recorder {
    pub(super) fn new(path: &Path, settings: &Settings) -> Result<Self> {
        check_writable(path)?;
        let saves_in_flight = !is_stream(path) && !holds_something(path);
        let flags = flags(settings);
        Ok(Self { path: path.into(), flags, saves_in_flight, unsaved: Duration::ZERO })
    }

    pub(super) fn pass_time(&mut self, elapsed: Duration, flight: &Flight) -> Result<()> {
        self.unsaved += elapsed;
        if self.saves_in_flight && self.unsaved >= SAVE_EVERY {
            self.unsaved = Duration::ZERO;
            self.save(flight)?;
        }
        Ok(())
    }

    pub(super) fn save(&self, flight: &Flight) -> Result<()> {
        let (script, frames) = flight.log();
        let mut text = format!(
            "# A softscroll flight of {frames} frames. Replay it over the same level with:\n\
             # {} --joy @FILE\n",
            self.flags
        );
        if let Some(caveat) = flight.caveat() {
            text += &format!("# Note: {caveat}.\n");
        }
        text += &script.to_string().replace(',', "\n");
        output::write(&self.path, (text + "\n").as_bytes())
    }

    /// Saves the flight, and returns a line that tells the user so.
    pub(super) fn finish(self, flight: &Flight) -> Result<String> {
        self.save(flight)?;
        let caveat = flight.caveat().map(|caveat| format!("; {caveat}")).unwrap_or_default();
        Ok(format!("recorded {} frames in {}{caveat}", flight.log().1, self.path.display()))
    }
}

fn flags(settings: &Settings) -> String {
    let Settings { preset, stars, seed, star_colour, .. } = settings;
    let mut flags = vec![format!("--preset {} --stars {stars} --seed {seed}", preset.name())];
    flags.extend(settings.multidirectional.then(|| "--multi".into()));
    flags.extend((!settings.ship).then(|| "--no-ship".into()));
    flags.extend(settings.start.map(|cell| format!("--start {},{}", cell.column, cell.row)));
    if *star_colour != Settings::default().star_colour {
        flags.push(format!("--star-colour {}", star_colour.index()));
    }
    flags.extend(settings.mistakes.iter().map(|it| format!("--mistake {}", it.name())));
    flags.join(" ")
}

/// Refuses before the flight what would otherwise fail after it.
fn check_writable(path: &Path) -> Result<()> {
    if path.is_dir() {
        return Err(Failure::about(path, IS_A_FOLDER));
    }
    if is_stream(path) { Ok(()) } else { Output::create(path).map(drop) }
}

fn is_stream(path: &Path) -> bool {
    output::is_standard_output(path) || (path.exists() && !path.is_file())
}

fn holds_something(path: &Path) -> bool {
    !is_stream(path) && fs::metadata(path).is_ok_and(|file| file.len() > 0)
}
