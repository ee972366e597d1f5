//! What several commands do: read what the arguments name, and say what is odd about it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use softscroll::demo::{Notice, Script};
use softscroll::level::Level;

use crate::cli::args::ScriptArg;
use crate::cli::flags;
use crate::cli::given::{Given, refuse_any};
use crate::files::failure::{Failure, Result, say};
use crate::files::folder::OwnGame;
use crate::files::input::{self, Inputs};
use crate::request::setting::Subjects;
use crate::request::{Advice, Export, File, LastProgram, Request, Role};
use crate::show::Run;

pub(super) const NOT_FOR_A_PROGRAM: &str = "does not apply to a finished program";

impl From<Advice> for Failure {
    fn from(advice: Advice) -> Self {
        Self::Refusal(advice.worded(flags::word))
    }
}

/// For a command that takes no program.
pub(super) fn read_level(given: &Given, inputs: &mut Inputs) -> Result<Request> {
    read(&given.files, given, |role, it| inputs.file(role, it))
}

/// For a command that also takes a program.
pub(super) fn read_request(
    given: &Given,
    read_file: impl FnMut(Role, &Path) -> File,
) -> Result<Request> {
    let program = given.main().filter(|it| Role::of_path(it) == Some(Role::Program));
    if program.is_some() {
        given.refuse_all_but(|it| it.subjects.contains(Subjects::PROGRAM), NOT_FOR_A_PROGRAM)?;
    }
    let has_labels = given.names(Role::Labels);
    refuse_any(&[("--labels", has_labels && program.is_none())], "applies only to a .prg")?;
    let mut files = given.files.clone();
    if let Some(program) = program {
        files[0].0 = Role::Program;
        let labels = input::labels_beside(program).filter(|_| !has_labels);
        files.extend(labels.map(|path| (Role::Labels, path)));
    }
    read(&files, given, read_file)
}

fn read(
    files: &[(Role, PathBuf)],
    given: &Given,
    mut read_file: impl FnMut(Role, &Path) -> File,
) -> Result<Request> {
    if let Some((path, role)) = tune_or_sprites(given) {
        let (noun, flag) = (role.noun(), role.name());
        return Err(Failure::about(path, format!("not a level; name {noun} after --{flag}")));
    }
    let files = files.iter().map(|(role, path)| read_file(*role, path)).collect();
    let request = Request { files, values: given.values.clone() };
    request.check_files()?;
    Ok(request)
}

/// The tune or sprite file, if one was given in place of the level.
pub(super) fn tune_or_sprites(given: &Given) -> Option<(&Path, Role)> {
    let path = given.main()?;
    Some((path, Role::of_path(path).filter(|role| role.place().is_some())?))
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

/// Tells the user what is odd about the flight, or about the program that runs in its place.
pub(super) fn tell_notices(request: &Request, run: Option<&Run>) -> Result<()> {
    if let Some(run) = run {
        run.summary.iter().for_each(say);
        run.notices.iter().for_each(advise);
    } else {
        let notices = request.demo()?.notices().into_iter();
        notices.for_each(|notice| tell(request, Advice::of_notice(notice, &request.values)));
    }
    Ok(())
}

/// Also tells the user about it. Some notices matter only if a game `is_built_on` the export.
pub(super) fn make_export(
    request: &Request,
    last: &mut LastProgram,
    is_built_on: bool,
) -> Result<Export> {
    let export = last.export(request)?;
    export.program.summary().into_iter().for_each(say);
    export.notices(is_built_on).iter().for_each(advise);
    Ok(export)
}

/// A folder is shown as it was exported. If the user has changed its code, this says so.
pub(super) fn tell_of_own_code(given: &Given, request: &Request, last: &mut LastProgram) {
    let Some(folder) = &given.folder else { return };
    let own_game = last.export(request).ok().and_then(|it| folder.own_game(&it.program).ok()?);
    if let Some(OwnGame { changed, program, .. }) = own_game {
        let (changed, program) = (changed.join(", "), program.display());
        say(format!(
            "your changes to {changed} are not in what this shows; build the folder, and give softscroll {program}"
        ));
    }
}

/// Also tells the user what is odd about its file.
pub(super) fn open_level(request: &Request) -> Result<Arc<Level>> {
    let level = request.level()?;
    Notice::about_file(&level).into_iter().for_each(|notice| tell(request, Advice::plain(notice)));
    Ok(level)
}

fn tell(request: &Request, advice: Advice) {
    advise(&advice.about(&request.level_name()));
}

fn advise(advice: &Advice) {
    say(advice.worded(flags::word));
}

pub(super) fn unknown_format(path: &Path, formats: &str) -> Failure {
    Failure::Usage(format!("{}: the name must end in {formats}", path.display()))
}
