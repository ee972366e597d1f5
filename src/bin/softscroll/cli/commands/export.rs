//! `export`: a C64 program and its source, or a level's data.

use std::fs;
use std::path::{Path, PathBuf};

use softscroll::export::{
    self, ExportNotice, FolderError, FolderUpdate, LevelNotice, MemoryBlock, Program, VideoStandard,
};
use softscroll::games;

use super::common::{make_export, read_level, unknown_format};
use crate::cli::args::ExportArgs;
use crate::cli::given::Given;
use crate::files::failure::{Failure, Result, say};
use crate::files::folder::Folder;
use crate::files::input::Inputs;
use crate::files::output::{self, Kind, NewFile};
use crate::request::export::free_bytes;
use crate::request::setting;
use crate::request::verdict::Verdict;
use crate::request::{Export, LastProgram, Request, job, settings_file};

pub(crate) fn export(args: &ExportArgs, given: &Given) -> Result<()> {
    let mut inputs = Inputs::default();
    let request = read_level(given, &mut inputs)?;
    let (out, source) = destinations(args, given)?;
    let (kind, ending) =
        if args.data_only { (Kind::LevelData, ".bin") } else { (Kind::Program, ".prg") };
    if Kind::named(&out) != Some(kind) {
        return Err(unknown_format(&out, ending));
    }
    given.refuse(
        |it| source.is_none() && *it == setting::ASSEMBLER,
        "applies only with --source DIR",
    )?;
    given.refuse(
        |it| args.data_only && it.name == request.values.game.name(),
        "does not apply to --data-only",
    )?;
    let mut notices = Vec::new();
    let export =
        make_export(&request, &mut LastProgram::default(), args.data_only || source.is_some())?;
    if args.data_only {
        notices.extend(about_level_data(&export.program, &request)?);
    } else {
        check_raster_time(&export)?;
    }
    let program = &export.program;

    let bytes = if args.data_only { program.level_data() } else { program.prg() };
    let summary = summary(kind, &bytes);
    // The folder may have moved since it learned that name.
    let is_foreign =
        args.out.is_none() && given.folder.as_ref().is_some_and(|it| !it.may_replace(&out));
    let mut files =
        Vec::from_iter((!is_foreign).then(|| NewFile { path: out.clone(), kind, bytes }));
    let mut stale = Vec::new();
    if let Some(folder) = source {
        if folder.is_file() {
            return Err(Failure::about(folder, "this is a file, but --source needs a folder"));
        }
        let update = plan_update(folder, &export)?;
        let file = |(name, bytes)| NewFile { path: folder.join(name), kind: Kind::Source, bytes };
        files.extend(update.writes.into_iter().map(file));
        stale.extend(update.stale.iter().map(|name| folder.join(name)));
        notices.extend(update.notices.iter().map(|it| format!("{}: {it}", folder.display())));
        let (settings, changes) = Folder::remember(folder, &request, &out)?;
        files.extend(settings);
        let path = folder.join(settings_file::NAME);
        notices.extend(changes.iter().map(|change| format!("{} {change}", path.display())));
    }
    output::check_distinct(files.iter().map(|file| &*file.path), &inputs.paths)?;
    output::write_together(source, &files)?;
    // A file that cannot be deleted is no error, since the game builds with or without it.
    for path in stale.iter().filter(|path| fs::remove_file(path).is_ok()) {
        say(format!(
            "deleted {}, a generated file that these settings do not need",
            path.display()
        ));
    }

    notices.into_iter().for_each(say);
    say(match is_foreign {
        true => format!(
            "updated the folder, but left {} as it is, since softscroll did not write it for this folder; to write the program, name it with --out",
            out.display()
        ),
        false => format!("wrote {}, {summary}", out.display()),
    });
    if !args.data_only {
        memory_plan(&program.memory()).into_iter().for_each(say);
    }
    Ok(())
}

/// What is where, and then what is left.
fn memory_plan(blocks: &[MemoryBlock]) -> Vec<String> {
    const BLOCKS_IN_A_LINE: usize = 3;
    let place = |it: &MemoryBlock| format!("${:04x}-${:04x} {}", it.first, it.last, it.name);
    let line = |blocks: &[MemoryBlock]| Vec::from_iter(blocks.iter().map(place)).join(", ");
    let lines = blocks.chunks(BLOCKS_IN_A_LINE).map(|blocks| format!("memory: {}", line(blocks)));
    lines.chain([format!("{} bytes are free for your game", free_bytes(blocks))]).collect()
}

/// The file to write, and the folder for the source. A folder that is exported is its own
/// destination, unless another is given.
fn destinations<'a>(args: &'a ExportArgs, given: &'a Given) -> Result<(PathBuf, Option<&'a Path>)> {
    let source = args.source.as_deref();
    let own =
        given.folder.as_ref().filter(|it| !args.data_only && source.is_none_or(|to| it.is_at(to)));
    let out = args.out.clone().or_else(|| own?.out());
    let out = out.ok_or(Failure::Usage("name the file to write with --out FILE".into()))?;
    Ok((out, source.or(own.map(|folder| &*folder.path))))
}

/// Notices on how a game can load the level data, which comes without source.
fn about_level_data(program: &Program, request: &Request) -> Result<Vec<String>> {
    let colour = if request.demo()?.scrolls_colour() { "scrolls" } else { "does not scroll" };
    let fit = format!(
        "this loads in a game with the same tile size, layout, wrapping, star layers, bullets and size of backdrop, whose colour RAM {colour}; \
         --scroll-colour or --fixed-colour on both makes them agree"
    );
    let is_packed = |it: &ExportNotice| {
        matches!(
            it,
            ExportNotice::Level {
                notice: LevelNotice::PackedTiles(_) | LevelNotice::PackedChars(_),
                ..
            }
        )
    };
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

fn plan_update(path: &Path, Export { program, request }: &Export) -> Result<FolderUpdate> {
    const NEW_FOLDER: &str = "export to a new folder with --source, and copy your code there";
    let read = |name: &str| fs::read(path.join(name));
    let (folder, refuse) = (export::Folder(&read), |error| {
        let remedy = match error {
            FolderError::NeedsSource(_) => {
                let game = request.values.game.name();
                let remedy = format!(
                    "leave out --{game}, or export to a new folder with --assembler acme, kickass or ca65"
                );
                return Failure::about(path, format!("{error}; {remedy}"));
            }
            FolderError::OtherAssembler(its) => format!("use --assembler {}, or ", its.name()),
            _ => String::new(),
        };
        Failure::about(path, format!("{error}; {remedy}{NEW_FOLDER}"))
    });
    for game in games::ALL.iter().filter(|&&game| game != request.values.game) {
        if game.is_needed_by(&folder).map_err(refuse)? {
            let name = game.name();
            let cause = format!("the game in this folder is built on the {name}");
            return Err(Failure::about(
                path,
                format!("{cause}; add --{name}, or choose another --source"),
            ));
        }
    }
    folder.update(program, request.values.assembler).map_err(refuse)
}
