//! The files that the page gives out.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use softscroll::export::SourceFile;

use super::bridge::Product;
use crate::app::{App, Tone};
use crate::request::{Advice, Request, Role};

/// The page has no calendar, so every file in a zip is dated to the first day that the format has.
const ZIP_DATE: i64 = 315_532_800;

pub(super) struct Download {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
}

impl Download {
    /// Named after the file that it comes from.
    pub(super) fn new(request: &Request, extension: &str, bytes: Vec<u8>) -> Self {
        let file = request.opened(Role::Program).or(request.opened(Role::Level));
        let stem = match file.and_then(|file| file.path.file_stem()) {
            _ if request.values.example && request.opened(Role::Program).is_none() => {
                "example".into()
            }
            Some(stem) => stem.to_string_lossy(),
            None => "softscroll".into(),
        };
        Self { name: format!("{stem}.{extension}"), bytes }
    }

    pub(super) fn export(app: &mut App, product: Product) -> Result<Self, Advice> {
        let request = app.request().clone();
        let program = request.export()?.program;
        if let Product::Program = product {
            return Ok(Self::new(&request, "prg", program.prg()));
        }
        let notices = Vec::from_iter(program.notices().iter().map(ToString::to_string));
        if !notices.is_empty() {
            app.tell(Tone::Notice, notices.join("; "));
        }
        let files = program.source_for(request.values.assembler.unwrap_or_default());
        Ok(Self::new(&request, "zip", zip(&files).map_err(Advice::plain)?))
    }
}

/// The entries are deflated, because Java refuses a stored entry whose length comes after it.
fn zip(files: &[SourceFile]) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for file in files {
        let entry = archive.new_file(file.name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, checks) = entry.last_modified(UtcDateTime::from_unix(ZIP_DATE)).start()?;
        let mut writer = checks.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(file.text.as_bytes())?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}
