//! What the status line and the messages above it say.

use softscroll::demo::{Axes, Mistake, Notice};

use super::App;
use super::flight::{Flight, Pilot};
use super::keys::{self, Hint};
use super::message::{Message, Tone};
use super::running::Running;
use crate::craft::Craft;
use crate::setup::Advice;

/// How long a hint stays that is about nothing wrong.
const HINT_FRAMES: u64 = 750;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Status {
    /// Who or what moves the picture, in a word.
    pub(crate) state: &'static str,
    pub(crate) is_running: bool,
    /// What is being recorded.
    pub(crate) recordings: Vec<String>,
    pub(crate) facts: Vec<String>,
    /// In a narrow window, those in the middle give way first.
    pub(crate) hints: Vec<Hint>,
    pub(crate) messages: Vec<Message>,
}

impl Status {
    pub(crate) fn of(app: &App) -> Self {
        let mut status = match app.effect() {
            Some(kind) => {
                let caption = Message::plain(Tone::Caption, kind.caption());
                let picture = app.show().format();
                let format =
                    format!("{}x{}, {} Hz", picture.width, picture.height, app.frames_per_second());
                Self {
                    state: "PLAYING",
                    is_running: true,
                    recordings: Vec::new(),
                    facts: vec![kind.name().into(), format],
                    hints: vec![("E", "next"), ("R", "restart")],
                    messages: vec![caption],
                }
            }
            None => {
                app.running().map_or_else(|| Self::of_flight(app), |it| Self::of_program(app, it))
            }
        };
        let (switches, slowdown, frame) = (&app.switches, app.clock.slowdown(), app.show().frame());
        if switches.paused || switches.rewinding {
            status.state = if switches.rewinding { "REWIND" } else { "PAUSED" };
            status.is_running = false;
        }
        status.facts.extend((slowdown > 1).then(|| format!("1/{slowdown} speed")));
        status.facts.extend((slowdown > 1 || !status.is_running).then(|| format!("frame {frame}")));
        status.recordings.extend(app.film.as_ref().map(|it| format!("GIF {:.1} s", it.seconds())));
        if switches.paused {
            status.hints.splice(0..0, [("Space", "play"), (",", "back"), (".", "step")]);
        } else {
            status.hints.push(("Space", "pause"));
        }
        if app.effect().is_none() {
            status.hints.push(("Tab", "inspector"));
        }
        status.hints.extend(app.host.has_footer.then_some(("Esc", "quit")));
        status.hints.push(("H", "all keys"));
        status.messages.extend(app.problem.as_ref().map(|problem| {
            let after = format!("{} (showing the last good save)", problem.after);
            Message { tone: Tone::Error, advice: Advice { after, ..problem.clone() } }
        }));
        status.messages.extend(app.news.as_ref().map(|(news, _)| news.clone()));
        status
    }

    fn of_flight(app: &App) -> Self {
        let (flight, demo) = (&app.flight, app.flight.demo());
        // A press of M that waits for the next step must not look ignored.
        let is_multidirectional = demo.is_multidirectional() != flight.stick.will_toggle();
        let mut facts = vec![
            match demo.layout().axes() {
                Axes::Both if is_multidirectional => "multidirectional",
                Axes::Both => "side-scrolling",
                Axes::Y => "vertical only",
                _ => "sideways only",
            }
            .into(),
            format!("{}, {} px/frame", demo.preset().name(), demo.preset().top_speed()),
        ];
        facts.extend(app.setup.options.ntsc.then(|| "NTSC".into()));
        let is_news = |notice: &Notice| match notice {
            // Beside the inspector there is room for two lines, and a mistake's matters more.
            Notice::OneColour(_) => demo.mistakes().is_empty(),
            Notice::RoomForPanel { .. } => flight.present().frame < HINT_FRAMES,
            _ => true,
        };
        let notices = demo
            .notices()
            .into_iter()
            .filter(is_news)
            .map(|it| Message { tone: Tone::Notice, advice: Advice::of_notice(it, demo) });
        Self {
            state: state(flight),
            is_running: true,
            recordings: app.switches.recording.then(|| "REC".into()).into_iter().collect(),
            facts,
            hints: vec![("Arrows", "fly"), ("M", "mode"), ("P", "preset"), ("L", "layout")],
            messages: notices.chain(mistakes(app)).collect(),
        }
    }

    fn of_program(app: &App, running: &Running) -> Self {
        let (game, file) = (running.game(), app.program_file());
        let name = file.map_or("the exported program", |file| &file.name);
        let mut facts =
            vec![format!("{} on a 6502", name.rsplit(['/', '\\']).next().unwrap_or(name))];
        facts.extend(app.setup.options.ntsc.then(|| "NTSC".into()));
        let mut hints = vec![("Arrows", "fly"), ("Enter", "fire")];
        if app.switches.paused {
            facts.push(format!("line {}", game.line()));
            hints = vec![("< >", "line"), ("B N", "8 lines")];
        }
        hints.extend(file.is_none().then_some(("X", "the model")));
        let stop = running.flight.present().craft.stop();
        let stopped = stop.map(|stop| Message::plain(Tone::Error, stop));
        Self {
            state: if stop.is_some() { "STOPPED" } else { state(&running.flight) },
            is_running: stop.is_none(),
            recordings: file
                .filter(|_| app.switches.recording)
                .map(|_| "REC".into())
                .into_iter()
                .collect(),
            facts,
            hints,
            messages: stopped
                .into_iter()
                .chain(mistakes(app).into_iter().filter(|_| file.is_none()))
                .collect(),
        }
    }
}

fn state(flight: &Flight<impl Craft>) -> &'static str {
    match flight.present().pilot {
        _ if flight.is_replaying() => "REPLAY",
        Pilot::Auto(_) => "AUTOPILOT",
        Pilot::Script(_) => "SCRIPT",
        Pilot::Player => "FLYING",
    }
}

fn mistakes(app: &App) -> Vec<Message> {
    let explain = |mistake: Mistake| {
        let (name, why, key) = (mistake.name(), mistake.explanation(), keys::digit_of(mistake));
        Message::plain(Tone::Mistake, format!("{name} - {why}. Press {key} to fix it."))
    };
    app.options().mistakes().map(explain).collect()
}
