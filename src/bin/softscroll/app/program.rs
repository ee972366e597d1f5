//! Changing between the model and a real program.

use softscroll::demo::{Command, Demo, Mistake};
use softscroll::level::Position;

use super::flight::Pilot;
use super::running::{Origin, Running};
use super::show::OnShow;
use super::{App, Tone};
use crate::craft::{Craft, ProgramFile, Run};
use crate::setup::{Advice, Options};

impl App {
    /// The program that is on show in place of the model.
    pub(crate) fn running(&self) -> Option<&Running> {
        self.running.as_ref().filter(|_| self.on_show == OnShow::Scroller)
    }

    /// The `.prg` that was opened, until another level is.
    pub(crate) fn program_file(&self) -> Option<&ProgramFile> {
        match &self.running.as_ref()?.origin {
            Origin::File(file) => Some(file),
            Origin::Export(_) => None,
        }
    }

    /// Runs a `.prg` from its start. After an error all is as it was.
    pub(crate) fn run_file(&mut self, file: ProgramFile) -> Result<(), Advice> {
        let run = Run::of_file(&file, self.setup.options.video())?;
        let pilot = match self.flight.first_pilot() {
            Pilot::Auto(_) => Pilot::Player,
            other => other.clone(),
        };
        (self.problem, self.setup.options.beam_mistakes) = Default::default();
        self.on_show = OnShow::Scroller;
        self.start_running(Origin::File(file), run, pilot);
        Ok(())
    }

    /// Takes a new save of the `.prg`.
    pub(crate) fn reload_program(&mut self, save: Result<ProgramFile, Advice>) {
        self.news = None;
        self.problem = save.and_then(|file| self.run_file(file)).err();
        if self.problem.is_none() {
            self.tell(Tone::News, "reloaded the program");
        }
    }

    /// Back to the model, at the place that an export has reached.
    pub(crate) fn stop_running(&mut self) {
        if let Some(corner) = self.export_corner() {
            self.flight.apply(Command::Goto(corner));
        }
        self.setup.options.beam_mistakes.clear();
        self.flight.stick.held = self.stick().held;
        self.running = None;
    }

    /// Runs the export of the level being flown, from the same place.
    pub(super) fn run_export(&mut self) -> Result<(), Advice> {
        let (mut setup, demo) = (self.setup(), self.flight.demo());
        let origin = Origin::Export(Some(without_effects(setup.options.clone())));
        let (corner, offset) = (self.corner(), demo.level().region().corner);
        let start =
            Position { column: offset.column + corner.column, row: offset.row + corner.row };
        setup.options.scroller.start = Some(start);
        let present = self.running.as_ref().map(|it| it.flight.present());
        let pilot = present.map_or(&self.flight.present().pilot, |it| &it.pilot).clone();
        if let Some(twin) = present.and_then(|it| it.craft.model()) {
            let keeps_mode = twin.layout() == demo.layout();
            setup.options.scroller.multidirectional |= keeps_mode && twin.is_multidirectional();
        }
        self.start_running(origin, Run::of_export(&setup)?, pilot);
        Ok(())
    }

    /// Brings a running program in line with the settings, or says why it has to stop.
    pub(super) fn follow_settings(&mut self) {
        let options = without_effects(self.options());
        let started = match self.running.as_ref().map(|it| (&it.origin, it.game().video())) {
            Some((Origin::File(file), video)) if video != options.video() => {
                self.run_file(file.clone())
            }
            Some((Origin::Export(old), _)) if old.as_ref() != Some(&options) => self.run_export(),
            None if !options.beam_mistakes.is_empty() => self.run_export(),
            _ => Ok(()),
        };
        self.fall_back_on_error(started);
    }

    pub(super) fn fall_back_on_error(&mut self, started: Result<(), Advice>) {
        if let Err(why) = started {
            self.stop_running();
            self.tell(Tone::Error, self.word(&why));
        }
    }

    pub(super) fn toggle_beam_mistake(&mut self, mistake: Mistake) {
        let options = &mut self.setup.options;
        options.set_mistake(mistake, !options.beam_mistakes.contains(&mistake));
    }

    /// The level cell in the top left corner, in the model or in its export.
    pub(super) fn corner(&self) -> Position {
        self.export_corner().unwrap_or(corner_of(self.flight.demo()))
    }

    fn export_corner(&self) -> Option<Position> {
        self.running.as_ref()?.flight.present().craft.model().map(corner_of)
    }

    fn start_running(&mut self, origin: Origin, run: Run, pilot: Pilot) {
        let mut running = Running::new(origin, run, pilot);
        running.flight.stick.held = self.stick().held;
        self.running = Some(running);
    }
}

fn corner_of(demo: &Demo) -> Position {
    Position { column: demo.camera().x / 8, row: demo.camera().y / 8 }
}

fn without_effects(options: Options) -> Box<Options> {
    Box::new(Options { effect: None, effects: Default::default(), ..options })
}
