//! Writes a file so that the old one is replaced only when the new one is complete.
//!
//! A draft has no name while it is written, so nothing is left behind however the program ends. It
//! is then copied to a hidden file in the same folder, and that file is renamed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::path::PathBuf;

use tempfile::{Builder, TempPath};

use super::folder;

/// A file that is being written. Dropping it leaves the old file as it was.
pub(super) struct Draft {
    path: PathBuf,
    file: File,
}

/// A draft that is complete and on the disk. Dropping it deletes its hidden file.
pub(super) struct CompleteDraft {
    path: PathBuf,
    hidden: TempPath,
}

impl Draft {
    /// Also returns the file to write to.
    pub(super) fn of(path: PathBuf) -> io::Result<(Self, File)> {
        let file = tempfile::tempfile_in(folder(&path))?;
        Ok((Self { path, file: file.try_clone()? }, file))
    }

    /// Ctrl-C must be [delayed](super::ctrl_c) for as long as the result exists.
    pub(super) fn complete(mut self) -> io::Result<CompleteDraft> {
        let hidden = Builder::new().make_in(folder(&self.path), |it| File::create_new(it))?;
        let (mut file, hidden) = hidden.into_parts();
        if let Ok(old) = fs::metadata(&self.path) {
            // Errors are ignored: some disks have no owners or permissions, and only root may
            // change a file's owner.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                _ = fchown(&file, Some(old.uid()), Some(old.gid()));
            }
            _ = file.set_permissions(old.permissions());
        }
        self.file.rewind()?;
        io::copy(&mut self.file, &mut file)?;
        sync(&file)?;
        Ok(CompleteDraft { path: self.path, hidden })
    }
}

impl CompleteDraft {
    pub(super) fn rename(self) -> io::Result<()> {
        self.hidden.persist(self.path).map_err(|failure| failure.error)
    }
}

/// Some disks report that they are full only on a sync. Others, such as an SMB share on macOS,
/// cannot be synced at all, and we still write to those.
fn sync(file: &File) -> io::Result<()> {
    // ENOTTY and ENOTSUP, for which Rust has no kind.
    let on_macos = |code| cfg!(target_os = "macos") && matches!(code, 25 | 45);
    let is_not_offered = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || error.raw_os_error().is_some_and(on_macos)
    };
    file.sync_all().or_else(|error| if is_not_offered(&error) { Ok(()) } else { Err(error) })
}

#[cfg(all(test, target_os = "linux"))]
#[test]
fn a_file_that_cannot_be_synced_is_no_error() {
    let file = File::create("/dev/null").unwrap();
    assert!(file.sync_all().is_err() && sync(&file).is_ok());
}
