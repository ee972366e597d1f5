//! How a command fails, and how the program speaks on standard error.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

pub(crate) type Result<T> = std::result::Result<T, Failure>;

pub(crate) const IS_A_FOLDER: &str = "this is a folder; name a file inside it";

#[derive(Debug)]
pub(crate) enum Failure {
    /// Arguments that cannot go together. Exit status 2.
    Usage(String),
    /// A bad file, or something that cannot be done. Exit status 1.
    Refusal(String),
    /// The reader of our output has closed the pipe early, as `head` does. This is not an error.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn about(path: &Path, cause: impl Display) -> Self {
        Self::Refusal(format!("{}: {cause}", path.display()))
    }

    pub(crate) fn report(self) -> ExitCode {
        let status = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Refusal(_) => 1,
            Self::Usage(_) => 2,
        };
        say(self);
        ExitCode::from(status)
    }
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage(message) | Self::Refusal(message) => out.write_str(message),
            Self::ClosedPipe => out.write_str("the output was closed"),
        }
    }
}

/// One line on standard error. Unlike `eprintln!`, it survives a closed pipe.
pub(crate) fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "softscroll: {message}");
}
