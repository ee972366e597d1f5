//! What each action does.

use softscroll::demo::{Axes, Command, Joystick, Layout, PanelPlace, Preset};
use softscroll::level::{Position, Sky};

use super::keys::Action;
use super::{App, Request, Tone};
use crate::setup::Choice;
use crate::setup::setting::SKY;

const LAYOUTS: [(Axes, Option<(u8, PanelPlace)>); 6] = [
    (Axes::Both, None),
    (Axes::Both, Some((3, PanelPlace::Bottom))),
    (Axes::X, Some((4, PanelPlace::Top))),
    (Axes::X, Some((8, PanelPlace::Top))),
    (Axes::X, None),
    (Axes::Y, None),
];

impl App {
    pub(crate) fn act(&mut self, action: Action) {
        let (effect, switches) = (self.effect(), &mut self.switches);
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
            Action::Tap(key) => self.tap(key),
            Action::StepLines(lines) => self.step_lines(lines.into()),
            _ if self.program_file().is_some() => {
                self.tell(Tone::News, "that key is for a level, and this is a finished program");
            }
            Action::Run if self.running.is_some() => self.stop_running(),
            Action::Run => {
                let started = self.run_export();
                self.fall_back_on_error(started);
            }
            _ => {
                self.change_model(action);
                self.follow_settings();
            }
        }
    }

    fn change_model(&mut self, action: Action) {
        let demo = self.flight.demo();
        match action {
            Action::Grid => self.switches.grid ^= true,
            Action::NextLayout => self.next_layout(),
            Action::NextPreset => {
                self.flight.apply(Command::Preset(after(demo.preset(), Preset::ALL)));
            }
            Action::Stars => self.flight.apply(Command::Stars(!demo.shows_stars())),
            Action::Ship => self.flight.apply(Command::Ship(!demo.shows_ship())),
            Action::Sky => self.take_sky(),
            Action::Toggle(mistake) if mistake.needs_the_beam() => {
                self.toggle_beam_mistake(mistake)
            }
            Action::Toggle(mistake) if demo.mistakes().contains(&mistake) => {
                self.flight.apply(Command::Fix(mistake));
            }
            Action::Toggle(mistake) => self.flight.apply(Command::Make(mistake)),
            _ => {}
        }
    }

    /// Pauses, and moves the beam of the running program.
    fn step_lines(&mut self, lines: i32) {
        let Some(running) = &mut self.running else {
            return self.tell(Tone::News, "only a real program has a beam: X runs this one");
        };
        running.step_lines(lines);
        self.switches.paused = true;
    }

    /// Pauses, and puts the beam on this line of the frame that it is drawing.
    pub(super) fn go_to_line(&mut self, line: u16) {
        if let Some(lines) = self.running().map(|running| running.lines_until(line)) {
            self.step_lines(lines);
        }
    }

    /// Takes the actions whose keys are down now.
    pub(crate) fn hold(&mut self, actions: &[Action]) {
        (self.stick().held, self.switches.rewinding) = (Joystick::empty(), false);
        for &action in actions {
            match action {
                Action::Tap(key) => self.stick().held |= key,
                Action::Rewind => self.switches.rewinding = true,
                _ => {}
            }
        }
    }

    /// Puts this level cell in the top left corner.
    pub(crate) fn go_to(&mut self, corner: Position) {
        self.flight.apply(Command::Goto(corner));
    }

    fn tap(&mut self, key: Joystick) {
        let (demo, stick) = (self.flight.demo(), &self.flight.stick);
        let could_climb = self.running.is_none()
            && demo.level().is_tall()
            && demo.layout().axes() == Axes::Both
            && demo.is_multidirectional() == stick.will_toggle();
        if could_climb && key.intersects(Joystick::UP | Joystick::DOWN) {
            self.tell(Tone::Notice, "press M to scroll up and down this level");
        }
        self.stick().tap(key);
    }

    /// The layout that the flight started with takes its turn too.
    fn next_layout(&mut self) {
        let usual = LAYOUTS.into_iter().filter_map(|(axes, panel)| Layout::new(axes, panel));
        let mut layouts: Vec<_> = usual.collect();
        layouts.extend(Some(self.flight.first_layout()).filter(|it| !layouts.contains(it)));
        let layout = after(self.flight.demo().layout(), &layouts);
        self.flight.apply(Command::Layout(layout));
        let words: Vec<_> = Choice::of_layout(layout).iter().map(self.host.word).collect();
        let name = if words.is_empty() { "no panel, both axes".into() } else { words.join(" ") };
        self.tell(Tone::News, format!("layout: {name}"));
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
                let choice = (self.host.word)(&SKY.to(cell));
                self.tell(Tone::News, format!("every cell like this one is sky now: {choice}"));
            }
            Err(error) => self.tell(Tone::Error, error.to_string()),
        }
    }
}

/// The next of `all`, which is not empty, in a ring.
fn after<T: Copy + PartialEq>(present: T, all: &[T]) -> T {
    *all.iter().skip_while(|&&other| other != present).nth(1).unwrap_or(&all[0])
}
