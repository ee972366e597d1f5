//! The commands that need no window.

mod budget;
mod export;
mod level;
mod map;
mod plan;
mod progress;
mod render;

pub(crate) use budget::budget;
pub(crate) use export::export;
pub(crate) use level::{info, new};
pub(crate) use map::map;
pub(crate) use render::render;

use std::path::Path;

use softscroll::demo::{Demo, Settings};

use crate::desktop::failure::{Failure, Result, say};
use crate::desktop::input::Inputs;

/// Loads a level, starts a flight over it, and tells the user what they should know about it.
pub(crate) fn load_demo(
    path: Option<&Path>,
    settings: &Settings,
    inputs: &mut Inputs,
) -> Result<Demo> {
    let demo = Demo::new(inputs.level(path)?, settings).map_err(Failure::about_stars)?;
    for notice in demo.notices() {
        say(format!("{}: {notice}", level_name(path).display()));
    }
    Ok(demo)
}

fn level_name(path: Option<&Path>) -> &Path {
    path.unwrap_or(Path::new("the built-in level"))
}

fn unknown_format(path: &Path, formats: &str) -> Failure {
    Failure::Usage(format!(
        "{}: the name chooses the format, so end it in {formats}",
        path.display()
    ))
}
