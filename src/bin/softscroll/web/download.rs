//! The files that the page gives out.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::bridge::Product;
use super::opened_files::OpenedFiles;
use crate::app::{App, Tone};
use crate::request::settings_file::{self, SettingsFile};
use crate::request::{Advice, Content, File, Request, Role};

/// The page has no calendar, so every file in a zip is dated to the first day that the format has.
const ZIP_DATE: i64 = 315_532_800;
/// The folder in a zip that has the user's own files.
const OWN_FILES: &str = "art";

pub(super) struct Download {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
}

impl Download {
    /// Named after the file that it comes from.
    pub(super) fn new(request: &Request, extension: &str, bytes: Vec<u8>) -> Self {
        Self { name: format!("{}.{extension}", Self::stem(request)), bytes }
    }

    pub(super) fn stem(request: &Request) -> String {
        let file = request.opened(Role::Program).or(request.opened(Role::Level));
        let unnamed =
            if request.values.is_game() { request.values.game.name() } else { "softscroll" };
        file.and_then(|it| it.path.file_stem())
            .map_or(unnamed.into(), |it| it.to_string_lossy().into())
    }

    pub(super) fn export(
        app: &mut App,
        opened: &OpenedFiles,
        product: Product,
    ) -> Result<Self, Advice> {
        let request = app.request().clone();
        if let Some(Content::Program(prg)) = request.opened(Role::Program).and_then(File::content) {
            return Ok(Self::new(&request, "prg", prg.to_vec()));
        }
        let (export, is_source) =
            (app.last_program.export(&request)?, matches!(product, Product::Source));
        let notices = export.notices(is_source).into_iter().filter(|it| it.remedies.is_empty());
        let notices = Vec::from_iter(notices.map(|it| it.before));
        if !notices.is_empty() {
            app.tell(Tone::Notice, notices.join("; "));
        }
        let prg = Self::new(&request, "prg", export.program.prg());
        if !is_source {
            return Ok(prg);
        }
        let source = export.program.source(request.values.assembler.unwrap_or_default());
        let mut files = own_files(&request, opened, prg.name);
        files.extend(source.into_iter().map(|file| (file.name, file.text.into())));
        Ok(Self::new(&request, "zip", zip(&files).map_err(Advice::plain)?))
    }
}

/// The settings file and the user's own files, which the command line needs to work with the
/// folder.
fn own_files(request: &Request, opened: &OpenedFiles, out: String) -> BTreeMap<String, Vec<u8>> {
    let path = |name: &str| format!("{OWN_FILES}/{}", name.trim_start_matches("./"));
    let mut request = request.clone();
    request.files.retain(|file| file.content.is_some());
    let names = request.files.iter().map(|file| (file.role, path(&file.name()))).collect();
    let settings = SettingsFile::new(&request.values, names, out).text();
    // A binary that a `.toml` names outside its own folder has no place in the zip.
    let is_inside =
        |name: &str| name.split('/').all(|it| !matches!(it, "" | "..") && !it.contains(':'));
    let saves = request.files.iter().flat_map(|file| opened.saved(file));
    let saves =
        saves.filter(|it| is_inside(&it.name)).map(|it| (path(&it.name), it.bytes.to_vec()));
    saves.chain([(settings_file::NAME.into(), settings.into())]).collect()
}

/// The entries are deflated, because Java refuses a stored entry whose length comes after it.
fn zip(files: &BTreeMap<String, Vec<u8>>) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let entry = archive.new_file(name.as_str()).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, checks) = entry.last_modified(UtcDateTime::from_unix(ZIP_DATE)).start()?;
        let mut writer = checks.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}
