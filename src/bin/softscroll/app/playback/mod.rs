//! A [`Show`] as the app plays it: who steers, and the past frames that are kept for rewinding.

mod beam;
mod follow;
mod history;
mod moment;
mod run_up;
mod stick;

use softscroll::demo::{Command, Demo, Joystick, Script};
use softscroll::run::VideoStandard;

use crate::request::{Choice, Request, Subject, Values};
use crate::show::{Pixels, Show};
use beam::Partway;
pub(crate) use follow::Handover;
use history::History;
pub(crate) use moment::{Moment, Pilot};
use stick::Stick;

/// At most this many blank frames are skipped at the start of a program.
const MAX_BLANK_FRAMES: u64 = 200;

pub(crate) struct Playback {
    pub(crate) subject: Subject,
    /// The request that the playback and its log started with.
    pub(crate) request: Request,
    pub(crate) stick: Stick,
    /// An export starts anew at each change of its settings. These choices take those changes back,
    /// and the last of them is for the latest change.
    pub(super) earlier_settings: Vec<Vec<Choice>>,
    /// The frames before this one are an export's setting up, which is not for showing.
    first_picture: u64,
    before_start: Moment,
    history: History<Moment>,
    /// A script that replays the frames in `history`, and all before them.
    log: Script,
    reload: Option<Reload>,
    /// This is set while the user has stopped a program's beam in the middle of the present frame.
    partway: Option<Partway>,
    pixels: Pixels,
}

/// The last time that the level was replaced.
#[derive(Clone, Copy)]
struct Reload {
    frame: u64,
    log_is_true: bool,
}

/// A playback as a script.
pub(crate) struct Log {
    pub(crate) script: Script,
    pub(crate) frames: u64,
    /// How a replay differs from what was seen, if it does.
    pub(crate) caveat: Option<String>,
}

impl Playback {
    /// Plays frame 0 of `show`, which is the `request`'s `subject`. The first pilot steers, unless
    /// another is given.
    pub(super) fn new(
        subject: Subject,
        request: &Request,
        show: Show,
        pilot: Option<Pilot>,
    ) -> Self {
        let first_pilot = match &request.values.joy {
            Some(script) => Pilot::Script(script.clone()),
            None if show.model().is_some() => Pilot::Auto(Default::default()),
            None => Pilot::Player,
        };
        let before_start = Moment::new(show, first_pilot);
        let mut first = before_start.clone();
        let mut playback = Self {
            subject,
            request: request.clone(),
            stick: Stick::default(),
            earlier_settings: Vec::new(),
            first_picture: 0,
            history: History::new(first.clone(), 1),
            before_start,
            log: Script::default(),
            reload: None,
            partway: None,
            pixels: Pixels::default(),
        };
        first.pilot = pilot.unwrap_or(first.pilot);
        playback.start_from(first);
        playback
    }

    /// An export is played up to its first picture, so that it shows even in a pause.
    fn start_from(&mut self, mut first: Moment) {
        (self.log, self.reload, self.partway) = Default::default();
        self.stick.forget_taps();
        first.play(&mut Stick::default(), &mut self.log);
        let capacity = rewind_frames(&first.show);
        self.history = History::new(first, capacity);
        while self.show().is_starting() {
            self.play_next(&mut Stick::default());
        }
        (self.first_picture, self.earlier_settings) = (self.present().frame, Vec::new());
    }

    /// Whether a step back would lead into an export's setting up.
    pub(super) fn is_at_first_picture(&self) -> bool {
        let Moment { frame, is_changed, .. } = *self.present();
        self.subject == Subject::Export && frame == self.first_picture && !is_changed
    }

    pub(crate) fn present(&self) -> &Moment {
        self.history.present()
    }

    pub(crate) fn show(&self) -> &Show {
        &self.present().show
    }

    /// The settings that it has now, or would have after a `command`.
    pub(super) fn values(&self, command: Option<Command>) -> Values {
        self.present().values(&self.request.values, command)
    }

    /// This frame and those before it, newest first.
    pub(crate) fn frames(&self) -> impl Iterator<Item = &Moment> {
        // A frame that the user has changed is in the history twice.
        let is_earlier =
            |moment: &&Moment| !moment.is_changed && moment.frame != self.present().frame;
        std::iter::once(self.present()).chain(self.history.past().filter(is_earlier))
    }

    /// Whether the next step replays a frame that was rewound. A key press ends such a replay.
    pub(crate) fn is_replaying(&self) -> bool {
        self.history.has_future()
    }

    pub(super) fn forget_future(&mut self) {
        self.history.forget_future();
    }

    pub(crate) fn log(&self) -> Log {
        let (mut script, newest) = (self.log.clone(), self.history.newest());
        script.record(newest.frame + 1, &newest.commands, Joystick::empty());
        let caveat = self.reload.map(|Reload { frame, log_is_true }| {
            let replay = if log_is_true {
                "a replay shows the new level from the start"
            } else {
                "its size or start changed, so a replay takes another path"
            };
            format!("the level was reloaded at frame {frame}, and {replay}")
        });
        Log { script, frames: newest.frame + 1, caveat }
    }

    /// Plays a program on until it has drawn something, so that it shows in a pause too.
    pub(super) fn skip_blank_start(&mut self) {
        let is_blank = |pixels: &[u8]| pixels.iter().all(|&pixel| pixel == pixels[0]);
        while self.game().is_some()
            && self.present().frame < MAX_BLANK_FRAMES
            && is_blank(self.pixels())
            && self.forward()
        {}
    }

    /// Returns whether there was a frame to go to.
    pub(super) fn forward(&mut self) -> bool {
        if self.show().stop().is_some() {
            return false;
        }
        if self.stick.is_touched() || !self.history.forward() {
            let mut stick = std::mem::take(&mut self.stick);
            self.play_next(&mut stick);
            self.stick = stick;
        }
        self.keep_line();
        true
    }

    /// Returns whether there was a frame to go to.
    pub(super) fn back(&mut self) -> bool {
        self.stick.forget_taps();
        let has_moved = self.history.back();
        self.keep_line();
        has_moved
    }

    /// The settings stay as they are now. Under a script, the mode is the script's to switch.
    pub(super) fn restart(&mut self) {
        let (mut first, present) = (self.before_start.clone(), self.present());
        if let Some((from, to)) = first.show.flight().zip(present.show.flight()) {
            follow::commands_between(from, to).into_iter().for_each(|it| first.apply(it));
        }
        if !matches!(present.pilot, Pilot::Script(_)) {
            first.wanted_mode = first.show.model().map(|_| self.values(None).multi);
        }
        self.start_from(first);
    }

    /// Changes the present frame at once, even in a pause. It counts as a step, so going back
    /// undoes it.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Moment)) {
        let mut changed = self.present().clone();
        if changed.is_changed {
            self.history.back();
        }
        change(&mut changed);
        self.history.push(Moment { is_changed: true, ..changed });
    }

    pub(crate) fn frames_per_second(&self, video: VideoStandard) -> f64 {
        match self.show() {
            Show::Starfield(effect) => effect.frames_per_second(),
            _ if video == VideoStandard::Ntsc => 60.0,
            _ => 50.0,
        }
    }

    /// This frame's colour indices.
    pub(super) fn pixels(&mut self) -> &[u8] {
        let partway = self.partway.as_ref().map(|partway| &partway.show);
        partway.unwrap_or(&self.history.present().show).draw(&mut self.pixels)
    }

    fn play_next(&mut self, stick: &mut Stick) {
        let mut next = self.present().clone();
        next.frame += 1;
        if matches!(&next.show, Show::Starfield(effect) if effect.has_thinned_out()) {
            next = self.before_start.clone();
        }
        next.play(stick, &mut self.log);
        self.history.push(next);
    }

    /// The model of a flight or an export.
    pub(crate) fn model(&self) -> Option<&Demo> {
        self.show().model()
    }
}

/// How many frames to keep for rewinding.
fn rewind_frames(show: &Show) -> usize {
    match show {
        // 30 seconds of PAL in 27 MiB, and still 10 seconds under vsync at 144 Hz.
        Show::Flight(_) => 1500,
        // 10 seconds of PAL in 75 MiB.
        Show::Program(_) => 500,
        // 11 seconds at 60 Hz in 42 MiB.
        Show::Starfield(_) => 660,
    }
}
