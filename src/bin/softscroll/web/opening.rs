//! Turns the files that are opened on a page into edits. A `.toml` and its binaries may come in any
//! order, and a file that a `.toml` names is its binary, whatever its extension.

use std::path::Path;

use softscroll::level::Level;

use super::upload::{self, beside, free_name};
use crate::request::file::Upload;
use crate::request::{Edit, File, Request, Role};

const MOST_BYTES_IN_THE_TRAY: u64 = 4 * Level::MAX_FILE_BYTES;

/// The latest files that no `.toml` has named, oldest first. One that is still to come may name them.
#[derive(Default)]
pub(super) struct Tray(Vec<Upload>);

impl Tray {
    /// The files in the tray, and the binaries that those of them which are in use have taken.
    pub(super) fn uploads(&self, in_use: &[File]) -> Vec<Upload> {
        let is_here = |own: &Upload| self.0.iter().any(|it| it.origin == own.origin);
        let files = in_use.iter().filter(|file| file.uploads().take(1).any(is_here));
        let binaries = files.flat_map(|file| file.uploads().skip(1));
        let bare = |it: &Upload| Upload { path: it.name().into(), ..it.clone() };
        self.0.iter().cloned().chain(binaries.map(bare)).collect()
    }

    /// The edits that opening these files at a `place` makes, and what to say about a file that is
    /// left out.
    pub(super) fn open(
        &mut self,
        uploads: Vec<Upload>,
        place: Option<Role>,
        asked: &Request,
        in_use: &[File],
    ) -> (Vec<Edit>, Option<String>) {
        // Only a level can have binaries.
        let has_binaries = !matches!(place, Some(Role::Tune | Role::SpriteArt));
        let owners = uploads.iter().chain(in_use.iter().filter_map(|it| it.uploads().next()));
        let named = Vec::from_iter(owners.flat_map(Upload::named_paths).filter(|_| has_binaries));
        let is_binary = |it: &&Upload| {
            it.named_paths().is_empty() && named.iter().any(|path| it.is_called(path))
        };
        let (binaries, main): (Vec<_>, Vec<_>) = uploads.iter().partition(is_binary);
        let binaries = Vec::from_iter(binaries.into_iter().cloned());

        let names = names_for(&main, place, asked);
        let (sorted, left_out) = asked.sort(names.iter().map(Path::new), place);
        let mut opened = Vec::new();
        for (role, path) in sorted {
            let mut all = names.iter().zip(&main);
            let Some((name, own)) = all.find(|(name, _)| Path::new(name) == path) else { continue };
            opened.push(own.read(role, name, |path| {
                let new = File::missing(role, name);
                let (path_here, its_own) = (beside(&own.path, path), binary_of(in_use, &new, path));
                // The level that is being replaced may be from another folder.
                let others = in_use.iter().filter(|it| it.role != role || role.is_repeated());
                let is_namesake =
                    |it: &File| it.uploads().take(1).any(|it| it.is_called(&own.path));
                let shared = || others.filter(|it| !is_namesake(it)).find_map(|it| it.binary(path));
                let given = [&binaries, &self.0].map(|it| upload::find(it, &path_here));
                given[0].or(its_own).or(given[1]).or_else(shared).cloned()
            }));
        }

        let mut edits = give_binaries(&binaries, &opened, in_use);
        let is_taken = |upload: &Upload| {
            let mut taken = opened.iter().flat_map(|it| it.uploads().skip(1));
            taken.any(|it| it.origin == upload.origin)
        };
        // A binary that ends in `.prg`, and came before its `.toml`, was taken for a program.
        let mistaken = in_use.iter().filter(|it| it.uploads().take(1).any(is_taken));
        let mistaken = mistaken.filter(|it| it.role == Role::Program);
        edits.extend(mistaken.map(|it| Edit::Close(it.role)));
        self.0.retain(|it| !is_taken(it));
        self.keep(main.into_iter().cloned());
        edits.extend(opened.into_iter().map(Edit::Open));
        (edits, left_out)
    }

    /// The edits that these saves make.
    pub(super) fn reload(&mut self, saves: &[Upload], in_use: &[File]) -> Vec<Edit> {
        let save_of = |old: &Upload| saves.iter().find(|it| it.origin == old.origin);
        let latest = |old: &Upload| Upload {
            bytes: save_of(old).unwrap_or(old).bytes.clone(),
            ..old.clone()
        };
        self.0 = self.0.iter().map(latest).collect();
        let reload = |file: &File| {
            let own = latest(file.uploads().next()?);
            Some(Edit::Reload(own.read(file.role, &file.name(), |path| {
                let in_tray = || upload::find(&self.0, &beside(&own.path, path));
                binary_of(in_use, file, path).or_else(in_tray).map(latest)
            })))
        };
        let is_saved = |file: &&File| file.uploads().any(|it| save_of(it).is_some());
        newest(in_use).filter(is_saved).filter_map(reload).collect()
    }

    fn keep(&mut self, uploads: impl Iterator<Item = Upload>) {
        self.0.extend(uploads);
        let mut bytes = 0;
        let fitting = self.0.iter().rev().take_while(|it| {
            bytes += it.bytes.len() as u64;
            bytes <= MOST_BYTES_IN_THE_TRAY
        });
        let too_old = self.0.len() - fitting.count();
        self.0.drain(..too_old);
    }
}

/// A name for each upload. A file that is added to a list gets a new name, if another file there
/// has its own.
fn names_for(uploads: &[&Upload], place: Option<Role>, asked: &Request) -> Vec<String> {
    let list = place.filter(|role| role.is_repeated());
    let mut names = Vec::<String>::new();
    for upload in uploads {
        let is_another = |file: &&File| {
            let is_raw = file.uploads().count() > 1 && uploads.len() == 1;
            let has_same_bytes = file.uploads().take(1).any(|it| it.bytes == upload.bytes);
            file.content().is_some() && (is_raw || !has_same_bytes)
        };
        let others = || list.iter().flat_map(|&role| asked.files_for(role)).filter(is_another);
        let is_taken =
            |name: &str| names.iter().any(|it| it == name) || others().any(|it| it.name() == name);
        names.push(free_name(upload.name(), is_taken));
    }
    names
}

/// Reads the files in use again that get one of these `binaries`.
fn give_binaries(binaries: &[Upload], opened: &[File], in_use: &[File]) -> Vec<Edit> {
    let is_opened = |file: &File| opened.iter().any(|it| it.is_same(file));
    let mut edits = Vec::new();
    for file in newest(in_use).filter(|it| !is_opened(it)) {
        let Some(own) = file.uploads().next() else { continue };
        // A binary that came for another level is not this level's, unless the two shared it before.
        let is_for_another = |path: &str| {
            let old = file.binary(path).map(|it| &it.origin);
            let shared = |other: &File| binary_of(in_use, other, path).map(|it| &it.origin) == old;
            let is_wanted_by = |other: &File| {
                other.uploads().take(1).flat_map(Upload::named_paths).any(|it| it == path)
            };
            let waiting = newest(in_use).filter(|it| it.lacks_a_binary());
            old.is_some()
                && !file.lacks_a_binary()
                && opened.iter().filter(|it| !shared(it)).chain(waiting).any(is_wanted_by)
        };
        let given = |path: &str| {
            upload::find(binaries, &beside(&own.path, path)).filter(|_| !is_for_another(path))
        };
        if own.named_paths().iter().any(|path| given(path).is_some()) {
            let find = |path: &str| given(path).or_else(|| binary_of(in_use, file, path)).cloned();
            edits.push(Edit::Reload(own.read(file.role, &file.name(), find)));
        }
    }
    edits
}

/// The binary that the last save of `file` had under this `path`, or else the last good save.
fn binary_of<'a>(in_use: &'a [File], file: &File, path: &str) -> Option<&'a Upload> {
    in_use.iter().filter(|it| it.is_same(file)).find_map(|it| it.binary(path))
}

/// Leaves out the last good save of a file whose latest save was refused.
fn newest(in_use: &[File]) -> impl Iterator<Item = &File> {
    let is_first = |&(at, file): &(usize, &File)| !in_use[..at].iter().any(|it| it.is_same(file));
    in_use.iter().enumerate().filter(is_first).map(|(_, file)| file)
}
