//! No command: play in a window.

use super::budget_game::tour;
use super::common::{
    NOT_FOR_A_PROGRAM, check_keys_only, read_request, read_script, tell_notices, tell_of_own_code,
};
use crate::app::{App, Host};
use crate::cli::args::PlayArgs;
use crate::cli::flags;
use crate::cli::given::{Given, refuse_any};
use crate::desktop::{Recorder, Session, Trace, window};
use crate::files::failure::{Failure, Result, say};
use crate::files::input::Inputs;
use crate::files::output;
use crate::files::watch::Watch;
use crate::request::{Choice, Request, Role};
use crate::show::Show;

/// A program that stops within so many frames, such as one that is not on the engine, gets no window.
const TRIAL_FRAMES: u64 = 50;

pub(crate) fn play(args: &PlayArgs, given: &Given) -> Result<()> {
    let (scene, mut all_inputs, mut watches) = (&args.scene, Inputs::default(), Vec::new());
    given.check_for_effect(&scene.scroller_only())?;
    let mut script = read_script(scene.joy.as_ref(), &mut all_inputs)?;
    let mut request = read_request(given, |role, path| {
        let mut inputs = Inputs::default();
        let file = inputs.file(role, path);
        all_inputs.extend(&inputs);
        watches.push(Watch::new(&file, inputs));
        file
    })?;
    if request.is_finished_program() {
        refuse_any(&[("--trace", scene.trace.is_some())], NOT_FOR_A_PROGRAM)?;
        check_keys_only(script.as_ref())?;
        script = script.or_else(|| args.skip.map(|_| tour()));
    } else if request.tune().is_some() {
        let needs_model = scene.trace.is_some()
            || args.record.is_some()
            || check_keys_only(script.as_ref()).is_err()
            || !request.values.for_model().mistakes.is_empty();
        request.values.run = !needs_model;
        if needs_model {
            say(
                "the tune does not play: only the exported program has sound, and it cannot be used with --trace, --record, a script's commands or a star mistake",
            );
        }
    }
    (request.values.joy, request.values.inspect) = (script.map(Into::into), args.inspect);
    let (trace, record) = (scene.trace.as_deref(), args.record.as_deref());
    output::check_distinct(trace.into_iter().chain(record), &all_inputs.paths)?;

    let host = Host { word: flags::word, vsync: args.vsync, is_window: true, has_keyboard: true };
    let mut app = App::new(request, host)?;
    let request = app.request().clone();
    if request.is_finished_program() {
        try_out(app.shown().show().clone(), &request)?;
    }
    tell_notices(&request, app.shown().show().run())?;
    tell_of_own_code(given, &request, &mut app.last_program);
    args.skip.into_iter().for_each(|frame| app.skip_to(frame.into()));
    window::open(Session::new(
        app,
        watches,
        trace.map(Trace::new).transpose()?,
        record.map(|path| Recorder::new(path, replay_flags)).transpose()?,
    ))
}

fn try_out(mut show: Show, request: &Request) -> Result<()> {
    (0..TRIAL_FRAMES).for_each(|frame| show.step(frame, Default::default()));
    show.stop().map_or(Ok(()), |stop| Err(Failure::Refusal(format!("{}: {stop}", request.name()))))
}

/// What a replay needs beside the level.
fn replay_flags(request: &Request) -> String {
    let choices = Choice::all_in(&request.values.for_model()).into_iter();
    let settings = choices.filter(|it| it.setting.is_remembered);
    let files = request.files.iter().filter(|it| !matches!(it.role, Role::Level | Role::Program));
    let files = files.map(|file| format!("--{} {:?} ", file.role.name(), file.name()));
    settings.map(|it| flags::word(&it) + " ").chain(files).collect::<String>() + "--joy \"@FILE\""
}
