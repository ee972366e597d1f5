//! Decides what an export writes into a folder that may hold somebody's work.

use std::io;

use super::assembler::Assembler;
use super::files::SourceFile;
use super::report::{FolderError, FolderNotice};
use super::stamp;

/// A folder to export into, seen through a function that reads a file by its name.
pub(in crate::export) struct Folder<'a>(
    pub(in crate::export) &'a dyn Fn(&str) -> io::Result<Vec<u8>>,
);

/// What an export does to a folder: see [`update_folder`](crate::export::Program::update_folder).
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

impl Folder<'_> {
    /// The assembler that an earlier export wrote this folder for.
    pub(in crate::export) fn assembler(&self) -> Result<Option<Assembler>, FolderError> {
        for &assembler in Assembler::ALL {
            // A fresh checkout may have no generated file.
            if stamp::assembler(&self.text(assembler.engine())?) == Some(assembler)
                || self.text(assembler.main())?.contains(&assembler.include(assembler.engine()))
            {
                return Ok(Some(assembler));
            }
        }
        Ok(None)
    }

    /// Plans the writes for a program's source, which is written for `assembler`.
    pub(in crate::export) fn update(
        &self,
        assembler: Assembler,
        files: &[SourceFile],
    ) -> Result<FolderUpdate, FolderError> {
        if let Some(other) = self.assembler()?.filter(|&found| found != assembler) {
            return Err(FolderError::OtherAssembler(other));
        }
        let mut update =
            FolderUpdate { stale: self.stale(files, assembler)?, ..Default::default() };
        for file in files.iter().filter(|file| file.is_generated) {
            let is_ours = |old: &str| stamp::assembler(old).is_some();
            self.replace(file, is_ours, stamp::is_intact, &mut update)?;
        }
        if let Some(file) = files.iter().find(|file| file.name.starts_with("constants.")) {
            update.notices.extend(other_settings(&self.text(file.name)?, &file.text));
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
        let is_plain = |name: &&str| {
            name.chars().all(|it| it.is_ascii_lowercase() || "_.".contains(it)) && name.len() > 2
        };
        let lines = engine.iter().flat_map(|text| text.lines());
        let mut stale = Vec::new();
        for name in lines.filter_map(|line| line.split('"').nth(1)).filter(is_plain) {
            if files.iter().all(|file| file.name != name) && stamp::is_intact(&self.text(name)?) {
                stale.push(name.into());
            }
        }
        Ok(stale)
    }

    pub(in crate::export) fn replace(
        &self,
        file: &SourceFile,
        is_ours: impl Fn(&str) -> bool,
        is_intact: impl Fn(&str) -> bool,
        update: &mut FolderUpdate,
    ) -> Result<(), FolderError> {
        let old = self.text(file.name)?;
        let is_no_loss = old.trim().is_empty() || is_ours(&old) && is_intact(&old);
        if !is_no_loss {
            if !is_ours(&old) {
                return Err(FolderError::InTheWay(file.name));
            }
            let copy = self.name_for_copy(file.name)?;
            update.writes.push((copy.clone(), self.bytes(file.name)?.unwrap_or_default()));
            update.notices.push(FolderNotice::KeptAside { name: file.name, copy });
        }
        update.writes.push((file.name.into(), file.text.clone().into()));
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
        for &SourceFile { name, text: ours, .. } in users {
            let is_needed =
                code.contains(&format!(" {name}")) || code.contains(&assembler.include(name));
            let theirs =
                self.bytes(name)?.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
            if theirs.is_none() && (is_new || is_needed) {
                update.writes.push(((*name).into(), ours.clone().into()));
            }
            if is_needed {
                let text = statements(theirs.as_ref().unwrap_or(ours), assembler);
                let differs =
                    stamp::checksum(&text) != stamp::checksum(&statements(ours, assembler));
                own.extend(differs.then_some(*name));
                code = format!("{code}\n{text}");
            }
        }
        if !code.contains(assembler.engine()) {
            update.notices.push(FolderNotice::EngineUnused(assembler));
        } else if !own.is_empty() {
            update.notices.push(FolderNotice::OwnGame { names: own, assembler });
        }
        Ok(())
    }

    fn bytes(&self, name: &str) -> Result<Option<Vec<u8>>, FolderError> {
        match self.0(name) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|error| FolderError::Unreadable(name.into(), error)),
        }
    }

    /// Empty if there is no such file.
    pub(in crate::export) fn text(&self, name: &str) -> Result<String, FolderError> {
        Ok(String::from_utf8_lossy(&self.bytes(name)?.unwrap_or_default()).into_owned())
    }
}

/// `text` without its comments and blank lines, which change nothing in the program.
fn statements(text: &str, assembler: Assembler) -> String {
    let lines = text.trim_start_matches('\u{feff}').lines();
    let code = lines.filter_map(|line| line.split(assembler.comment_mark()).next());
    code.filter(|line| !line.trim().is_empty()).collect::<Vec<_>>().join("\n")
}

fn other_settings(old: &str, new: &str) -> impl Iterator<Item = FolderNotice> {
    let value = |text: &str, constant: &str| -> Option<u32> {
        text.split_whitespace().skip_while(|&word| word != constant).nth(2)?.parse().ok()
    };
    ["PANEL_ROWS", "SCROLLS_X", "SCROLLS_Y", "TOP_SPEED"].into_iter().filter_map(move |constant| {
        let (was, is) = (value(old, constant)?, value(new, constant)?);
        (was != is).then_some(FolderNotice::OtherSetting { constant, was, is })
    })
}
