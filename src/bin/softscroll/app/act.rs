//! What each action does.

use softscroll::demo::{Axes, Command, Joystick, Layout, Mistake, PanelPlace, Preset, Settings};
use softscroll::effects::EffectKind;
use softscroll::level::{Backdrop, Position, Sky};

use super::keys::Action;
use super::playback::Pilot;
use super::{App, HostTask, Tone};
use crate::request::setting::{
    EFFECT, INSPECT, MISTAKE, MULTI, NO_STARS, RUN, SKY, STARS, Setting, WRAP,
};
use crate::request::{Change, Choice, Edit, File, Role, Subject, Values};

/// Without a panel, the station and three layers of stars tear on NTSC.
const STATION_PANEL_ROWS: u8 = 4;

const POINT_FIRST: &str = "first point at a cell of the level";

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
        let (subject, values) = (self.shown().subject, self.request.values.clone());
        let switches = &mut self.switches;
        match action {
            Action::Pause => switches.paused ^= true,
            Action::Mute => switches.muted ^= true,
            Action::Help => switches.help ^= true,
            Action::Fullscreen => self.tasks.push(HostTask::ToggleFullscreen),
            Action::Escape if switches.help => switches.help = false,
            Action::Escape => self.tasks.push(HostTask::Quit),
            Action::StepForward => {
                switches.paused = true;
                self.forward();
            }
            Action::StepBack => {
                switches.paused = true;
                self.back();
            }
            Action::Rewind => self.back(),
            Action::Slower => self.clock.slow_down_by(1),
            Action::Faster => self.clock.slow_down_by(-1),
            Action::Restart => self.restart(),
            Action::NextEffect => {
                let effects = [None].into_iter().chain(EffectKind::ALL.iter().copied().map(Some));
                let effect = after(values.effect, &Vec::from_iter(effects));
                let off = EFFECT.with(Change::Reset);
                self.try_choices(vec![effect.map_or(off, |it| EFFECT.to(it.name()))]);
            }
            Action::MakeScreen => self.make_screen(),
            Action::RemoveFile => self.remove_file(),
            Action::Screenshot => self.take_screenshot(),
            Action::Gif if self.gif.is_some() => self.stop_gif(),
            Action::Gif => self.start_gif(),
            _ if matches!(subject, Subject::Starfield(_)) => {
                let way_back =
                    if self.host.has_keyboard { ": press E to get back to it" } else { "" };
                self.tell(Tone::News, format!("that key works only in the C64 scroller{way_back}"));
            }
            Action::Inspector => self.try_choices(vec![INSPECT.switched(!values.inspect)]),
            Action::Tap(key) => self.tap(key),
            Action::StepLines(lines) => self.step_lines(lines.into()),
            _ if self.shown().model().is_none() => {
                self.tell(
                    Tone::News,
                    "that key works only in a flight over a level, and not in a game",
                );
            }
            Action::Grid => self.switches.grid ^= true,
            Action::Run if subject == Subject::Export => self.try_choices(back_to_model(&values)),
            Action::Run => self.try_choices(vec![RUN.switched(true)]),
            Action::NextLayout => self.next_layout(),
            Action::NextPreset => {
                self.command(Command::Preset(after(values.preset(), Preset::ALL)))
            }
            Action::Stars if values.stars == 0 => {
                self.try_choices(vec![STARS.with(Change::Reset), NO_STARS.switched(false)]);
            }
            Action::Stars => self.command(Command::Stars(values.no_stars)),
            Action::NextStarLayers => {
                let all = Vec::from_iter(Settings::STAR_LAYERS);
                self.command(Command::StarLayers(after(values.star_layers, &all)));
            }
            Action::OtherLevel => self.other_level(&values),
            Action::Backdrop => self.take_backdrop(),
            Action::Ship => self.command(Command::Ship(values.no_ship)),
            Action::Sky => self.take_sky(),
            Action::Toggle(mistake) => self.toggle(mistake, &values),
        }
    }

    /// Takes the actions whose keys are down now.
    pub(crate) fn hold(&mut self, actions: &[Action]) {
        let keys = actions
            .iter()
            .filter_map(|it| if let Action::Tap(key) = *it { Some(key) } else { None });
        self.shown_mut().stick.held = keys.collect();
        self.switches.rewinding = actions.contains(&Action::Rewind);
    }

    /// Puts this level cell in the top left corner.
    pub(crate) fn go_to(&mut self, corner: Position) {
        let pilot = self.flight.present().pilot.clone();
        self.flight.take_over_from(super::playback::Handover { corner, pilot });
    }

    /// Pauses, and puts the beam on this line of the frame that it is drawing.
    pub(super) fn go_to_line(&mut self, line: u16) {
        if let Some(lines) = self.shown().lines_until(line) {
            self.step_lines(lines);
        }
    }

    /// Pauses, and moves the beam of the running program.
    fn step_lines(&mut self, lines: i32) {
        if self.shown().game().is_none() {
            return self.tell(Tone::News, "raster lines need the real program: press X to run it");
        }
        self.move_in_time(|playback| playback.step_lines(lines));
        self.switches.paused = true;
    }

    /// Asks for the settings that the flight would have after `command`.
    fn command(&mut self, command: Command) {
        let [before, after] = [None, Some(command)].map(|it| self.shown().values(it));
        self.try_choices(Choice::between(&before, &after));
    }

    fn toggle(&mut self, mistake: Mistake, values: &Values) {
        if values.mistakes.contains(&mistake) {
            return self.try_choices(vec![MISTAKE.with(Change::Without(mistake.name().into()))]);
        }
        let leaves_export = !mistake.needs_the_beam() && self.shown().subject == Subject::Export;
        let mut choices = if leaves_export { back_to_model(values) } else { Vec::new() };
        choices.push(MISTAKE.to(mistake.name()));
        self.try_choices(choices);
        if leaves_export {
            let name = mistake.name();
            self.tell(
                Tone::News,
                format!("the exported program cannot make the {name} mistake, so the model is shown again"),
            );
        }
    }

    fn tap(&mut self, key: Joystick) {
        let Some(is_tall) = self.shown().model().map(|demo| demo.level().is_tall()) else {
            return self.shown_mut().stick.tap(key);
        };
        let (axes, multi) = (self.request.values.axes(), self.request.values.multi);
        if key == Joystick::FIRE {
            if !matches!(self.shown().present().pilot, Pilot::Player) {
                self.shown_mut().change(|moment| moment.pilot = Pilot::Player);
            }
            return match axes {
                Axes::Both => self.try_choices(vec![MULTI.switched(!multi)]),
                _ => self.tell(Tone::News, "this layout scrolls on one axis only"),
            };
        }
        if is_tall && axes == Axes::Both && !multi && key.intersects(Joystick::UP | Joystick::DOWN)
        {
            let button = if self.host.has_keyboard { "M" } else { "Fire" };
            self.tell(Tone::Notice, format!("press {button} to scroll up and down this level"));
        }
        self.shown_mut().stick.tap(key);
    }

    /// Goes through the usual layouts, and the one that the flight started with.
    fn next_layout(&mut self) {
        let usual = LAYOUTS.into_iter().filter_map(|(axes, panel)| Layout::new(axes, panel));
        let mut layouts: Vec<_> = usual.collect();
        layouts.extend(self.flight.first_layout().filter(|it| !layouts.contains(it)));
        let layout = after(self.flight_demo().layout(), &layouts);
        let choices = Choice::of_layout(&Values::default(), layout);
        let words: Vec<_> = choices.iter().map(self.host.word).collect();
        let name = if words.is_empty() { "no panel, both axes".into() } else { words.join(" ") };
        self.command(Command::Layout(layout));
        if self.flight_demo().layout() == layout {
            self.tell(Tone::News, format!("layout: {name}"));
        }
    }

    /// Goes to the station, with the settings that show its depth, or back to the dreadnought.
    fn other_level(&mut self, values: &Values) {
        if let Some(name) = self.request.opened(Role::Level).map(File::name) {
            let news = format!("W changes between the built-in levels, and {name} is open");
            return self.tell(Tone::News, news);
        }
        let (mut new, station) = (values.clone(), !values.station);
        Setting::of_file(Role::Level).chain([&WRAP]).for_each(|setting| setting.reset(&mut new));
        (new.station, new.multi) = (station, station && values.axes() == Axes::Both);
        new.star_layers =
            if station { *Settings::STAR_LAYERS.end() } else { Values::default().star_layers };
        if station && new.panel.is_none() {
            (new.panel, new.panel_at) = (Some(STATION_PANEL_ROWS), PanelPlace::Bottom);
        } else if !station && new.panel_at == PanelPlace::Bottom {
            new.panel.take_if(|rows| *rows == STATION_PANEL_ROWS);
        }
        self.try_choices(Choice::between(values, &new));
    }

    /// A drop on the window cannot say that a file is a screen.
    fn make_screen(&mut self) {
        let Some(level) = self.asked().files_for(Role::FurtherLevel).last().cloned() else {
            return self.tell(Tone::News, "O makes a screen of an extra level: first drop that file together with the first level");
        };
        self.edit(&[Edit::Remove(level.role, level.path.clone())]);
        self.edit(&[Edit::Open(File { role: Role::Screen, ..level })]);
    }

    fn remove_file(&mut self) {
        let Some(file) = self.asked().files.iter().rfind(|it| it.role.place().is_some()).cloned()
        else {
            return self.tell(Tone::News, "the game has no file beside its first level");
        };
        self.edit(&[Edit::Remove(file.role, file.path.clone())]);
        self.tell(Tone::News, format!("{} is no longer in the game", file.name()));
    }

    /// Pointing at the backdrop itself switches it off.
    fn take_backdrop(&mut self) {
        let level = self.flight_demo().level();
        let Some(cell) = self.pointed.filter(|&it| level.source(it).is_some()) else {
            return self.tell(Tone::News, POINT_FIRST);
        };
        let (backdrop, news) = match level.pattern_at(cell) {
            _ if level.is_backdrop(cell) => (Backdrop::None, "the level has no backdrop now"),
            Some(block) => (Backdrop::Block(block), "this pattern is the backdrop now"),
            None => {
                let rule = "at most 8 different chars, in a block with sides of 1, 2 or 4";
                return self
                    .tell(Tone::News, format!("no pattern repeats here: a backdrop is {rule}"));
            }
        };
        let values = &self.request.values;
        let choices =
            Choice::between(values, &Values { backdrop: Some(backdrop), ..values.clone() });
        let words: String = choices.iter().map(self.host.word).collect();
        self.try_choices(choices);
        if self.request.values.backdrop == Some(backdrop) {
            self.tell(Tone::News, format!("{news}: {words}"));
        }
    }

    fn take_sky(&mut self) {
        let level = self.flight_demo().level();
        let Some(cell) = self.pointed.and_then(|it| level.source(it)).map(|it| it.position) else {
            return self.tell(Tone::News, POINT_FIRST);
        };
        self.try_choices(vec![SKY.to(cell)]);
        if self.request.values.sky == Some(Sky::Like(cell)) {
            let choice = (self.host.word)(&SKY.to(cell));
            self.tell(Tone::News, format!("every cell like this one is sky now: {choice}"));
        }
    }
}

/// The choices that end the run of an export.
fn back_to_model(values: &Values) -> Vec<Choice> {
    Choice::between(values, &values.for_model())
}

/// The item after `present`, or the first after the last. `all` must not be empty.
fn after<T: Copy + PartialEq>(present: T, all: &[T]) -> T {
    *all.iter().skip_while(|&&other| other != present).nth(1).unwrap_or(&all[0])
}
