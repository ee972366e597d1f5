//! Taking other settings, another level or a new save of it in mid-flight.

use softscroll::demo::{Command, Demo};

use super::effect::EffectShow;
use super::flight::commands_between;
use super::running::{Origin, Running};
use super::show::OnShow;
use super::{App, Tone};
use crate::setup::{Advice, LevelFile, Options, Setup};

impl App {
    /// The settings as they are now, after all that keys have changed.
    pub(crate) fn options(&self) -> Options {
        let mut options = self.setup.options.following(self.flight.demo());
        options.effects.stars = options.effects.stars.filter(|_| options.effect == self.effect());
        Options { effect: self.effect(), ..options }
    }

    /// The level, with [`Self::options`].
    pub(crate) fn setup(&self) -> Setup {
        Setup { options: self.options(), ..self.setup.clone() }
    }

    /// What the flight's log starts from.
    pub(crate) fn first_setup(&self) -> Setup {
        let mut setup = self.setup.clone();
        setup.options.beam_mistakes.clear();
        setup
    }

    /// Disturbs as little as it can: the camera stays unless the level's name, the start or the
    /// region changes. After an error all is as it was.
    pub(crate) fn change(&mut self, new: Setup) -> Result<(), Advice> {
        let (at_rest, effects, old) = (new.demo()?, EffectShow::all(&new.options)?, self.setup());
        if !new.options.beam_mistakes.is_empty() {
            new.plan()?;
        }
        if (new.options.effect, &new.options.effects) != (old.options.effect, &old.options.effects)
        {
            self.effects = effects;
            self.put_on_show(OnShow::of(new.options.effect));
        }
        let place = |it: &Setup| {
            (it.file.name.clone(), it.options.scroller.start, it.options.selection.region)
        };
        let keeps_place = place(&new) == place(&old);
        let leaves_file =
            !new.options.flies_like(&old.options) || !new.options.beam_mistakes.is_empty();
        if !keeps_place || self.program_file().is_some() && leaves_file {
            self.running = None;
        }
        let keeps_art = new.panel_art == old.panel_art;
        match self.commands_for(&new.options, &at_rest).filter(|_| keeps_place && keeps_art) {
            Some(commands) => {
                let Options { scroller, panel, panel_at, selection, .. } =
                    self.setup.options.clone();
                if new.file != old.file {
                    self.try_reload(new.file)?;
                }
                commands.into_iter().for_each(|command| self.flight.apply(command));
                // The place of a panel that is not there changes no frame.
                let panel_at = if panel.is_some() { panel_at } else { new.options.panel_at };
                self.setup.options =
                    Options { scroller, panel, panel_at, selection, ..new.options };
            }
            None => {
                self.flight.start_over(at_rest, keeps_place.then(|| self.corner()));
                self.setup = new;
                self.forget_level();
                self.note_restart();
            }
        }
        self.problem = None;
        self.follow_settings();
        Ok(())
    }

    /// Takes a new save of the same level, and keeps the camera.
    pub(crate) fn reload(&mut self, save: Result<LevelFile, Advice>) {
        self.news = None;
        self.problem = save.and_then(|file| self.try_reload(file)).err();
        self.follow_settings();
    }

    /// Takes a new save of the panel's art.
    pub(crate) fn reload_panel_art(&mut self, save: Result<LevelFile, Advice>) {
        let change = |art| self.change(Setup { panel_art: Some(art), ..self.setup() });
        self.problem = save.and_then(change).err();
    }

    /// What would bring the flight to `options`, if commands can. `at_rest` has those options.
    fn commands_for(&self, options: &Options, at_rest: &Demo) -> Option<Vec<Command>> {
        let (mut trial, mut wanted) = (self.flight.demo().clone(), at_rest.clone());
        wanted.apply(Command::Stars(options.scroller.stars > 0));
        let commands = commands_between(&trial, &wanted);
        // The flight has art only if it started with a panel.
        let lacks_art = self.setup.panel_art.is_some() && self.setup.options.panel.is_none();
        commands.iter().for_each(|&command| trial.apply(command));
        let reached = self.setup.options.following(&trial);
        (reached.flies_like(options) && !lacks_art).then_some(commands)
    }

    fn try_reload(&mut self, file: LevelFile) -> Result<(), Advice> {
        let setup = Setup { file, ..self.setup.clone() };
        self.flight.set_level(setup.demo()?, self.switches.recording);
        self.setup = setup;
        self.forget_level();
        self.tell(Tone::News, "reloaded the level");
        Ok(())
    }

    fn forget_level(&mut self) {
        (self.budgets, self.minimap) = Default::default();
        if let Some(Running { origin: Origin::Export(options), .. }) = &mut self.running {
            *options = None;
        }
    }
}
