//! A file that takes its name only once it is whole.
//!
//! A draft has no name while it grows, so nothing is left behind however the program ends. It is
//! then copied to a hidden file beside its place, and that file is renamed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::path::PathBuf;

use tempfile::{Builder, TempPath};

use super::folder;

/// Dropping it leaves the old file as it was.
pub(super) struct Draft {
    path: PathBuf,
    file: File,
}

/// A draft that is whole and on the disk. Dropping it deletes its hidden file.
pub(super) struct Sealed {
    path: PathBuf,
    hidden: TempPath,
}

impl Draft {
    /// Also returns the file to write to.
    pub(super) fn of(path: PathBuf) -> io::Result<(Self, File)> {
        let file = tempfile::tempfile_in(folder(&path))?;
        Ok((Self { path, file: file.try_clone()? }, file))
    }

    /// Ctrl-C must [wait](super::ctrl_c) for as long as the result lives.
    pub(super) fn seal(mut self) -> io::Result<Sealed> {
        let hidden = Builder::new().make_in(folder(&self.path), |it| File::create_new(it))?;
        let (mut file, hidden) = hidden.into_parts();
        if let Ok(old) = fs::metadata(&self.path) {
            // Some disks have no owners or permissions, and only root may give a file away.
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
        Ok(Sealed { path: self.path, hidden })
    }
}

impl Sealed {
    pub(super) fn rename(self) -> io::Result<()> {
        self.hidden.persist(self.path).map_err(|failure| failure.error)
    }
}

/// Some disks report that they are full only now. Others, such as an SMB share on macOS, cannot be
/// synced at all, and that is no reason to refuse them.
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
