//! The files that the page gives out.

use std::io::Write;
use std::path::Path;

use rawzip::ZipArchiveWriter;
use softscroll::export::SourceFile;

use super::line::Product;
use crate::setup::{Advice, LevelFile, Setup};

pub(super) struct Download {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
}

impl Download {
    /// Named after the level.
    pub(super) fn new(level: &LevelFile, extension: &str, bytes: Vec<u8>) -> Self {
        let stem = Path::new(&level.name).file_stem().filter(|_| level.name != LevelFile::BUILT_IN);
        let stem = stem.map_or("softscroll".into(), |stem| stem.to_string_lossy());
        Self { name: format!("{stem}.{extension}"), bytes }
    }

    pub(super) fn export(setup: &Setup, product: Product) -> Result<Self, Advice> {
        let program = setup.plan()?.program;
        Ok(match product {
            Product::Program => Self::new(&setup.file, "prg", program.prg()),
            Product::Source => {
                Self::new(&setup.file, "zip", zip(&program.source()).map_err(Advice::plain)?)
            }
        })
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
