//! Several files that change together or not at all.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, mem};

use super::{CompleteDraft, Kind, Output, cannot_write, ctrl_c, rename};
use crate::files::failure::Result;

pub(crate) struct NewFile {
    pub(crate) path: PathBuf,
    pub(crate) kind: Kind,
    pub(crate) bytes: Vec<u8>,
}

/// Creates `folder` if needed, and writes the files. A failure leaves everything as it was.
///
/// This must be the last thing that a command does. The command has then succeeded, so Ctrl-C no
/// longer interrupts it.
pub(crate) fn write_together(folder: Option<&Path>, files: &[NewFile]) -> Result<()> {
    let ancestors = folder.into_iter().flat_map(Path::ancestors);
    let new_folders: Vec<_> = ancestors.take_while(|it| !it.exists()).collect();
    let delay = ctrl_c::delay();
    let created = folder.map_or(Ok(()), |it| fs::create_dir_all(it).map_err(cannot_write(it)));
    created
        .and_then(|()| replace_all(files))
        .inspect_err(|_| new_folders.iter().for_each(|folder| _ = fs::remove_dir(folder)))?;
    mem::forget(delay);
    Ok(())
}

fn replace_all(files: &[NewFile]) -> Result<()> {
    let drafts: Vec<_> = files.iter().map(|it| draft(it, &it.bytes)).collect::<Result<_>>()?;
    // A rename can still fail, as when Windows has the file open elsewhere.
    let mut replaced = Vec::new();
    for (draft, file) in drafts.into_iter().zip(files) {
        let old = file.path.is_file().then(|| fs::read(&file.path)).transpose();
        match old.and_then(|old| rename(draft).map(|()| old)) {
            Ok(old) => replaced.push((file, old)),
            Err(error) => {
                replaced.into_iter().for_each(|(file, old)| restore(file, old));
                return Err(cannot_write(&file.path)(error));
            }
        }
    }
    Ok(())
}

fn draft(file: &NewFile, bytes: &[u8]) -> Result<Option<CompleteDraft>> {
    let mut output = Output::create(&file.path, file.kind)?;
    output.write_all(bytes).and_then(|()| output.complete()).map_err(cannot_write(&file.path))
}

fn restore(file: &NewFile, old: Option<Vec<u8>>) {
    match old {
        Some(old) => _ = draft(file, &old).map(rename),
        None if file.path.is_file() => _ = fs::remove_file(super::resolved(&file.path)),
        None => {}
    }
}
