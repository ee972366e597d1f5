//! A sentence about the user's files, with a button that changes them.

use super::storage;
use crate::app::App;
use crate::request::{Edit, File, Request, Role};

#[derive(Clone)]
pub(super) struct Offer {
    /// It is empty if the messages have said all there is to say.
    pub(super) text: String,
    pub(super) button: String,
    pub(super) edits: Vec<Edit>,
    /// The files that were asked for when the offer was made.
    files: Vec<File>,
}

impl Offer {
    /// For a level or a screen of a game that a new file has replaced.
    pub(super) fn to_keep_both(before: &Request, app: &App) -> Option<Self> {
        let after = app.request();
        let is_game = before.values.is_game() || before.opened(Role::FurtherLevel).is_some();
        let bytes = |file: &File| file.uploads().next().map(|it| it.bytes.clone());
        let (old, new) = before.files.iter().filter(|it| it.content.is_some()).find_map(|old| {
            let new = match old.role {
                Role::Level => after.opened(Role::Level).filter(|_| is_game),
                role => after.files_for(role).find(|it| role.is_repeated() && it.is_same(old)),
            }?;
            let stays = after.files.iter().any(|it| bytes(it) == bytes(old) && it.path == old.path);
            (!stays).then_some((old, new))
        })?;
        let (role, place) = match old.role {
            Role::Level => (Role::FurtherLevel, "stage 1"),
            role => (role, role.noun()),
        };
        let replaced =
            if new.is_same(old) { "the file of the same name".into() } else { old.name() };
        let mut edits = before.edits_to_restore(old);
        edits.push(Edit::Open(new.added_to(after, role)));
        Some(Self {
            text: format!("{} has replaced {replaced} as {place}.", new.name()),
            button: format!("Add it as {} instead", role.noun()),
            edits,
            files: app.asked().files.clone(),
        })
    }

    /// For a project that another has replaced.
    pub(super) fn to_bring_back(before: &Request, after: &Request) -> Option<Self> {
        let is_lost = storage::has_files(before) || before.values.is_game();
        (is_lost && !storage::is_same(before, after)).then(|| Self {
            text: format!("Your project with {} has been closed.", before.level_name()),
            button: "Bring it back".into(),
            edits: before.as_edits(),
            files: after.files.clone(),
        })
    }

    /// For the files that a link or a folder has named.
    pub(super) fn to_go_without(asked: &Request) -> Option<Self> {
        let edits = asked.missing_files().map(|it| Edit::Remove(it.role, it.path.clone()));
        let edits = Vec::from_iter(edits);
        let button = match edits.len() {
            0 => return None,
            1 => "Go on without that file",
            _ => "Go on without those files",
        };
        Some(Self { text: String::new(), button: button.into(), edits, files: asked.files.clone() })
    }

    /// After another change of files, taking the offer would undo that change.
    pub(super) fn still_holds(&self, asked: &Request) -> bool {
        self.files == asked.files
    }
}
