//! `info` and `new`: commands about the user's files.

use serde_json::{Value, json};
use softscroll::level::Level;

use super::common::{open_level, read_level, tune_or_sprites, unknown_format};
use crate::cli::args::{InfoArgs, NewArgs};
use crate::cli::flags;
use crate::cli::given::Given;
use crate::files::failure::{Failure, Result, say};
use crate::files::input::Inputs;
use crate::files::output::{self, Kind};
use crate::request::role::extension;
use crate::request::{Content, File, Request, Role};

/// What `info` prints, in both of its forms.
struct Report {
    text: String,
    json: Value,
}

impl Report {
    fn new(info: impl ToString + serde::Serialize) -> Self {
        Self { text: info.to_string(), json: json!(info) }
    }

    /// `None` unless the file is a tune or a sheet of sprites.
    fn of_file(file: &File) -> Option<Self> {
        match file.content()? {
            Content::Tune(tune) => Some(Self::new(tune.info())),
            Content::SpriteArt(sheet) => Some(Self::new(sheet.info())),
            _ => None,
        }
    }
}

pub(crate) fn info(args: &InfoArgs, given: &Given) -> Result<()> {
    let mut inputs = Inputs::default();
    let report = if let Some((path, role)) = tune_or_sprites(given) {
        given.refuse(|_| true, "applies only to a level")?;
        let request = Request { files: vec![inputs.file(role, path)], ..Request::default() };
        request.check_files()?;
        Report::of_file(&request.files[0]).expect("the file is a tune or a sheet")
    } else if let Some(report) = about_raw_tune(given, &mut inputs) {
        report
    } else {
        about_level(&read_level(given, &mut inputs)?)?
    };
    output::print(if args.json { format!("{:#}", report.json) } else { report.text })
}

/// The name of a raw tune does not say what it is, so it is known by reading it.
fn about_raw_tune(given: &Given, inputs: &mut Inputs) -> Option<Report> {
    let path = given.main()?;
    let is_binary = matches!(extension(path).as_str(), "prg" | "bin");
    is_binary.then(|| Report::of_file(&inputs.file(Role::Tune, path)))?
}

/// The other files of a folder follow its level.
fn about_level(request: &Request) -> Result<Report> {
    let mut report = Report::new(match request.level_file().project.info(&request.selection()) {
        Ok(info) if !info.shapes_fit => {
            request.level().err().into_iter().for_each(|advice| say(advice.worded(flags::word)));
            info
        }
        _ => open_level(request)?.info(),
    });
    for file in request.files.iter().filter(|file| file.role.place().is_some()) {
        report.text += &format!("\n\n--{} {}", file.role.name(), file.name());
        if let Some(Report { text, json }) = Report::of_file(file) {
            report.text += &format!("\n{text}");
            report.json[file.role.name().replace('-', "_")] = json;
        }
    }
    Ok(report)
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
