//! What can be on show: a flight, a program or a starfield. Each moves a frame at a time.

use std::rc::Rc;

use softscroll::demo::{Autopilot, Command, Demo, Joystick};
use softscroll::effects::Effect;
use softscroll::run::{Game, VideoStandard};
use softscroll::vic::Frame;

use crate::picture::Format;
use crate::request::{Advice, Content, File, LastProgram, Request, Role, Subject};

/// A clone is a snapshot.
#[derive(Clone)]
pub(crate) enum Show {
    Flight(Box<Demo>),
    Program(Box<Run>),
    Starfield(Box<Effect>),
}

/// A program on the 6502.
#[derive(Clone)]
pub(crate) struct Run {
    pub(crate) game: Game,
    /// Why it has no more frames.
    pub(crate) stop: Option<String>,
    /// What the game chose and found, if softscroll has built it.
    pub(crate) summary: Option<String>,
    /// What the user should know about that build.
    pub(crate) notices: Rc<[Advice]>,
    /// The model that flies beside an export, and so knows where its camera is.
    twin: Option<Demo>,
    /// The engine reads no joystick until it has set up, so the twin and the autopilot wait.
    has_started: bool,
}

/// Memory for the pixels of a [`Show`], to be used again for each frame.
#[derive(Default)]
pub(crate) struct Pixels {
    c64: Frame,
    starfield: Vec<u8>,
}

impl Show {
    /// As it is before frame 0.
    pub(crate) fn of(
        request: &Request,
        subject: Subject,
        last: &mut LastProgram,
    ) -> Result<Self, Advice> {
        request.check_files()?;
        match subject {
            Subject::Flight => Ok(Self::Flight(request.demo()?.into())),
            Subject::Starfield(kind) => Ok(Self::Starfield(
                request.values.start_effect(kind).map_err(Advice::plain)?.into(),
            )),
            Subject::Export | Subject::Game | Subject::ProgramFile => {
                let run = Run::load(request, request.values.video(), last)?;
                let twin = (subject == Subject::Export).then(|| request.demo()).transpose()?;
                Ok(Self::Program(Box::new(Run { twin, ..run })))
            }
        }
    }

    /// Plays the frame with this number.
    pub(crate) fn step(&mut self, frame: u64, joystick: Joystick) {
        match self {
            Self::Flight(demo) => demo.step(joystick),
            Self::Program(run) => run.step(joystick),
            // A starfield has its frame 0 from the start.
            Self::Starfield(_) if frame == 0 => {}
            Self::Starfield(effect) => effect.step(),
        }
    }

    /// Only a flight takes commands. A program's settings were fixed when it was assembled.
    pub(crate) fn apply(&mut self, command: Command) {
        if let Self::Flight(demo) = self {
            demo.apply(command);
        }
    }

    /// The autopilot's keys for the next step.
    pub(crate) fn ask(&self, autopilot: &mut Autopilot) -> Joystick {
        let model = self.model().filter(|_| !self.is_starting());
        model.map(|model| autopilot.steer(model)).unwrap_or_default()
    }

    /// The flight, or the model that flies beside an export.
    pub(crate) fn model(&self) -> Option<&Demo> {
        match self {
            Self::Flight(demo) => Some(demo),
            Self::Program(run) => run.twin.as_ref(),
            Self::Starfield(_) => None,
        }
    }

    pub(crate) fn flight(&self) -> Option<&Demo> {
        if let Self::Flight(demo) = self { Some(demo) } else { None }
    }

    pub(crate) fn run(&self) -> Option<&Run> {
        if let Self::Program(run) = self { Some(run) } else { None }
    }

    /// Why it has no more frames.
    pub(crate) fn stop(&self) -> Option<&str> {
        self.run()?.stop.as_deref()
    }

    /// Whether this is an export that is still setting up, behind a blank screen.
    pub(crate) fn is_starting(&self) -> bool {
        self.run().is_some_and(|run| run.twin.is_some() && !run.has_started && run.stop.is_none())
    }

    pub(crate) fn format(&self) -> Format {
        if let Self::Starfield(effect) = self { Format::of(effect) } else { Format::C64 }
    }

    /// This frame's colour indices.
    pub(crate) fn draw<'a>(&self, pixels: &'a mut Pixels) -> &'a [u8] {
        match self {
            Self::Flight(demo) => demo.draw(&mut pixels.c64),
            Self::Program(run) => run.game.draw(&mut pixels.c64),
            Self::Starfield(effect) => {
                effect.draw(&mut pixels.starfield);
                return &pixels.starfield;
            }
        }
        pixels.c64.pixels()
    }
}

impl Run {
    /// The user's `.prg` with its labels, or else the one that `request` exports.
    pub(crate) fn load(
        request: &Request,
        video: VideoStandard,
        last: &mut LastProgram,
    ) -> Result<Self, Advice> {
        let content = |role| request.opened(role).and_then(File::content);
        let (mut summary, mut notices) = (None, Rc::default());
        let game = match (content(Role::Program), content(Role::Labels)) {
            (Some(Content::Program(prg)), Some(Content::Labels(labels))) => {
                Game::new(prg, video).map(|game| game.with_labels(labels.clone()))
            }
            (Some(Content::Program(prg)), _) => Game::new(prg, video),
            _ => {
                let export = last.export(request)?;
                summary = export.program.summary().map(String::from);
                notices = export.notices(false).into();
                Game::new(&export.program.prg(), video)
            }
        };
        let game = game.map_err(|why| Advice::plain(why).about(&request.name()))?;
        Ok(Self { game, stop: None, summary, notices, twin: None, has_started: false })
    }

    pub(crate) fn step(&mut self, joystick: Joystick) {
        self.stop = self.game.step(joystick).err().map(|stop| self.game.explain(stop));
        if let Some(twin) = &mut self.twin {
            self.has_started = self.has_started || self.game.report().is_ok();
            if self.has_started {
                twin.step(joystick);
            }
        }
    }
}
