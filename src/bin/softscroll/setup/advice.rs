//! What is wrong, and which settings would put it right.
//!
//! The library gives the facts, and this file turns them into sentences with a gap. Each front end
//! fills the gap in its own words: with a flag, a key or a button.

use std::fmt::Display;

use softscroll::demo::{Notice, Preset};
use softscroll::export::ExportError;
use softscroll::level::{LevelError, Project};

use super::setting::{Choice, PRESET};

/// How a front end tells its user to make a choice. An empty value names just the setting.
pub(crate) type Wording = fn(&Choice) -> String;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub(crate) before: String,
    /// Any one of these would do. Each may take several choices.
    pub(crate) remedies: Vec<Vec<Choice>>,
    pub(crate) after: String,
}

impl Advice {
    /// With no remedy that a setting gives.
    pub(crate) fn plain(text: impl Display) -> Self {
        Self { before: text.to_string(), remedies: Vec::new(), after: String::new() }
    }

    pub(super) fn new(before: impl Display, remedy: Choice, after: &'static str) -> Self {
        Self { before: before.to_string(), remedies: vec![vec![remedy]], after: after.into() }
    }

    pub(crate) fn of_notice(notice: Notice) -> Self {
        match notice {
            Notice::OneColour(colour) => Self::new(
                format!("the fast preset gives every cell colour {}: use ", colour.index()),
                PRESET.to(Preset::Colour.name()),
                " to keep them all",
            ),
            _ => Self::plain(notice),
        }
    }

    pub(super) fn of_level(error: &LevelError, _project: &Project) -> Self {
        Self::plain(error)
    }

    pub(super) fn of_export(error: &ExportError) -> Self {
        Self::plain(error)
    }

    /// Names the file that it is about.
    pub(crate) fn about(self, name: &str) -> Self {
        Self { before: format!("{name}: {}", self.before), ..self }
    }

    pub(crate) fn worded(&self, word: impl Fn(&Choice) -> String) -> String {
        let remedy =
            |choices: &Vec<Choice>| choices.iter().map(&word).collect::<Vec<_>>().join(" ");
        let remedies: Vec<_> = self.remedies.iter().map(remedy).collect();
        format!("{}{}{}", self.before, remedies.join(" or "), self.after)
    }
}
