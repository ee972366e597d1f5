//! No command: play in a window.

use super::{read_script, read_setup, start_demo};
use crate::app::{App, Host};
use crate::cli::args::PlayArgs;
use crate::cli::flags::{self, Given};
use crate::desktop::failure::Result;
use crate::desktop::input::Inputs;
use crate::desktop::{Recorder, Session, Trace, Watch, output, window};
use crate::setup::{Choice, Options};

pub(crate) fn play(args: &PlayArgs, given: &Given) -> Result<()> {
    let scene = &args.scene;
    given.check_for_effect(&scene.scroller_only())?;
    let (mut level_files, mut script_files) = (Inputs::default(), Inputs::default());
    let script = read_script(scene, &mut script_files)?;
    let setup = read_setup(&scene.level, given, &mut level_files)?;
    let demo = start_demo(&setup)?;
    let (trace, record) = (scene.trace.as_deref(), args.record.as_deref());
    let inputs = [&level_files.paths[..], &script_files.paths].concat();
    output::check_distinct(trace.into_iter().chain(record), &inputs)?;

    let host = Host { word: flags::word, vsync: args.vsync, has_footer: true };
    let mut app = App::new(setup, demo, script, host)?;
    app.switches.inspector = args.inspect;
    window::open(Session::new(
        app,
        scene.level.path.clone().map(|path| Watch::new(path, level_files)),
        trace.map(Trace::new).transpose()?,
        record.map(|path| Recorder::new(path, replay_flags)).transpose()?,
    ))
}

/// What a replay needs beside the level.
fn replay_flags(options: &Options) -> String {
    let settings = Choice::all_in(options).into_iter().map(|choice| flags::word(&choice) + " ");
    settings.collect::<String>() + "--joy \"@FILE\""
}
