//! A scratch folder to run the program in.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::support::worlds::{Recipe, World};

/// Bytes in an `.idx` frame of the scroller.
pub(crate) const FRAME: usize = 320 * 200;

pub(crate) struct Shell {
    folder: TempDir,
}

/// The level that every [`Shell`] starts with, as `level.toml`.
pub(crate) fn world() -> World {
    Recipe::sized(90, 60).world()
}

impl Shell {
    pub(crate) fn new() -> Self {
        let (shell, world) = (Self { folder: TempDir::new().unwrap() }, world());
        shell.write("level.toml", world.toml());
        world.binaries().into_iter().for_each(|(name, bytes)| shell.write(name, bytes));
        shell
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// Every name in the folder, and what it holds if it is a file.
    pub(crate) fn contents(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths = fs::read_dir(&self.folder).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
    }

    /// Spaces separate the arguments of `line`, except between single quotes.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_softscroll"));
        for (number, part) in line.split('\'').enumerate() {
            match number % 2 {
                0 => command.args(part.split_whitespace()),
                _ => command.arg(part),
            };
        }
        command.current_dir(&self.folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// The same, after `sh` has set a limit.
    #[cfg(target_os = "linux")]
    pub(crate) fn under(&self, limit: &str, line: &str) -> Command {
        let (program, mut sh) = (self.command(line), Command::new("sh"));
        sh.args(["-c", &format!("{limit}; exec \"$0\" \"$@\"")]).arg(program.get_program());
        sh.args(program.get_args()).current_dir(&self.folder);
        sh
    }

    pub(crate) fn start(&self, line: &str) -> Child {
        self.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// Standard output and standard error of a command that must succeed.
    #[track_caller]
    pub(crate) fn run_with_notices(&self, line: &str) -> (Vec<u8>, String) {
        let output = self.command(line).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(0), "{line}: {said}");
        (output.stdout, said)
    }

    /// Standard output of a command that must succeed in silence.
    #[track_caller]
    pub(crate) fn run(&self, line: &str) -> Vec<u8> {
        let (output, said) = self.run_with_notices(line);
        assert_eq!(said, "", "{line}");
        output
    }

    #[track_caller]
    pub(crate) fn print(&self, line: &str) -> String {
        String::from_utf8(self.run(line)).unwrap()
    }

    /// The command ends with `status`, says all of `words`, prints nothing and changes no file.
    #[track_caller]
    pub(crate) fn refuses(&self, line: &str, status: i32, words: &[&str]) {
        let before = self.contents();
        let output = self.command(line).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}: {said}");
        assert!(words.iter().all(|word| said.contains(word)), "{line}: {words:?} in {said}");
        assert!(output.stdout.is_empty(), "{line} printed something");
        assert!(self.contents() == before, "{line} changed a file");
    }
}
