//! Writing files so that a failure or an interruption loses nothing.

mod ctrl_c;
mod draft;
mod kind;
mod together;

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::iter;
use std::path::{Path, PathBuf};

use crate::files::failure::{Failure, IS_A_FOLDER, Result};
use draft::{CompleteDraft, Draft};
pub(crate) use kind::{Kind, RECORDING};
pub(crate) use together::{NewFile, write_together};

/// Smaller than a frame, so that frames go straight through without a copy.
const BUFFER_BYTES: usize = 32 * 1024;
/// A longer chain of symbolic links must be a loop.
const MAX_LINKS: usize = 40;

/// A file being written, or standard output for `-`. A file changes only in [`Output::finish`].
pub(crate) struct Output {
    path: PathBuf,
    writer: BufWriter<File>,
    /// `None` if `writer` is the destination itself.
    draft: Option<Draft>,
}

impl Output {
    pub(crate) fn create(path: &Path, kind: Kind) -> Result<Self> {
        if is_stream(path) {
            return Self::in_place(path);
        }
        check_replaceable(path, kind)?;
        let (draft, file) = Draft::of(resolved(path)).map_err(cannot_write(path))?;
        Ok(Self::new(path, file, Some(draft)))
    }

    /// Like [`Self::create`], but refuses a terminal, which cannot show binary data.
    pub(crate) fn create_binary(path: &Path, kind: Kind) -> Result<Self> {
        let output = Self::create(path, kind)?;
        if output.writer.get_ref().is_terminal() {
            let remedy = "redirect it with > or |, or name a .png";
            return Err(Failure::about(name(path), format!("this is a terminal; {remedy}")));
        }
        Ok(output)
    }

    pub(crate) fn finish(self) -> Result<()> {
        let (_delay, failure) =
            (self.draft.is_some().then(ctrl_c::delay), cannot_write(&self.path));
        self.complete().and_then(rename).map_err(failure)
    }

    /// Writes directly to the file, without a draft. This empties the file at once.
    pub(crate) fn in_place(path: &Path) -> Result<Self> {
        let file = if is_standard_output(path) { standard_output() } else { File::create(path) };
        Ok(Self::new(path, file.map_err(cannot_write(path))?, None))
    }

    fn new(path: &Path, file: File, draft: Option<Draft>) -> Self {
        Self { path: path.into(), writer: BufWriter::with_capacity(BUFFER_BYTES, file), draft }
    }

    /// Does all the work except the last step, which is to [`rename`] the result.
    fn complete(mut self) -> io::Result<Option<CompleteDraft>> {
        self.writer.flush()?;
        self.draft.map(Draft::complete).transpose()
    }
}

/// A stream has no draft to rename.
fn rename(draft: Option<CompleteDraft>) -> io::Result<()> {
    draft.map_or(Ok(()), CompleteDraft::rename)
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

pub(crate) fn write(path: &Path, kind: Kind, bytes: &[u8]) -> Result<()> {
    let mut output = Output::create(path, kind)?;
    output.write_all(bytes).map_err(cannot_write(path))?;
    output.finish()
}

/// Prints a line on standard output. Unlike `println!`, it does not panic on a closed pipe.
pub(crate) fn print(text: impl Display) -> Result<()> {
    writeln!(io::stdout(), "{}", text.to_string().trim_end()).map_err(cannot_write(Path::new("-")))
}

/// Refuses now what [`Output::create`] would refuse later, and changes nothing.
pub(crate) fn check(path: &Path, kind: Kind) -> Result<()> {
    if is_stream(path) { Ok(()) } else { Output::create(path, kind).map(drop) }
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
            let role = if at < inputs.len() { "is an input of" } else { "is written twice by" };
            return Err(Failure::about(
                name(output),
                format!("this file {role} the command; choose another name"),
            ));
        }
        taken.push(place);
    }
    Ok(())
}

pub(crate) fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Failure + use<> {
    let path = name(path).to_owned();
    move |error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        ErrorKind::NotFound => {
            Failure::about(&path, "its folder does not exist; create that first")
        }
        ErrorKind::IsADirectory => Failure::about(&path, IS_A_FOLDER),
        _ => Failure::about(&path, format!("cannot write: {error}; choose another place")),
    }
}

pub(crate) fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-")
}

/// A device or a pipe cannot be replaced, only written to.
pub(crate) fn is_stream(path: &Path) -> bool {
    is_standard_output(path) || fs::metadata(path).is_ok_and(|it| !it.is_file() && !it.is_dir())
}

pub(crate) fn holds_something(path: &Path) -> bool {
    !is_stream(path) && fs::metadata(path).is_ok_and(|file| file.len() > 0)
}

/// What a message calls `path`.
fn name(path: &Path) -> &Path {
    if is_standard_output(path) { Path::new("standard output") } else { path }
}

/// `io::stdout()` searches all that it writes for line ends, which would slow frames down.
fn standard_output() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    handle.map(File::from)
}

fn check_replaceable(path: &Path, kind: Kind) -> Result<()> {
    let old = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        old => old.map_err(cannot_write(path))?,
    };
    if old.is_dir() {
        return Err(Failure::about(path, IS_A_FOLDER));
    }
    // A rename can replace a read-only file without an error, so we must check for that here.
    let opened = File::options().write(true).open(path);
    let is_denied = opened.is_err_and(|error| error.kind() == ErrorKind::PermissionDenied);
    let reason_to_keep = if is_denied || old.permissions().readonly() {
        Some("this file is read-only".into())
    } else {
        kind.reason_to_keep(&resolved(path)).map_err(cannot_write(path))?
    };
    reason_to_keep
        .map_or(Ok(()), |it| Err(Failure::about(path, format!("{it}; choose another name"))))
}

/// The path with links followed, even to a file that is not there yet.
fn resolved(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder(link).join(link.read_link().ok()?));
    let chain = iter::successors(Some(path.into()), follow).take(MAX_LINKS);
    let path = chain.last().unwrap_or_default();
    let in_folder = || Some(folder(&path).canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_folder).unwrap_or(path)
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
