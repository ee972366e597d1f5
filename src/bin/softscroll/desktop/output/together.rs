//! Several files that change together or not at all.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::{Kind, Output, cannot_write, draft};
use crate::desktop::failure::Result;

pub(crate) struct NewFile {
    pub(crate) path: PathBuf,
    pub(crate) kind: Kind,
    pub(crate) bytes: Vec<u8>,
}

/// Creates `folder` if need be, and writes the files. A failure leaves everything as it was.
pub(crate) fn write_together(folder: Option<&Path>, files: &[NewFile]) -> Result<()> {
    let ancestors = folder.into_iter().flat_map(Path::ancestors);
    let new_folders: Vec<_> = ancestors.take_while(|it| !it.exists()).collect();
    draft::uninterrupted(|| {
        let created = folder.map_or(Ok(()), |it| fs::create_dir_all(it).map_err(cannot_write(it)));
        created
            .and_then(|()| replace_all(files))
            .inspect_err(|_| new_folders.iter().for_each(|folder| _ = fs::remove_dir(folder)))
    })
}

fn replace_all(files: &[NewFile]) -> Result<()> {
    let mut drafts = Vec::new();
    for NewFile { path, kind, bytes } in files {
        let mut draft = Output::create(path, *kind)?;
        // Some file systems report a full disk only when asked to sync.
        draft.write_all(bytes).and_then(|()| draft.sync()).map_err(cannot_write(path))?;
        drafts.push(draft);
    }
    // A rename can still fail, as when Windows has the file open elsewhere.
    let mut replaced = Vec::new();
    for (draft, file) in drafts.into_iter().zip(files) {
        let old = file.path.is_file().then(|| fs::read(&file.path)).transpose();
        match old.map_err(cannot_write(&file.path)).and_then(|old| draft.finish().map(|()| old)) {
            Ok(old) => replaced.push((file, old)),
            Err(failure) => {
                replaced.into_iter().for_each(|(file, old)| restore(file, old));
                return Err(failure);
            }
        }
    }
    Ok(())
}

fn restore(file: &NewFile, old: Option<Vec<u8>>) {
    match old {
        Some(old) => _ = super::write(&file.path, file.kind, &old),
        None if file.path.is_file() => _ = fs::remove_file(super::resolved(&file.path)),
        None => {}
    }
}
