//! Writing files so that a failure or an interruption loses nothing.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use crate::failure::{Failure, IS_A_FOLDER, Result};

/// Smaller than a frame, so that frames go straight through without a copy.
const BUFFER_BYTES: usize = 32 * 1024;

/// A file being written, or standard output for `-`. A file changes only in [`Output::finish`].
pub(crate) struct Output {
    path: PathBuf,
    writer: BufWriter<File>,
    /// `writer` is a nameless file, which vanishes by itself if we are interrupted.
    is_draft: bool,
}

impl Output {
    pub(crate) fn create(path: &Path) -> Result<Self> {
        // A device or a pipe cannot be replaced, only written to.
        let is_draft = !is_standard_output(path) && (path.is_file() || !path.exists());
        // Replacing a file needs no leave to write to it, so nothing later would notice.
        if is_draft && fs::metadata(path).is_ok_and(|old| old.permissions().readonly()) {
            return Err(Failure::about(path, "this file is read-only; choose another name"));
        }
        let file =
            if is_draft { tempfile::tempfile_in(folder(&resolved(path))) } else { open(path) };
        let writer = BufWriter::with_capacity(BUFFER_BYTES, file.map_err(cannot_write(path))?);
        Ok(Self { path: path.into(), writer, is_draft })
    }

    /// For bytes that would garble a terminal.
    pub(crate) fn create_binary(path: &Path) -> Result<Self> {
        let output = Self::create(path)?;
        if output.writer.get_ref().is_terminal() {
            let remedy = "redirect it with > or |, or name a .png";
            return Err(Failure::about(name(path), format!("this is a terminal; {remedy}")));
        }
        Ok(output)
    }

    pub(crate) fn finish(self) -> Result<()> {
        let Self { path, writer, is_draft } = self;
        let file = writer.into_inner().map_err(io::IntoInnerError::into_error);
        file.and_then(|file| if is_draft { replace(&resolved(&path), file) } else { Ok(()) })
            .map_err(cannot_write(&path))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut output = Output::create(path)?;
    output.write_all(bytes).map_err(cannot_write(path))?;
    output.finish()
}

/// A line on standard output. Unlike `println!`, it survives a closed pipe.
pub(crate) fn print(text: impl Display) -> Result<()> {
    writeln!(io::stdout(), "{}", text.to_string().trim_end()).map_err(cannot_write(Path::new("-")))
}

/// Opens `path`, or standard output for `-`, to be written in place.
pub(crate) fn open(path: &Path) -> io::Result<File> {
    if !is_standard_output(path) {
        return File::create(path);
    }
    // `io::stdout()` searches all that it writes for line ends, which would slow frames down.
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    handle.map(File::from)
}

/// Refuses outputs that would overwrite an input or each other.
pub(crate) fn check_distinct<'a>(
    outputs: impl IntoIterator<Item = &'a Path>,
    inputs: &[PathBuf],
) -> Result<()> {
    let mut taken: Vec<_> = inputs.iter().map(|path| resolved(path)).collect();
    for output in outputs {
        let place = resolved(output);
        if let Some(at) = taken.iter().position(|other| *other == place) {
            let role = if at < inputs.len() { "an input of" } else { "written twice by" };
            return Err(Failure::about(
                name(output),
                format!("{role} this command; choose another name"),
            ));
        }
        taken.push(place);
    }
    Ok(())
}

pub(crate) fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Failure {
    let path = name(path);
    move |error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        ErrorKind::NotFound => Failure::about(path, "its folder does not exist; create that first"),
        ErrorKind::IsADirectory => Failure::about(path, IS_A_FOLDER),
        _ => Failure::about(path, format!("cannot write: {error}; choose another place")),
    }
}

pub(crate) fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-")
}

/// What a message calls `path`.
fn name(path: &Path) -> &Path {
    if is_standard_output(path) { Path::new("standard output") } else { path }
}

fn replace(path: &Path, mut draft: File) -> io::Result<()> {
    let mut named = tempfile::Builder::new().make_in(folder(path), |it| File::create_new(it))?;
    draft.rewind()?;
    io::copy(&mut draft, named.as_file_mut())?;
    if let Ok(old) = fs::metadata(path) {
        named.as_file().set_permissions(old.permissions())?;
    }
    named.persist(path)?;
    Ok(())
}

/// The path with links followed, as far as it exists.
fn resolved(path: &Path) -> PathBuf {
    let in_folder = || Some(folder(path).canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_folder).unwrap_or_else(|| path.into())
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
