//! `info` and `new`: commands about a level's file.

use softscroll::level::Level;

use super::unknown_format;
use crate::cli::args::{InfoArgs, NewArgs};
use crate::desktop::failure::{Failure, Result, say};
use crate::desktop::input::{Inputs, extension};
use crate::desktop::output::{self, Kind};

pub(crate) fn info(args: &InfoArgs) -> Result<()> {
    let info = Inputs::default().level(args.level.path.as_deref())?.info();
    if args.json {
        output::print(format!("{:#}", serde_json::json!(info)))
    } else {
        output::print(info)
    }
}

pub(crate) fn new(args: &NewArgs) -> Result<()> {
    if extension(&args.file) != "toml" {
        return Err(unknown_format(&args.file, ".toml"));
    }
    if args.file.exists() {
        return Err(Failure::about(&args.file, "already exists; choose another name"));
    }
    output::write(&args.file, Kind::Level, Level::STARTER_TOML.as_bytes())?;
    say(format!(
        "wrote {}; open it with softscroll, and each save reloads it",
        args.file.display()
    ));
    Ok(())
}
