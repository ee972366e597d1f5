//! A function for each command.

mod budget;
mod export;
mod level;
mod map;
mod play;
mod progress;
mod render;

pub(super) use budget::budget;
pub(super) use export::export;
pub(super) use level::{info, new};
pub(super) use map::map;
pub(super) use play::play;
pub(super) use render::render;

use std::path::Path;

use softscroll::demo::{Demo, Notice, Script};
use softscroll::level::Level;

use super::args::{LevelArg, SceneArgs, ScriptArg};
use super::flags::{self, Given};
use crate::desktop::failure::{Failure, Result, say};
use crate::desktop::input::Inputs;
use crate::setup::{Advice, LevelFile, Plan, Setup};

impl From<Advice> for Failure {
    fn from(advice: Advice) -> Self {
        Self::Refusal(advice.worded(flags::word))
    }
}

fn read_setup(level: &LevelArg, given: &Given, inputs: &mut Inputs) -> Result<Setup> {
    let file = level.path.as_deref().map(|path| inputs.level(path)).transpose()?;
    let panel_art = given.panel_art.as_deref().map(|path| inputs.level(path)).transpose()?;
    Ok(Setup {
        file: file.unwrap_or_else(LevelFile::built_in),
        panel_art,
        options: given.options.clone(),
    })
}

fn read_script(scene: &SceneArgs, inputs: &mut Inputs) -> Result<Option<Script>> {
    let read = |script: &ScriptArg| match script {
        ScriptArg::Typed(script) => Ok(script.clone()),
        ScriptArg::File(path) => inputs.script(path),
    };
    scene.joy.as_ref().map(read).transpose()
}

/// Also tells the user what they should know about it.
fn start_demo(setup: &Setup) -> Result<Demo> {
    let demo = setup.demo()?;
    demo.notices().into_iter().for_each(|notice| tell(setup, Advice::of_notice(notice, &demo)));
    Ok(demo)
}

fn make_plan(setup: &Setup) -> Result<Plan> {
    start_demo(setup)?;
    Ok(setup.plan()?)
}

/// Also tells the user what is odd about its file.
fn open_level(setup: &Setup) -> Result<Level> {
    let level = setup.level()?;
    Notice::about_file(&level).into_iter().for_each(|notice| tell(setup, Advice::plain(notice)));
    Ok(level)
}

fn tell(setup: &Setup, advice: Advice) {
    say(advice.about(&setup.file.name).worded(flags::word));
}

fn unknown_format(path: &Path, formats: &str) -> Failure {
    Failure::Usage(format!(
        "{}: the name chooses the format, so end it in {formats}",
        path.display()
    ))
}
