//! The page's project as a game's folder: a `softscroll.toml`, and the files that it names. The zip
//! and the browser's storage both hold such a folder.

use std::cell::RefCell;
use std::collections::HashMap;
use std::convert::Infallible;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use softscroll::export;

use super::download::Download;
use super::upload::{self, beside, name_in, plain, tidy};
use super::zip::{Files, Zip};
use crate::request::file::{NOT_TEXT, Upload};
use crate::request::settings_file::{NAME, SettingsFile};
use crate::request::{File, LastProgram, Request, role};

/// The folder that has the user's own files.
const OWN_FILES: &str = "art";
/// No game has room for so many files, and reading them all would take long.
const MOST_FILES: usize = 256;

/// Fetches the file at a path, if it is there.
type Fetch = Box<dyn Fn(&str) -> Result<Option<Upload>, String>>;

/// A folder that has been read.
pub(super) struct Project {
    /// A file that the folder names and lacks is in it as a missing file.
    pub(super) request: Request,
    settings_path: String,
    fetch: Fetch,
}

/// The settings file and the user's own files.
pub(super) fn write(request: &Request) -> Files {
    let (mut files, out) = (Files::new(), format!("{}.prg", Download::stem(request)));
    let Ok(settings) =
        SettingsFile::of(request, out, |it| Ok::<_, Infallible>(add(&mut files, it)));
    files.insert(NAME.into(), settings.text().into_bytes().into());
    files
}

/// Adds a file and its binaries where they disturb no other, and returns the file's path.
fn add(files: &mut Files, file: &File) -> String {
    let (own, binaries) = portable(file);
    // A file that names `../chars.bin` must lie a folder deeper, so that its binary is inside too.
    let ups = |it: &Upload| tidy(&it.path).split('/').take_while(|&part| part == "..").count();
    let depth = "level/".repeat(binaries.iter().map(ups).max().unwrap_or(0));
    let is_free = |(path, bytes): &(String, Arc<[u8]>)| {
        let path = plain(path) + "/";
        files.iter().all(|(old, old_bytes)| match plain(old) + "/" {
            old if old == path => old_bytes == bytes,
            old => !old.starts_with(&path) && !path.starts_with(&old),
        })
    };
    let entries_in = |folder: String| {
        let path = format!("{OWN_FILES}/{folder}{depth}{}", file.name());
        let binary = |it: &Upload| (beside(&path, &it.path), it.bytes.clone());
        Vec::from_iter(binaries.iter().map(binary).chain([(path.clone(), own.clone())]))
    };
    let folders = [String::new()].into_iter().chain((2_u64..).map(|number| format!("{number}/")));
    let entries = folders.map(entries_in).find(|it| it.iter().all(is_free)).unwrap_or_default();
    let path = entries.last().map(|(path, _)| path.clone()).unwrap_or_default();
    files.extend(entries);
    path
}

/// A file's bytes and its binaries. A path that starts at a drive or at the root cannot lead into a
/// folder, so in the folder's copy of the `.toml` it is cut down to a name.
fn portable(file: &File) -> (Arc<[u8]>, Vec<Upload>) {
    let mut own = file.uploads().next().map(|it| it.bytes.clone()).unwrap_or_default();
    let mut binaries = Vec::from_iter(file.uploads().skip(1).cloned());
    let is_absolute = |path: &str| path.starts_with(['/', '\\']) || path.get(1..2) == Some(":");
    for binary in binaries.iter_mut().filter(|it| is_absolute(&it.path)) {
        let (name, escaped) = (binary.name().to_owned(), binary.path.replace('\\', "\\\\"));
        let text = String::from_utf8_lossy(&own).replace(&escaped, &name);
        own = text.replace(&binary.path, &name).into_bytes().into();
        binary.path = name;
    }
    (own, binaries)
}

/// The project among these uploads, if they have a zip or a settings file. The files that a
/// settings file names may also be among the `earlier` uploads. An error names the file.
pub(super) fn among(uploads: &[Upload], earlier: &[Upload]) -> Option<Result<Project, String>> {
    let is_settings = |it: &&Upload| {
        it.is_called(NAME) && !SettingsFile::is_a_level(&String::from_utf8_lossy(&it.bytes))
    };
    if let Some(settings) = uploads.iter().filter(is_settings).min_by_key(|it| it.path.len()) {
        let project = read(&settings.path, fetch_from([earlier, uploads].concat()));
        return Some(project.map_err(|why| format!("{}: {why}", settings.name())));
    }
    let zip = uploads.iter().find(|it| role::extension(Path::new(&it.path)) == "zip")?;
    let project = match uploads.len() {
        1 => unzip(zip.bytes.clone()),
        // It lies in a dropped folder, among the files that are meant.
        _ if zip.path != zip.name() => return None,
        _ => Err("a zip is a whole project, so open it by itself".into()),
    };
    Some(project.map_err(|why| format!("{}: {why}", zip.name())))
}

/// An error does not name the zip.
pub(super) fn unzip(bytes: Arc<[u8]>) -> Result<Project, String> {
    let zip = Zip::open(bytes)?;
    let all_settings = zip.paths().filter(|path| plain(name_in(path)) == NAME);
    let settings = all_settings.min_by_key(|path| path.len()).map(String::from);
    let settings =
        settings.ok_or(format!("it has no {NAME}; unpack it, and open the files in it"))?;
    let fetch = move |path: &str| {
        let upload =
            |bytes| Upload { path: path.into(), origin: format!("zip:{}", plain(path)), bytes };
        Ok(zip.read(path)?.map(upload))
    };
    read(&settings, Box::new(fetch))
}

/// Files that came without their folders are found by name, so each name may be asked for once.
fn fetch_from(uploads: Vec<Upload>) -> Fetch {
    let paths = RefCell::new(HashMap::new());
    Box::new(move |path| {
        let Some(found) = upload::find(&uploads, path) else { return Ok(None) };
        if *paths.borrow_mut().entry(found.origin.clone()).or_insert(plain(path)) != plain(path) {
            let name = found.name();
            return Err(format!("two of its files are called `{name}`: drop their whole folder"));
        }
        Ok(Some(Upload { path: path.into(), ..found.clone() }))
    })
}

fn read(settings_path: &str, fetch: Fetch) -> Result<Project, String> {
    let text = fetch(settings_path)?.map(|it| it.bytes).unwrap_or_default();
    let settings = SettingsFile::read(str::from_utf8(&text).or(Err(NOT_TEXT))?)?;
    if settings.files.len() > MOST_FILES {
        return Err(format!("it names more than {MOST_FILES} files, which no game has room for"));
    }
    let mut request = Request { files: Vec::new(), values: settings.values };
    for (role, path) in settings.files {
        let (path, mut failure) = (beside(settings_path, &path), Ok(()));
        let named = File::missing(role, name_in(&path)).added_to(&request, role);
        let binary =
            |name: &str| fetch(&beside(&path, name)).map_err(|it| failure = Err(it)).ok()?;
        let file = fetch(&path)?.map(|own| own.read(role, &named.name(), binary)).unwrap_or(named);
        failure?;
        // The user can still supply a binary that is missing.
        if let (Some(Err(why)), false) = (&file.content, file.lacks_a_binary()) {
            return Err(why.clone());
        }
        request.files.push(file);
    }
    // Only a program has sound.
    request.values.run = request.tune().is_some() && request.values.for_model().mistakes.is_empty();
    Ok(Project { request, settings_path: settings_path.into(), fetch })
}

impl Project {
    /// The page cannot assemble a user's code, and says so if the folder has any.
    pub(super) fn own_code_notice(&self, last: &mut LastProgram) -> Option<String> {
        let read = |name: &str| {
            let file = (self.fetch)(&beside(&self.settings_path, name)).ok().flatten();
            file.map(|it| it.bytes.to_vec()).ok_or(ErrorKind::NotFound.into())
        };
        let program = last.export(&self.request).ok()?.program;
        let changed = export::Folder(&read).update(&program, None).ok()?.changed_files();
        (!changed.is_empty()).then(|| {
            let changed = changed.join(", ");
            format!("your changes to {changed} are not in what this page shows or downloads")
        })
    }
}
