//! `info` and `new`: commands about a level's file.

use softscroll::level::Level;

use super::common::{open_level, read_level, unknown_format};
use crate::cli::args::{InfoArgs, NewArgs};
use crate::cli::flags::{self, Given};
use crate::desktop::failure::{Failure, Result, say};
use crate::desktop::input::Inputs;
use crate::desktop::output::{self, Kind};
use crate::request::file::extension;

pub(crate) fn info(args: &InfoArgs, given: &Given) -> Result<()> {
    let request = read_level(&args.level, given, &mut Inputs::default())?;
    let info = match request.level_file().project.info(&request.selection()) {
        Ok(info) if !info.shapes_fit => {
            request.level().err().into_iter().for_each(|advice| say(advice.worded(flags::word)));
            info
        }
        _ => open_level(&request)?.info(),
    };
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
