//! All that the window and the page do, apart from the display, files, threads and the clock.
//!
//! A host feeds in keys, time and levels, and carries out the [`Request`]s that come back. `status`
//! and `inspection` say what there is to show, and `view` draws that in memory.

mod act;
pub(crate) mod budgets;
mod capture;
mod change;
mod clock;
mod effect;
mod film;
mod flight;
mod history;
mod inspection;
pub(crate) mod keys;
pub(crate) mod message;
mod minimap;
mod program;
pub(crate) mod running;
mod show;
pub(crate) mod status;
mod stick;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod view;

use std::mem;
use std::time::Duration;

use softscroll::demo::{Demo, Script};
use softscroll::effects::EffectKind;
use softscroll::level::Position;

use crate::setup::{Advice, Setup, Wording};
use crate::trace;
use budgets::Budgets;
use clock::Clock;
use effect::EffectShow;
use film::Film;
use flight::Pilot;
pub(crate) use flight::{Flight, Log};
use message::Message;
pub(crate) use message::Tone;
use minimap::Minimap;
use running::Running;
use show::{OnShow, Show};
use stick::Stick;

/// How long a message about a key or a save stays.
const NEWS_TIME: Duration = Duration::from_secs(4);

/// How one host differs from another.
#[derive(Clone, Copy)]
pub(crate) struct Host {
    pub(crate) word: Wording,
    /// Each refresh counts as a frame of time, however long it took.
    pub(crate) vsync: bool,
    /// The view draws the status line and the messages, and Esc quits. A page has its own.
    pub(crate) has_footer: bool,
}

/// What only a host can do.
pub(crate) enum Request {
    Save(Capture),
    /// A frame of the flight was played.
    Trace(trace::Row),
    ToggleFullscreen,
    Quit,
}

/// A screenshot or a GIF.
pub(crate) struct Capture {
    pub(crate) extension: &'static str,
    pub(crate) bytes: Vec<u8>,
}

/// What is switched on.
#[derive(Default)]
pub(crate) struct Switches {
    pub(crate) paused: bool,
    pub(crate) rewinding: bool,
    pub(crate) inspector: bool,
    pub(crate) grid: bool,
    pub(crate) help: bool,
    /// The host is keeping the flight's log.
    pub(crate) recording: bool,
}

pub(crate) struct App {
    pub(crate) switches: Switches,
    pub(crate) clock: Clock,
    /// Waits while something else is on show.
    pub(crate) flight: Flight,
    pub(crate) budgets: Budgets,
    /// Why the last level or settings were not taken. The ones before them still play.
    pub(crate) problem: Option<Advice>,
    host: Host,
    /// What the flight starts from. Keys may have changed it since: see [`Self::options`].
    setup: Setup,
    /// Takes the place of `flight`.
    running: Option<Running>,
    effects: Vec<EffectShow>,
    on_show: OnShow,
    /// Made when the inspector first needs it.
    minimap: Option<Minimap>,
    /// The level cell under the pointer, as last drawn.
    pointed: Option<Position>,
    /// The latest message, and the time that it has left.
    news: Option<(Message, Duration)>,
    film: Option<Film>,
    requests: Vec<Request>,
}

impl App {
    /// `demo` is the one that `setup` gives.
    pub(crate) fn new(
        setup: Setup,
        demo: Demo,
        script: Option<Script>,
        host: Host,
    ) -> Result<Self, Advice> {
        let mut app = Self {
            switches: Switches::default(),
            clock: Clock::new(host.vsync),
            flight: Flight::new(demo, Pilot::new(script)),
            budgets: Budgets::default(),
            problem: None,
            host,
            running: None,
            effects: EffectShow::all(&setup.options)?,
            on_show: OnShow::of(setup.options.effect),
            setup,
            minimap: None,
            pointed: None,
            news: None,
            film: None,
            requests: Vec::new(),
        };
        app.trace_frame();
        if !app.setup.options.beam_mistakes.is_empty() {
            app.run_export()?;
        }
        Ok(app)
    }

    /// What the host has to do, oldest first.
    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.requests)
    }

    /// Call once a refresh, with the time since the last call.
    pub(crate) fn pass_time(&mut self, elapsed: Duration) {
        self.news =
            self.news.take().and_then(|(news, left)| Some((news, left.checked_sub(elapsed)?)));
        for _ in 0..self.clock.steps_due(elapsed, self.frames_per_second()) {
            if self.switches.rewinding {
                self.back();
            } else if !self.switches.paused {
                self.forward();
            }
        }
        if self.is_inspecting() && self.running.is_none() {
            self.want_budgets();
            self.minimap.get_or_insert_with(|| Minimap::of(self.flight.demo().level()));
        }
    }

    /// Starts measuring for the present settings, unless that has been done.
    pub(crate) fn want_budgets(&mut self) {
        self.budgets.request(self.flight.demo().level(), self.setup());
    }

    /// Does a millisecond or so of the work that can wait, and returns whether there was any.
    pub(crate) fn work(&mut self) -> bool {
        self.budgets.work()
    }

    pub(crate) fn tell(&mut self, tone: Tone, text: impl Into<String>) {
        self.news = Some((Message::plain(tone, text.into()), NEWS_TIME));
    }

    /// In this host's words.
    pub(crate) fn word(&self, advice: &Advice) -> String {
        advice.worded(self.host.word)
    }

    /// Whether time alone changes nothing that is on show.
    pub(crate) fn is_still(&self) -> bool {
        self.switches.paused && !self.switches.rewinding && self.news.is_none()
    }

    pub(crate) fn is_inspecting(&self) -> bool {
        self.switches.inspector && self.on_show == OnShow::Scroller
    }

    pub(crate) fn frames_per_second(&self) -> f64 {
        self.show().frames_per_second(self.setup.options.video())
    }

    /// The colour indices of the frame on show.
    pub(crate) fn pixels(&mut self) -> &[u8] {
        self.show_mut().pixels()
    }

    /// Of the `.prg` that was opened, or else of the model, which waits while its export runs.
    pub(crate) fn log(&self) -> Log {
        let of_file = self.running.as_ref().filter(|_| self.program_file().is_some());
        of_file.map_or_else(|| self.flight.log(), |running| running.flight.log())
    }

    fn effect(&self) -> Option<EffectKind> {
        match self.on_show {
            OnShow::Scroller => None,
            OnShow::Effect(at) => Some(self.effects[at].kind),
        }
    }

    fn show(&self) -> &dyn Show {
        match (self.on_show, &self.running) {
            (OnShow::Scroller, None) => &self.flight,
            (OnShow::Scroller, Some(running)) => running,
            (OnShow::Effect(at), _) => &self.effects[at],
        }
    }

    fn show_mut(&mut self) -> &mut dyn Show {
        match (self.on_show, &mut self.running) {
            (OnShow::Scroller, None) => &mut self.flight,
            (OnShow::Scroller, Some(running)) => running,
            (OnShow::Effect(at), _) => &mut self.effects[at],
        }
    }

    fn stick(&mut self) -> &mut Stick {
        self.running.as_mut().map_or(&mut self.flight.stick, |it| &mut it.flight.stick)
    }

    fn put_on_show(&mut self, next: OnShow) {
        self.news = None;
        // A GIF has one size and one palette.
        self.stop_film();
        self.effects.iter_mut().for_each(EffectShow::forget);
        self.on_show = next;
    }

    fn forward(&mut self) {
        self.show_mut().forward();
        self.trace_frame();
        self.film_frame();
    }

    fn back(&mut self) {
        if self.show_mut().back() {
            self.film_frame();
        } else {
            self.tell(Tone::News, "this is as far back as it goes");
        }
    }

    fn restart(&mut self) {
        self.show_mut().restart();
        self.note_restart();
    }

    fn note_restart(&mut self) {
        self.trace_frame();
        self.film_frame();
        if self.switches.recording && self.on_show == OnShow::Scroller {
            self.tell(Tone::News, "the recording starts again too");
        }
    }

    fn trace_frame(&mut self) {
        if self.on_show == OnShow::Scroller && self.running.is_none() {
            let row = trace::Row::of(self.flight.frame(), self.flight.demo());
            self.requests.push(Request::Trace(row));
        }
    }
}
