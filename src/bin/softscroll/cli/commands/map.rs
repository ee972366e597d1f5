//! `map`: the whole level as one picture, streamed a row at a time.

use std::io::{self, Write};

use softscroll::level::Level;

use super::common::{open_level, read_level, unknown_format};
use super::progress::Progress;
use crate::cli::args::MapArgs;
use crate::cli::given::Given;
use crate::files::failure::{Failure, Result};
use crate::files::input::Inputs;
use crate::files::output::{self, Kind, Output, cannot_write};
use crate::picture::{self, Format};

/// In pixels. The encoder holds three whole rows, and this keeps them to 200 MB.
const WIDEST_PNG: usize = 1 << 26;
/// Pixels that are widened at once, since a whole row can take 512 MiB.
const STRETCH: usize = 1 << 16;

pub(crate) fn map(args: &MapArgs, given: &Given) -> Result<()> {
    let kind = match Kind::named(&args.out) {
        Some(kind @ (Kind::Png | Kind::Idx)) => kind,
        _ if output::is_standard_output(&args.out) => Kind::Idx,
        _ => return Err(unknown_format(&args.out, ".png or .idx, or give -")),
    };
    let mut inputs = Inputs::default();
    let level = open_level(&read_level(given, &mut inputs)?)?;
    output::check_distinct([&*args.out], &inputs.paths)?;

    let [width, height] = [level.width(), level.height()].map(|chars| 8 * chars as usize);
    let (format, scale) = (Format { width, height, ..Format::C64 }, usize::from(args.scale.factor));
    if kind == Kind::Png && width * scale > WIDEST_PNG {
        let cause = format!("{} pixels are too wide for a PNG", width * scale);
        let remedy = format!("use --scale {} or less, or write .idx", WIDEST_PNG / width);
        return Err(Failure::about(&args.out, format!("{cause}; {remedy}")));
    }
    let mut out = Output::create_binary(&args.out, kind)?;
    let rows = |out: &mut dyn Write| write_rows(&level, scale, out);
    let written =
        if kind == Kind::Png { format.write_png(scale, &mut out, rows) } else { rows(&mut out) };
    written.map_err(cannot_write(&args.out))?;
    out.finish()
}

fn write_rows(level: &Level, scale: usize, out: &mut dyn Write) -> io::Result<()> {
    let (mut row, mut wide) = (Vec::new(), Vec::new());
    let lines = 8 * u64::from(level.height()) * scale as u64;
    let mut progress = Progress::new(lines);
    for line in 0..lines {
        progress.show(line);
        if line.is_multiple_of(scale as u64) {
            row.clear();
            row.extend(level.pixel_row((line / scale as u64) as u32));
        }
        for stretch in row.as_flattened().chunks(STRETCH) {
            out.write_all(picture::widen(stretch, scale, &mut wide))?;
        }
    }
    Ok(())
}
