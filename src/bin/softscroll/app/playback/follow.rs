//! Updates a playback after the request has changed, and restarts it only if it must.

use softscroll::demo::{Axes, Command, Demo, Layout, Mistake};
use softscroll::level::Position;

use super::history::History;
use super::run_up::Departure;
use super::{Pilot, Playback, Reload, rewind_frames};
use crate::request::{Request, Role, Subject};
use crate::show::Show;

/// The place and the pilot of a flight or its export, so that another playback can continue from
/// there.
#[derive(Clone)]
pub(crate) struct Handover {
    /// The level cell in the top left corner.
    pub(crate) corner: Position,
    pub(crate) pilot: Pilot,
}

impl Playback {
    /// `None` if `request` is for another level, another part of it or another start.
    pub(crate) fn handover(&self, request: &Request) -> Option<Departure> {
        let place = |it: &Request| (it.level_name(), it.values.start, it.values.region);
        let model = self.model().filter(|_| place(request) == place(&self.request))?;
        let corner = Position { column: model.camera().x / 8, row: model.camera().y / 8 };
        let handover = Handover { corner, pilot: self.present().pilot.clone() };
        Some(Departure { handover, model: model.clone() })
    }

    /// Whether a program or a starfield can play on as the `subject` of `request`.
    pub(crate) fn can_play_on(&self, subject: Subject, request: &Request) -> bool {
        let (old, new) = (&self.request, request);
        self.subject == subject
            && match subject {
                Subject::Starfield(_) => {
                    old.values.effect_settings() == new.values.effect_settings()
                }
                Subject::Export => old.values.ntsc == new.values.ntsc && old.has_same_engine(new),
                Subject::Game => old.values.ntsc == new.values.ntsc && old.has_same_program(new),
                _ => {
                    let is_same = |role| old.opened(role) == new.opened(role);
                    old.values.ntsc == new.values.ntsc
                        && is_same(Role::Program)
                        && is_same(Role::Labels)
                }
            }
    }

    pub(crate) fn follow_mode(&mut self, request: &Request) {
        let (has_modes, wanted) = (request.values.axes() == Axes::Both, request.values.multi);
        if has_modes && self.model().is_some() && self.values(None).multi != wanted {
            self.change(|moment| moment.wanted_mode = Some(wanted));
        }
    }

    pub(crate) fn take_over_from(&mut self, Handover { corner, pilot }: Handover) {
        self.change(|moment| {
            moment.apply(Command::Goto(corner));
            moment.pilot = pilot;
        });
    }

    /// Changes a flight by commands if those can do it, and otherwise starts a new one from the
    /// same place. `at_rest` is the flight of `request`. Returns whether it has started anew.
    pub(crate) fn follow(&mut self, request: &Request, at_rest: Demo, keeps_log: bool) -> bool {
        let handover = self.handover(request);
        if let Some(commands) = self.commands_for(request, &at_rest).filter(|_| handover.is_some())
            && self.take_level(request, keeps_log).is_some()
        {
            if !commands.is_empty() {
                self.change(|moment| commands.into_iter().for_each(|it| moment.apply(it)));
            }
            self.follow_mode(request);
            return false;
        }
        *self = Self::new(Subject::Flight, request, Show::Flight(at_rest.into()), None);
        if let Some(Handover { corner, pilot }) = handover.map(|it| it.handover) {
            let mut first = self.before_start.clone();
            first.apply(Command::Goto(corner));
            first.pilot = pilot;
            self.start_from(first);
        }
        true
    }

    pub(crate) fn first_layout(&self) -> Option<Layout> {
        self.before_start.show.model().map(Demo::layout)
    }

    fn commands_for(&self, request: &Request, at_rest: &Demo) -> Option<Vec<Command>> {
        let (first, mut trial) = (&self.request, self.model()?.clone());
        let commands = commands_between(&trial, at_rest);
        commands.iter().for_each(|&command| trial.apply(command));
        let (mut reached, wanted) =
            (first.values.following(&trial), request.values.following(at_rest));
        reached.multi = wanted.multi;
        let art = request.opened(Role::PanelArt);
        // The flight has only the art that its first panel took from the file.
        let changes_layout = commands.iter().any(|it| matches!(it, Command::Layout(_)));
        let has_art =
            !changes_layout || wanted.panel.is_none() || first.panel_art() == request.panel_art();
        let is_reached = reached.flies_like(&wanted) && first.opened(Role::PanelArt) == art;
        (is_reached && has_art && first.ship() == request.ship()).then_some(commands)
    }

    /// Goes on over a new save of the level, and keeps the camera. Forgets the past, which would
    /// keep every save in memory. Returns `None` if the first settings do not suit that save.
    ///
    /// With `keeps_log`, the whole log is flown again over the new level. That takes time, but if
    /// it ends at the same camera, the log goes on replaying exactly.
    fn take_level(&mut self, request: &Request, keeps_log: bool) -> Option<()> {
        if request.level_file() == self.request.level_file() {
            return Some(());
        }
        let first = Request { files: request.files.clone(), values: self.request.values.clone() };
        let (at_rest, mut present) = (first.demo().ok()?, self.present().clone());
        let mut demo = present.show.flight()?.clone();
        demo.set_level(request.level().ok()?);
        let replayed = keeps_log.then(|| {
            let mut demo = at_rest.clone();
            (0..=present.frame).for_each(|frame| self.log.play(frame, &mut demo));
            present.commands.iter().for_each(|&command| demo.apply(command));
            demo
        });
        let replayed = replayed.filter(|replayed| replayed.camera() == demo.camera());
        self.reload = Some(Reload { frame: present.frame, log_is_true: replayed.is_some() });
        (self.request, self.before_start.show) = (first, Show::Flight(at_rest.into()));
        present.show = Show::Flight(replayed.unwrap_or(demo).into());
        self.history = History::new(present, rewind_frames(&self.before_start.show));
        Some(())
    }
}

/// The commands that give `from` the settings of `to`, as far as commands can.
pub(super) fn commands_between(from: &Demo, to: &Demo) -> Vec<Command> {
    let switches = |demo: &Demo| {
        let mistake = |&it: &Mistake| {
            if demo.mistakes().contains(&it) { Command::Make(it) } else { Command::Fix(it) }
        };
        let (stars, ship) = (Command::Stars(demo.shows_stars()), Command::Ship(demo.shows_ship()));
        let mut all =
            vec![Command::Preset(demo.preset()), Command::Layout(demo.layout()), stars, ship];
        all.push(Command::StarLayers(demo.star_layers()));
        all.extend(Mistake::ALL.iter().filter(|it| !it.needs_the_beam()).map(mistake));
        all.extend(demo.level().selection().sky.map(Command::Sky));
        all
    };
    let already = switches(from);
    switches(to).into_iter().filter(|command| !already.contains(command)).collect()
}
