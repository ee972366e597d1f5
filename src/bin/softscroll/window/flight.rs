//! A flight as the window plays it: who steers, and the frames that can be gone back to.

use std::sync::Arc;

use softscroll::demo::{Autopilot, Command, Demo, Joystick, Script};
use softscroll::level::Level;

use super::history::History;
use super::stick::Stick;

/// 30 seconds of PAL in 27 MiB, and still 10 seconds under `--vsync` at 144 Hz.
const REWIND_FRAMES: usize = 1500;

#[derive(Clone)]
pub(super) enum Pilot {
    Auto(Autopilot),
    Script(Arc<Script>),
    Player,
}

/// One frame of a flight, and all that is needed to fly on from it.
#[derive(Clone)]
pub(super) struct Moment {
    pub(super) demo: Demo,
    pub(super) frame: u64,
    /// Frames so far in which the camera was held.
    pub(super) holds: u64,
    pub(super) pilot: Pilot,
    joystick: Joystick,
    /// Applied since this frame was stepped. A script has them before the next one.
    commands: Vec<Command>,
}

pub(super) struct Flight {
    pub(super) stick: Stick,
    /// The state before frame 0.
    runway: Moment,
    history: History<Moment>,
    /// What replays the frames in `history`, and all before them.
    log: Script,
}

impl Flight {
    /// Plays frame 0.
    pub(super) fn new(demo: Demo, script: Option<Script>) -> Self {
        let pilot = script.map_or(Pilot::Auto(Autopilot::default()), |it| Pilot::Script(it.into()));
        let (joystick, commands) = Default::default();
        Self::from_runway(Moment { demo, frame: 0, holds: 0, pilot, joystick, commands })
    }

    fn from_runway(runway: Moment) -> Self {
        let (mut first, mut stick, mut log) = (runway.clone(), Stick::default(), Script::default());
        first.play(&mut stick, &mut log);
        Self { stick, runway, history: History::new(first, REWIND_FRAMES), log }
    }

    pub(super) fn restart(&mut self) {
        *self = Self::from_runway(self.runway.clone());
    }

    pub(super) fn present(&self) -> &Moment {
        self.history.present()
    }

    pub(super) fn demo(&self) -> &Demo {
        &self.present().demo
    }

    /// This frame and those before it, newest first.
    pub(super) fn past(&self) -> impl Iterator<Item = &Moment> {
        self.history.past().filter(|moment| moment.commands.is_empty())
    }

    /// Whether the next step repeats one that was gone back over, unless a key is pressed.
    pub(super) fn is_replaying(&self) -> bool {
        self.history.has_future()
    }

    /// The flight as a script, and the number of frames that it covers.
    pub(super) fn log(&self) -> (&Script, u64) {
        (&self.log, self.history.newest().frame + 1)
    }

    pub(super) fn forward(&mut self) {
        if !self.stick.is_touched() && self.history.forward() {
            return;
        }
        let mut next = self.fork();
        next.frame += 1;
        next.play(&mut self.stick, &mut self.log);
        self.history.push(next);
    }

    /// Returns whether there was a frame to go back to.
    pub(super) fn back(&mut self) -> bool {
        self.stick.forget_taps();
        self.history.back()
    }

    /// Shows at once, even in a pause.
    pub(super) fn apply(&mut self, command: Command) {
        let mut changed = self.fork();
        changed.demo.apply(command);
        changed.commands.push(command);
        self.history.push(changed);
    }

    /// Forgets the past, which would otherwise keep every saved version of the level in memory.
    pub(super) fn set_level(&mut self, level: Level) {
        let (level, mut present) = (Arc::new(level), self.present().clone());
        self.runway.demo.set_level(Arc::clone(&level));
        present.demo.set_level(level);
        self.history = History::new(present, REWIND_FRAMES);
    }

    /// A copy of the present to go on from. If commands have changed it, the copy takes its place,
    /// so that the past holds just the frames that the log replays.
    fn fork(&mut self) -> Moment {
        let present = self.present().clone();
        if !present.commands.is_empty() {
            self.history.back();
        }
        present
    }
}

impl Moment {
    fn play(&mut self, stick: &mut Stick, log: &mut Script) {
        if stick.is_touched() {
            self.pilot = Pilot::Player;
        }
        self.joystick = match &mut self.pilot {
            Pilot::Player => stick.read(self.joystick),
            Pilot::Auto(autopilot) => autopilot.steer(&self.demo),
            Pilot::Script(script) => {
                for &command in script.commands(self.frame) {
                    self.demo.apply(command);
                    self.commands.push(command);
                }
                script.joystick(self.frame)
            }
        };
        self.demo.step(self.joystick);
        self.holds += u64::from(self.demo.held());
        log.record(self.frame, &self.commands, self.joystick);
        self.commands.clear();
    }
}
