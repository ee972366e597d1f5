//! A flight as the app plays it: who steers, and the frames that can be gone back to.

use std::sync::Arc;

use softscroll::demo::{Autopilot, Command, Demo, Joystick, Layout, Mistake, Script};
use softscroll::export::VideoStandard;
use softscroll::level::Position;
use softscroll::vic::Frame;

use super::history::History;
use super::show::Show;
use super::stick::Stick;
use crate::craft::Craft;
use crate::picture::Format;

#[derive(Clone)]
pub(crate) enum Pilot {
    Auto(Autopilot),
    Script(Arc<Script>),
    Player,
}

impl Pilot {
    pub(super) fn new(script: Option<Script>) -> Self {
        script.map_or(Self::Auto(Autopilot::default()), |script| Self::Script(script.into()))
    }
}

/// One frame of a flight, and all that is needed to fly on from it.
#[derive(Clone)]
pub(crate) struct Moment<C> {
    pub(crate) craft: C,
    pub(crate) frame: u64,
    /// Frames so far in which the camera was held.
    pub(crate) holds: u64,
    pub(crate) pilot: Pilot,
    /// What this frame was stepped with.
    pub(super) joystick: Joystick,
    /// Applied since this frame was stepped. A script has them before the next one.
    commands: Vec<Command>,
}

pub(crate) struct Flight<C = Demo> {
    pub(crate) stick: Stick,
    /// The state before frame 0.
    before_start: Moment<C>,
    history: History<Moment<C>>,
    /// What replays the frames in `history`, and all before them.
    log: Script,
    reload: Option<Reload>,
    picture: Frame,
}

/// The last time that the level was replaced.
#[derive(Clone, Copy)]
struct Reload {
    frame: u64,
    log_is_true: bool,
}

/// A flight as a script.
pub(crate) struct Log {
    pub(crate) script: Script,
    pub(crate) frames: u64,
    /// How a replay differs from what was seen, if it does.
    pub(crate) caveat: Option<String>,
}

impl<C: Craft> Flight<C> {
    /// Plays frame 0.
    pub(super) fn new(craft: C, pilot: Pilot) -> Self {
        let (joystick, commands) = Default::default();
        Self::start(Moment { craft, frame: 0, holds: 0, pilot, joystick, commands }, Vec::new())
    }

    fn start(before_start: Moment<C>, commands: Vec<Command>) -> Self {
        let (mut first, mut stick) = (before_start.clone(), Stick::default());
        let mut log = Script::default();
        commands.iter().for_each(|&command| first.craft.apply(command));
        first.commands = commands;
        first.play(&mut stick, &mut log);
        let history = History::new(first, C::REWIND_FRAMES);
        Self { stick, before_start, history, log, reload: None, picture: Frame::new() }
    }

    pub(crate) fn present(&self) -> &Moment<C> {
        self.history.present()
    }

    /// Who steers after a restart.
    pub(super) fn first_pilot(&self) -> &Pilot {
        &self.before_start.pilot
    }

    /// This frame and those before it, newest first.
    pub(crate) fn frames(&self) -> impl Iterator<Item = &Moment<C>> {
        // A frame that commands have changed is in the history twice.
        self.history.past().filter(|moment| {
            moment.frame < self.present().frame || std::ptr::eq(*moment, self.present())
        })
    }

    /// Whether the next step repeats one that was gone back over, unless a key is pressed.
    pub(crate) fn is_replaying(&self) -> bool {
        self.history.has_future()
    }

    pub(super) fn log(&self) -> Log {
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

    /// A copy of the present to go on from. If commands have changed it, the copy takes its place,
    /// so that the past holds just the frames that the log replays.
    fn fork(&mut self) -> Moment<C> {
        let present = self.present().clone();
        if !present.commands.is_empty() {
            self.history.back();
        }
        present
    }
}

impl Flight {
    pub(crate) fn demo(&self) -> &Demo {
        &self.present().craft
    }

    pub(super) fn first_layout(&self) -> Layout {
        self.before_start.craft.layout()
    }

    /// Shows at once, even in a pause.
    pub(crate) fn apply(&mut self, command: Command) {
        let mut changed = self.fork();
        changed.craft.apply(command);
        changed.commands.push(command);
        self.history.push(changed);
    }

    /// A new flight in place of this one. With a `corner`, the same pilot flies on from there.
    pub(super) fn start_over(&mut self, at_rest: Demo, corner: Option<Position>) {
        let (first_pilot, held) = (self.before_start.pilot.clone(), self.stick.held);
        let pilot = corner.map_or(&first_pilot, |_| &self.present().pilot).clone();
        let before_start = Moment { craft: at_rest, pilot, ..self.before_start.clone() };
        *self = Self::start(before_start, corner.map(Command::Goto).into_iter().collect());
        (self.before_start.pilot, self.stick.held) = (first_pilot, held);
    }

    /// Goes on over the level of `at_rest`, which takes the place of the state before frame 0.
    /// Keeps the camera. Forgets the past, which would keep every save of the level in memory.
    ///
    /// With `keep_log_true`, the whole log is flown again over the new level. That takes time, but
    /// if it ends at the same camera, the log goes on replaying exactly.
    pub(super) fn set_level(&mut self, at_rest: Demo, keep_log_true: bool) {
        let mut present = self.present().clone();
        let sky = sky_command(&at_rest, &present.craft);
        present.craft.set_level(at_rest.level().clone());
        sky.into_iter().for_each(|command| present.craft.apply(command));
        self.before_start.craft = at_rest;
        let replayed = keep_log_true.then(|| {
            let mut demo = self.before_start.craft.clone();
            (0..=present.frame).for_each(|frame| self.log.play(frame, &mut demo));
            present.commands.iter().for_each(|&command| demo.apply(command));
            demo
        });
        let replayed = replayed.filter(|demo| demo.camera() == present.craft.camera());
        self.reload = Some(Reload { frame: present.frame, log_is_true: replayed.is_some() });
        present.craft = replayed.unwrap_or(present.craft);
        self.history = History::new(present, Demo::REWIND_FRAMES);
    }
}

impl<C: Craft> Show for Flight<C> {
    fn forward(&mut self) {
        let has_stopped = self.present().craft.stop().is_some();
        if has_stopped || !self.stick.is_touched() && self.history.forward() {
            return;
        }
        let mut next = self.fork();
        next.frame += 1;
        next.play(&mut self.stick, &mut self.log);
        self.history.push(next);
    }

    fn back(&mut self) -> bool {
        self.stick.forget_taps();
        self.history.back()
    }

    /// What commands have changed stays as it is, apart from the place.
    fn restart(&mut self) {
        let models = self.before_start.craft.model().zip(self.present().craft.model());
        let commands = models.map(|(first, present)| commands_between(first, present));
        let held = self.stick.held;
        *self = Self::start(self.before_start.clone(), commands.unwrap_or_default());
        self.stick.held = held;
    }

    fn frame(&self) -> u64 {
        self.present().frame
    }

    fn frames_per_second(&self, video: VideoStandard) -> f64 {
        if video == VideoStandard::Ntsc { 60.0 } else { 50.0 }
    }

    fn format(&self) -> Format {
        Format::C64
    }

    fn pixels(&mut self) -> &[u8] {
        self.history.present().craft.draw(&mut self.picture);
        self.picture.pixels()
    }
}

/// The commands that give `from` the settings of `to`, as far as commands can.
pub(super) fn commands_between(from: &Demo, to: &Demo) -> Vec<Command> {
    let switches = |demo: &Demo| {
        let mistakes = Mistake::ALL.iter().map(|&mistake| {
            if demo.mistakes().contains(&mistake) {
                Command::Make(mistake)
            } else {
                Command::Fix(mistake)
            }
        });
        let (stars, ship) = (Command::Stars(demo.shows_stars()), Command::Ship(demo.shows_ship()));
        [Command::Preset(demo.preset()), Command::Layout(demo.layout()), stars, ship]
            .into_iter()
            .chain(mistakes)
            .collect::<Vec<_>>()
    };
    let already = switches(from);
    let needed = switches(to).into_iter().filter(|command| !already.contains(command));
    needed.chain(sky_command(from, to)).collect()
}

fn sky_command(from: &Demo, to: &Demo) -> Option<Command> {
    let [from, to] = [from, to].map(|demo| demo.level().selection().sky);
    to.filter(|_| to != from).map(Command::Sky)
}

impl<C: Craft> Moment<C> {
    fn play(&mut self, stick: &mut Stick, log: &mut Script) {
        if stick.is_touched() {
            self.pilot = Pilot::Player;
        }
        self.joystick = match &mut self.pilot {
            Pilot::Player => stick.read(self.joystick),
            Pilot::Auto(autopilot) => self.craft.ask(autopilot),
            Pilot::Script(script) => {
                for &command in script.commands(self.frame) {
                    self.craft.apply(command);
                    self.commands.push(command);
                }
                script.joystick(self.frame)
            }
        };
        self.craft.step(self.joystick);
        self.holds += u64::from(self.craft.model().is_some_and(Demo::held));
        log.record(self.frame, &self.commands, self.joystick);
        self.commands.clear();
    }
}
