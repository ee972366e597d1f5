//! A flight as the window plays it: who steers, and the frames that can be gone back to.

use std::sync::Arc;

use softscroll::demo::{Autopilot, Command, Demo, Joystick, Mistake, Script, Settings};
use softscroll::level::Level;

use super::history::History;
use super::stick::Stick;

/// 30 seconds of PAL in 27 MiB, and still 10 seconds under `--vsync` at 144 Hz.
const REWIND_FRAMES: usize = 1500;

#[derive(Clone)]
pub(crate) enum Pilot {
    Auto(Autopilot),
    Script(Arc<Script>),
    Player,
}

/// One frame of a flight, and all that is needed to fly on from it.
#[derive(Clone)]
pub(crate) struct Moment {
    pub(crate) demo: Demo,
    pub(crate) frame: u64,
    /// Frames so far in which the camera was held.
    pub(crate) holds: u64,
    pub(crate) pilot: Pilot,
    joystick: Joystick,
    /// Applied since this frame was stepped. A script has them before the next one.
    commands: Vec<Command>,
}

pub(crate) struct Flight {
    pub(crate) stick: Stick,
    settings: Settings,
    /// The state before frame 0.
    before_start: Moment,
    history: History<Moment>,
    /// What replays the frames in `history`, and all before them.
    log: Script,
    reload: Option<Reload>,
}

/// The last time that the level was replaced.
#[derive(Clone, Copy)]
struct Reload {
    frame: u64,
    log_is_true: bool,
}

impl Flight {
    /// Plays frame 0 of a `demo` that was made with `settings`.
    pub(crate) fn new(demo: Demo, settings: Settings, script: Option<Script>) -> Self {
        let pilot = script.map_or(Pilot::Auto(Autopilot::default()), |it| Pilot::Script(it.into()));
        let (joystick, commands) = Default::default();
        let before_start = Moment { demo, frame: 0, holds: 0, pilot, joystick, commands };
        Self::start(before_start, settings, Vec::new())
    }

    fn start(before_start: Moment, settings: Settings, commands: Vec<Command>) -> Self {
        let (mut first, mut stick, mut log) =
            (before_start.clone(), Stick::default(), Script::default());
        commands.iter().for_each(|&command| first.demo.apply(command));
        first.commands = commands;
        first.play(&mut stick, &mut log);
        let history = History::new(first, REWIND_FRAMES);
        Self { stick, settings, before_start, history, log, reload: None }
    }

    /// Starts again from frame 0, with the preset and the mistakes as they are now.
    pub(crate) fn restart(&mut self) {
        let (then, now) = (&self.before_start.demo, self.demo());
        let preset = (now.preset() != then.preset()).then(|| Command::Preset(now.preset()));
        let mistakes = Mistake::ALL.iter().filter_map(|&mistake| {
            match [then, now].map(|demo| demo.mistakes().contains(&mistake)) {
                [false, true] => Some(Command::Make(mistake)),
                [true, false] => Some(Command::Fix(mistake)),
                _ => None,
            }
        });
        let commands = preset.into_iter().chain(mistakes).collect();
        let held = self.stick.held;
        *self = Self::start(self.before_start.clone(), self.settings.clone(), commands);
        self.stick.held = held;
    }

    pub(crate) fn present(&self) -> &Moment {
        self.history.present()
    }

    pub(crate) fn demo(&self) -> &Demo {
        &self.present().demo
    }

    /// This frame and those before it, newest first.
    pub(crate) fn frames(&self) -> impl Iterator<Item = &Moment> {
        // A frame that commands have changed is in the history twice.
        self.history.past().filter(|moment| {
            moment.frame < self.present().frame || std::ptr::eq(*moment, self.present())
        })
    }

    /// Whether the next step repeats one that was gone back over, unless a key is pressed.
    pub(crate) fn is_replaying(&self) -> bool {
        self.history.has_future()
    }

    /// The flight as a script, and the number of frames that it covers.
    pub(crate) fn log(&self) -> (Script, u64) {
        let (mut log, newest) = (self.log.clone(), self.history.newest());
        log.record(newest.frame + 1, &newest.commands, Joystick::empty());
        (log, newest.frame + 1)
    }

    /// How a replay of the log differs from what was seen, if it does.
    pub(crate) fn caveat(&self) -> Option<String> {
        self.reload.map(|Reload { frame, log_is_true }| {
            let replay = if log_is_true {
                "a replay shows the new level from the start"
            } else {
                "its size or start changed, so a replay takes another path"
            };
            format!("the level was reloaded at frame {frame}, and {replay}")
        })
    }

    pub(crate) fn forward(&mut self) {
        if !self.stick.is_touched() && self.history.forward() {
            return;
        }
        let mut next = self.fork();
        next.frame += 1;
        next.play(&mut self.stick, &mut self.log);
        self.history.push(next);
    }

    /// Returns whether there was a frame to go back to.
    pub(crate) fn back(&mut self) -> bool {
        self.stick.forget_taps();
        self.history.back()
    }

    /// Shows at once, even in a pause.
    pub(crate) fn apply(&mut self, command: Command) {
        let mut changed = self.fork();
        changed.demo.apply(command);
        changed.commands.push(command);
        self.history.push(changed);
    }

    /// Keeps the camera. Forgets the past, which would keep every save of the level in memory.
    ///
    /// With `keep_log_true`, the whole log is flown again over the new level. That takes time, but
    /// if it ends at the same camera, the log goes on replaying exactly.
    pub(crate) fn set_level(&mut self, level: Level, keep_log_true: bool) {
        let (level, mut present) = (Arc::new(level), self.present().clone());
        present.demo.set_level(Arc::clone(&level));
        // The settings were accepted once, and no level changes that.
        self.before_start.demo =
            Demo::new(level, &self.settings).unwrap_or_else(|_| present.demo.clone());
        let replayed = keep_log_true.then(|| {
            let mut demo = self.before_start.demo.clone();
            (0..=present.frame).for_each(|frame| self.log.play(frame, &mut demo));
            present.commands.iter().for_each(|&command| demo.apply(command));
            demo
        });
        let replayed = replayed.filter(|demo| demo.camera() == present.demo.camera());
        self.reload = Some(Reload { frame: present.frame, log_is_true: replayed.is_some() });
        present.demo = replayed.unwrap_or(present.demo);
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
