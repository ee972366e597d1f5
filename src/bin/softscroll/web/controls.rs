//! The settings as the page's controls: their descriptions, their values, and their names in advice.

use serde_json::{Value, json};
use softscroll::vic::{Colour, PALETTE};

use crate::setup::setting::{self, Group, Kind, ON, Setting};
use crate::setup::{Advice, Choice, Options};

/// The controls under their headings, in the order of the table of settings.
pub(super) fn describe() -> Value {
    let mut groups = Vec::new();
    for setting in setting::ALL {
        if !groups.contains(&setting.group) {
            groups.push(setting.group);
        }
    }
    let describe = |group| {
        let members = setting::ALL.iter().filter(|it| it.group == group);
        let art = (group == Group::Panel).then(panel_art);
        let controls = Value::from_iter(members.map(|it| control(it)).chain(art));
        json!({ "title": title(group), "controls": controls })
    };
    groups.into_iter().map(describe).collect()
}

/// How the page tells its user to make a choice.
pub(super) fn word(Choice { setting, value }: &Choice) -> String {
    match value.as_str() {
        "" | ON => setting.label.into(),
        value => format!("{} {value}", setting.label),
    }
}

/// The defaults, changed by `choices`. A setting with a wrong value stays as it is in `old`, and
/// the first such is named. Names that we do not know may be a later version's, and are passed over.
pub(super) fn read(choices: &[(String, String)], old: &Options) -> (Options, Option<Advice>) {
    let (mut options, mut complaint) = (Options::default(), None);
    for (name, value) in choices {
        let name = name.replace("color", "colour");
        let Some(setting) = setting::ALL.iter().find(|it| it.name == name) else { continue };
        let is_bare_switch = value.is_empty() && matches!(setting.kind, Kind::Switch);
        let choice = setting.to(if is_bare_switch { ON } else { value });
        if let Err(why) = choice.apply(&mut options) {
            complaint.get_or_insert(Advice::plain(format!("{}: {why}", word(&choice))));
            for value in setting.values(old) {
                _ = setting.to(value).apply(&mut options);
            }
        }
    }
    (options, complaint)
}

fn title(group: Group) -> &'static str {
    match group {
        Group::Scrolling => "Scrolling",
        Group::Stars => "Stars",
        Group::Level => "Sky and region",
        Group::Panel => "Score panel",
        Group::Mistakes => "Classic mistakes",
        Group::Export => "Your game",
        Group::Effects => "Starfields from DOS and the Amiga",
    }
}

fn control(setting: &Setting) -> Value {
    let option = |name: &str| json!({ "value": name, "text": name });
    let (kind, mut control) = match setting.kind {
        Kind::Switch => ("switch", json!({})),
        Kind::Number { most } => ("number", json!({ "most": most })),
        Kind::Text { example, .. } => ("text", json!({ "example": example })),
        Kind::Colour { most } => {
            ("colour", json!({ "options": Value::from_iter((0..=most).map(swatch)) }))
        }
        Kind::AnyOf(names) => {
            ("any_of", json!({ "options": Value::from_iter(names().into_iter().map(option)) }))
        }
        Kind::OneOf(names) => {
            // With no assembler named, the first is meant.
            let is_unset = setting.values(&Options::default()).is_empty();
            let off = (is_unset && *setting != setting::ASSEMBLER)
                .then(|| json!({ "value": "", "text": "off" }));
            let options = off.into_iter().chain(names().into_iter().map(option));
            ("one_of", json!({ "options": Value::from_iter(options) }))
        }
    };
    let Setting { name, label, about, .. } = *setting;
    for (key, text) in [("kind", kind), ("name", name), ("label", label), ("about", about)] {
        control[key] = text.into();
    }
    control
}

/// It is a file, so it is not in the table, and no link can hold it.
fn panel_art() -> Value {
    let about = "The panel's picture: the top left of any level file";
    json!({ "kind": "file", "name": "panel_art", "label": "Panel art", "about": about })
}

fn swatch(index: u8) -> Value {
    let [red, green, blue] = PALETTE[usize::from(index)];
    let colour = format!("#{red:02x}{green:02x}{blue:02x}");
    json!({ "value": index.to_string(), "text": Colour::new(index).name(), "colour": colour })
}
