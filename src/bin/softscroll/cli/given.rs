//! The settings and files that the flags give, on top of those that a folder remembers.

use std::path::PathBuf;

use clap::ArgMatches;
use softscroll::effects::EffectKind;

use super::args::LevelArg;
use super::flags::word;
use super::without::Without;
use crate::files::failure::{Failure, Result};
use crate::files::folder::Folder;
use crate::request::setting::{self, Needs, Setting, Subjects};
use crate::request::{Advice, Change, Choice, Role, Values};

#[derive(Default)]
pub(super) struct Given {
    /// The flags that were typed. Only these are refused where they do not apply.
    settings: Vec<&'static Setting>,
    roles: Vec<Role>,
    pub(super) values: Values,
    /// The file that was given without a flag comes first. It has the role of a level, whatever its
    /// kind.
    pub(super) files: Vec<(Role, PathBuf)>,
    /// The folder, if one was given in place of the level.
    pub(super) folder: Option<Folder>,
}

impl Given {
    pub(super) fn read(matches: &ArgMatches, level: Option<&LevelArg>) -> Result<Self> {
        let Some(level) = level else { return Ok(Self::default()) };
        let matches = matches.subcommand().map_or(matches, |(_, matches)| matches);
        let paths = |role: Role| matches.try_get_many::<PathBuf>(role.name()).ok().flatten();
        let flagged = Role::ALL
            .map(|role| paths(role).into_iter().flatten().map(move |it| (role, it.clone())));
        let mut flagged = Vec::from_iter(flagged.into_iter().flatten());
        let without = Without::all(matches, &level.without)?;
        flagged.retain(|(role, _)| !without.iter().any(|it| it.undoes(role.name(), matches)));
        let mut given = Self { roles: flagged.iter().map(|it| it.0).collect(), ..Self::default() };
        given.folder = level.path.as_deref().map(Folder::open).transpose()?.flatten();
        if let Some(folder) = &mut given.folder {
            without.iter().for_each(|it| it.take_from(&mut folder.settings));
            (given.values, given.files) = folder.contents(&flagged)?;
        } else {
            given.files.extend(level.path.clone().map(|path| (Role::Level, path)));
        }
        given.files.extend(flagged);
        given.read_settings(matches)?;
        for Choice { setting, change } in without.iter().filter_map(|it| it.choice_after(matches)) {
            given.settings.retain(|it| it != setting || *change != Change::Reset);
            _ = setting.with(change.clone()).apply(&mut given.values);
        }
        given.check()?;
        Ok(given)
    }

    fn read_settings(&mut self, matches: &ArgMatches) -> Result<()> {
        let values = |setting: &Setting| {
            let name = Some(setting.name).filter(|_| !setting.jobs.is_empty())?;
            matches.try_get_many::<String>(name).ok()?
        };
        for &flag in setting::ALL.iter() {
            let Some(texts) = values(flag) else { continue };
            let is_effects = *flag == setting::STARS && values(&setting::EFFECT).is_some();
            let setting = if is_effects { &setting::EFFECT_STARS } else { flag };
            setting.reset(&mut self.values);
            for text in texts {
                let refuse = |why| Failure::Usage(format!("{}: {why}", word(&flag.to(text))));
                setting.to(text).apply(&mut self.values).map_err(refuse)?;
            }
            self.settings.push(flag);
        }
        Ok(())
    }

    fn check(&self) -> Result<()> {
        for setting in &self.settings {
            if let Some(reason) = self.what_is_missing(setting.needs) {
                self.refuse(|it| it == *setting, &reason)?;
            }
        }
        if let Some(reason) = self.what_is_missing(Needs::Panel) {
            refuse_any(&[("--panel-art", self.names(Role::PanelArt))], &reason)?;
        }
        Advice::check(&self.values).map_err(|advice| Failure::Usage(advice.worded(word)))
    }

    /// Why a flag has no effect, if it `needs` something that is not given.
    fn what_is_missing(&self, needs: Needs) -> Option<String> {
        let (values, lacks) = (&self.values, |role| self.files.iter().all(|it| it.0 != role));
        let flag = match needs {
            Needs::Panel if values.panel.is_none() && values.effect.is_none() => "panel N".into(),
            Needs::Bullets if values.bullets.is_none() => "bullets N".into(),
            Needs::Cytron if values.effect != Some(EffectKind::Cytron) => {
                return Some("applies only to --effect cytron".into());
            }
            Needs::Ship if values.is_game() => {
                return Some(format!("does not apply to --{}", values.game.name()));
            }
            Needs::BuiltInLevel if !lacks(Role::Level) => {
                return Some("does not go with a level's file".into());
            }
            Needs::Game if !values.is_game() => setting::EXAMPLE.name.into(),
            // Without a level's file, the built-in level is used.
            Needs::File(role) if role != Role::Level && lacks(role) => {
                format!("{} FILE", role.name())
            }
            _ => return None,
        };
        Some(format!("applies only with --{flag}"))
    }

    /// Whether a flag names a file for this role.
    pub(super) fn names(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// The file that stands in place of a level.
    pub(super) fn main(&self) -> Option<&PathBuf> {
        self.files.first().filter(|(role, _)| *role == Role::Level).map(|(_, path)| path)
    }

    /// `others` are arguments that are no settings, and whether each was given.
    pub(super) fn check_for_effect(&self, others: &[(&str, bool)]) -> Result<()> {
        let Some(effect) = self.values.effect else { return Ok(()) };
        let reason = format!("does not apply to --effect {}", effect.name());
        self.refuse_all_but(|it| it.subjects.contains(Subjects::STARFIELD), &reason)?;
        refuse_any(others, &reason)
    }

    /// Refuses each flag for a file of the game, and for a setting that is not `wanted`.
    pub(super) fn refuse_all_but(
        &self,
        wanted: impl Fn(&Setting) -> bool,
        reason: &str,
    ) -> Result<()> {
        self.refuse(|it| !wanted(it), reason)?;
        let role = self.roles.iter().find(|role| role.place().is_some());
        role.map_or(Ok(()), |role| refuse_any(&[(&format!("--{}", role.name()), true)], reason))
    }

    /// Refuses the first given flag that `has_no_effect`.
    pub(super) fn refuse(
        &self,
        has_no_effect: impl Fn(&Setting) -> bool,
        reason: &str,
    ) -> Result<()> {
        let flag = self.settings.iter().find(|it| has_no_effect(it));
        flag.map_or(Ok(()), |flag| refuse_any(&[(&word(&flag.with(Change::Open)), true)], reason))
    }
}

/// Refuses the first of these arguments that was given.
pub(super) fn refuse_any(arguments: &[(&str, bool)], reason: &str) -> Result<()> {
    match arguments.iter().find(|(_, is_given)| *is_given) {
        Some((name, _)) => Err(Failure::Usage(format!("{name} {reason}"))),
        None => Ok(()),
    }
}
