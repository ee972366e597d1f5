//! No command: play in a window.

use std::path::Path;

use super::common::{NOT_FOR_A_PROGRAM, check_keys_only, read_program, read_script, start_demo};
use crate::app::{App, Host};
use crate::cli::args::PlayArgs;
use crate::cli::flags::{self, Given, refuse_any};
use crate::craft::{Craft, ProgramFile, Run};
use crate::desktop::failure::{Failure, Result};
use crate::desktop::input::Inputs;
use crate::desktop::{Recorder, Save, Session, Trace, Watch, output, window};
use crate::setup::{Choice, LevelFile, Options, Setup};

/// A program that stops within so many frames, such as one that is not on the engine, gets no window.
const TRIAL_FRAMES: u32 = 50;

pub(crate) fn play(args: &PlayArgs, given: &Given) -> Result<()> {
    let (scene, mut files) = (&args.scene, Files::default());
    given.check_for_effect(&scene.scroller_only())?;
    let script = read_script(scene.joy.as_ref(), &mut files.all)?;
    let (mut setup, mut inputs) =
        (Setup::new(LevelFile::built_in(), given.options.clone()), Inputs::default());
    let program = read_program(&scene.subject, given, &mut inputs)?;
    if let Some(program) = &program {
        refuse_any(&[("--trace", scene.trace.is_some())], NOT_FOR_A_PROGRAM)?;
        check_keys_only(script.as_ref())?;
        try_out(program, &given.options)?;
        files.watch(scene.subject.level.path.as_deref(), inputs, |it, path| {
            Save::Program(it.program(path))
        });
    } else if let Some(path) = scene.subject.level.path.as_deref() {
        setup.file = inputs.level(path)?;
        files.watch(Some(path), inputs, |it, path| Save::Level(it.level(path)));
    }
    if let Some(path) = given.panel_art.as_deref() {
        let mut inputs = Inputs::default();
        setup.panel_art = Some(inputs.level(path)?);
        files.watch(Some(path), inputs, |it, path| Save::PanelArt(it.level(path)));
    }
    let demo = start_demo(&setup)?;
    let (trace, record) = (scene.trace.as_deref(), args.record.as_deref());
    output::check_distinct(trace.into_iter().chain(record), &files.all.paths)?;

    let host = Host { word: flags::word, vsync: args.vsync, has_footer: true };
    let mut app = App::new(setup, demo, script, host)?;
    program.map(|program| app.run_file(program)).transpose()?;
    app.switches.inspector = args.inspect;
    window::open(Session::new(
        app,
        files.watches,
        trace.map(Trace::new).transpose()?,
        record.map(|path| Recorder::new(path, replay_flags)).transpose()?,
    ))
}

#[derive(Default)]
struct Files {
    all: Inputs,
    watches: Vec<Watch>,
}

impl Files {
    /// `inputs` is what reading `path` took, and `read` does that again.
    fn watch(&mut self, path: Option<&Path>, inputs: Inputs, read: fn(&mut Inputs, &Path) -> Save) {
        let Some(path) = path.map(Path::to_owned) else { return };
        self.all.paths.extend_from_slice(&inputs.paths);
        self.watches.push(Watch::new(inputs, move |inputs| read(inputs, &path)));
    }
}

fn try_out(program: &ProgramFile, options: &Options) -> Result<()> {
    let mut run = Run::of_file(program, options.video())?;
    (0..TRIAL_FRAMES).for_each(|_| run.step(Default::default()));
    run.stop().map_or(Ok(()), |stop| Err(Failure::about(program.name.as_ref(), stop)))
}

/// What a replay needs beside the level.
fn replay_flags(Setup { options, panel_art, .. }: &Setup) -> String {
    let settings = Choice::all_in(options).into_iter().map(|choice| flags::word(&choice) + " ");
    let art = panel_art.iter().map(|art| format!("--panel-art {:?} ", art.name));
    settings.chain(art).collect::<String>() + "--joy \"@FILE\""
}
