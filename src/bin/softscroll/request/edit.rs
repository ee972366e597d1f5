//! The ways in which a request can change.

use std::path::PathBuf;

use super::setting::{self, Setting};
use super::{Change, Choice, File, Request, Role};

#[derive(Clone, PartialEq)]
pub(crate) enum Edit {
    Choose(Choice),
    /// The user has opened this file, or a link has named it.
    Open(File),
    /// A file has been read again. It changes nothing unless the request has that file.
    Reload(File),
    /// Closes every file that has this role.
    Close(Role),
    /// Closes one file.
    Remove(Role, PathBuf),
}

impl From<Choice> for Edit {
    fn from(choice: Choice) -> Self {
        Self::Choose(choice)
    }
}

impl Request {
    /// An error says why a setting's value is wrong, and then nothing has changed.
    pub(crate) fn edit(&mut self, edit: &Edit) -> Result<(), String> {
        match edit {
            Edit::Choose(choice) => choice.apply(&mut self.values)?,
            Edit::Open(file) => self.open(file),
            Edit::Reload(new) => self.reload(new),
            Edit::Remove(role, path) if role.is_repeated() => {
                self.files.retain(|file| (file.role, &file.path) != (*role, path));
            }
            Edit::Close(role) | Edit::Remove(role, _) => self.close(*role),
        }
        Ok(())
    }

    /// The edits that turn any request into this one.
    pub(crate) fn as_edits(&self) -> Vec<Edit> {
        let mut edits = Vec::from(Role::ALL.map(Edit::Close));
        edits.extend(self.files.iter().cloned().map(Edit::Open));
        edits.extend(setting::ALL.iter().map(|setting| setting.with(Change::Reset).into()));
        edits.extend(Choice::all_in(&self.values).into_iter().map(Edit::from));
        edits
    }

    /// The edits that open one of this request's files again, with the settings that belong to it.
    pub(crate) fn edits_to_restore(&self, file: &File) -> Vec<Edit> {
        let own = || Setting::of_file(file.role);
        let resets = own().map(|setting| setting.with(Change::Reset));
        let values = Choice::all_in(&self.values).into_iter();
        let choices = resets.chain(values.filter(|it| own().any(|own| own == it.setting)));
        [Edit::Open(file.clone())].into_iter().chain(choices.map(Edit::from)).collect()
    }

    fn reload(&mut self, new: &File) {
        self.files.iter_mut().filter(|old| old.is_same(new)).for_each(|old| old.clone_from(new));
    }

    fn open(&mut self, new: &File) {
        // A link that names no file gives its settings to the first such file that is opened.
        let is_named = |old: &&File| !old.path.as_os_str().is_empty();
        let is_another = self.files_for(new.role).filter(is_named).any(|old| old.path != new.path);
        if is_another && !new.role.is_repeated() {
            self.close(new.role);
        }
        self.files.retain(|old| old.role != new.role || old.is_same(new) || new.role.is_repeated());
        if !self.files.iter().any(|old| old.is_same(new)) {
            self.files.push(new.clone());
        }
        self.reload(new);
        // Only a program has sound.
        if new.content.is_some() && new.role == Role::Tune {
            self.values.run = true;
        }
        if new.content.is_some() && matches!(new.role, Role::Level | Role::Program) {
            self.values.effect = None;
        }
        if new.content.is_some() && new.role == Role::Level {
            self.close(Role::Program);
        }
    }

    fn close(&mut self, role: Role) {
        if self.files_for(role).next().is_none() {
            return;
        }
        Setting::of_file(role).for_each(|setting| setting.reset(&mut self.values));
        match role {
            Role::Program => self.close(Role::Labels),
            Role::Tune => self.values.run = false,
            _ => {}
        }
        self.files.retain(|file| file.role != role);
    }
}
