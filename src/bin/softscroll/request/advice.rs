//! What is wrong, and which settings would put it right.
//!
//! The library gives the facts, and this file turns them into sentences with a gap. Each front end
//! fills the gap in its own words: with a flag, a key or a button.

use std::fmt::Display;

use softscroll::demo::{Axes, Notice, PanelPlace, Preset, SettingsError};
use softscroll::export::ExportError;
use softscroll::level::{
    Level, LevelError, LevelProblem, Position, Project, Region, Selection, Wrap,
};

use super::setting::{self, *};
use super::{Change, Choice, Request, Role, Values};

/// How a front end tells its user to make a choice.
pub(crate) type Wording = fn(&Choice) -> String;

/// Choices that together put something right.
pub(super) type Remedy = Vec<Choice>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Advice {
    /// The choices that do not go together, if that is what is wrong.
    pub(crate) clash: Vec<Choice>,
    pub(crate) before: String,
    /// Any one of these would do.
    pub(crate) remedies: Vec<Remedy>,
    pub(crate) after: String,
}

impl Advice {
    /// With no remedy that a setting gives.
    pub(crate) fn plain(text: impl Display) -> Self {
        Self { before: text.to_string(), ..Self::default() }
    }

    /// `sentence` follows the `fact`, and has `{}` where the remedies go. Without any it is left out.
    pub(crate) fn new(
        fact: impl Display,
        sentence: &str,
        remedies: impl IntoIterator<Item = Remedy>,
    ) -> Self {
        let remedies = Vec::from_iter(remedies);
        let parts = sentence.split_once("{}").filter(|_| !remedies.is_empty());
        let (lead, after) = parts.unwrap_or_default();
        Self { before: format!("{fact}{lead}"), remedies, after: after.into(), clash: Vec::new() }
    }

    fn one(fact: impl Display, sentence: &str, remedy: Choice) -> Self {
        Self::new(fact, sentence, [vec![remedy]])
    }

    pub(crate) fn of_notice(notice: Notice, values: &Values) -> Self {
        match notice {
            Notice::NoSpace => Self::one(notice, " with {}", SKY.with(Change::Open)),
            Notice::LikelierSky(cell) => Self::one(notice, ", so try {}", SKY.to(cell)),
            Notice::StarsLikeBackground(_) => {
                Self::one(notice, " with {}", STAR_COLOUR.with(Change::Open))
            }
            Notice::OneColour(_) => {
                let preset = (values.preset() == Preset::Fast).then_some(Preset::Colour);
                let mut remedy = Vec::from_iter(preset.map(|it| PRESET.to(it.name())));
                remedy.extend(values.fixed_colour.then(|| FIXED_COLOUR.switched(false)));
                Self::new(notice, "; to keep them all, use {}", [remedy])
            }
            Notice::RoomForPanel { below, above, .. } => {
                let remedies = [below, above].map(|layout| Choice::of_layout(values, layout));
                Self::new(
                    notice,
                    ": try {}",
                    remedies.into_iter().flat_map(|it| complete(it, values)),
                )
            }
            _ => Self::plain(notice),
        }
    }

    /// Refuses settings that do not go together.
    pub(crate) fn check(values: &Values) -> Result<(), Self> {
        let Err(error) = values.settings().layout() else { return Ok(()) };
        let (settings, fixes) = clash(&error);
        let remedies = fixes.into_iter().flat_map(|choice| complete(vec![choice], values));
        let made = Choice::all_in(values).into_iter().filter(|it| settings.contains(&it.setting));
        Err(Self { clash: made.collect(), ..Self::new(error, "; use {}", remedies) })
    }

    pub(super) fn of_level(
        error: &LevelError,
        project: &Project,
        selection: &Selection,
        start: Option<Position>,
    ) -> Self {
        match error.problem() {
            LevelProblem::TooManyShapes => {
                let remedy = room(project, selection, start).map(|room| vec![REGION.to(room)]);
                Self::new(error, ", such as {}", remedy)
            }
            LevelProblem::Sky => Self::one(error, " for {}", SKY.with(Change::Open)),
            LevelProblem::Region => Self::one(error, " with {}", REGION.with(Change::Open)),
            LevelProblem::Backdrop => Self::one(error, " for {}", BACKDROP.with(Change::Open)),
            LevelProblem::Wrap => match project.region_that_wraps(selection) {
                Some(region) => Self::one(error, ", such as with {}", REGION.to(region)),
                None => Self::one(error, ", or use {}", WRAP.to(Wrap::None.name())),
            },
            _ => Self::plain(error),
        }
    }

    pub(super) fn of_export(error: &ExportError, level: &Level, request: &Request) -> Self {
        let star_mistakes =
            request.values.mistakes.iter().filter(|mistake| !mistake.needs_the_beam());
        let fixes = star_mistakes.map(|it| MISTAKE.with(Change::Without(it.name().into())));
        if let Some(most) = error.most_sprites() {
            let remedy = request.shorter_range(most).map(|range| vec![range]);
            return Self::new(error, ": {} would fit", remedy)
                .about(&request.name_of(Role::SpriteArt));
        }
        if error.is_about_tune() {
            return Self::plain(error).about(&request.name_of(Role::Tune));
        }
        let advice = if let Some(fitting) = error.fitting_region() {
            Self::one(error, ": {} would fit", region_with_start(fitting, level, request))
        } else if error.is_about_markers() {
            Self::one(error, ", or use {}", MARKERS.switched(false))
        } else if let Some(codes) = error.codes_for_bullets() {
            let remedies = [BULLETS.to(codes), PLAIN_BULLETS.switched(true)].map(|it| vec![it]);
            Self::new(error, ", or use {}", remedies.into_iter().filter(|_| codes > 0))
        } else if error.is_about_stars() {
            Self::one(error, "; try {}", STARS.to(Values::default().stars))
        } else {
            Self::new(error, ": try {}", Some(Vec::from_iter(fixes)).filter(|it| !it.is_empty()))
        };
        advice.about(&request.name())
    }

    /// Names the file that it is about.
    pub(crate) fn about(self, name: &str) -> Self {
        Self { before: format!("{name}: {}", self.before), ..self }
    }

    pub(crate) fn worded(&self, word: impl Fn(&Choice) -> String) -> String {
        let all = |choices: &Remedy| choices.iter().map(&word).collect::<Vec<_>>().join(" ");
        let clash = if self.clash.is_empty() { String::new() } else { all(&self.clash) + ": " };
        let remedies: Vec<_> = self.remedies.iter().map(all).collect();
        format!("{clash}{}{}{}", self.before, remedies.join(" or "), self.after)
    }
}

/// Adds the choices that a remedy needs so as not to clash with the other `values`. Returns `None`
/// if they would undo the remedy.
pub(super) fn complete(mut remedy: Remedy, values: &Values) -> Option<Remedy> {
    let mut values = values.clone();
    remedy.iter().try_for_each(|choice| choice.apply(&mut values)).ok()?;
    while let Err(error) = values.settings().layout() {
        let is_new = |choice: &Choice| remedy.iter().all(|it| it.setting != choice.setting);
        let choice = clash(&error).1.into_iter().find(is_new)?;
        choice.apply(&mut values).ok()?;
        remedy.push(choice);
    }
    Some(remedy)
}

/// The settings that do not go together, and each choice that would end that.
fn clash(error: &SettingsError) -> (Vec<&'static setting::Setting>, Vec<Choice>) {
    let no_scroll = SCROLL_COLOUR.switched(false);
    match *error {
        SettingsError::TopPanelNeedsAxesX(_) => (
            vec![&PANEL_AT, &AXES],
            vec![AXES.to(Axes::X.name()), PANEL_AT.to(PanelPlace::Bottom.name())],
        ),
        SettingsError::MultidirectionalWithAxesX => {
            (vec![&MULTI, &AXES], vec![AXES.to(Axes::Both.name()), MULTI.switched(false)])
        }
        SettingsError::NoRoomForStars { room, .. } => (vec![&STARS, &PANEL], vec![STARS.to(room)]),
        SettingsError::ScrollAndFixedColour => {
            (vec![&SCROLL_COLOUR, &FIXED_COLOUR], vec![FIXED_COLOUR.switched(false), no_scroll])
        }
        SettingsError::PresetCannotScrollColour(_) => {
            (vec![&SCROLL_COLOUR, &PRESET], vec![PRESET.to(Preset::Colour.name()), no_scroll])
        }
        _ => Default::default(),
    }
}

/// A region that fits and has the start in it. A region of the `fitting` size fits in the level's corner.
fn region_with_start(fitting: Region, level: &Level, request: &Request) -> Choice {
    let (whole, camera) = (level.region(), request.demo().map(|demo| demo.camera()));
    let [column, row] = camera.map_or([0, 0], |it| [it.x / 8, it.y / 8]);
    let shift = |start: u32, screen: u32, length: u32, all: u32| {
        if start + screen <= length { 0 } else { start.min(all.saturating_sub(length)) }
    };
    let corner = Position {
        column: whole.corner.column + shift(column, 40, fitting.width, whole.width),
        row: whole.corner.row + shift(row, 25, fitting.height, whole.height),
    };
    let (region, mut part, mut moved) =
        (Region { corner, ..fitting }, level.selection().clone(), request.clone());
    part.region = Some(region);
    let region = level.project().region_that_wraps(&part).unwrap_or(region);
    moved.values.region = Some(region);
    // That part of the level may have more tiles, and its refusal then names a smaller region.
    let refusal = (region.corner != whole.corner).then(|| moved.export().err()).flatten();
    let mut smaller = refusal.into_iter().flat_map(|it| it.remedies).flatten();
    smaller.find(|it| *it.setting == REGION).unwrap_or(REGION.to(region))
}

/// A screenful or less at the `start`, or else in the selection's corner, with few enough shapes.
fn room(project: &Project, selection: &Selection, start: Option<Position>) -> Option<Region> {
    let corner = start.or(selection.region.map(|region| region.corner)).unwrap_or_default();
    let rooms =
        [[40, 25], [20, 12], [8, 7]].map(|[width, height]| Region { corner, width, height });
    rooms.into_iter().find_map(|room| {
        let mut part = selection.clone();
        part.region = Some(room);
        part.region = Some(project.region_that_wraps(&part)?);
        project.level(&part).ok().and(part.region)
    })
}
