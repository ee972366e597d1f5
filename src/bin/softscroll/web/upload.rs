//! Reads the files that a page is given, and finds the binaries that a `.toml` names.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;
use std::sync::Arc;

use toml::{Table, Value};

use crate::request::file::{self, Source, Upload};
use crate::request::{File, Request, Role, role};

/// A longer text in a `.toml` is not a path.
const LONGEST_PATH: usize = 1024;

impl Upload {
    /// The path without its folders.
    pub(super) fn name(&self) -> &str {
        name_in(&self.path)
    }

    /// Whether `path` ends in this file's name, in any letter case.
    pub(super) fn is_called(&self, path: &str) -> bool {
        self.name().to_lowercase() == name_in(path).to_lowercase()
    }

    /// The texts in a `.toml` that may be paths. Other files have none.
    pub(super) fn named_paths(&self) -> BTreeSet<String> {
        let is_toml = role::extension(Path::new(self.name())) == "toml";
        let text = str::from_utf8(&self.bytes).ok().filter(|_| is_toml).unwrap_or_default();
        let mut values = match text.parse::<Table>() {
            Ok(table) => vec![Value::Table(table)],
            // A file with a mistake in it still keeps its binaries, since the next save may mend it.
            Err(_) => text.split(['"', '\'']).map(Value::from).collect(),
        };
        let mut paths = BTreeSet::new();
        while let Some(value) = values.pop() {
            match value {
                Value::String(text) if text.len() <= LONGEST_PATH => _ = paths.insert(text),
                Value::Array(more) => values.extend(more),
                Value::Table(more) => values.extend(more.into_iter().map(|(_, value)| value)),
                _ => {}
            }
        }
        paths
    }

    /// Reads this as the file with that `role` and `name`. `find` gets each path as a `.toml` gives it.
    pub(super) fn read(
        &self,
        role: Role,
        name: &str,
        mut find: impl FnMut(&str) -> Option<Upload>,
    ) -> File {
        let found = |path: String| find(&path).map(|binary| Upload { path, ..binary });
        let mut binaries = Vec::from_iter(self.named_paths().into_iter().filter_map(found));
        let (mut used, mut lack) = (Vec::<&Upload>::new(), None);
        let mut file = File::read(role, name.as_ref(), self.checked(), |path| {
            let is_twin = |binary: &Upload, old: &Upload| {
                old.origin == binary.origin && plain(&old.path) != plain(path)
            };
            lack = Some(match binaries.iter().find(|it| it.path == path) {
                Some(binary) if used.iter().any(|old| is_twin(binary, old)) => {
                    format!(
                        "two of its files are called `{}`: drop their whole folder",
                        binary.name()
                    )
                }
                Some(binary) => {
                    used.push(binary);
                    return binary.checked();
                }
                None => format!("it needs `{path}`: open or drop that too"),
            });
            Err(io::ErrorKind::NotFound.into())
        });
        if file.content().is_some() {
            binaries = used.into_iter().cloned().collect();
        }
        let source = Source { own: self.clone(), binaries, lacks_a_binary: lack.is_some() };
        file.content = lack.map(|lack| Err(format!("{name}: {lack}"))).or(file.content);
        File { source: Some(Arc::new(source)), ..file }
    }

    fn checked(&self) -> io::Result<Vec<u8>> {
        file::check_length(self.bytes.len() as u64).map(|()| self.bytes.to_vec())
    }
}

impl File {
    /// The file's own upload, and then its binaries.
    pub(super) fn uploads(&self) -> impl Iterator<Item = &Upload> {
        self.source.iter().flat_map(|source| [&source.own].into_iter().chain(&source.binaries))
    }

    /// The binary that this file has under that `path`.
    pub(super) fn binary(&self, path: &str) -> Option<&Upload> {
        self.uploads().skip(1).find(|it| plain(&it.path) == plain(path))
    }

    pub(super) fn lacks_a_binary(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.lacks_a_binary)
    }

    /// The same file in another role, with a name that no such file of `request` has.
    pub(super) fn added_to(&self, request: &Request, role: Role) -> Self {
        let is_taken = |name: &str| request.files_for(role).any(|it| it.name() == name);
        Self { role, path: free_name(&self.name(), is_taken).into(), ..self.clone() }
    }
}

/// Finds the upload at `path`. A file that came without its folder is found by its name alone.
pub(super) fn find<'a>(uploads: &'a [Upload], path: &str) -> Option<&'a Upload> {
    let (wanted, newest_first) = (plain(path), || uploads.iter().rev());
    let by_name = || newest_first().find(|it| it.name() == it.path && it.is_called(path));
    let exact = newest_first().find(|it| it.path == path);
    exact.or_else(|| newest_first().find(|it| plain(&it.path) == wanted)).or_else(by_name)
}

/// The path of the file that `owner` names as `path`.
pub(super) fn beside(owner: &str, path: &str) -> String {
    let folder = &owner[..owner.len() - name_in(owner).len()];
    tidy(&format!("{folder}{path}"))
}

/// With forward slashes, and with `..` only at its start.
pub(super) fn tidy(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']).filter(|it| !matches!(*it, "" | ".")) {
        match parts.last() {
            Some(&last) if part == ".." && last != ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// Two paths lead to the same file if this is the same for both.
pub(super) fn plain(path: &str) -> String {
    tidy(path).to_lowercase()
}

pub(super) fn name_in(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// `name` itself if it is free, and otherwise a name such as `map (2).ctm`.
pub(super) fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let numbered = (2_u64..).map(|number| format!("{stem} ({number}){ending}"));
    [name.into()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}
