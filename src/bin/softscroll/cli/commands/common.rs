//! What several commands do: read what the arguments name, and say what is odd about it.

use std::path::Path;
use std::sync::Arc;

use softscroll::demo::{Demo, Notice, Script};
use softscroll::level::Level;

use crate::cli::args::{LevelArg, ScriptArg, SubjectArg};
use crate::cli::flags::{self, Given, refuse_any};
use crate::desktop::failure::{Failure, Result, say};
use crate::desktop::input::{self, Inputs};
use crate::request::{Advice, Export, File, Request, Role, setting};

pub(super) const NOT_FOR_A_PROGRAM: &str = "does not apply to a program on the 6502";

impl From<Advice> for Failure {
    fn from(advice: Advice) -> Self {
        Self::Refusal(advice.worded(flags::word))
    }
}

/// For a command that takes only a level.
pub(super) fn read_level(level: &LevelArg, given: &Given, inputs: &mut Inputs) -> Result<Request> {
    read(level.path.as_deref().map(|path| (Role::Level, path)), given, |role, it| {
        inputs.file(role, it)
    })
}

/// For a command that also takes a program or the example game.
pub(super) fn read_request(
    subject: &SubjectArg,
    given: &Given,
    read_file: impl FnMut(Role, &Path) -> File,
) -> Result<Request> {
    let path = subject.level.path.as_deref();
    let program = path.filter(|it| Role::of_path(it) == Some(Role::Program));
    if subject.example || program.is_some() {
        given.refuse(|it| !setting::FOR_A_PROGRAM.contains(&it), NOT_FOR_A_PROGRAM)?;
    }
    let has_labels = given.names(Role::Labels);
    refuse_any(&[("--labels", has_labels && program.is_none())], "applies only to a .prg")?;
    let labels = program.filter(|_| !has_labels).and_then(input::labels_beside);
    let main = program.map(|it| (Role::Program, it)).or(path.map(|it| (Role::Level, it)));
    let files = main.into_iter().chain(labels.as_deref().map(|it| (Role::Labels, it)));
    let mut request = read(files, given, read_file)?;
    request.values.example = subject.example;
    Ok(request)
}

fn read<'a>(
    main: impl IntoIterator<Item = (Role, &'a Path)>,
    given: &'a Given,
    mut read_file: impl FnMut(Role, &Path) -> File,
) -> Result<Request> {
    let paths = main.into_iter().chain(given.files.iter().map(|(role, path)| (*role, &**path)));
    let files = paths.map(|(role, path)| read_file(role, path)).collect();
    let request = Request { files, values: given.values.clone() };
    request.check_files()?;
    Ok(request)
}

pub(super) fn read_script(joy: Option<&ScriptArg>, inputs: &mut Inputs) -> Result<Option<Script>> {
    let read = |script: &ScriptArg| match script {
        ScriptArg::Typed(script) => Ok(script.clone()),
        ScriptArg::File(path) => inputs.script(path),
    };
    joy.map(read).transpose()
}

pub(super) fn check_keys_only(script: Option<&Script>) -> Result<()> {
    let text = script.map(Script::to_string).unwrap_or_default();
    let command = text.split(',').find(|entry| entry.contains('='));
    command.map_or(Ok(()), |it| {
        Err(Failure::Usage(format!("--joy {it}: a running program takes only keys")))
    })
}

/// Also tells the user what they should know about it.
pub(super) fn start_demo(request: &Request) -> Result<Demo> {
    let demo = request.demo()?;
    let notices = demo.notices().into_iter();
    notices.for_each(|notice| tell(request, Advice::of_notice(notice, &request.values)));
    Ok(demo)
}

pub(super) fn make_export(request: &Request) -> Result<Export> {
    start_demo(request)?;
    Ok(request.export()?)
}

/// Also tells the user what is odd about its file.
pub(super) fn open_level(request: &Request) -> Result<Arc<Level>> {
    let level = request.level()?;
    Notice::about_file(&level).into_iter().for_each(|notice| tell(request, Advice::plain(notice)));
    Ok(level)
}

fn tell(request: &Request, advice: Advice) {
    say(advice.about(&request.level_name()).worded(flags::word));
}

pub(super) fn unknown_format(path: &Path, formats: &str) -> Failure {
    Failure::Usage(format!(
        "{}: the name chooses the format, so end it in {formats}",
        path.display()
    ))
}
