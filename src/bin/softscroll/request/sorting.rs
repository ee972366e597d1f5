//! Gives roles to files that are opened together.

use std::path::Path;

use super::role::unknown_kind;
use super::{File, Request, Role};

impl Role {
    /// Whether opening a file for the `other` role takes this one off the screen.
    fn is_replaced_by(self, other: Self) -> bool {
        let is_shown = |it: &Self| matches!(it, Self::Level | Self::Program);
        self == other && !self.is_repeated() || [self, other].iter().all(is_shown)
    }
}

impl Request {
    /// Gives a role to each of some files that come together, unless the user has `chosen` one.
    /// Returns the files in the order to open them, and what to say about one that is left out.
    pub(crate) fn sort<'a>(
        &self,
        paths: impl IntoIterator<Item = &'a Path>,
        chosen: Option<Role>,
    ) -> (Vec<(Role, &'a Path)>, Option<String>) {
        let (mut sorted, mut left_out) = (Vec::<(Role, &Path)>::new(), None);
        // Those that have a role already come first, so that no other file takes it.
        let mut paths = Vec::from_iter(paths);
        paths.sort_by_key(|path| self.roles_kept_by(path).is_empty());
        for path in paths {
            let mut roles = chosen.map_or_else(|| self.roles_kept_by(path), |role| vec![role]);
            let has_level = sorted.iter().any(|(role, _)| *role == Role::Level);
            match Role::of_path(path) {
                _ if !roles.is_empty() => {}
                Some(Role::Level) if has_level => roles.push(Role::FurtherLevel),
                Some(role) => roles.push(role),
                None => left_out = Some(unknown_kind(path)),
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

    /// A file keeps its role if a link has asked for it, or if it is opened again.
    fn roles_kept_by(&self, path: &Path) -> Vec<Role> {
        let is_kept =
            |it: &&File| it.path == path && (it.content.is_none() || it.role != Role::PanelArt);
        self.files.iter().filter(is_kept).map(|file| file.role).collect()
    }
}
