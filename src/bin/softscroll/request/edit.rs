//! The ways in which a request can change.

use super::setting::PLACES;
use super::{Choice, File, Request, Role};

#[derive(Clone, PartialEq)]
pub(crate) enum Edit {
    Choose(Choice),
    /// The user has opened this file, or a link has named it.
    Open(File),
    /// A file has been read again. It changes nothing unless the request has that file.
    Reload(File),
    Close(Role),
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
            Edit::Reload(new) => {
                let is_same = |old: &&mut File| (old.role, &old.path) == (new.role, &new.path);
                self.files.iter_mut().filter(is_same).for_each(|old| old.clone_from(new));
            }
            Edit::Close(role) => self.close(*role),
        }
        Ok(())
    }

    fn open(&mut self, new: &File) {
        // The places that a link gives are for the first level that is opened.
        let is_another = self.opened(new.role).is_some_and(|old| old.path != new.path);
        if is_another {
            self.close(new.role);
        }
        self.files.retain(|old| old.role != new.role);
        self.files.push(new.clone());
        if new.content.is_some() && matches!(new.role, Role::Level | Role::Program) {
            self.values.effect = None;
        }
        if new.content.is_some() && new.role == Role::Level {
            self.close(Role::Program);
            self.values.example = false;
        }
    }

    fn close(&mut self, role: Role) {
        if role == Role::Level && self.files_for(role).next().is_some() {
            PLACES.iter().for_each(|setting| setting.reset(&mut self.values));
        }
        if role == Role::Program && self.files_for(role).next().is_some() {
            self.close(Role::Labels);
        }
        self.files.retain(|file| file.role != role);
    }
}
