//! What each action does.

use softscroll::demo::{Command, Joystick, Preset};
use softscroll::level::{Position, Sky};

use super::keys::Action;
use super::{App, Request, Tone};
use crate::setup::setting;

impl App {
    pub(crate) fn act(&mut self, action: Action) {
        let (effect, switches, demo) = (self.effect(), &mut self.switches, self.flight.demo());
        match action {
            Action::Pause => switches.paused ^= true,
            Action::Help => switches.help ^= true,
            Action::Fullscreen => self.requests.push(Request::ToggleFullscreen),
            Action::Escape if switches.help => switches.help = false,
            Action::Escape => self.requests.push(Request::Quit),
            Action::StepForward => {
                switches.paused = true;
                self.forward();
            }
            Action::StepBack => {
                switches.paused = true;
                self.back();
            }
            Action::Rewind => self.back(),
            Action::Slower => self.clock.shift_gear(1),
            Action::Faster => self.clock.shift_gear(-1),
            Action::Restart => self.restart(),
            Action::NextEffect => self.put_on_show(self.on_show.next()),
            Action::Screenshot => self.take_screenshot(),
            Action::Gif if self.film.is_some() => self.stop_film(),
            Action::Gif => self.start_film(),
            _ if effect.is_some() => {
                self.tell(Tone::News, "that key is for the C64 scroller: E leads back to it");
            }
            Action::Inspector => switches.inspector ^= true,
            Action::Grid => switches.grid ^= true,
            Action::Tap(key) => self.flight.stick.tap(key),
            Action::NextPreset => self.flight.apply(Command::Preset(preset_after(demo.preset()))),
            Action::Stars => self.flight.apply(Command::Stars(!demo.shows_stars())),
            Action::Ship => self.flight.apply(Command::Ship(!demo.shows_ship())),
            Action::Sky => self.take_sky(),
            Action::Toggle(mistake) if demo.mistakes().contains(&mistake) => {
                self.flight.apply(Command::Fix(mistake));
            }
            Action::Toggle(mistake) => self.flight.apply(Command::Make(mistake)),
        }
    }

    /// Takes the actions whose keys are down now.
    pub(crate) fn hold(&mut self, actions: &[Action]) {
        (self.flight.stick.held, self.switches.rewinding) = (Joystick::empty(), false);
        for &action in actions {
            match action {
                Action::Tap(key) => self.flight.stick.held |= key,
                Action::Rewind => self.switches.rewinding = true,
                _ => {}
            }
        }
    }

    /// Puts this level cell in the top left corner.
    pub(crate) fn go_to(&mut self, corner: Position) {
        self.flight.apply(Command::Goto(corner));
    }

    fn take_sky(&mut self) {
        let level = self.flight.demo().level();
        let Some(cell) = self.pointed.and_then(|it| level.source(it)).map(|it| it.position) else {
            return self.tell(Tone::News, "first point at a cell of the level");
        };
        let mut selection = level.selection().clone();
        selection.sky = Some(Sky::Like(cell));
        match level.project().level(&selection) {
            Ok(_) => {
                self.flight.apply(Command::Sky(Sky::Like(cell)));
                let choice = (self.host.word)(&setting::SKY.to(cell));
                self.tell(Tone::News, format!("every cell like this one is sky now: {choice}"));
            }
            Err(error) => self.tell(Tone::Error, error.to_string()),
        }
    }
}

fn preset_after(present: Preset) -> Preset {
    let next = Preset::ALL.iter().skip_while(|&&preset| preset != present).nth(1);
    *next.unwrap_or(&Preset::ALL[0])
}
