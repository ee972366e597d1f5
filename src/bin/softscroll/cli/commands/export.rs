//! `export`: a C64 program, and its source.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use softscroll::export::{SourceFile, VideoStandard};

use super::common::{make_plan, read_setup, unknown_format};
use crate::cli::args::ExportArgs;
use crate::cli::flags::Given;
use crate::desktop::failure::{Failure, Result, say};
use crate::desktop::input::Inputs;
use crate::desktop::output::{self, Kind, NewFile, cannot_write};
use crate::setup::plan::old_chip_warning;
use crate::setup::{Plan, Setup, job};

pub(crate) fn export(args: &ExportArgs, given: &Given) -> Result<()> {
    if Kind::named(&args.out) != Some(Kind::Program) {
        return Err(unknown_format(&args.out, ".prg"));
    }
    let mut inputs = Inputs::default();
    let setup = read_setup(&args.level, given, &mut inputs)?;
    let plan = make_plan(&setup)?;
    check_raster_time(&plan, &setup)?;

    let prg = plan.program.prg();
    let mut files =
        vec![NewFile { path: args.out.clone(), kind: Kind::Program, bytes: prg.clone() }];
    if let Some(folder) = &args.source {
        for file in plan.program.source() {
            let path = folder.join(file.name);
            if is_due(&file, &path)? {
                files.push(NewFile { path, kind: Kind::Source, bytes: file.text.into() });
            }
        }
    }
    output::check_distinct(files.iter().map(|file| &*file.path), &inputs.paths)?;
    output::write_together(args.source.as_deref(), &files)?;

    let first = usize::from(u16::from_le_bytes([prg[0], prg[1]]));
    say(format!("wrote {}, ${first:04x} to ${:04x}", args.out.display(), first + prg.len() - 3));
    Ok(())
}

fn check_raster_time(plan: &Plan, Setup { file, options, .. }: &Setup) -> Result<()> {
    let budget = plan.program.measure(options.video());
    if !plan.may_export(&budget)
        && let Some(shortfall) = job::finish(plan.shortfall(&budget))
    {
        return Err(shortfall.about(&file.name).into());
    }
    let ntsc = if options.ntsc { budget } else { plan.program.measure(VideoStandard::Ntsc) };
    if !plan.may_export(&ntsc) {
        say("this fits PAL only: `softscroll budget` says what NTSC needs");
    } else if let Some(warning) = old_chip_warning(ntsc.video, plan.left_cycles(&ntsc)) {
        say(format!("this fits NTSC, but {warning}"));
    }
    Ok(())
}

/// People build their game in this folder, so only a file that we generated is ever replaced.
fn is_due(file: &SourceFile, path: &Path) -> Result<bool> {
    let old = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(true),
        old => old.map_err(cannot_write(path))?,
    };
    let old = String::from_utf8_lossy(&old);
    if file.is_generated && old.lines().next() != file.text.lines().next() {
        return Err(Failure::about(
            path,
            "not from softscroll; move it, or choose another --source",
        ));
    }
    if !file.is_generated && old.lines().ne(file.text.lines()) {
        say(format!("kept {}, which differs from ours; delete it for a fresh one", path.display()));
    }
    Ok(file.is_generated)
}
