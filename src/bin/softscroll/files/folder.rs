//! A game's folder on the disk. It can be given in place of a level, and then supplies its saved
//! settings.

use std::fs;
use std::path::{self, Component, Path, PathBuf};

use softscroll::export::{self, Assembler, Program};

use crate::files::failure::{Failure, IS_A_FOLDER, Result};
use crate::files::input::{Inputs, beside};
use crate::files::output::{Kind, NewFile};
use crate::request::settings_file::{NAME, SettingsFile};
use crate::request::{File, Request, Role, Values};

pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    pub(crate) settings: SettingsFile,
}

/// The game in a folder whose source the user has changed.
pub(crate) struct OwnGame {
    /// The names of the changed files.
    pub(crate) changed: Vec<String>,
    pub(crate) assembler: Assembler,
    /// Where the folder's build command puts the program.
    pub(crate) program: PathBuf,
    /// Why that program is not the game as it is now, in words that follow its name.
    pub(crate) why_outdated: Option<String>,
}

impl Folder {
    /// `None` if `path` is neither a folder nor its file of settings.
    pub(crate) fn open(path: &Path) -> Result<Option<Self>> {
        if !path.is_dir() {
            let is_settings =
                path.ends_with(NAME) && !SettingsFile::is_a_level(&Inputs::default().text(path)?);
            let folder = Path::new(".").join(path.with_file_name(""));
            return if is_settings { Self::read(&folder) } else { Ok(None) };
        }
        let remedy = format!("or export into it with --source, which gives it a {NAME}");
        let folder = Self::read(path)?;
        folder.map(Some).ok_or_else(|| Failure::about(path, format!("{IS_A_FOLDER}, {remedy}")))
    }

    /// `None` if it has no file of settings.
    fn read(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(NAME);
        if !path.exists() {
            return Ok(None);
        }
        let settings = SettingsFile::read(&Inputs::default().text(&path)?);
        let settings = settings.map_err(|why| Failure::about(&path, why))?;
        Ok(Some(Self { path: folder.into(), settings }))
    }

    /// Its settings and files, but for the files that flags replace.
    pub(crate) fn contents(
        &self,
        flagged: &[(Role, PathBuf)],
    ) -> Result<(Values, Vec<(Role, PathBuf)>)> {
        let mut settings = self.settings.clone();
        for (role, path) in flagged {
            // A file that has only moved keeps the settings that point into it.
            let is_other = |(old, name): &(Role, String)| {
                old == role && Path::new(name).file_name() != path.file_name()
            };
            if settings.files.iter().any(is_other) {
                settings.remove(role.name());
            }
            settings.files.retain(|(old, _)| old != role);
        }
        let find = |(role, name): &(Role, String)| {
            let path = Some(self.path_of(name)).filter(|path| path.exists());
            let cause = format!("`{}` is {name}, and there is no such file", role.name());
            let remedy = "move it back, or write its new path here";
            let refusal = || Failure::about(&self.path.join(NAME), format!("{cause}; {remedy}"));
            path.map(|path| (*role, path)).ok_or_else(refusal)
        };
        let files = settings.files.iter().map(find).collect::<Result<_>>()?;
        Ok((settings.values, files))
    }

    /// The program that it was last exported with.
    pub(crate) fn out(&self) -> Option<PathBuf> {
        self.settings.out.as_deref().map(|name| self.path_of(name))
    }

    /// Whether `out` is missing, or is the program that softscroll wrote for this folder.
    pub(crate) fn may_replace(&self, out: &Path) -> bool {
        let read = |name: &str| fs::read(self.path_of(name));
        fs::read(out).ok().is_none_or(|prg| export::Folder(&read).may_replace(&prg))
    }

    /// `None` as long as the folder builds the `exported` program. A folder with a ready binary builds
    /// another game from the start, which counts once it is built or changed.
    pub(crate) fn own_game(&self, exported: &Program) -> Result<Option<OwnGame>> {
        let read = |name: &str| fs::read(self.path_of(name));
        let (source, refusal) = (export::Folder(&read), |why| Failure::about(&self.path, why));
        let changed = source.update(exported, None).map_err(refusal)?.changed_files();
        let assembler = source.assembler().map_err(refusal)?.unwrap_or_default();
        if changed.is_empty() && assembler.gets_source() {
            return Ok(None);
        }
        let saved = |name: &str| fs::metadata(self.path_of(name)).and_then(|it| it.modified()).ok();
        let is_newer = |name: &String| saved(name) > saved(Assembler::PROGRAM);
        let why_outdated = match read(Assembler::PROGRAM) {
            Err(_) => Some("is missing".into()),
            Ok(prg) if source.was_exported_as(&prg) => {
                Some("is the exported program, without your changes".into())
            }
            Ok(_) => source
                .sources(assembler)
                .into_iter()
                .find(is_newer)
                .map(|name| format!("is older than {name}")),
        };
        if changed.is_empty() && why_outdated.is_some() {
            return Ok(None);
        }
        Ok(Some(OwnGame {
            changed,
            assembler,
            program: self.path_of(Assembler::PROGRAM),
            why_outdated,
        }))
    }

    pub(crate) fn is_at(&self, path: &Path) -> bool {
        real_folder(&self.path) == real_folder(path)
    }

    /// Returns the new settings file for `folder`, and sentences on how it differs from the old one. If
    /// nothing has changed, there is no new file, so the user's comments stay.
    pub(crate) fn remember(
        folder: &Path,
        request: &Request,
        out: &Path,
    ) -> Result<(Option<NewFile>, Vec<String>)> {
        let place = |file: &File| relative(folder, &file.path);
        let new = SettingsFile::of(request, relative(folder, out)?, place)?;
        let old = Self::read(folder)?.map(|folder| folder.settings);
        let changes = old.as_ref().map(|old| new.changes_from(old)).unwrap_or_default();
        // Its name and its `format` line make it the same kind of file as a level's `.toml`.
        let file = NewFile { path: folder.join(NAME), kind: Kind::Level, bytes: new.text().into() };
        Ok(((old != Some(new)).then_some(file), changes))
    }

    fn path_of(&self, name: &str) -> PathBuf {
        beside(&self.path.join(NAME), name)
    }
}

/// The way from `folder` to `file`, with forward slashes. To another drive it is the whole path.
fn relative(folder: &Path, file: &Path) -> Result<String> {
    let from = real_folder(folder);
    let to = real_folder(&file.with_file_name("")).join(file.file_name().unwrap_or_default());
    let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    let way = match shared {
        0 => path::absolute(file).unwrap_or(to),
        _ => up.chain(to.components().skip(shared)).collect(),
    };
    let way = way.to_str().map(|way| way.replace(path::MAIN_SEPARATOR, "/"));
    // A backslash in a name would be read as a slash.
    way.filter(|way| shared == 0 || !way.contains('\\')).ok_or_else(|| {
        Failure::about(file, format!("{NAME} cannot hold this name, since it has a backslash or is not Unicode; rename the file"))
    })
}

/// The whole path without links, since `..` leads up from where a link ends. The last folders
/// need not exist yet.
fn real_folder(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let real = |known: &Path| Some(known.canonicalize().ok()?.join(path.strip_prefix(known).ok()?));
    path.ancestors().find_map(real).unwrap_or(path.clone())
}
