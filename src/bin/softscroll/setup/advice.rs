//! What is wrong, and which settings would put it right.
//!
//! The library gives the facts, and this file turns them into sentences with a gap. Each front end
//! fills the gap in its own words: with a flag, a key or a button.

use std::fmt::Display;

use softscroll::demo::{Axes, Demo, Notice, Preset, SettingsError};
use softscroll::export::ExportError;
use softscroll::level::{Level, LevelError, LevelProblem, Project, Region, Selection};

use super::options::Options;
use super::setting::{self, Choice};

/// How a front end tells its user to make a choice. An empty value names just the setting.
pub(crate) type Wording = fn(&Choice) -> String;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Advice {
    /// The choices that do not go together, if that is what is wrong.
    pub(crate) clash: Vec<Choice>,
    pub(crate) before: String,
    /// Any one of these would do. Each may take several choices.
    pub(crate) remedies: Vec<Vec<Choice>>,
    pub(crate) after: String,
}

impl Advice {
    /// With no remedy that a setting gives.
    pub(crate) fn plain(text: impl Display) -> Self {
        Self { before: text.to_string(), ..Self::default() }
    }

    /// `sentence` follows the `fact`, and has `{}` where the remedies go.
    pub(super) fn new(fact: impl Display, sentence: &str, remedies: Vec<Vec<Choice>>) -> Self {
        let (lead, after) = sentence.split_once("{}").unwrap_or((sentence, ""));
        Self { before: format!("{fact}{lead}"), remedies, after: after.into(), clash: Vec::new() }
    }

    fn one(fact: impl Display, sentence: &str, remedy: Choice) -> Self {
        Self::new(fact, sentence, vec![vec![remedy]])
    }

    pub(crate) fn of_notice(notice: Notice, demo: &Demo) -> Self {
        match notice {
            Notice::NoSpace => Self::one(notice, " with {}", setting::SKY.to("")),
            Notice::LikelierSky(cell) => Self::one(notice, ", so try {}", setting::SKY.to(cell)),
            Notice::StarsLikeBackground(_) => {
                Self::one(notice, " with {}", setting::STAR_COLOUR.to(""))
            }
            Notice::OneColour(_) if demo.preset() == Preset::Fast => {
                Self::one(notice, ": {} keeps them all", setting::PRESET.to(Preset::Colour.name()))
            }
            Notice::OneColour(_) => {
                Self::one(notice, ": go without {} to keep them all", setting::FIXED_COLOUR.to(""))
            }
            Notice::RoomForPanel { below, above, .. } => {
                Self::new(notice, ": try {}", [below, above].map(Choice::of_layout).into())
            }
            _ => Self::plain(notice),
        }
    }

    /// Refuses settings that do not go together.
    pub(crate) fn check(options: &Options) -> Result<(), Self> {
        options.settings().layout().map(drop).map_err(|error| Self::of_settings(&error, options))
    }

    pub(super) fn of_settings(error: &SettingsError, options: &Options) -> Self {
        use setting::*;
        let axes = |axes: Axes| AXES.to(axes.name());
        let (clash, remedy) = match *error {
            SettingsError::TopPanelNeedsAxesX(_) => (&[&PANEL_AT, &AXES][..], Some(axes(Axes::X))),
            SettingsError::MultidirectionalWithAxesX => {
                (&[&MULTI, &AXES][..], Some(axes(Axes::Both)))
            }
            SettingsError::NoRoomForStars { room, .. } => {
                (&[&STARS, &PANEL][..], Some(STARS.to(room)))
            }
            SettingsError::ScrollAndFixedColour => (&[&SCROLL_COLOUR, &FIXED_COLOUR][..], None),
            SettingsError::PresetCannotScrollColour(_) => {
                (&[&SCROLL_COLOUR, &PRESET][..], Some(PRESET.to(Preset::Colour.name())))
            }
            _ => return Self::plain(error),
        };
        let advice = remedy.map_or(Self::plain(error), |it| Self::one(error, "; use {}", it));
        let made = Choice::all_in(options).into_iter().filter(|it| clash.contains(&it.setting));
        Self { clash: made.collect(), ..advice }
    }

    pub(super) fn of_level(error: &LevelError, project: &Project, selection: &Selection) -> Self {
        match error.problem() {
            LevelProblem::TooManyShapes => match room(project, selection) {
                Some(room) => Self::one(error, ", such as {}", setting::REGION.to(room)),
                None => Self::plain(error),
            },
            LevelProblem::Sky => Self::one(error, " for {}", setting::SKY.to("")),
            LevelProblem::Region => Self::one(error, " with {}", setting::REGION.to("")),
            _ => Self::plain(error),
        }
    }

    pub(super) fn of_export(error: &ExportError, level: &Level) -> Self {
        if let Some(fitting) = error.fitting_region() {
            let region = Region { corner: level.region().corner, ..fitting };
            Self::one(error, ": {} would fit", setting::REGION.to(region))
        } else if error.is_about_stars() {
            Self::one(error, "; try {}", setting::STARS.to(Options::default().scroller.stars))
        } else {
            Self::plain(error)
        }
    }

    /// Names the file that it is about.
    pub(crate) fn about(self, name: &str) -> Self {
        Self { before: format!("{name}: {}", self.before), ..self }
    }

    pub(crate) fn worded(&self, word: impl Fn(&Choice) -> String) -> String {
        let all = |choices: &Vec<Choice>| choices.iter().map(&word).collect::<Vec<_>>().join(" ");
        let clash = if self.clash.is_empty() { String::new() } else { all(&self.clash) + ": " };
        let remedies: Vec<_> = self.remedies.iter().map(all).collect();
        format!("{clash}{}{}{}", self.before, remedies.join(" or "), self.after)
    }
}

/// A screenful or less in the selection's corner, with few enough shapes.
fn room(project: &Project, selection: &Selection) -> Option<Region> {
    let corner = selection.region.map(|region| region.corner).unwrap_or_default();
    let rooms =
        [[40, 25], [20, 12], [8, 7]].map(|[width, height]| Region { corner, width, height });
    rooms.into_iter().find(|&room| {
        let mut part = selection.clone();
        part.region = Some(room);
        project.level(&part).is_ok()
    })
}
