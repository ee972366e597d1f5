//! TOML values with their position in the file, so that every message has a line and a column.

use std::collections::HashMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::de::DeValue;

use super::outline::{Outline, verbatim};
use crate::level::error::quoted;
use crate::level::{LevelError, Size};
use crate::vic::Colour;

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    outline: &'a Outline<'a>,
    /// The key as typed. An item of an array has the array's key.
    pub(super) key: &'a str,
    key_offset: usize,
    offset: usize,
    /// The value as typed, with its quotes.
    typed: &'a str,
    parsed: &'a DeValue<'a>,
}

impl<'a> Value<'a> {
    pub(super) fn root(outline: &'a Outline<'a>, parsed: &'a DeValue<'a>) -> Self {
        Self { outline, key: "", key_offset: 0, offset: 0, typed: "", parsed }
    }

    fn child(self, value: &'a toml::Spanned<DeValue<'a>>) -> Self {
        let span = self.outline.source_span(value.span());
        let typed = self.outline.source.get(span.clone()).unwrap_or_default();
        Self { offset: span.start, typed, parsed: value.get_ref(), ..self }
    }

    pub(super) fn locate(self, error: LevelError) -> LevelError {
        error.at(self.outline.source, self.offset)
    }

    pub(super) fn error(self, cause: impl Display, remedy: impl Display) -> LevelError {
        self.locate(LevelError::new(cause, remedy))
    }

    pub(super) fn key_error(self, cause: impl Display, remedy: impl Display) -> LevelError {
        LevelError::new(cause, remedy).at(self.outline.source, self.key_offset)
    }

    pub(super) fn expected(self, what: &str) -> LevelError {
        let found = match self.typed {
            typed if self.is_table() || typed.contains('\n') => {
                format!("this {}", self.parsed.type_str())
            }
            typed => quoted(typed),
        };
        self.error(format!("{} cannot take {found}", quoted(self.key)), format!("give {what}"))
    }

    pub(super) fn number(self, range: RangeInclusive<u32>, what: &str) -> Result<u32, LevelError> {
        self.parsed
            .as_integer()
            .and_then(|number| u32::from_str_radix(number.as_str(), number.radix()).ok())
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.expected(what))
    }

    pub(super) fn colour(self) -> Result<Colour, LevelError> {
        Ok(Colour::new(self.number(0..=15, "a colour from 0 to 15")? as u8))
    }

    pub(super) fn boolean(self) -> Result<bool, LevelError> {
        self.parsed.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    pub(super) fn pair(self, lowest: u32, what: &str) -> Result<[u32; 2], LevelError> {
        let number = |value: Self| value.number(lowest..=u32::MAX, what);
        match self.items().as_deref() {
            Some(&[first, second]) => Ok([number(first)?, number(second)?]),
            _ => Err(self.expected(what)),
        }
    }

    pub(super) fn size(self) -> Result<Size, LevelError> {
        let [width, height] = self.pair(1, "[width, height], both 1 or more")?;
        Ok(Size { width, height })
    }

    pub(super) fn string(self, what: &str) -> Result<&'a str, LevelError> {
        self.text().ok_or_else(|| self.expected(what))
    }

    fn text(self) -> Option<&'a str> {
        verbatim(self.typed).or(self.parsed.as_str())
    }

    /// Points at `part`, which is a slice of this value's [`string`](Self::string).
    pub(super) fn error_in(
        self,
        part: &str,
        cause: impl Display,
        remedy: impl Display,
    ) -> LevelError {
        let string = self.text().unwrap_or_default();
        let within = part.as_ptr().addr() - string.as_ptr().addr();
        // A string with escapes differs from its source text, so point at its start.
        let distance = self.typed.rfind(string).map_or(0, |start| start + within);
        LevelError::new(cause, remedy).at(self.outline.source, self.offset + distance)
    }

    /// One of these words, in any letter case, and with `color` or `colour`.
    pub(super) fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Result<T, LevelError> {
        let word = self.text().map(standard_spelling);
        let chosen = choices.iter().find(|(name, _)| Some(*name) == word.as_deref());
        chosen.map(|&(_, choice)| choice).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| format!("\"{name}\"")).collect();
            self.expected(&format!("one of {}", names.join(", ")))
        })
    }

    pub(super) fn items(self) -> Option<Vec<Self>> {
        Some(self.parsed.as_array()?.iter().map(|item| self.child(item)).collect())
    }

    pub(super) fn is_table(self) -> bool {
        self.parsed.is_table()
    }

    /// A table of our own keys.
    pub(super) fn table(self, what: &str) -> Result<Table<'a>, LevelError> {
        let entries = self.entries(what, |key| match standard_spelling(key) {
            key if key == "colour" || key == "material" => key + "s",
            key => key,
        })?;
        Ok(Table { value: self, entries })
    }

    /// A table's entries in the file's order, by what `normalise` makes of their keys.
    pub(super) fn entries(
        self,
        what: &str,
        normalise: fn(&str) -> String,
    ) -> Result<Vec<(String, Self)>, LevelError> {
        let table = self.parsed.as_table().ok_or_else(|| self.expected(what))?;
        let mut entries: Vec<_> = table
            .iter()
            .map(|(key, value)| {
                let key_offset = self.outline.source_span(key.span()).start;
                let key = key.get_ref().as_ref();
                (normalise(key), Self { key, key_offset, ..self.child(value) })
            })
            .collect();
        entries.sort_by_key(|(_, value)| value.key_offset);

        let mut seen = HashMap::new();
        for (name, value) in &entries {
            if let Some(earlier) = seen.insert(name, value.key) {
                return Err(value.key_error(
                    format!("{} is the same key as {}", quoted(value.key), quoted(earlier)),
                    "remove or rename one, or spell them alike if they are one table",
                ));
            }
        }
        Ok(entries)
    }
}

fn standard_spelling(word: &str) -> String {
    word.to_lowercase().replace("color", "colour")
}

pub(super) struct Table<'a> {
    value: Value<'a>,
    entries: Vec<(String, Value<'a>)>,
}

impl<'a> Table<'a> {
    pub(super) fn allow_only(&self, keys: &[&str]) -> Result<(), LevelError> {
        match self.entries.iter().find(|(key, _)| !keys.contains(&key.as_str())) {
            None => Ok(()),
            Some((_, value)) => Err(value.key_error(
                format!("unknown key {}{}", quoted(value.key), self.place()),
                format!("use one of: {}", keys.join(", ")),
            )),
        }
    }

    pub(super) fn get(&self, key: &str) -> Option<Value<'a>> {
        self.entries.iter().find(|(name, _)| name == key).map(|&(_, value)| value)
    }

    pub(super) fn require(&self, key: &str, example: &str) -> Result<Value<'a>, LevelError> {
        self.get(key).ok_or_else(|| {
            // In TOML, a key below a [heading] belongs to that table. Users often miss this.
            let hint = if self.value.key.is_empty() { ", above the first [heading]" } else { "" };
            self.value.error(
                format!("`{key}` is missing{}", self.place()),
                format!("add it{hint}, as in: {example}"),
            )
        })
    }

    fn place(&self) -> String {
        match self.value.key {
            "" => String::new(),
            key => format!(" in {}", quoted(key)),
        }
    }
}
