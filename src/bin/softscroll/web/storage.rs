//! Decides when the project goes into the browser's storage. `assets/web/storage.js` puts it there.

use std::sync::Arc;

use flate2::Compression;

use super::{folder, zip};
use crate::request::settings_file::SettingsFile;
use crate::request::{File, Request};

#[derive(Default)]
pub(super) struct Storage {
    /// What the storage holds. An error says why that cannot be opened.
    stored: Option<Result<Request, String>>,
    /// Whether the page shows another project than the stored one, which must then stay as it is.
    is_set_aside: bool,
    /// The project as it was last looked at. Only a change from this is stored, so a link is not.
    seen: Request,
    /// The project as it was in the last zip that the user took.
    downloaded: Request,
    /// Whether the last attempt to store the project has failed.
    pub(super) has_failed: bool,
}

impl Storage {
    /// Takes note of the zip that an earlier visit or another tab has stored.
    pub(super) fn holds(&mut self, zip: &[u8]) {
        let read = || folder::unzip(zip.into()).map(|project| project.request);
        let explain = |why| format!("the project in this browser cannot be opened: {why}");
        self.stored = (!zip.is_empty()).then(|| read().map_err(explain));
        self.is_set_aside = self.stored.is_some();
    }

    pub(super) fn project(&self) -> Option<Result<&Request, &String>> {
        self.stored.as_ref().map(Result::as_ref)
    }

    pub(super) fn is_set_aside(&self) -> bool {
        self.is_set_aside
    }

    /// The page shows this request now, and not because the user has changed the last one.
    pub(super) fn start_from(&mut self, request: &Request) {
        self.is_set_aside = self.stored.is_some() && !self.has(request);
        self.seen = request.clone();
    }

    /// The project on show is to be stored in place of the one that was set aside.
    pub(super) fn give_up_stored(&mut self) {
        self.is_set_aside = false;
        self.seen = self.project().and_then(Result::ok).cloned().unwrap_or_default();
    }

    pub(super) fn note_download(&mut self, request: &Request) {
        self.downloaded = request.clone();
    }

    /// Returns the zip to store, if the project has changed. No bytes mean that there is no project.
    pub(super) fn follow(&mut self, request: &Request) -> Option<Vec<u8>> {
        let lacks_a_file = SettingsFile::kept_files(request).iter().any(|it| it.content.is_none());
        if lacks_a_file || is_same(&self.seen, request) {
            return None;
        }
        self.seen = request.clone();
        // A few settings that were tried on the built-in level must not keep a game from being stored.
        let is_slight = self.project().is_some_and(|it| it.is_ok_and(is_only_a_flight));
        self.is_set_aside &= !(self.has(request) || is_slight && has_files(request));
        if self.is_set_aside {
            return None;
        }
        let files = folder::write(request);
        let zip = match is_empty(request) {
            true => Some(Vec::new()),
            false => zip::write(&files, Compression::none()).ok(),
        };
        // A larger zip could not be opened again.
        let zip = zip.filter(|it| it.len() as u64 <= zip::MOST_BYTES);
        self.has_failed = zip.is_none();
        self.stored = Some(zip.as_ref()?).filter(|it| !it.is_empty()).map(|_| Ok(request.clone()));
        zip
    }

    /// Whether the project has files, and is neither in the storage nor in a zip.
    pub(super) fn would_lose_files(&self, request: &Request) -> bool {
        let is_stored = !self.has_failed && self.has(request);
        has_files(request) && !is_stored && !is_same(&self.downloaded, request)
    }

    fn has(&self, request: &Request) -> bool {
        self.project().is_some_and(|stored| stored.is_ok_and(|it| is_same(it, request)))
    }
}

/// Whether a folder would have nothing to remember.
pub(super) fn is_empty(request: &Request) -> bool {
    is_same(request, &Request::default())
}

pub(super) fn has_files(request: &Request) -> bool {
    SettingsFile::kept_files(request).iter().any(|file| file.content.is_some())
}

fn is_only_a_flight(request: &Request) -> bool {
    !has_files(request) && !request.values.is_game()
}

/// Whether the two have the same settings, and the same saves of the same files.
pub(super) fn is_same(one: &Request, other: &Request) -> bool {
    let save = |file: &File| (file.role, file.name(), file.source.as_ref().map(Arc::as_ptr));
    let saves = |request| SettingsFile::kept_files(request).into_iter().map(save);
    saves(one).eq(saves(other)) && SettingsFile::has_same_settings(&one.values, &other.values)
}
