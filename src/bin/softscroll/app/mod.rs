//! All that the window and the page do, apart from the display, files, threads and the clock.
//!
//! A host feeds in keys, time and [edits](App::edit), and carries out the [`HostTask`]s that come
//! back. `status` and `inspection` say what there is to show, and `view` draws that in memory.

mod act;
pub(crate) mod budgets;
mod capture;
mod clock;
mod edit;
mod gif_recording;
mod inspection;
pub(crate) mod keys;
pub(crate) mod message;
mod minimap;
mod mistakes;
mod playback;
mod sound;
pub(crate) mod status;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod view;

use std::mem;
use std::time::Duration;

use softscroll::demo::Demo;
use softscroll::level::Position;

use crate::request::{Advice, Choice, Edit, LastProgram, Request, Role, Values, Wording};
use crate::trace;
use budgets::Budgets;
use clock::{Clock, StepTime};
use gif_recording::GifRecording;
use message::Message;
pub(crate) use message::Tone;
use minimap::Minimap;
pub(crate) use playback::{Log, Playback};
use sound::Sound;

/// How long a message about a key or a save stays.
const NEWS_TIME: Duration = Duration::from_secs(4);

/// How one host differs from another.
#[derive(Clone, Copy)]
pub(crate) struct Host {
    pub(crate) word: Wording,
    /// Each refresh counts as a frame of time, however long it took.
    pub(crate) vsync: bool,
    /// The view draws the status line and the messages, and Esc quits. A page has its own.
    pub(crate) is_window: bool,
    /// Without a keyboard, messages offer buttons and name no keys.
    pub(crate) has_keyboard: bool,
}

/// What only a host can do.
pub(crate) enum HostTask {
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
    pub(crate) grid: bool,
    pub(crate) help: bool,
    pub(crate) muted: bool,
    /// The host is keeping the flight's log.
    pub(crate) recording: bool,
}

/// A request that cannot play.
struct Refused {
    request: Request,
    why: Advice,
}

pub(crate) struct App {
    pub(crate) switches: Switches,
    pub(crate) clock: Clock,
    pub(crate) sound: Sound,
    pub(crate) budgets: Budgets,
    pub(crate) last_program: LastProgram,
    pub(crate) host: Host,
    /// What plays.
    request: Request,
    /// What the user has asked for since, if that cannot play.
    refused: Option<Refused>,
    /// Why the last edit was not taken at all, such as a wrong value.
    pub(crate) edit_error: Option<Advice>,
    /// The choices that the user has made by clicking a remedy.
    taken_remedies: Vec<Choice>,
    /// Whether the edit that is being made takes back an earlier one.
    is_undoing: bool,
    /// It waits while anything else is shown.
    flight: Playback,
    /// A program, a starfield, or both. The last of these is shown.
    other_playbacks: Vec<Playback>,
    /// Made when the inspector first needs it.
    minimap: Option<Minimap>,
    /// The level cell under the pointer, as last drawn.
    pointed: Option<Position>,
    /// The latest message, and the time that it has left.
    news: Option<(Message, Duration)>,
    gif: Option<GifRecording>,
    tasks: Vec<HostTask>,
}

impl App {
    pub(crate) fn new(request: Request, host: Host) -> Result<Self, Advice> {
        let mut last_program = LastProgram::default();
        let mut playbacks = Self::playbacks(&request, &mut last_program)?;
        let mut app = Self {
            switches: Switches::default(),
            clock: Clock::new(host.vsync),
            sound: Sound::default(),
            budgets: Budgets::default(),
            last_program,
            host,
            request,
            refused: None,
            edit_error: None,
            taken_remedies: Vec::new(),
            is_undoing: false,
            flight: playbacks.remove(0),
            other_playbacks: playbacks,
            minimap: None,
            pointed: None,
            news: None,
            gif: None,
            tasks: Vec::new(),
        };
        app.dismiss();
        // A script may have changed a setting in frame 0.
        app.take_settings_since(app.request.values.following(&app.request.demo()?));
        app.trace_frame();
        Ok(app)
    }

    /// The request that plays.
    pub(crate) fn request(&self) -> &Request {
        &self.request
    }

    /// The request as the user has left it, which the controls and the address show.
    pub(crate) fn asked(&self) -> &Request {
        self.refused.as_ref().map_or(&self.request, |refused| &refused.request)
    }

    /// Why what plays is not what was asked for.
    pub(crate) fn problem(&self) -> Option<&Advice> {
        self.edit_error.as_ref().or(self.refused.as_ref().map(|refused| &refused.why))
    }

    pub(crate) fn shown(&self) -> &Playback {
        self.other_playbacks.last().unwrap_or(&self.flight)
    }

    /// The playback that a recording is of: the user's program, or else the flight.
    pub(crate) fn recorded(&self) -> &Playback {
        self.other_playbacks
            .first()
            .filter(|_| self.request.is_finished_program())
            .unwrap_or(&self.flight)
    }

    /// What the game chose and found, while it plays.
    pub(crate) fn game_summary(&self) -> Option<&str> {
        self.recorded().show().run()?.summary.as_deref()
    }

    /// The flight, whether it is on show or waits.
    pub(crate) fn flight_demo(&self) -> &Demo {
        self.flight.model().expect("a flight has a model")
    }

    /// What the host has to do, oldest first.
    pub(crate) fn take_tasks(&mut self) -> Vec<HostTask> {
        mem::take(&mut self.tasks)
    }

    /// Call once a refresh, with the time since the last call.
    pub(crate) fn pass_time(&mut self, elapsed: Duration) {
        self.news =
            self.news.take().and_then(|(news, left)| Some((news, left.checked_sub(elapsed)?)));
        let rate = self.frames_per_second();
        for steps_after in (0..self.clock.steps_due(elapsed, rate)).rev() {
            if self.switches.rewinding {
                self.back();
            } else if !self.switches.paused {
                self.shown_mut().finish_frame();
                self.forward();
                self.add_sound(self.clock.step_time(steps_after, elapsed, rate));
            }
        }
    }

    /// Pauses, and plays on or goes back to this frame.
    pub(crate) fn skip_to(&mut self, frame: u64) {
        let present = self.shown().present().frame;
        (present..frame).for_each(|_| self.forward());
        (frame..present).for_each(|_| _ = self.move_in_time(Playback::back));
        self.switches.paused = true;
    }

    /// Does a millisecond or so of the work that can wait, and returns whether there was any.
    pub(crate) fn work(&mut self) -> bool {
        let shows_budget = !self.host.is_window || self.is_inspecting_flight();
        // The user's own program is measured as it runs.
        shows_budget
            && self.request.opened(Role::Program).is_none()
            && self.budgets.work(self.request.values.video(), &mut self.last_program)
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
        self.request.values.inspect && self.request.values.effect.is_none()
    }

    pub(crate) fn frames_per_second(&self) -> f64 {
        self.shown().frames_per_second(self.request.values.video())
    }

    /// The colour indices of the frame on show.
    pub(crate) fn pixels(&mut self) -> &[u8] {
        self.shown_mut().pixels()
    }

    fn is_inspecting_flight(&self) -> bool {
        self.is_inspecting() && self.other_playbacks.is_empty()
    }

    fn shown_mut(&mut self) -> &mut Playback {
        self.other_playbacks.last_mut().unwrap_or(&mut self.flight)
    }

    fn forward(&mut self) {
        if self.move_in_time(Playback::forward) {
            self.trace_frame();
            self.add_gif_frame();
        }
    }

    /// Only a program that plays on at full speed is heard.
    fn add_sound(&mut self, time: StepTime) {
        let is_heard = !self.switches.muted && self.clock.slowdown() == 1;
        let run = self.other_playbacks.last().and_then(|shown| shown.show().run());
        if let Some(run) = run.filter(|run| is_heard && run.stop.is_none()) {
            self.sound.add(&run.game, time);
        }
    }

    fn back(&mut self) {
        let is_at_start = self.shown().is_at_first_picture();
        if is_at_start && let Some(choices) = self.shown_mut().earlier_settings.pop() {
            self.is_undoing = true;
            self.try_choices(choices);
            self.is_undoing = false;
        } else if !is_at_start && self.move_in_time(Playback::back) {
            self.add_gif_frame();
        } else {
            self.tell(Tone::News, "this is as far back as it goes");
        }
    }

    fn restart(&mut self) {
        self.move_in_time(Playback::restart);
        self.note_restart();
    }

    /// Moves to another frame, and takes over its settings. A script or an undone change may have
    /// made them differ.
    fn move_in_time<T>(&mut self, step: impl FnOnce(&mut Playback) -> T) -> T {
        let before = self.shown().values(None);
        let result = step(self.shown_mut());
        self.take_settings_since(before);
        result
    }

    fn take_settings_since(&mut self, before: Values) {
        let after = self.shown().values(None);
        if after != before && self.shown().model().is_some() {
            self.edit(&Vec::from_iter(
                Choice::between(&before, &after).into_iter().map(Edit::from),
            ));
        }
    }

    fn note_restart(&mut self) {
        self.trace_frame();
        self.add_gif_frame();
        if self.switches.recording && self.shown().subject == self.recorded().subject {
            self.tell(Tone::News, "the recording starts again too");
        }
    }

    fn trace_frame(&mut self) {
        if let Some(demo) = self.shown().show().flight() {
            self.tasks.push(HostTask::Trace(trace::Row::of(self.shown().present().frame, demo)));
        }
    }
}
