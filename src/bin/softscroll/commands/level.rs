//! `map`, `info` and `new`: commands about a level itself.

use std::io::{self, Write};

use softscroll::level::Level;

use super::unknown_format;
use crate::args::{InfoArgs, MapArgs, NewArgs};
use crate::failure::{Failure, Result, say};
use crate::input::{Inputs, extension};
use crate::output::{self, Output, cannot_write};
use crate::picture::Layout;

pub(crate) fn map(args: &MapArgs) -> Result<()> {
    let format = extension(&args.out);
    if !(format == "png" || format == "idx" || output::is_standard_output(&args.out)) {
        return Err(unknown_format(&args.out, ".png or .idx, or give -"));
    }
    let mut inputs = Inputs::default();
    let level = inputs.level(args.level.path.as_deref())?;
    output::check_distinct([&*args.out], &inputs.paths)?;

    let [width, height] = [level.width(), level.height()].map(|chars| 8 * chars as usize);
    let (layout, scale) = (Layout { width, height, ..Layout::C64 }, args.scale.factor.into());
    let rows = |out: &mut dyn Write| -> io::Result<()> {
        let mut row = Vec::new();
        (0..8 * level.height()).try_for_each(|y| {
            row.clear();
            row.extend(level.pixel_row(y));
            layout.write_scaled(row.as_flattened(), scale, out)
        })
    };
    let mut out = Output::create_binary(&args.out)?;
    let written =
        if format == "png" { layout.write_png(scale, &mut out, rows) } else { rows(&mut out) };
    written.map_err(cannot_write(&args.out))?;
    out.finish()
}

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
    output::write(&args.file, Level::STARTER_TOML.as_bytes())?;
    say(format!(
        "wrote {}; open it with softscroll, and each save reloads it",
        args.file.display()
    ));
    Ok(())
}
