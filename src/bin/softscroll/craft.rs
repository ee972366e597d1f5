//! What a joystick can fly: the model, or a real program on the 6502.

use std::sync::Arc;

use softscroll::demo::{Autopilot, Command, Demo, Joystick};
use softscroll::export::{Game, Program, Stop, VideoStandard};
use softscroll::vic::Frame;

use crate::setup::{Advice, Setup};

/// A clone is a snapshot.
pub(crate) trait Craft: Clone {
    /// How many snapshots to keep for rewinding.
    const REWIND_FRAMES: usize;

    fn step(&mut self, joystick: Joystick);

    fn apply(&mut self, command: Command);

    fn draw(&self, frame: &mut Frame);

    /// The model that moves as this does, if there is one.
    fn model(&self) -> Option<&Demo>;

    /// Why it has no more frames.
    fn stop(&self) -> Option<Stop> {
        None
    }

    /// The autopilot's keys for the next step.
    fn ask(&self, autopilot: &mut Autopilot) -> Joystick;
}

impl Craft for Demo {
    /// 30 seconds of PAL in 27 MiB, and still 10 seconds under vsync at 144 Hz.
    const REWIND_FRAMES: usize = 1500;

    fn step(&mut self, joystick: Joystick) {
        self.step(joystick);
    }

    fn apply(&mut self, command: Command) {
        self.apply(command);
    }

    fn draw(&self, frame: &mut Frame) {
        self.draw(frame);
    }

    fn model(&self) -> Option<&Demo> {
        Some(self)
    }

    fn ask(&self, autopilot: &mut Autopilot) -> Joystick {
        autopilot.steer(self)
    }
}

/// A `.prg` as it arrives from a disk or a page.
#[derive(Clone, PartialEq)]
pub(crate) struct ProgramFile {
    pub(crate) name: String,
    pub(crate) bytes: Arc<[u8]>,
}

impl ProgramFile {
    pub(crate) const EXAMPLE: &str = "the example game";

    pub(crate) fn example() -> Self {
        Self { name: Self::EXAMPLE.into(), bytes: Program::example().prg().into() }
    }
}

/// A program on the 6502.
#[derive(Clone)]
pub(crate) struct Run {
    pub(crate) game: Game,
    stop: Option<Stop>,
    /// Of an export, whose frames the model knows.
    twin: Option<Demo>,
    /// Until then the program reads no joystick, so the twin and the autopilot wait.
    has_started: bool,
}

impl Run {
    pub(crate) fn of_file(file: &ProgramFile, video: VideoStandard) -> Result<Self, Advice> {
        let game =
            Game::new(&file.bytes, video).map_err(|it| Advice::plain(it).about(&file.name))?;
        Ok(Self { game, stop: None, twin: None, has_started: false })
    }

    pub(crate) fn of_export(setup: &Setup) -> Result<Self, Advice> {
        let prg = setup.plan()?.program.prg();
        let game = Game::new(&prg, setup.options.video()).map_err(Advice::plain)?;
        Ok(Self { game, stop: None, twin: Some(setup.demo()?), has_started: false })
    }

    /// Whether this is an export that is still setting up, behind a blank screen.
    pub(crate) fn is_starting(&self) -> bool {
        self.twin.is_some() && !self.has_started && self.stop.is_none()
    }
}

impl Craft for Run {
    /// 10 seconds of PAL in 75 MiB.
    const REWIND_FRAMES: usize = 500;

    fn step(&mut self, joystick: Joystick) {
        self.stop = self.game.step(joystick).err();
        if let Some(twin) = &mut self.twin {
            self.has_started = self.has_started || self.game.report().is_ok();
            if self.has_started {
                twin.step(joystick);
            }
        }
    }

    /// A program's settings were fixed when it was assembled.
    fn apply(&mut self, _: Command) {}

    fn draw(&self, frame: &mut Frame) {
        self.game.draw(frame);
    }

    fn model(&self) -> Option<&Demo> {
        self.twin.as_ref()
    }

    fn ask(&self, autopilot: &mut Autopilot) -> Joystick {
        let twin = self.twin.as_ref().filter(|_| self.has_started);
        twin.map(|twin| autopilot.steer(twin)).unwrap_or_default()
    }

    fn stop(&self) -> Option<Stop> {
        self.stop
    }
}
