//! What the user asks for, a level and its settings, in terms that every front end shares.

mod advice;
pub(crate) mod job;
pub(crate) mod level_file;
mod options;
pub(crate) mod plan;
mod scene;
pub(crate) mod setting;

pub(crate) use advice::{Advice, Wording};
pub(crate) use level_file::LevelFile;
pub(crate) use options::Options;
pub(crate) use plan::Plan;
pub(crate) use scene::Setup;
pub(crate) use setting::Choice;
