//! The settings as the page's controls: their descriptions, their values, and their names in advice.

use serde_json::{Value, json};
use softscroll::vic::{Colour, PALETTE};

use crate::request::role::Place;
use crate::request::setting::{self, Group, Kind, ON, Setting};
use crate::request::{Change, Choice, Request, Role, Values};

/// These are set by the name field, the picture of the sheet and the list of materials.
const HAVE_OWN_PLACES: [&Setting; 3] = [&setting::TITLE, &setting::ENEMY, &setting::MATERIAL];

/// The controls under their headings, in the order of the table of settings.
pub(super) fn describe() -> Value {
    let mut groups = Vec::new();
    for setting in setting::ALL.iter().filter(|it| it.group != Group::Show) {
        if !groups.contains(&setting.group) {
            groups.push(setting.group);
        }
    }
    let describe = |group| {
        let roles = Role::ALL
            .into_iter()
            .filter(|&it| group == if it == Role::PanelArt { Group::Panel } else { Group::Game });
        let members =
            setting::ALL.iter().filter(|it| it.group == group && !HAVE_OWN_PLACES.contains(it));
        let members = members.map(|it| control(it));
        // These two have their own places at the top of the side bar.
        let roles = roles.filter(|it| !matches!(it, Role::SpriteArt | Role::Tune));
        json!({
            "title": title(group),
            "controls": Value::from_iter(roles.filter_map(file).chain(members)),
            "is_for_levels": matches!(group, Group::Mistakes | Group::Effects),
        })
    };
    groups.into_iter().map(describe).collect()
}

/// How the page tells its user to make a choice.
pub(super) fn word(Choice { setting, change }: &Choice) -> String {
    match change {
        Change::To(value) if value != ON => format!("{} {value}", setting.label),
        Change::To(_) | Change::Open => setting.label.into(),
        Change::Without(value) => format!("{value} off"),
        Change::Reset => format!("{} off", setting.label),
    }
}

/// The choices that make a setting show these `texts`. If one is wrong, it comes alone, so that it
/// is named and the setting stays as it is.
pub(super) fn read(setting: &'static Setting, texts: &[String], request: &Request) -> Vec<Choice> {
    let mut values = request.values.clone();
    setting.reset(&mut values);
    let wrong = texts.iter().map(|text| setting.to(text)).find(|it| it.apply(&mut values).is_err());
    wrong.map_or_else(|| Choice::between(&request.values, &values), |wrong| vec![wrong])
}

fn title(group: Group) -> &'static str {
    match group {
        Group::Scrolling => "Scrolling",
        Group::Stars => "Stars",
        Group::Level => "Sky and region",
        Group::Panel => "Score panel",
        Group::Mistakes => "Classic mistakes",
        Group::Game => "Levels, screens, sprites and tune",
        Group::Export => "The exported program",
        Group::Effects | Group::Show => "Starfields from DOS and the Amiga",
    }
}

fn control(setting: &Setting) -> Value {
    let option = |name: &str| json!({ "value": name, "text": name });
    let (kind, mut control) = match setting.kind {
        Kind::Switch => ("switch", json!({})),
        Kind::Number { .. } => ("number", json!({})),
        Kind::Text { example, .. } | Kind::Texts { example, .. } => {
            ("text", json!({ "example": example }))
        }
        Kind::Colour { most } => {
            let is_unset = setting.texts(&Values::default()).is_empty();
            let unset = is_unset.then(|| json!({ "value": "", "text": "auto" }));
            let options = unset.into_iter().chain((0..=most).map(swatch));
            ("colour", json!({ "options": Value::from_iter(options) }))
        }
        Kind::AnyOf(names) => {
            ("any_of", json!({ "options": Value::from_iter(names().into_iter().map(option)) }))
        }
        Kind::OneOf(names) => {
            // With no assembler named, the first is meant.
            let is_unset =
                setting.texts(&Values::default()).is_empty() && *setting != setting::ASSEMBLER;
            let text = if *setting == setting::EFFECT { "off" } else { "auto" };
            let unset = is_unset.then(|| json!({ "value": "", "text": text }));
            let options = unset.into_iter().chain(names().into_iter().map(option));
            ("one_of", json!({ "options": Value::from_iter(options) }))
        }
    };
    let Setting { name, label, about, .. } = *setting;
    let default =
        setting.default_text().map(|it| match setting.texts(&Values::default()).is_empty() {
            true => format!(" Auto is {it} in a flight, and a game chooses for itself."),
            false => format!(" The default is {it}."),
        });
    let about = format!("{about}.{}", default.unwrap_or_default());
    for (key, text) in [("kind", kind), ("name", name), ("label", label), ("about", &about)] {
        control[key] = text.into();
    }
    control
}

fn file(role: Role) -> Option<Value> {
    let Place { label, about, .. } = role.place()?;
    Some(json!({
        "kind": "file",
        "name": role.name(),
        "label": label,
        "about": format!("{about}."),
        "is_repeated": role.is_repeated(),
    }))
}

fn swatch(index: u8) -> Value {
    let [red, green, blue] = PALETTE[usize::from(index)];
    let colour = format!("#{red:02x}{green:02x}{blue:02x}");
    json!({ "value": index.to_string(), "text": Colour::new(index).name(), "colour": colour })
}
