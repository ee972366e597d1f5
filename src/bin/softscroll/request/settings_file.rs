//! `softscroll.toml`, in which a game's folder keeps its settings and the names of its files.

use toml::{Table, Value};

use super::setting::parse::{OFF, ON};
use super::setting::{self, Kind, Setting};
use super::{File, Request, Role, Values};

pub(crate) const NAME: &str = "softscroll.toml";
/// The key for the exported program.
pub(crate) const OUT: &str = "out";
const FORMAT: i64 = 1;
const OPENING: &str = "\
# The settings of this folder, under the names of their flags. Paths start from this folder.
# Give softscroll the folder in place of a level: `softscroll export FOLDER` updates it.
";

/// Paths start from the folder, and have forward slashes.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct SettingsFile {
    pub(crate) values: Values,
    pub(crate) files: Vec<(Role, String)>,
    pub(crate) out: Option<String>,
}

impl SettingsFile {
    /// Takes only what an export depends on. `place` says where a file is, as seen from the folder.
    pub(crate) fn of<E>(
        request: &Request,
        out: String,
        mut place: impl FnMut(&File) -> Result<String, E>,
    ) -> Result<Self, E> {
        let mut values = Values::default();
        kept_settings().for_each(|setting| setting.copy(&mut values, &request.values));
        let files = Self::kept_files(request).into_iter().map(|it| Ok((it.role, place(it)?)));
        Ok(Self { values, files: files.collect::<Result<_, E>>()?, out: Some(out) })
    }

    /// The files that a folder remembers, in the order in which it lists them.
    pub(crate) fn kept_files(request: &Request) -> Vec<&File> {
        let roles = Role::ALL.into_iter().filter(|&role| is_kept(role));
        roles.flat_map(|role| request.files_for(role)).collect()
    }

    /// Whether a folder would remember the same settings for both.
    pub(crate) fn has_same_settings(one: &Values, other: &Values) -> bool {
        one == other || !kept_settings().any(|setting| setting.differs(one, other))
    }

    /// An error has the cause and the remedy, and does not name the file.
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        let mut table: Table = text.parse().map_err(|error| syntax_error(&error, text))?;
        match table.remove("format") {
            Some(Value::Integer(FORMAT)) => {}
            Some(Value::Integer(newer)) if newer > FORMAT => {
                return Err(format!(
                    "it has format {newer}, and this version reads format {FORMAT}; get a newer softscroll"
                ));
            }
            _ => {
                return Err(format!(
                    "it must start with the line `format = {FORMAT}`, with no quotes"
                ));
            }
        }
        let mut file = Self::default();
        for (key, value) in table {
            file.set(&key, value).map_err(|why| format!("`{key}`: {why}"))?;
        }
        file.files.sort_by_key(|&(role, _)| role);
        Ok(file)
    }

    /// Takes a setting or a file away.
    pub(crate) fn remove(&mut self, key: &str) {
        let (role, setting) = (role_of(key), setting_of(key));
        self.files.retain(|&(other, _)| Some(other) != role);
        let settings = role.into_iter().flat_map(Setting::of_file).chain(setting);
        settings.for_each(|setting| setting.reset(&mut self.values));
    }

    /// Each key that the file has, with its value.
    fn entries(&self) -> Vec<(&'static str, Value)> {
        let mut entries = Vec::from_iter(self.out.as_deref().map(|out| (OUT, out.into())));
        for role in Role::ALL {
            let paths =
                Vec::from_iter(self.files.iter().filter(|it| it.0 == role).map(|it| &*it.1));
            let value = |&first: &&str| {
                if role.is_repeated() { paths.clone().into() } else { first.into() }
            };
            entries.extend(paths.first().map(|first| (role.name(), value(first))));
        }
        for setting in kept_settings().filter(|it| it.differs(&self.values, &Values::default())) {
            let texts = setting.texts(&self.values);
            let text = texts.concat();
            let value = match setting.kind {
                Kind::Switch => true.into(),
                Kind::AnyOf(_) | Kind::Texts { .. } => texts.into(),
                Kind::Text { .. } => text.into(),
                _ => text.parse::<u32>().map_or(text.into(), Value::from),
            };
            entries.push((setting.name, value));
        }
        entries
    }

    /// Sentences, without their subject, on the keys that have gone and those that have another value.
    pub(crate) fn changes_from(&self, old: &Self) -> Vec<String> {
        let (entries, mut lost, mut sentences) = (self.entries(), Vec::new(), Vec::new());
        for (key, was) in old.entries() {
            match entries.iter().find(|(other, _)| *other == key) {
                Some((_, is)) if *is != was => {
                    sentences.push(format!("now has {key} = {is}, in place of {was}"))
                }
                // A folder's files show its assembler, so that setting cannot be lost.
                None if key != setting::ASSEMBLER.name => lost.push(format!("{key} = {was}")),
                _ => {}
            }
        }
        sentences.extend((!lost.is_empty()).then(|| format!("no longer has {}", lost.join(", "))));
        sentences
    }

    /// A level may have the same name as a file of settings. Only a level has a map.
    pub(crate) fn is_a_level(text: &str) -> bool {
        text.lines().any(|line| {
            line.split_once('=').is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case("map"))
        })
    }

    pub(crate) fn text(&self) -> String {
        let lines = self.entries().into_iter().map(|(key, value)| format!("{key} = {value}\n"));
        format!("{OPENING}format = {FORMAT}\n{}", String::from_iter(lines))
    }

    fn set(&mut self, key: &str, value: Value) -> Result<(), String> {
        let (role, setting) = (role_of(key), setting_of(key));
        if role.is_none() && setting.is_none() && !key.eq_ignore_ascii_case(OUT) {
            return Err(
                "there is no such setting; `softscroll export --help` lists their names".into()
            );
        }
        let takes_several = role.is_some_and(Role::is_repeated)
            || setting.is_some_and(|it| it.kind.takes_several());
        let values = match value {
            Value::Array(values) if takes_several => values,
            one => vec![one],
        };
        for value in values {
            let text = match value {
                Value::String(text) => text,
                Value::Integer(number) if setting.is_some() => number.to_string(),
                Value::Boolean(is_on) if setting.is_some() => if is_on { ON } else { OFF }.into(),
                _ => return Err("write its value in quotes, as it stands after its flag".into()),
            };
            match (role, setting) {
                (Some(role), _) => self.files.push((role, text)),
                (_, Some(setting)) => setting.to(text).apply(&mut self.values)?,
                _ => self.out = Some(text),
            }
        }
        Ok(())
    }
}

fn kept_settings() -> impl Iterator<Item = &'static Setting> {
    setting::ALL.iter().copied().filter(|it| it.is_remembered)
}

fn is_kept(role: Role) -> bool {
    role == Role::Level || role.place().is_some()
}

fn role_of(key: &str) -> Option<Role> {
    Role::from_name(&key.to_lowercase()).filter(|&role| is_kept(role))
}

fn setting_of(key: &str) -> Option<&'static Setting> {
    Setting::from_name(&key.to_lowercase()).filter(|&it| kept_settings().any(|kept| kept == it))
}

fn syntax_error(error: &toml::de::Error, text: &str) -> String {
    let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
    let line = before.matches('\n').count() + 1;
    let remedy = "write text in quotes, and paths with forward slashes";
    format!("line {line}: {}; {remedy}", error.message().trim())
}
