//! `export`: a C64 program, and its source.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use softscroll::export::{SourceFile, VideoStandard};

use super::{level_name, plan::Plan, unknown_format};
use crate::cli::args::ExportArgs;
use crate::desktop::failure::{Failure, Result, say};
use crate::desktop::input::{Inputs, extension};
use crate::desktop::output::{self, Kind, NewFile, cannot_write};

pub(crate) fn export(args: &ExportArgs) -> Result<()> {
    if extension(&args.out) != "prg" {
        return Err(unknown_format(&args.out, ".prg"));
    }
    let mut inputs = Inputs::default();
    let plan = Plan::new(&args.program, &mut inputs)?;
    check_raster_time(&plan, args)?;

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

fn check_raster_time(plan: &Plan, args: &ExportArgs) -> Result<()> {
    let scroller = &args.program.scroller;
    let budget =
        plan.program.measure(if scroller.ntsc { VideoStandard::Ntsc } else { VideoStandard::Pal });
    if !budget.fits(plan.reserve) {
        return Err(Failure::about(
            level_name(scroller.level.path.as_deref()),
            plan.shortfall(&budget),
        ));
    }
    if !scroller.ntsc && !plan.program.measure(VideoStandard::Ntsc).fits(plan.reserve) {
        say("this fits PAL only: `softscroll budget` says what NTSC needs");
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
