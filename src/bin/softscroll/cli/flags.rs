//! A flag for each setting, and which commands take it.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use softscroll::effects::EffectKind;

use crate::desktop::failure::{Failure, Result};
use crate::request::setting::{self, Group, Kind, ON, Setting};
use crate::request::{Advice, Change, Choice, Role, Values};

/// These apply to every starfield, and the rest outside [`Group::Effects`] to the scroller alone.
const SHARED: [&Setting; 2] = [&setting::STARS, &setting::SEED];
const CYTRON_ONLY: [&Setting; 2] = [&setting::CURVE, &setting::TRAILS];

const NEEDS_PANEL: &str = "applies only with --panel N";
const COLOR_SPELLINGS: [&str; 3] = ["star-color", "fixed-color", "scroll-color"];

const FOR_A_LEVEL: &[&str] = &["softscroll", "render", "export", "budget"];
const FOR_A_PROGRAM: [&str; 3] = ["softscroll", "render", "budget"];

/// Playing in the window, which takes no command, goes by the program's name.
fn commands_with(setting: &Setting) -> &'static [&'static str] {
    match setting.group {
        // With an effect, --stars stands for it.
        _ if *setting == setting::EFFECT_STARS => &[],
        _ if *setting == setting::ASSEMBLER => &["export"],
        _ if *setting == setting::SPRITES => FOR_A_LEVEL,
        Group::Show => &[],
        Group::Effects => &["softscroll", "render"],
        Group::Export => &["export", "budget"],
        Group::Level => &["softscroll", "render", "export", "budget", "map", "info"],
        _ => FOR_A_LEVEL,
    }
}

/// Gives `command` and its subcommands their flags.
pub(super) fn add_to(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let settings = setting::ALL.iter().filter(|it| commands_with(it).contains(&name.as_str()));
    let art = |setting: &Setting| (*setting == setting::PANEL_AT).then(panel_art_flag);
    command
        .args(settings.flat_map(|it| [Some(flag(it)), art(it)]).flatten())
        .args(FOR_A_PROGRAM.contains(&name.as_str()).then(labels_flag))
        .mut_subcommands(add_to)
}

fn panel_art_flag() -> Arg {
    let help = "The panel's picture: the top left of this level";
    file_flag(Role::PanelArt).value_name("LEVEL").help_heading("Settings").help(help)
}

fn labels_flag() -> Arg {
    let help = "For a .prg: its label file [default: the .lbl, .vs, .labels or .sym beside it]";
    file_flag(Role::Labels).value_name("FILE").help(help)
}

fn file_flag(role: Role) -> Arg {
    Arg::new(role.name()).long(role.name()).value_parser(value_parser!(PathBuf))
}

/// How the command line makes a choice.
pub(super) fn word(Choice { setting, change }: &Choice) -> String {
    let flag = format!("--{}", setting.name);
    match change {
        Change::To(value) if value != ON => format!("{flag} {value}"),
        Change::To(_) | Change::Open => flag,
        Change::Without(value) => format!("no {flag} {value}"),
        Change::Reset => format!("no {flag}"),
    }
}

fn flag(setting: &Setting) -> Arg {
    let heading = if setting.group == Group::Effects { "Effects" } else { "Settings" };
    let arg = Arg::new(setting.name).long(setting.name).help(help(setting)).help_heading(heading);
    let american =
        COLOR_SPELLINGS.iter().filter(|it| it.replace("color", "colour") == setting.name);
    let arg = arg.aliases(american.copied());
    // Hyphens are allowed so that -1 and -1,0 are told what to write, and not taken for flags.
    match setting.field.kind {
        Kind::Switch => arg.action(ArgAction::Set).num_args(0).default_missing_value(ON),
        Kind::Number { .. } | Kind::Colour { .. } => {
            arg.value_name("N").allow_negative_numbers(true)
        }
        Kind::OneOf(_) if *setting == setting::PANEL => {
            arg.value_name("N").allow_negative_numbers(true)
        }
        Kind::OneOf(_) => arg.value_name("NAME"),
        Kind::AnyOf(_) => arg.value_name("NAME").action(ArgAction::Append),
        Kind::Text { shape, .. } => arg.value_name(shape).allow_hyphen_values(true),
    }
}

fn help(setting: &Setting) -> String {
    let range = match setting.field.kind {
        Kind::Switch | Kind::Number { most: u32::MAX } => String::new(),
        Kind::Number { most } => format!(", 0 to {most}"),
        Kind::Colour { most } => format!(", 0 to {most}"),
        Kind::OneOf(_) if *setting == setting::PANEL => ", 1 to 12".into(),
        Kind::OneOf(names) => format!(" [{}]", names().join(", ")),
        Kind::AnyOf(names) => format!("; may be repeated [{}]", names().join(", ")),
        Kind::Text { example, .. } => format!(": such as {example}"),
    };
    let default = setting.texts(&Values::default()).pop().map(|it| format!(" [default: {it}]"));
    format!("{}{range}{}", setting.about, default.unwrap_or_default())
}

/// The flags that were given, and what they add up to.
pub(super) struct Given {
    settings: Vec<&'static Setting>,
    pub(super) values: Values,
    pub(super) files: Vec<(Role, PathBuf)>,
}

impl Given {
    pub(super) fn read(matches: &ArgMatches) -> Result<Self> {
        let matches = matches.subcommand().map_or(matches, |(_, matches)| matches);
        let values = |setting: &Setting| {
            let name = Some(setting.name).filter(|_| setting.group != Group::Show)?;
            matches.try_get_many::<String>(name).ok()?
        };
        let paths = |role: Role| matches.try_get_many::<PathBuf>(role.name()).ok().flatten();
        let files = Role::ALL
            .map(|role| paths(role).into_iter().flatten().map(move |it| (role, it.clone())));
        let files = files.into_iter().flatten().collect();
        let mut given = Self { settings: Vec::new(), values: Values::default(), files };
        for &flag in setting::ALL {
            let is_effects = *flag == setting::STARS && values(&setting::EFFECT).is_some();
            let setting = if is_effects { &setting::EFFECT_STARS } else { flag };
            for value in values(flag).into_iter().flatten() {
                let refuse = |why| Failure::Usage(format!("{}: {why}", word(&flag.to(value))));
                setting.to(value).apply(&mut given.values).map_err(refuse)?;
                given.settings.push(flag);
            }
        }
        if given.values.effect != Some(EffectKind::Cytron) {
            given.refuse(|it| CYTRON_ONLY.contains(&it), "applies only to --effect cytron")?;
        }
        given.check_panel()?;
        Advice::check(&given.values).map_err(|advice| Failure::Usage(advice.worded(word)))?;
        Ok(given)
    }

    fn check_panel(&self) -> Result<()> {
        let is_idle = self.values.panel.is_none() && self.values.effect.is_none();
        self.refuse(|it| is_idle && *it == setting::PANEL_AT, NEEDS_PANEL)?;
        let is_art_idle = self.values.panel.is_none() && self.names(Role::PanelArt);
        refuse_any(&[("--panel-art", is_art_idle)], NEEDS_PANEL)
    }

    /// Whether a flag names a file for this role.
    pub(super) fn names(&self, role: Role) -> bool {
        self.files.iter().any(|(other, _)| *other == role)
    }

    /// `others` are arguments that are no settings, and whether each was given.
    pub(super) fn check_for_effect(&self, others: &[(&str, bool)]) -> Result<()> {
        let Some(effect) = self.values.effect else { return Ok(()) };
        let reason = format!("does not apply to --effect {}", effect.name());
        self.refuse(|it| it.group != Group::Effects && !SHARED.contains(&it), &reason)?;
        refuse_any(others, &reason)
    }

    /// Refuses the first flag that was given and `is_idle`.
    pub(super) fn refuse(&self, is_idle: impl Fn(&Setting) -> bool, reason: &str) -> Result<()> {
        let flag = self.settings.iter().find(|it| is_idle(it));
        flag.map_or(Ok(()), |flag| refuse_any(&[(&word(&flag.with(Change::Open)), true)], reason))
    }
}

/// Refuses the first of these arguments that was given.
pub(super) fn refuse_any(arguments: &[(&str, bool)], reason: &str) -> Result<()> {
    match arguments.iter().find(|(_, is_given)| *is_given) {
        Some((name, _)) => Err(Failure::Usage(format!("{name} {reason}: leave it out"))),
        None => Ok(()),
    }
}
