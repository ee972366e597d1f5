//! What the status line and the messages above it say.

use softscroll::demo::{Axes, Demo, Notice};
use softscroll::effects::EffectKind;
use softscroll::run::Game;

use super::keys::Hint;
use super::message::{Message, Tone};
use super::playback::Pilot;
use super::{App, mistakes};
use crate::request::{Advice, Choice, File, Role, Subject};

/// How long a notice stays if it is only a suggestion.
const HINT_FRAMES: u64 = 750;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Status {
    /// Who or what moves the picture, in a word.
    pub(crate) state: &'static str,
    pub(crate) is_running: bool,
    /// What is being recorded.
    pub(crate) recordings: Vec<String>,
    pub(crate) facts: Vec<String>,
    /// In a narrow window, the hints in the middle are left out first.
    pub(crate) hints: Vec<Hint>,
    pub(crate) messages: Vec<Message>,
}

impl Status {
    pub(crate) fn of(app: &App) -> Self {
        let (shown, switches) = (app.shown(), &app.switches);
        let mut status = Self {
            state: match shown.present().pilot {
                _ if shown.is_replaying() => "REPLAY",
                Pilot::Auto(_) => "AUTOPILOT",
                Pilot::Script(_) => "SCRIPT",
                Pilot::Player if shown.subject == Subject::Game => "PLAYING",
                Pilot::Player => "FLYING",
            },
            is_running: true,
            recordings: Vec::new(),
            facts: Vec::new(),
            hints: Vec::new(),
            messages: Vec::new(),
        };
        match (shown.subject, shown.game()) {
            (Subject::Starfield(kind), _) => status.add_starfield(app, kind),
            (_, Some(game)) => status.add_program(app, game),
            _ => status.add_flight(app, app.flight_demo()),
        }
        status.facts.extend((switches.muted && app.host.is_window).then(|| "muted".into()));
        status.add_time(app);
        let is_recorded = switches.recording && shown.subject == app.recorded().subject;
        status.recordings.extend(is_recorded.then(|| "REC".into()));
        status.recordings.extend(app.gif.as_ref().map(|it| format!("GIF {:.1} s", it.seconds())));
        status.hints.extend(app.request.values.effect.is_none().then_some(("Tab", "inspector")));
        status.hints.extend(app.host.is_window.then_some(("Esc", "quit")));
        status.hints.push(("H", "all keys"));

        status.messages.extend(mistakes::messages(app));
        status.messages.extend(app.asked().missing_files().map(ask_for));
        status.messages.extend(app.problem().filter(|_| app.host.is_window).map(|problem| {
            let after = format!("{} (showing the last good save)", problem.after);
            Message { tone: Tone::Error, advice: Advice { after, ..problem.clone() } }
        }));
        status.messages.extend(app.news.as_ref().map(|(news, _)| news.clone()));
        status
    }

    fn add_time(&mut self, app: &App) {
        let (switches, slowdown) = (&app.switches, app.clock.slowdown());
        if switches.paused || switches.rewinding {
            self.state = if switches.rewinding { "REWIND" } else { "PAUSED" };
            self.is_running = false;
        }
        self.facts.extend((slowdown > 1).then(|| format!("1/{slowdown} speed")));
        let frame = app.shown().present().frame;
        let frame = (slowdown > 1 || !self.is_running).then(|| format!("frame {frame}"));
        let line = app.shown().game().filter(|_| switches.paused);
        // A narrow status line loses its last facts, and these two matter most.
        self.facts
            .splice(0..0, frame.into_iter().chain(line.map(|it| format!("line {}", it.line()))));
        if switches.paused {
            self.hints.splice(0..0, [("Space", "play"), (",", "back"), (".", "step")]);
        } else {
            self.hints.push(("Space", "pause"));
        }
    }

    fn add_starfield(&mut self, app: &App, kind: EffectKind) {
        let picture = app.shown().show().format();
        let format =
            format!("{}x{}, {} Hz", picture.width, picture.height, app.frames_per_second());
        self.state = "PLAYING";
        self.facts = vec![kind.name().into(), format];
        self.hints = vec![("E", "next"), ("R", "restart")];
        self.messages.push(Message::plain(Tone::Caption, kind.caption()));
    }

    fn add_flight(&mut self, app: &App, demo: &Demo) {
        let values = &app.request.values;
        let mode = match values.axes() {
            Axes::Both if values.multi => "multidirectional",
            Axes::Both => "side-scrolling",
            Axes::Y => "vertical only",
            _ => "sideways only",
        };
        let speed = format!("{}, {} px/frame", demo.preset().name(), demo.preset().top_speed());
        self.facts = vec![mode.into(), speed];
        self.facts.extend(
            (values.star_layers > 1).then(|| format!("{} star layers", values.star_layers)),
        );
        self.facts.extend(values.ntsc.then(|| "NTSC".into()));
        self.hints = vec![("Arrows", "fly"), ("M", "mode"), ("D", "star layers")];
        let other_level = if values.station { "dreadnought" } else { "station" };
        self.hints.extend(app.request.opened(Role::Level).is_none().then_some(("W", other_level)));
        self.hints.extend([("P", "preset"), ("L", "layout")]);
        let is_news = |notice: &Notice| match notice {
            // Beside the inspector there is room for two lines, and a mistake's matters more.
            Notice::OneColour(_) => demo.mistakes().is_empty(),
            Notice::RoomForPanel { .. } => app.shown().present().frame < HINT_FRAMES,
            _ => true,
        };
        let message = |it| notice(app, Advice::of_notice(it, values));
        // A remedy would go into the refused request, which may be for another level.
        let notices = demo.notices().into_iter().filter(|_| app.refused.is_none());
        self.messages.extend(notices.filter(is_news).filter_map(message));
    }

    fn add_program(&mut self, app: &App, game: &Game) {
        let is_export = app.shown().subject == Subject::Export;
        let name = if is_export { "the exported program".into() } else { app.request.name() };
        self.facts.push(format!("{} on a 6502", name.rsplit(['/', '\\']).next().unwrap_or(&name)));
        self.facts.extend(app.request.values.ntsc.then(|| "NTSC".into()));
        self.hints = vec![("Arrows", "fly"), ("Enter", "fire")];
        if app.switches.paused {
            self.hints = vec![("< >", "line"), ("B N", "8 lines")];
        }
        self.hints.extend(is_export.then_some(("X", "the model")));
        let is_news = app.shown().present().frame < HINT_FRAMES && app.refused.is_none();
        let notices = app
            .shown()
            .show()
            .run()
            .filter(|_| is_news)
            .into_iter()
            .flat_map(|run| run.notices.iter());
        self.messages.extend(notices.filter_map(|it| notice(app, it.clone())));
        let stop = app.shown().show().stop();
        // If the program has stopped, that message already names the first fault.
        let faults = game.faults().iter().skip(stop.iter().len());
        self.messages.extend(faults.map(|fault| Message::plain(Tone::Error, fault)));
        if let Some(stop) = stop {
            (self.state, self.is_running) = ("STOPPED", false);
            self.messages.push(Message::plain(Tone::Error, stop));
        }
    }
}

/// Leaves out the remedies that would take back one that the user has followed.
fn notice(app: &App, mut advice: Advice) -> Option<Message> {
    let (values, had_remedies) = (&app.request.values, !advice.remedies.is_empty());
    let is_in_force = |taken: &&Choice| {
        let mut again = values.clone();
        taken.apply(&mut again).is_ok() && again == *values
    };
    let taken = Vec::from_iter(app.taken_remedies.iter().filter(is_in_force).map(|it| it.setting));
    advice.remedies.retain(|remedy| !remedy.iter().any(|it| taken.contains(&it.setting)));
    if had_remedies && advice.remedies.is_empty() {
        // The fact stands before the semicolon. A notice that has none is only a suggestion.
        advice = Advice::plain(advice.before.rsplit_once("; ")?.0);
    }
    Some(Message { tone: Tone::Notice, advice })
}

/// For a file that a link or a folder has named.
fn ask_for(file: &File) -> Message {
    let text = match file.name() {
        name if name.is_empty() => "this link is for a level of your own".into(),
        name => format!("{name} is missing"),
    };
    Message::plain(Tone::Notice, format!("{text}: open it, or drop it here"))
}
