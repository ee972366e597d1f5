//! A flag for each setting, and which commands take it.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};

use crate::request::setting::{self, Group, Jobs, Kind, ON, Setting};
use crate::request::{Change, Choice, Role};

/// What the user does with a command. "softscroll" stands for playing in the window.
fn job_of(command: &str) -> Jobs {
    match command {
        "softscroll" | "render" => Jobs::SHOW,
        "export" => Jobs::EXPORT,
        "budget" => Jobs::MEASURE,
        "map" | "info" => Jobs::DESCRIBE,
        _ => Jobs::empty(),
    }
}

/// Gives `command` and its subcommands their flags.
pub(super) fn add_to(command: Command) -> Command {
    let job = job_of(command.get_name());
    let settings = setting::ALL.iter().filter(|it| it.jobs.intersects(job));
    let files = Role::ALL.into_iter().filter(|_| job.intersects(!Jobs::DESCRIBE));
    command
        .args_override_self(true)
        .args(files.filter_map(game_file_flag))
        .args(settings.map(|it| flag(it)))
        .args(job.intersects(Jobs::SHOW | Jobs::MEASURE).then(labels_flag))
        .mut_subcommands(add_to)
}

fn game_file_flag(role: Role) -> Option<Arg> {
    let (about, flag) = (role.place()?.about, file_flag(role).help_heading("Your files"));
    Some(match role.is_repeated() {
        true => flag.help(format!("{about}; may be repeated")).action(ArgAction::Append),
        false => flag.help(about),
    })
}

fn labels_flag() -> Arg {
    let help = "For a .prg: its label file [default: the .lbl, .vs, .labels or .sym beside it]";
    file_flag(Role::Labels).help(help)
}

fn file_flag(role: Role) -> Arg {
    Arg::new(role.name()).long(role.name()).value_name("FILE").value_parser(value_parser!(PathBuf))
}

/// How the command line makes a choice.
pub(super) fn word(Choice { setting, change }: &Choice) -> String {
    let flag = format!("--{}", setting.name);
    match change {
        Change::To(value) if value != ON => format!("{flag} {value}"),
        Change::To(_) | Change::Open => flag,
        Change::Without(value) => format!("--without {}={value}", setting.name),
        Change::Reset => format!("--without {}", setting.name),
    }
}

fn flag(setting: &Setting) -> Arg {
    let heading = match setting.group {
        Group::Effects => "Effects",
        Group::Game => "Your files",
        _ => "Settings",
    };
    let arg = Arg::new(setting.name).long(setting.name).help(help(setting)).help_heading(heading);
    let american = setting.name.contains("colour").then(|| setting.name.replace("colour", "color"));
    let arg = arg.aliases(american.map(|name| &*name.leak()));
    // Hyphens are allowed so that -1 and -1,0 are told what to write, and not taken for flags.
    match setting.kind {
        Kind::Switch => arg.action(ArgAction::Set).num_args(0).default_missing_value(ON),
        Kind::Number { .. } | Kind::Colour { .. } => {
            arg.value_name("N").allow_negative_numbers(true)
        }
        Kind::OneOf(_) if *setting == setting::PANEL => {
            arg.value_name("N").allow_negative_numbers(true)
        }
        Kind::OneOf(_) => arg.value_name("NAME"),
        Kind::AnyOf(_) => arg.value_name("NAME").action(ArgAction::Append),
        Kind::Texts { shape, .. } => arg.value_name(shape).action(ArgAction::Append),
        Kind::Text { shape, .. } => arg.value_name(shape).allow_hyphen_values(true),
    }
}

fn help(setting: &Setting) -> String {
    let range = match setting.kind {
        Kind::Switch | Kind::Number { most: u32::MAX, .. } => String::new(),
        Kind::Number { least, most } => format!(", {least} to {most}"),
        Kind::Colour { most } => format!(", 0 to {most}"),
        Kind::OneOf(_) if *setting == setting::PANEL => ", 1 to 12".into(),
        Kind::OneOf(names) => format!(" [{}]", names().join(", ")),
        Kind::AnyOf(names) => format!("; may be repeated [{}]", names().join(", ")),
        Kind::Texts { example, .. } => format!("; may be repeated, such as {example}"),
        Kind::Text { example, .. } => format!(": such as {example}"),
    };
    let default = setting.default_text().map(|it| format!(" [default: {it}]"));
    format!("{}{range}{}", setting.about, default.unwrap_or_default())
}
