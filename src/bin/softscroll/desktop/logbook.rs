//! `--trace` and `--record` while playing.
//!
//! A file that is new grows as the flight goes on, so it survives Ctrl-C. One that already holds
//! something is replaced only when the window closes, so that Ctrl-C leaves it as it was.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use softscroll::demo::Settings;

use crate::app::flight::{Flight, Moment};
use crate::desktop::failure::Result;
use crate::desktop::output::{self, Kind, Output, cannot_write, holds_something, is_stream};
use crate::trace;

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

    pub(crate) fn add(&mut self, Moment { frame, demo, .. }: &Moment) -> Result<()> {
        let out = match &mut self.out {
            Some(out) => out,
            None => {
                let out = self.out.insert(Output::create_log(&self.path, Kind::Trace)?);
                trace::write_header(out).map(|()| out).map_err(cannot_write(&self.path))?
            }
        };
        let written = trace::write_row(out, *frame, demo).and_then(|()| out.flush());
        written.map_err(cannot_write(&self.path))
    }

    pub(crate) fn finish(self) -> Result<()> {
        self.out.map_or(Ok(()), Output::finish)
    }
}

pub(crate) struct Recorder {
    path: PathBuf,
    /// The flags that a replay needs beside the level.
    flags: String,
    saves_in_flight: bool,
    unsaved: Duration,
}

impl Recorder {
    pub(crate) fn new(path: &Path, settings: &Settings) -> Result<Self> {
        output::check(path, Kind::Script)?;
        let saves_in_flight = !is_stream(path) && !holds_something(path);
        let flags = flags(settings);
        Ok(Self { path: path.into(), flags, saves_in_flight, unsaved: Duration::ZERO })
    }

    pub(crate) fn pass_time(&mut self, elapsed: Duration, flight: &Flight) -> Result<()> {
        self.unsaved += elapsed;
        if self.saves_in_flight && self.unsaved >= SAVE_EVERY {
            self.unsaved = Duration::ZERO;
            self.save(flight)?;
        }
        Ok(())
    }

    pub(crate) fn save(&self, flight: &Flight) -> Result<()> {
        let (script, frames) = flight.log();
        let mut text = format!(
            "# A softscroll flight of {frames} frames. Replay it over the same level with:\n\
             # {} --joy \"@FILE\"\n",
            self.flags
        );
        if let Some(caveat) = flight.caveat() {
            text += &format!("# Note: {caveat}.\n");
        }
        text += &script.to_string().replace(',', "\n");
        output::write(&self.path, Kind::Script, (text + "\n").as_bytes())
    }

    /// Saves the flight, and returns a line that tells the user so.
    pub(crate) fn finish(self, flight: &Flight) -> Result<String> {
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
