//! `--without`, which takes back a setting of a folder or a flag that stands before it. So every remedy
//! can be added to the end of a command.

use clap::ArgMatches;

use crate::files::failure::{Failure, Result};
use crate::request::setting::Setting;
use crate::request::settings_file::SettingsFile;
use crate::request::{Change, Choice, Role};

pub(super) struct Without {
    /// Of a setting, or of a file's role.
    name: &'static str,
    /// `None` for a file.
    choice: Option<Choice>,
    /// Its place among the arguments.
    index: usize,
}

impl Without {
    /// Each text is a name, or `NAME=VALUE` for one value of a setting that may be repeated.
    pub(super) fn all(matches: &ArgMatches, texts: &[String]) -> Result<Vec<Self>> {
        let read = |(text, index): (&String, usize)| {
            let text = text.to_lowercase();
            let (name, change) = match text.split_once('=') {
                Some((name, value)) => (name, Change::Without(value.into())),
                None => (&*text, Change::Reset),
            };
            let choice = Setting::from_name(name).map(|setting| setting.with(change));
            let name =
                choice.as_ref().map(|it| it.setting.name).or(Role::from_name(name).map(Role::name));
            let refusal = || {
                Failure::Usage(format!("--without {text}: write the name of a flag, such as tune"))
            };
            Ok(Self { name: name.ok_or_else(refusal)?, choice, index })
        };
        texts.iter().zip(matches.indices_of("without").into_iter().flatten()).map(read).collect()
    }

    pub(super) fn take_from(&self, settings: &mut SettingsFile) {
        match &self.choice {
            Some(choice) => _ = choice.apply(&mut settings.values),
            None => settings.remove(self.name),
        }
    }

    /// Whether it takes back the flag with this name.
    pub(super) fn undoes(&self, name: &str, matches: &ArgMatches) -> bool {
        let is_given = name == self.name && matches.try_contains_id(name).unwrap_or(false);
        is_given
            && matches.indices_of(name).is_some_and(|mut all| all.all(|index| index < self.index))
    }

    /// What it does to the settings, if their flag stands before it.
    pub(super) fn choice_after(&self, matches: &ArgMatches) -> Option<&Choice> {
        self.choice.as_ref().filter(|_| self.undoes(self.name, matches))
    }
}
