//! Puts `ss_` before the engine's private names, so that they cannot clash with a game's names.

use std::collections::HashSet;

use super::expression::is_in_word;
use super::listing::Listing;
use super::parse::parse;
use super::syntax::{Error, Field, Line, PRIVATE, Source, Statement, is_global};

/// The global symbols and macros that get the prefix.
pub(crate) struct PrivateNames<'a>(HashSet<&'a str>);

impl<'a> PrivateNames<'a> {
    /// All names that `sources` define in any branch of an `!if`, except the public ones.
    pub(crate) fn of(
        sources: &[Source<'a>],
        is_public: impl Fn(&str) -> bool,
    ) -> Result<Self, Error> {
        let mut names = HashSet::new();
        for &source in sources {
            for line in parse(source)? {
                names.extend(line.defines());
                if let Statement::Macro(name, _) = line.statement {
                    names.insert(name);
                }
            }
        }
        names.retain(|name| is_global(name) && !name.starts_with(PRIVATE) && !is_public(name));
        Ok(Self(names))
    }

    /// Returns `source` with the private names prefixed.
    pub(crate) fn in_source(&self, source: Source) -> Result<String, Error> {
        let mut listing = Listing::default();
        for line in parse(source)? {
            let label = self.renamed(line.label.unwrap_or(""), |_, _| true);
            let code = self.code(&line);
            let comment = self.in_comment(line.comment.map_or("", |it| it.text));
            let comment = line.comment.map(|it| Field { text: &comment, ..it });
            listing.line(&label, Field { text: &code, ..line.code }, ";", comment);
        }
        Ok(listing.0)
    }

    /// A name such as `flip` is also a common word, so a comment changes only where it clearly
    /// means the name.
    pub(crate) fn in_comment(&self, text: &str) -> String {
        self.renamed(text, |word, after| {
            let is_common_word = word.chars().all(|it| it.is_ascii_lowercase());
            !after.starts_with(".asm")
                && (!is_common_word || after.starts_with('`') || after.starts_with(" + "))
        })
    }

    fn code(&self, line: &Line) -> String {
        let code = self.renamed(line.code.text, |_, _| true);
        match line.constant().filter(|name| is_global(name) && !self.0.contains(name)) {
            // This keeps the equals signs of a table under each other.
            Some(_) => code.replacen('=', &format!("{:1$}=", "", PRIVATE.len()), 1),
            None => code,
        }
    }

    /// Prefixes each private name outside quotes, if `is_meant` accepts it and the text after it.
    fn renamed(&self, text: &str, is_meant: impl Fn(&str, &str) -> bool) -> String {
        let (mut result, mut is_quoted) = (String::new(), false);
        let mut rest = text;
        for piece in text.split_inclusive(|it| !is_in_word(it)) {
            let word = piece.trim_end_matches(|it| !is_in_word(it));
            // These marks start a local name, a directive and a number.
            let is_name = !is_quoted && !result.ends_with(['@', '.', '!', '$']);
            if is_name && self.0.contains(word) && is_meant(word, &rest[word.len()..]) {
                result += PRIVATE;
            }
            result += piece;
            is_quoted ^= piece.ends_with('"');
            rest = &rest[piece.len()..];
        }
        result
    }
}
