//! All that the window does, apart from the window: keys and time go in, and the state moves on.

mod budgets;
mod capture;
mod clock;
pub(crate) mod flight;
mod history;
mod inspection;
pub(crate) mod keys;
mod minimap;
mod sideshow;
mod status;
mod stick;
#[cfg(test)]
mod tests;
pub(crate) mod view;

use std::path::PathBuf;
use std::time::Duration;

use softscroll::demo::{Command, Joystick, Mistake, Preset};
use softscroll::effects::{Effect, EffectKind};
use softscroll::level::{Level, Position};
use softscroll::vic::Frame;

use crate::cli::args::PlayArgs;
use crate::cli::commands::load_demo;
use crate::desktop::failure::{Failure, Result, say};
use crate::desktop::input::Inputs;
use crate::desktop::logbook::{Recorder, Trace};
use crate::desktop::output;
use crate::desktop::watch::Watch;
use crate::picture::{GIF_FRAMES_PER_SECOND, Layout};
use budgets::Budgets;
use capture::Film;
use clock::Clock;
use flight::Flight;
use keys::Action;
use minimap::Minimap;
use sideshow::Sideshow;
use status::{Message, Tone};

/// How long a message about a key or a save stays.
const NEWS_TIME: Duration = Duration::from_secs(4);

/// What the keys have switched on.
#[derive(Default)]
pub(crate) struct Switches {
    pub(crate) paused: bool,
    pub(crate) rewinding: bool,
    pub(crate) inspector: bool,
    pub(crate) grid: bool,
    pub(crate) help: bool,
    pub(crate) fullscreen: bool,
    pub(crate) quit: bool,
}

pub(crate) struct App {
    pub(crate) switches: Switches,
    pub(crate) clock: Clock,
    pub(crate) ntsc: bool,
    /// Waits while another starfield is on show.
    pub(crate) flight: Flight,
    sideshows: Vec<Sideshow>,
    /// An index of `sideshows`, or `None` for the flight.
    on_show: Option<usize>,
    pub(crate) budgets: Budgets,
    /// Made when the inspector first needs it.
    pub(crate) minimap: Option<Minimap>,
    watch: Option<Watch>,
    /// Why the level's last save could not be read.
    pub(crate) broken_save: Option<String>,
    /// The latest message, and the time that it has left.
    pub(crate) news: Option<(Message, Duration)>,
    /// Where screenshots and GIFs go.
    pub(crate) folder: PathBuf,
    /// Puts a line on the terminal.
    pub(crate) say: fn(String),
    pub(crate) film: Option<Film>,
    trace: Option<Trace>,
    pub(crate) recorder: Option<Recorder>,
    /// The first failure to write the trace, which decides the exit status.
    trace_failure: Option<Failure>,
    frame: Frame,
    effect_pixels: Vec<u8>,
}

impl App {
    pub(crate) fn new(args: &PlayArgs) -> Result<Self> {
        let scene = &args.scene;
        scene.check()?;
        let (path, settings) = (&scene.scroller.level.path, scene.settings());
        let sideshows = EffectKind::ALL.iter().map(|&kind| {
            let effect =
                Effect::new(kind, &scene.effect_settings(kind)).map_err(Failure::about_stars)?;
            Ok(Sideshow::new(kind, effect))
        });
        let (mut level_files, mut script_files) = (Inputs::default(), Inputs::default());
        let script = scene.joy.as_ref().map(|script| script_files.script(script)).transpose()?;
        let demo = load_demo(path.as_deref(), &settings, &mut level_files)?;
        let (trace, record) = (scene.trace.as_deref(), args.record.as_deref());
        let inputs = [&level_files.paths[..], &script_files.paths].concat();
        output::check_distinct(trace.into_iter().chain(record), &inputs)?;
        Ok(Self {
            switches: Switches { inspector: args.inspect, ..Switches::default() },
            clock: Clock::new(args.vsync),
            ntsc: scene.scroller.ntsc,
            flight: Flight::new(demo, settings.clone(), script),
            sideshows: sideshows.collect::<Result<_>>()?,
            on_show: EffectKind::ALL.iter().position(|&kind| Some(kind) == scene.effect),
            minimap: None,
            broken_save: None,
            news: None,
            folder: PathBuf::new(),
            say,
            film: None,
            trace: trace.map(Trace::new).transpose()?,
            recorder: record.map(|path| Recorder::new(path, &settings)).transpose()?,
            trace_failure: None,
            budgets: Budgets::new(settings, scene.scroller.ntsc),
            watch: path.clone().map(|path| Watch::new(path, level_files)),
            frame: Frame::new(),
            effect_pixels: Vec::new(),
        })
    }

    /// Call once the window is open and shows frame 0.
    pub(crate) fn begin(&mut self) {
        self.trace_frame();
    }

    /// Closes every file, even if one of them fails.
    pub(crate) fn finish(mut self) -> Result<()> {
        self.stop_film();
        let traced = self.trace.map_or(Ok(()), Trace::finish);
        self.recorder.map_or(Ok(()), |recorder| recorder.finish(&self.flight).map(self.say))?;
        self.trace_failure.map_or(traced, Err)
    }

    /// The starfield that is on show in place of the flight.
    pub(crate) fn sideshow(&self) -> Option<&Sideshow> {
        self.on_show.map(|at| &self.sideshows[at])
    }

    pub(crate) fn is_inspecting(&self) -> bool {
        self.switches.inspector && self.on_show.is_none()
    }

    pub(crate) fn frames_per_second(&self) -> f64 {
        let c64 = if self.ntsc { 60.0 } else { 50.0 };
        self.sideshow().map_or(c64, |field| field.effect().frames_per_second())
    }

    pub(crate) fn layout(&self) -> Layout {
        self.sideshow().map_or(Layout::C64, |field| Layout::of(field.effect()))
    }

    /// The colour indices of the frame on show.
    pub(crate) fn pixels(&mut self) -> &[u8] {
        if let Some(at) = self.on_show {
            self.sideshows[at].effect().draw(&mut self.effect_pixels);
            &self.effect_pixels
        } else {
            self.flight.demo().draw(&mut self.frame);
            self.frame.pixels()
        }
    }

    /// Call once a refresh, with the time since the last call.
    pub(crate) fn pass_time(&mut self, elapsed: Duration) {
        self.news =
            self.news.take().and_then(|(news, left)| Some((news, left.checked_sub(elapsed)?)));
        while let Some(save) = self.watch.as_ref().and_then(Watch::next_save) {
            self.reload(save);
        }
        for _ in 0..self.clock.steps_due(elapsed, self.frames_per_second()) {
            if self.switches.rewinding {
                self.back();
            } else if !self.switches.paused {
                self.forward();
            }
        }
        if let Some(Err(failure)) =
            self.recorder.as_mut().map(|it| it.pass_time(elapsed, &self.flight))
        {
            self.tell(Tone::Error, failure.to_string());
        }
        if self.is_inspecting() {
            self.budgets.request(self.flight.demo());
            self.minimap.get_or_insert_with(|| Minimap::of(self.flight.demo().level()));
        }
    }

    pub(crate) fn act(&mut self, action: Action) {
        let switches = &mut self.switches;
        match action {
            Action::Pause => switches.paused ^= true,
            Action::Help => switches.help ^= true,
            Action::Fullscreen => switches.fullscreen ^= true,
            Action::Escape if switches.help => switches.help = false,
            Action::Escape => switches.quit = true,
            Action::StepForward => {
                switches.paused = true;
                self.forward();
            }
            Action::StepBack => {
                switches.paused = true;
                self.back();
            }
            Action::Rewind => self.back(),
            Action::Slower => self.clock.shift_gear(1),
            Action::Faster => self.clock.shift_gear(-1),
            Action::Restart => self.restart(),
            Action::NextEffect => self.next_effect(),
            Action::Screenshot => {
                let (folder, layout) = (self.folder.clone(), self.layout());
                let saved = capture::screenshot(&folder, layout, self.pixels());
                self.report(saved);
            }
            Action::Gif if self.film.is_some() => self.stop_film(),
            Action::Gif => self.start_film(),
            _ if self.on_show.is_some() => {
                self.tell(
                    Tone::News,
                    "that key is for the C64 scroller: E leads back to it".into(),
                );
            }
            Action::Inspector => switches.inspector ^= true,
            Action::Grid => switches.grid ^= true,
            Action::Tap(key) => self.flight.stick.tap(key),
            Action::NextPreset => self.next_preset(),
            Action::Toggle(mistake) => self.toggle(mistake),
        }
    }

    /// Takes the actions whose keys are down now.
    pub(crate) fn hold(&mut self, actions: &[Action]) {
        (self.flight.stick.held, self.switches.rewinding) = (Joystick::empty(), false);
        for &action in actions {
            match action {
                Action::Tap(arrow) => self.flight.stick.held |= arrow - Joystick::FIRE,
                Action::Rewind => self.switches.rewinding = true,
                _ => {}
            }
        }
    }

    /// Puts this level cell in the top left corner.
    pub(crate) fn go_to(&mut self, corner: Position) {
        self.flight.apply(Command::Goto(corner));
    }

    fn forward(&mut self) {
        if let Some(at) = self.on_show {
            self.sideshows[at].forward();
        } else {
            self.flight.forward();
            self.trace_frame();
        }
        self.film_frame();
    }

    fn back(&mut self) {
        let went_back = match self.on_show {
            Some(at) => self.sideshows[at].back(),
            None => self.flight.back(),
        };
        if went_back {
            self.film_frame();
        } else {
            self.tell(Tone::News, "this is as far back as it goes".into());
        }
    }

    fn restart(&mut self) {
        if let Some(at) = self.on_show {
            self.sideshows[at].restart();
        } else {
            self.flight.restart();
            self.trace_frame();
            if self.recorder.is_some() {
                self.tell(Tone::News, "the recording starts again too".into());
            }
        }
        self.film_frame();
    }

    fn next_effect(&mut self) {
        self.news = None;
        // A GIF has one size and one palette.
        self.stop_film();
        self.sideshows.iter_mut().for_each(Sideshow::forget);
        self.on_show =
            Some(self.on_show.map_or(0, |at| at + 1)).filter(|&at| at < self.sideshows.len());
    }

    fn next_preset(&mut self) {
        let present = self.flight.demo().preset();
        let next = Preset::ALL.iter().skip_while(|&&preset| preset != present).nth(1);
        self.flight.apply(Command::Preset(*next.unwrap_or(&Preset::ALL[0])));
    }

    fn toggle(&mut self, mistake: Mistake) {
        let is_on = self.flight.demo().mistakes().contains(&mistake);
        self.flight.apply(if is_on { Command::Fix(mistake) } else { Command::Make(mistake) });
    }

    fn reload(&mut self, save: Result<Level>) {
        self.broken_save = save.as_ref().err().map(Failure::to_string);
        self.news = None;
        match save {
            Ok(level) => {
                self.flight.set_level(level, self.recorder.is_some());
                self.budgets.forget();
                self.minimap = None;
                self.tell(Tone::News, "reloaded the level".into());
            }
            Err(failure) => (self.say)(failure.to_string()),
        }
    }

    fn trace_frame(&mut self) {
        if let Some(Err(failure)) = self.trace.as_mut().map(|it| it.add(self.flight.present())) {
            self.tell(Tone::Error, format!("the trace has stopped: {failure}"));
            (self.trace, self.trace_failure) = (None, Some(failure));
        }
    }

    fn start_film(&mut self) {
        // An NTSC flight has the same frames as a PAL one, and scrolls evenly only with them all.
        let rate = self.on_show.map_or(GIF_FRAMES_PER_SECOND, |_| self.frames_per_second());
        match Film::start(&self.folder, self.layout(), rate) {
            Ok(film) => self.film = Some(film),
            Err(failure) => self.report(Err(failure)),
        }
        self.film_frame();
    }

    fn film_frame(&mut self) {
        let Some(mut film) = self.film.take() else { return };
        match film.add(self.pixels()) {
            Ok(()) => self.film = Some(film),
            Err(failure) => self.report(Err(failure)),
        }
    }

    fn stop_film(&mut self) {
        if let Some(film) = self.film.take() {
            self.report(film.finish());
        }
    }

    /// Tells of a capture in the window, and on the terminal, where the name stays to be copied.
    fn report(&mut self, saved: Result<PathBuf>) {
        let (tone, text) = match saved {
            Ok(path) => (Tone::News, format!("saved {}", path.display())),
            Err(failure) => (Tone::Error, failure.to_string()),
        };
        (self.say)(text.clone());
        self.tell(tone, text);
    }

    fn tell(&mut self, tone: Tone, text: String) {
        self.news = Some((Message::new(tone, text), NEWS_TIME));
    }
}
