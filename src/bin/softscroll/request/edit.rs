//! The ways in which a request can change.

use std::path::PathBuf;

use super::setting::Setting;
use super::{Choice, File, Request, Role};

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

    fn reload(&mut self, new: &File) {
        self.files.iter_mut().filter(|old| old.is_same(new)).for_each(|old| old.clone_from(new));
    }

    fn open(&mut self, new: &File) {
        // The settings that a link gives are for the first such file that is opened.
        let is_another = self.opened(new.role).is_some_and(|old| old.path != new.path);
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
