//! A real folder, as a front end and an assembler use it.

use std::{env, fs, path::Path, process::Command};

use softscroll::export::{Assembler, Folder, FolderError, FolderNotice, FolderUpdate, Program};

pub(crate) struct Disk(tempfile::TempDir);

impl Disk {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn copy_of(folder: &Path) -> Self {
        let disk = Self::new();
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), disk.0.path().join(entry.file_name())).unwrap();
        }
        disk
    }

    pub(crate) fn update(
        &self,
        program: &Program,
        assembler: Option<Assembler>,
    ) -> Result<FolderUpdate, FolderError> {
        Folder(&|name| fs::read(self.0.path().join(name))).update(program, assembler)
    }

    pub(crate) fn export(&self, program: &Program, assembler: Assembler) -> Vec<FolderNotice> {
        let update = self.update(program, Some(assembler)).unwrap();
        update.writes.iter().for_each(|(name, bytes)| self.write(name, bytes));
        update.stale.iter().for_each(|name| self.delete(name));
        update.notices
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).expect(name)
    }

    pub(crate) fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).expect(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    pub(crate) fn edit(&self, name: &str, change: impl FnOnce(String) -> String) {
        self.write(name, change(self.read(name)));
    }

    pub(crate) fn delete(&self, name: &str) {
        fs::remove_file(self.0.path().join(name)).expect(name);
    }

    /// `game.prg` by the documented command, or what it printed if it failed or warned.
    pub(crate) fn build(&self, assembler: Assembler) -> Result<Vec<u8>, String> {
        self.run(assembler.command())
    }

    pub(crate) fn run(&self, command: &str) -> Result<Vec<u8>, String> {
        let mut words = command.split(' ').map(|word| match word {
            "KickAss.jar" => env::var("KICKASS_JAR").expect("KICKASS_JAR should be set"),
            "oscar64" => env::var("OSCAR64").expect("OSCAR64 should be set"),
            "C64Ass" => env::var("C64ASS").expect("C64ASS should be set"),
            _ => word.into(),
        });
        let mut process = Command::new(words.next().unwrap());
        let run = process.args(words).current_dir(&self.0).output().expect(command);
        let said = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
        match run.status.success() && !said.contains("Warning") && !said.contains("warning") {
            true => Ok(fs::read(self.0.path().join("game.prg")).unwrap()),
            false => Err(said),
        }
    }
}
