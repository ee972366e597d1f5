//! Playing in a window.

use crate::args::PlayArgs;
use crate::failure::{Failure, Result};

pub(crate) fn play(args: &PlayArgs) -> Result<()> {
    args.scene.check()?;
    Err(Failure::Refusal("this build has no window; use `softscroll render`".into()))
}
