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
    Ok(Setup { file: file.unwrap_or_else(LevelFile::built_in), options: given.options.clone() })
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
    tell(setup, demo.notices());
    Ok(demo)
}

fn make_plan(setup: &Setup) -> Result<Plan> {
    start_demo(setup)?;
    Ok(setup.plan()?)
}

fn tell(setup: &Setup, notices: impl IntoIterator<Item = Notice>) {
    for notice in notices {
        say(Advice::of_notice(notice).about(&setup.file.name).worded(flags::word));
    }
}

fn unknown_format(path: &Path, formats: &str) -> Failure {
    Failure::Usage(format!(
        "{}: the name chooses the format, so end it in {formats}",
        path.display()
    ))
}
