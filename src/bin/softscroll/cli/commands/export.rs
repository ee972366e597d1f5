//! `export`: a C64 program and its source, or a level's data.

use std::fs;

use softscroll::export::{ExportNotice, FolderError, Program, VideoStandard};

use super::common::{make_export, read_level, unknown_format};
use crate::cli::args::ExportArgs;
use crate::cli::flags::Given;
use crate::desktop::failure::{Failure, Result, say};
use crate::desktop::input::Inputs;
use crate::desktop::output::{self, Kind, NewFile};
use crate::request::setting::{self, Setting};
use crate::request::verdict::Verdict;
use crate::request::{Export, Request, job};

pub(crate) fn export(args: &ExportArgs, given: &Given) -> Result<()> {
    let (kind, ending) =
        if args.data_only { (Kind::LevelData, ".bin") } else { (Kind::Program, ".prg") };
    if Kind::named(&args.out) != Some(kind) {
        return Err(unknown_format(&args.out, ending));
    }
    given.refuse(
        |it| args.source.is_none() && *it == setting::ASSEMBLER,
        "applies only with --source DIR",
    )?;
    let mut inputs = Inputs::default();
    let mut notices = Vec::new();
    let program = if args.subject.example {
        let is_idle = |it: &Setting| ![&setting::ASSEMBLER, &setting::NTSC].contains(&it);
        given.refuse(is_idle, "does not apply to --example")?;
        Program::example()
    } else {
        let request = read_level(&args.subject.level, given, &mut inputs)?;
        let export = make_export(&request)?;
        if args.data_only {
            notices.extend(about_level_data(&export.program, &request)?);
        } else {
            check_raster_time(&export)?;
        }
        export.program
    };

    let bytes = if args.data_only { program.level_data() } else { program.prg() };
    let summary = summary(kind, &bytes);
    let mut files = vec![NewFile { path: args.out.clone(), kind, bytes }];
    let mut stale = Vec::new();
    if let Some(folder) = &args.source {
        let update = program.update_folder(given.values.assembler, |it| fs::read(folder.join(it)));
        let update = update.map_err(|error| Failure::about(folder, with_remedy(&error)))?;
        let file = |(name, bytes)| NewFile { path: folder.join(name), kind: Kind::Source, bytes };
        files.extend(update.writes.into_iter().map(file));
        stale.extend(update.stale.iter().map(|name| folder.join(name)));
        notices.extend(update.notices.iter().map(|it| format!("{}: {it}", folder.display())));
    }
    output::check_distinct(files.iter().map(|file| &*file.path), &inputs.paths)?;
    output::write_together(args.source.as_deref(), &files)?;
    // The game builds with or without them.
    for path in stale.iter().filter(|path| fs::remove_file(path).is_ok()) {
        say(format!(
            "deleted {}, a generated file that these settings do not need",
            path.display()
        ));
    }

    if args.data_only || args.source.is_some() {
        program.notices().into_iter().for_each(say);
    }
    notices.into_iter().for_each(say);
    say(format!("wrote {}, {summary}", args.out.display()));
    Ok(())
}

/// What a game must know to load it, since it comes without source.
fn about_level_data(program: &Program, request: &Request) -> Result<Vec<String>> {
    let colour = if request.demo()?.scrolls_colour() { "scrolls" } else { "does not scroll" };
    let fit = format!(
        "this loads in a game with the same tile size and layout, whose colour RAM {colour}; \
         --scroll-colour or --fixed-colour on both makes them agree"
    );
    let is_packed =
        |it: &ExportNotice| matches!(it, ExportNotice::PackedTiles | ExportNotice::PackedChars);
    let numbers = "to see those numbers, export this level with --source into a folder of its own";
    let numbers = program.notices().iter().any(is_packed).then(|| numbers.into());
    Ok(numbers.into_iter().chain([fit]).collect())
}

fn summary(kind: Kind, bytes: &[u8]) -> String {
    match (kind, bytes) {
        (Kind::Program, [low, high, rest @ ..]) => {
            let first = usize::from(u16::from_le_bytes([*low, *high]));
            format!("${first:04x} to ${:04x}", first + rest.len() - 1)
        }
        _ => format!("{} bytes", bytes.len()),
    }
}

fn check_raster_time(export: &Export) -> Result<()> {
    let values = &export.request.values;
    let budget = export.program.measure(values.video());
    if !export.may_be_given_out(&budget)
        && let Some(shortfall) = job::finish(export.shortfall(&budget))
    {
        return Err(shortfall.about(&export.request.name()).into());
    }
    let ntsc = if values.ntsc { budget } else { export.program.measure(VideoStandard::Ntsc) };
    let verdict = Verdict { report: ntsc.report.clone(), reserve: values.reserve, problem: None };
    if !export.may_be_given_out(&ntsc) {
        say("this fits PAL only: `softscroll budget` says what NTSC needs");
    } else if let Some(warning) = verdict.old_chip_warning() {
        say(format!("this fits NTSC, but {warning}"));
    }
    Ok(())
}

fn with_remedy(error: &FolderError) -> String {
    let remedy = match error {
        FolderError::InTheWay(_) => "move it, or ".into(),
        FolderError::OtherAssembler(its) => format!("use --assembler {}, or ", its.name()),
        FolderError::OldEngine(_) => "go without that, or ".into(),
        _ => String::new(),
    };
    format!("{error}; {remedy}choose another --source")
}
