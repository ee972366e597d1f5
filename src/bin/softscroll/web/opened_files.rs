//! Sorts the files that a page is given. They come without their folders, and a `.toml` and its
//! binaries may come in any order.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::path::Path;
use std::sync::Arc;

use softscroll::level::Level;

use crate::request::{Edit, File, Request, Role, file, role};

#[derive(Clone)]
pub(super) struct RawFile {
    pub(super) name: String,
    pub(super) bytes: Arc<[u8]>,
}

#[derive(Default)]
pub(super) struct OpenedFiles {
    /// Each `.toml` in use, by its name.
    descriptions: BTreeMap<String, Description>,
    /// Files that may be for a `.toml` that is still to come, oldest first.
    loose: Vec<RawFile>,
    /// For each file in use, by its name: its last good save, and the binaries that went into that,
    /// under the paths that it gives them.
    saves: BTreeMap<String, Vec<RawFile>>,
}

#[derive(Default)]
struct Description {
    text: Arc<[u8]>,
    binaries: Vec<RawFile>,
    lacks_a_binary: bool,
}

impl OpenedFiles {
    /// The edits that opening these files makes, and what to say about those that it cannot use.
    pub(super) fn open(
        &mut self,
        files: Vec<RawFile>,
        role: Option<Role>,
        asked: &Request,
        in_use: &[File],
    ) -> (Vec<Edit>, Option<String>) {
        // Only a level can have binaries.
        let is_alone = matches!(role, Some(Role::Tune | Role::SpriteArt));
        let (main, binaries): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|it| is_alone || Role::of_path(it.path()).is_some());
        let (sorted, mut unused) = asked.sort(main.iter().map(RawFile::path), role);
        let raw = |(role, path)| Some((role, main.iter().find(|it| it.path() == path)?));
        let opened = Vec::from_iter(sorted.into_iter().filter_map(raw));
        let for_old =
            binaries.iter().filter(|it| !opened.iter().any(|new| new.1.mentions(&it.name)));
        let for_old = Vec::from_iter(for_old.cloned());
        let is_awaited = |file: &RawFile| self.users_of(file).any(|(_, it)| it.lacks_a_binary);
        let loose = Vec::from_iter(binaries.into_iter().filter(|file| !is_awaited(file)));
        if let Some(file) = for_old.iter().find(|file| self.users_of(file).next().is_none()) {
            unused = Some(role::unknown_kind(file.path()));
        }
        self.keep_loose(loose);

        let mut edits = self.reload(for_old, in_use);
        for (role, file) in &opened {
            self.describe(file);
            edits.push(Edit::Open(self.read(*role, file)));
        }
        self.loose.retain(|binary| !opened.iter().any(|(_, file)| file.mentions(&binary.name)));
        (edits, unused)
    }

    /// The edits that saving these files makes.
    pub(super) fn reload(&mut self, saves: Vec<RawFile>, in_use: &[File]) -> Vec<Edit> {
        let mut changed = BTreeMap::new();
        for save in saves {
            let users = Vec::from_iter(self.users_of(&save).map(|(toml, _)| toml));
            for toml in users {
                self.descriptions.entry(toml.name.clone()).or_default().add(&save);
                changed.entry(toml.name.clone()).or_insert(toml);
            }
            if let Some(description) = self.descriptions.get_mut(&save.name) {
                description.text = save.bytes.clone();
            }
            changed.insert(save.name.clone(), save);
        }
        let saves = in_use.iter().filter_map(|file| Some((file.role, changed.get(&file.name())?)));
        saves.map(|(role, save)| Edit::Reload(self.read(role, save))).collect()
    }

    /// Forgets each file that none of these requests has.
    pub(super) fn keep_only(&mut self, requests: [&Request; 2]) {
        let files = || requests.iter().flat_map(|request| &request.files);
        let is_in_use = |name: &String| files().any(|file| file.name() == *name);
        self.descriptions.retain(|name, _| is_in_use(name));
        self.saves.retain(|name, _| is_in_use(name));
    }

    /// The file as it was read, and its binaries.
    pub(super) fn saved(&self, file: &File) -> &[RawFile] {
        self.saves.get(&file.name()).map_or(&[], Vec::as_slice)
    }

    /// The names of the binaries in use.
    pub(super) fn binaries(&self) -> impl Iterator<Item = String> {
        self.descriptions.values().flat_map(|it| &it.binaries).map(|file| file.name.clone())
    }

    /// Each `.toml` that names this file.
    fn users_of(&self, file: &RawFile) -> impl Iterator<Item = (RawFile, &Description)> {
        let all = self.descriptions.iter();
        all.map(|(name, it)| (RawFile { name: name.clone(), bytes: it.text.clone() }, it))
            .filter(|(toml, _)| toml.mentions(&file.name))
    }

    fn keep_loose(&mut self, files: Vec<RawFile>) {
        self.loose.extend(files);
        let bytes = |files: &[RawFile]| files.iter().map(|it| it.bytes.len() as u64).sum::<u64>();
        while bytes(&self.loose) > 4 * Level::MAX_FILE_BYTES {
            self.loose.remove(0);
        }
    }

    fn describe(&mut self, toml: &RawFile) {
        if toml.is_toml() {
            let description = self.descriptions.entry(toml.name.clone()).or_default();
            description.text = toml.bytes.clone();
            self.loose
                .iter()
                .filter(|it| toml.mentions(&it.name))
                .for_each(|it| description.add(it));
        }
    }

    fn read(&mut self, role: Role, raw: &RawFile) -> File {
        let description = self.descriptions.get_mut(&raw.name);
        let binaries = description.as_ref().map(|it| &it.binaries[..]).unwrap_or_default();
        let (mut paths, mut lack, mut save) = (HashMap::new(), None, vec![raw.clone()]);
        let mut file = File::read(role, raw.path(), raw.checked(), |path| {
            let plain = path.replace('\\', "/").to_lowercase();
            let name = plain.rsplit('/').next().unwrap_or_default();
            let is_twin = *paths.entry(name.to_owned()).or_insert(plain.clone()) != plain;
            lack = Some(match binaries.iter().find(|file| file.is_called(name)) {
                _ if is_twin => format!("a page sees no folders, so two files cannot be `{name}`"),
                Some(file) => {
                    save.push(RawFile { name: path.replace('\\', "/"), ..file.clone() });
                    return file.checked();
                }
                None => format!("it needs `{path}`: open or drop that too"),
            });
            Err(io::ErrorKind::NotFound.into())
        });
        description.into_iter().for_each(|it| it.lacks_a_binary = lack.is_some());
        file.content = lack.map(|lack| Err(format!("{}: {lack}", raw.name))).or(file.content);
        if file.content().is_some() {
            self.saves.insert(raw.name.clone(), save);
        }
        file
    }
}

impl Description {
    fn add(&mut self, binary: &RawFile) {
        self.binaries.retain(|old| !old.is_called(&binary.name));
        self.binaries.push(binary.clone());
    }
}

impl RawFile {
    fn path(&self) -> &Path {
        Path::new(&self.name)
    }

    fn is_toml(&self) -> bool {
        role::extension(self.path()) == "toml"
    }

    fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }

    fn mentions(&self, name: &str) -> bool {
        let (text, name) = (str::from_utf8(&self.bytes).unwrap_or_default(), name.to_lowercase());
        let ends_path = |path: &str| path.rsplit(['/', '\\']).next() == Some(&name);
        self.is_toml() && text.to_lowercase().split(['"', '\'']).any(ends_path)
    }

    fn checked(&self) -> io::Result<Vec<u8>> {
        file::check_length(self.bytes.len() as u64).map(|()| self.bytes.to_vec())
    }
}
