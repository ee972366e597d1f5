//! The files that the page gives out.

use std::io::Write;
use std::path::Path;

use rawzip::ZipArchiveWriter;
use softscroll::export::{Program, SourceFile};

use super::bridge::Product;
use crate::app::{App, Tone};
use crate::craft::ProgramFile;
use crate::setup::{Advice, LevelFile};

pub(super) struct Download {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
}

impl Download {
    /// Named after the file that it comes from.
    pub(super) fn new(source: &str, extension: &str, bytes: Vec<u8>) -> Self {
        let stem = match source {
            LevelFile::BUILT_IN => "softscroll".into(),
            ProgramFile::EXAMPLE => "example".into(),
            name => Path::new(name).file_stem().unwrap_or_default().to_string_lossy(),
        };
        Self { name: format!("{stem}.{extension}"), bytes }
    }

    /// Of the example game while that is playing, and else of the level.
    pub(super) fn export(app: &mut App, source: &str, product: Product) -> Result<Self, Advice> {
        let setup = app.setup();
        let is_example = source == ProgramFile::EXAMPLE;
        let program = if is_example { Program::example() } else { setup.plan()?.program };
        if let Product::Program = product {
            return Ok(Self::new(source, "prg", program.prg()));
        }
        let notices = Vec::from_iter(program.notices().iter().map(ToString::to_string));
        if !notices.is_empty() {
            app.tell(Tone::Notice, notices.join("; "));
        }
        let files = program.source_for(setup.options.assembler.unwrap_or_default());
        Ok(Self::new(source, "zip", zip(&files).map_err(Advice::plain)?))
    }
}

fn zip(files: &[SourceFile]) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for file in files {
        let (mut entry, checks) = archive.new_file(file.name).start()?;
        let mut writer = checks.wrap(&mut entry);
        writer.write_all(file.text.as_bytes())?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}
