//! Decides what an export writes into a folder that may hold somebody's work.

use super::assembler::Assembler;
use super::disk::{Folder, statements};
use super::files::SourceFile;
use super::report::{FolderError, FolderNotice};
use super::{changes, ready, stamp};
use crate::export::build::Program;

/// What an export does to a folder: see [`Folder::update`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FolderUpdate {
    /// The name and bytes of each file to write or replace, in a safe order.
    pub writes: Vec<(String, Vec<u8>)>,
    /// Generated files that these settings no longer need, and that nobody has edited. Delete them
    /// after the writes, and say so. One that stays does no harm.
    pub stale: Vec<String>,
    /// What to say once they are written.
    pub notices: Vec<FolderNotice>,
}

impl FolderUpdate {
    /// The files that the user has changed. If there are any, the folder builds another program than
    /// the exported one.
    pub fn changed_files(&self) -> Vec<String> {
        let names = self.notices.iter().flat_map(|notice| match notice {
            FolderNotice::OwnGame { names, .. } => names.clone(),
            FolderNotice::KeptAside { name, .. } => vec![name.clone()],
            FolderNotice::EngineUnused(assembler) => vec![assembler.main().into()],
            FolderNotice::OtherInterface(_) => Vec::new(),
        });
        names.collect()
    }
}

impl Folder<'_> {
    /// What to write, so that the folder has the source of `program`. A generated file that was
    /// edited is first copied aside, and one of the user's files is written only if it is missing and
    /// needed. With no `assembler`, a folder keeps its own, and a new folder is for ACME.
    ///
    /// # Errors
    ///
    /// If the folder is for another assembler, [would lose the game](Program::check_assembler), or a
    /// file is in the way or cannot be read.
    pub fn update(
        &self,
        program: &Program,
        assembler: Option<Assembler>,
    ) -> Result<FolderUpdate, FolderError> {
        let own = self.assembler()?;
        let assembler = assembler.or(own).unwrap_or_default();
        if let Some(other) = own.filter(|&own| own != assembler) {
            return Err(FolderError::OtherAssembler(other));
        }
        program.check_assembler(assembler)?;
        let files = &program.source(assembler);
        let mut update =
            FolderUpdate { stale: self.stale(files, assembler)?, ..Default::default() };
        for file in files.iter().filter(|file| file.is_generated) {
            self.replace(file, &mut update)?;
        }
        if let Some(file) = files.iter().find(|file| file.name == assembler.constants()) {
            update.notices.extend(changes::of_interface(&self.text(&file.name)?, &file.text()));
        }
        let users: Vec<_> = files.iter().filter(|file| !file.is_generated).collect();
        self.complete(&users, assembler, &mut update)?;
        Ok(update)
    }

    /// The files that the last export wrote, and this one does not.
    fn stale(
        &self,
        files: &[SourceFile],
        assembler: Assembler,
    ) -> Result<Vec<String>, FolderError> {
        // Once edited, this list may also name a user's copy of a generated file.
        let engine = Some(self.text(assembler.engine())?).filter(|text| stamp::is_intact(text));
        let is_plain = |name: &str| {
            name.chars().all(|it| it.is_ascii_lowercase() || "_.".contains(it)) && name.len() > 2
        };
        let lines = engine.iter().flat_map(|text| text.lines());
        let mut stale = Vec::<String>::new();
        for name in lines.filter_map(|line| line.split('"').nth(1)) {
            let is_ours = match ready::is_name_of_binary(name) {
                true => self.bytes(name)?.is_some(),
                false => is_plain(name) && stamp::is_intact(&self.text(name)?),
            };
            if is_ours
                && files.iter().all(|file| file.name != name)
                && !stale.iter().any(|it| it == name)
            {
                stale.push(name.to_owned());
            }
        }
        Ok(stale)
    }

    fn replace(&self, file: &SourceFile, update: &mut FolderUpdate) -> Result<(), FolderError> {
        let name = &file.name;
        // A binary has no stamp, but the checksum in its name shows that it is ours.
        let old = if file.is_binary() { String::new() } else { self.text(name)? };
        if !old.trim().is_empty() && stamp::assembler(&old).is_none() {
            return Err(FolderError::InTheWay(name.clone()));
        }
        if stamp::is_edited(&old) {
            let copy = self.name_for_copy(name)?;
            update.writes.push((copy.clone(), self.bytes(name)?.unwrap_or_default()));
            update.notices.push(FolderNotice::KeptAside { name: name.clone(), copy });
        }
        update.writes.push((name.clone(), file.bytes.clone()));
        Ok(())
    }

    fn name_for_copy(&self, name: &str) -> Result<String, FolderError> {
        let (mut copy, mut count) = (name.replacen('.', ".edited.", 1), 1);
        while self.bytes(&copy)?.is_some() {
            count += 1;
            copy = name.replacen('.', &format!(".edited-{count}."), 1);
        }
        Ok(copy)
    }

    /// Adds the user's files that are missing and needed. If the ship's files were deleted, together
    /// with the lines that include them, they are not written again.
    fn complete(
        &self,
        users: &[&SourceFile],
        assembler: Assembler,
        update: &mut FolderUpdate,
    ) -> Result<(), FolderError> {
        let is_new = self.bytes(assembler.main())?.is_none();
        // This holds the build command and the code of each file so far. A file is needed if one
        // of those names it.
        let mut code = assembler.command().to_owned();
        let mut own = Vec::new();
        for file in users {
            let (name, ours, mark) = (&file.name, file.text(), assembler.comment_mark(&file.name));
            let is_needed =
                code.contains(&format!(" {name}")) || code.contains(&assembler.include(name));
            let theirs =
                self.bytes(name)?.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
            if theirs.is_none() && (is_new || is_needed) {
                update.writes.push((name.clone(), file.bytes.clone()));
            }
            if is_needed {
                let text = statements(theirs.as_deref().unwrap_or(&ours), mark);
                let differs = stamp::checksum(&text) != stamp::checksum(&statements(&ours, mark));
                own.extend(differs.then(|| name.clone()));
                code = format!("{code}\n{text}");
            }
        }
        if !code.contains(assembler.included()) {
            update.notices.push(FolderNotice::EngineUnused(assembler));
        } else if !own.is_empty() {
            update.notices.push(FolderNotice::OwnGame { names: own, assembler });
        }
        Ok(())
    }
}
