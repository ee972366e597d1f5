//! Gives roles to files that are opened together.

use std::path::Path;

use super::other_kinds::not_a_level;
use super::{File, Request, Role};

impl Role {
    /// Whether opening a file for the `other` role takes this one off the screen.
    fn is_replaced_by(self, other: Self) -> bool {
        let is_shown = |it: &Self| matches!(it, Self::Level | Self::Program);
        self == other && !self.is_repeated() || [self, other].iter().all(is_shown)
    }

    /// Whether a file that is opened at this role's place gets the role. The level's place also
    /// takes files for the other places, and so does any place that is given several files.
    fn takes(self, path: &Path, is_alone: bool) -> bool {
        match (self, Self::of_path(path)) {
            (Self::Level, by_name) => by_name == Some(Self::Level),
            (_, None | Some(Self::Program)) => true,
            (Self::Tune | Self::SpriteArt, by_name) => is_alone || by_name == Some(self),
            (_, by_name) => is_alone || by_name == Some(Self::Level),
        }
    }
}

impl Request {
    /// Gives a role to each of some files that come together, which the user may have opened at
    /// the place of a `chosen` role.
    /// Returns the files in the order to open them, and what to say about one that is left out.
    pub(crate) fn sort<'a>(
        &self,
        paths: impl IntoIterator<Item = &'a Path>,
        chosen: Option<Role>,
    ) -> (Vec<(Role, &'a Path)>, Option<String>) {
        let (mut sorted, mut left_out) = (Vec::<(Role, &Path)>::new(), None);
        let mut paths = Vec::from_iter(paths);
        let is_alone = paths.len() == 1;
        // Those that have a role already come first, so that no other file takes it.
        paths.sort_by_key(|path| self.roles_kept_by(path).is_empty());
        for path in paths {
            let mut roles = match chosen.filter(|role| role.takes(path, is_alone)) {
                Some(Role::Level) if !is_alone || self.is_waiting_for(path) => {
                    self.roles_kept_by(path)
                }
                Some(role) => vec![role],
                None => self.roles_kept_by(path),
            };
            let has_level = sorted.iter().any(|(role, _)| *role == Role::Level);
            match Role::of_path(path) {
                _ if !roles.is_empty() => {}
                Some(Role::Level) if has_level => roles.push(Role::FurtherLevel),
                Some(role) => roles.push(role),
                None => left_out = Some(format!("{}: {}", path.display(), not_a_level(path))),
            }
            for role in roles {
                match sorted.iter().find(|(other, _)| other.is_replaced_by(role)) {
                    Some((_, first)) => {
                        let (path, first) = (path.display(), first.display());
                        left_out = Some(format!("{path}: left out, since {first} came with it"));
                    }
                    None => sorted.push((role, path)),
                }
            }
        }
        sorted.sort_by_key(|&(role, _)| role);
        (sorted, left_out)
    }

    fn is_waiting_for(&self, path: &Path) -> bool {
        self.missing_files().any(|file| file.path == path)
    }

    /// The files that a link or a folder has named, and that nobody has opened yet.
    pub(crate) fn missing_files(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|file| file.content.is_none())
    }

    /// A file keeps its role if a link has asked for it, or if it is opened again.
    fn roles_kept_by(&self, path: &Path) -> Vec<Role> {
        let is_kept =
            |it: &&File| it.path == path && (it.content.is_none() || it.role != Role::PanelArt);
        self.files.iter().filter(is_kept).map(|file| file.role).collect()
    }
}
