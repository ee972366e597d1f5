//! One frame of a playback, and who steers it.

use std::sync::Arc;

use softscroll::demo::{Autopilot, Axes, Command, Demo, Joystick, Script};

use super::stick::Stick;
use crate::request::Values;
use crate::show::Show;

#[derive(Clone)]
pub(crate) enum Pilot {
    Auto(Autopilot),
    Script(Arc<Script>),
    Player,
}

/// One frame, and all that is needed to play on from it.
#[derive(Clone)]
pub(crate) struct Moment {
    pub(crate) show: Show,
    pub(crate) frame: u64,
    /// Frames so far in which the camera was held.
    pub(crate) holds: u64,
    pub(crate) pilot: Pilot,
    /// What this frame was stepped with.
    pub(super) joystick: Joystick,
    /// Whether the user has changed it since that step.
    pub(super) is_changed: bool,
    /// The commands that were applied since that step. A script runs them before the next step.
    pub(super) commands: Vec<Command>,
    /// Whether scrolling is to be multidirectional. Only a press of fire can switch that, so the
    /// next step presses it. A recording then replays on the exported program too.
    pub(super) wanted_mode: Option<bool>,
}

impl Moment {
    /// The state before frame 0.
    pub(super) fn new(show: Show, pilot: Pilot) -> Self {
        let (joystick, is_changed, commands, wanted_mode) = Default::default();
        Self { show, frame: 0, holds: 0, pilot, joystick, is_changed, commands, wanted_mode }
    }

    pub(super) fn apply(&mut self, command: Command) {
        self.show.apply(command);
        self.commands.push(command);
    }

    /// `first` with the settings that this moment has, or would have after a `command`.
    pub(super) fn values(&self, first: &Values, command: Option<Command>) -> Values {
        let Some(model) = self.show.model() else { return first.clone() };
        let changed = command.map(|command| {
            let mut demo = model.clone();
            demo.apply(command);
            demo
        });
        let mut values = first.following(changed.as_ref().unwrap_or(model));
        values.multi = self.wanted_mode.unwrap_or(values.multi) && values.axes() == Axes::Both;
        values
    }

    /// Steps this frame, and adds it to the `log`.
    pub(super) fn play(&mut self, stick: &mut Stick, log: &mut Script) {
        if stick.is_touched() {
            self.pilot = Pilot::Player;
        }
        let keys = match &mut self.pilot {
            Pilot::Player => stick.read(self.joystick),
            Pilot::Auto(autopilot) => self.show.ask(autopilot),
            Pilot::Script(script) => {
                let script = Arc::clone(script);
                script.commands(self.frame).iter().for_each(|&command| self.apply(command));
                script.joystick(self.frame)
            }
        };
        self.joystick = self.with_fire_for_mode(keys);
        self.show.step(self.frame, self.joystick);
        self.holds += u64::from(self.show.model().is_some_and(Demo::held));
        log.record(self.frame, &self.commands, self.joystick);
        self.commands.clear();
        self.is_changed = false;
        self.wanted_mode = self.wanted_mode.filter(|_| self.is_switching_mode() != Some(false));
    }

    fn with_fire_for_mode(&self, mut keys: Joystick) -> Joystick {
        let is_players = matches!(self.pilot, Pilot::Player) && self.show.model().is_some();
        if is_players || self.wanted_mode.is_some() {
            // A press of fire counts only if fire was up in the frame before.
            let counts = !self.joystick.contains(Joystick::FIRE) && !self.show.is_starting();
            keys.set(Joystick::FIRE, counts && self.is_switching_mode() == Some(true));
        }
        keys
    }

    /// `None` if no mode is wanted, or the layout has only one.
    fn is_switching_mode(&self) -> Option<bool> {
        let model = self.show.model().filter(|model| model.layout().axes() == Axes::Both)?;
        Some(self.wanted_mode? != model.is_multidirectional())
    }
}
