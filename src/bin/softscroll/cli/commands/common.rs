//! What several commands do: read what the arguments name, and say what is odd about it.

use std::path::Path;

use softscroll::demo::{Demo, Notice, Script};
use softscroll::level::Level;

use crate::cli::args::{LevelArg, ScriptArg, SubjectArg};
use crate::cli::flags::{self, Given};
use crate::craft::ProgramFile;
use crate::desktop::failure::{Failure, Result, say};
use crate::desktop::input::Inputs;
use crate::desktop::output::Kind;
use crate::setup::{Advice, LevelFile, Plan, Setup, setting};

pub(super) const NOT_FOR_A_PROGRAM: &str = "does not apply to a program on the 6502";

impl From<Advice> for Failure {
    fn from(advice: Advice) -> Self {
        Self::Refusal(advice.worded(flags::word))
    }
}

pub(super) fn read_setup(level: &LevelArg, given: &Given, inputs: &mut Inputs) -> Result<Setup> {
    let file = level.path.as_deref().map(|path| inputs.level(path)).transpose()?;
    let panel_art = given.panel_art.as_deref().map(|path| inputs.level(path)).transpose()?;
    Ok(Setup {
        file: file.unwrap_or_else(LevelFile::built_in),
        panel_art,
        options: given.options.clone(),
    })
}

pub(super) fn read_script(joy: Option<&ScriptArg>, inputs: &mut Inputs) -> Result<Option<Script>> {
    let read = |script: &ScriptArg| match script {
        ScriptArg::Typed(script) => Ok(script.clone()),
        ScriptArg::File(path) => inputs.script(path),
    };
    joy.map(read).transpose()
}

/// `None` unless the subject is a program, whose settings were fixed when it was built.
pub(super) fn read_program(
    subject: &SubjectArg,
    given: &Given,
    inputs: &mut Inputs,
) -> Result<Option<ProgramFile>> {
    let path = subject.level.path.as_deref().filter(|it| Kind::named(it) == Some(Kind::Program));
    if path.is_none() && !subject.example {
        return Ok(None);
    }
    given.refuse(|it| ![&setting::NTSC, &setting::RESERVE].contains(&it), NOT_FOR_A_PROGRAM)?;
    path.map_or_else(|| Ok(ProgramFile::example()), |path| inputs.program(path)).map(Some)
}

pub(super) fn check_keys_only(script: Option<&Script>) -> Result<()> {
    let text = script.map(Script::to_string).unwrap_or_default();
    let command = text.split(',').find(|entry| entry.contains('='));
    command.map_or(Ok(()), |it| {
        Err(Failure::Usage(format!("--joy {it}: a running program takes only keys")))
    })
}

/// Also tells the user what they should know about it.
pub(super) fn start_demo(setup: &Setup) -> Result<Demo> {
    let demo = setup.demo()?;
    demo.notices().into_iter().for_each(|notice| tell(setup, Advice::of_notice(notice, &demo)));
    Ok(demo)
}

pub(super) fn make_plan(setup: &Setup) -> Result<Plan> {
    start_demo(setup)?;
    Ok(setup.plan()?)
}

/// Also tells the user what is odd about its file.
pub(super) fn open_level(setup: &Setup) -> Result<Level> {
    let level = setup.level()?;
    Notice::about_file(&level).into_iter().for_each(|notice| tell(setup, Advice::plain(notice)));
    Ok(level)
}

fn tell(setup: &Setup, advice: Advice) {
    say(advice.about(&setup.file.name).worded(flags::word));
}

pub(super) fn unknown_format(path: &Path, formats: &str) -> Failure {
    Failure::Usage(format!(
        "{}: the name chooses the format, so end it in {formats}",
        path.display()
    ))
}
