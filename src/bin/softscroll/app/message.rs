//! A line of text for the user, and which kind of message it is.

use std::fmt::Display;

use crate::request::Advice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    News,
    Caption,
    Notice,
    Mistake,
    Error,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub(crate) tone: Tone,
    pub(crate) advice: Advice,
}

impl Message {
    pub(super) fn plain(tone: Tone, text: impl Display) -> Self {
        Self { tone, advice: Advice::plain(text) }
    }
}
