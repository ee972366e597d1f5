//! A change to one setting, as text. Flags, controls, links and remedies are all made of these.

use serde::{Deserialize, Serialize};
use softscroll::demo::Layout;

use super::setting::parse::Parsed;
use super::setting::{self, Group, Setting, Values};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub(crate) setting: &'static Setting,
    pub(crate) change: Change,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) enum Change {
    /// Sets this value, or adds it to those of a setting that takes several.
    To(String),
    /// Takes this value away from a setting that takes several.
    Without(String),
    /// Back to the default.
    Reset,
    /// Changes nothing. It names the setting, and the user must find a value.
    Open,
}

impl Setting {
    pub(crate) fn to(&'static self, value: impl ToString) -> Choice {
        self.with(Change::To(value.to_string()))
    }

    pub(crate) fn with(&'static self, change: Change) -> Choice {
        Choice { setting: self, change }
    }

    pub(crate) fn switched(&'static self, is_on: bool) -> Choice {
        if is_on { self.to(setting::ON) } else { self.with(Change::Reset) }
    }
}

impl Choice {
    /// The choices that turn the defaults into `values`.
    pub(crate) fn all_in(values: &Values) -> Vec<Self> {
        Self::between(&Values::default(), values)
    }

    /// The choices that turn `old` into `new`.
    pub(crate) fn between(old: &Values, new: &Values) -> Vec<Self> {
        let mut choices = Vec::new();
        for setting in setting::ALL.iter().filter(|it| it.differs(old, new)) {
            let (before, after) = (setting.texts(old), setting.texts(new));
            if setting.kind.takes_several() {
                let gone = before.iter().filter(|text| !after.contains(text));
                choices.extend(gone.map(|text| setting.with(Change::Without(text.clone()))));
            } else if after.is_empty() {
                choices.push(setting.with(Change::Reset));
            }
            let added = after.iter().filter(|text| !before.contains(text));
            choices.extend(added.map(|text| setting.to(text)));
        }
        choices
    }

    /// The choices that give `values` this layout, with those about the panel first.
    pub(crate) fn of_layout(values: &Values, layout: Layout) -> Vec<Self> {
        let mut new = values.clone();
        new.set_layout(layout);
        let mut choices = Self::between(values, &new);
        choices.sort_by_key(|choice| choice.setting.group != Group::Panel);
        choices
    }

    /// After an error the values are as they were.
    pub(crate) fn apply(&self, values: &mut Values) -> Parsed<()> {
        let setting = self.setting;
        match &self.change {
            Change::To(text) => return setting.read(values, text.trim()),
            Change::Without(text) => {
                let others = setting.texts(values).into_iter().filter(|other| other != text);
                setting.reset(values);
                others.into_iter().try_for_each(|other| setting.read(values, &other))?;
            }
            Change::Reset => setting.reset(values),
            Change::Open => {}
        }
        Ok(())
    }
}
