//! Writes a zip, and reads single files from one.

use std::cell::Cell;
use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::io::{Read, Write};
use std::sync::Arc;

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{
    CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipArchiveWriter, ZipSliceArchive,
};
use softscroll::level::Level;

use super::upload::{plain, tidy};

/// The page has no calendar, so every file in a zip is dated to the first day that the format has.
const DATE: i64 = 315_532_800;
/// The limit for a zip, and for all that is unpacked from it.
pub(super) const MOST_BYTES: u64 = Level::MAX_FILE_BYTES;
const MOST_ENTRIES: usize = 20_000;

/// Files by their paths.
pub(super) type Files = BTreeMap<String, Arc<[u8]>>;

/// The entries are deflated, because Java refuses a stored entry whose length comes after it.
pub(super) fn write(files: &Files, effort: Compression) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let entry = archive.new_file(name.as_str()).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, checks) = entry.last_modified(UtcDateTime::from_unix(DATE)).start()?;
        let mut writer = checks.wrap(DeflateEncoder::new(&mut entry, effort));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}

/// Only the files that are asked for are unpacked. An error has the cause, and does not name the zip.
pub(super) struct Zip {
    archive: ZipSliceArchive<Arc<[u8]>>,
    entries: BTreeMap<String, (ZipArchiveEntryWayfinder, CompressionMethod)>,
    /// The path of an entry, by that path in lower case.
    spellings: HashMap<String, String>,
    bytes_left: Cell<u64>,
}

impl Zip {
    pub(super) fn open(bytes: Arc<[u8]>) -> Result<Self, String> {
        if bytes.len() as u64 > MOST_BYTES {
            return Err(too_large());
        }
        let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
        let mut entries = BTreeMap::new();
        for (count, entry) in archive.entries().enumerate() {
            let entry = entry.map_err(damaged)?;
            if count == MOST_ENTRIES {
                return Err(format!(
                    "it has more than {MOST_ENTRIES} files; zip only the game's folder"
                ));
            }
            if !entry.is_dir() {
                let path = tidy(&String::from_utf8_lossy(entry.file_path().as_bytes()));
                entries.insert(path, (entry.wayfinder(), entry.compression_method()));
            }
        }
        let spellings = entries.keys().map(|path| (plain(path), path.clone())).collect();
        Ok(Self { archive, entries, spellings, bytes_left: MOST_BYTES.into() })
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    /// Letter case matters only where two files differ by nothing else.
    pub(super) fn read(&self, path: &str) -> Result<Option<Arc<[u8]>>, String> {
        let in_any_case = || self.entries.get(self.spellings.get(&plain(path))?);
        let Some(&(place, method)) = self.entries.get(path).or_else(in_any_case) else {
            return Ok(None);
        };
        let length = place.uncompressed_size_hint();
        self.bytes_left.set(self.bytes_left.get().checked_sub(length).ok_or_else(too_large)?);
        let entry = self.archive.get_entry(place).map_err(damaged)?;
        let unpacker: Box<dyn Read> = match method {
            CompressionMethod::STORE => Box::new(entry.data()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.data())),
            _ => {
                return Err("it is packed in an unusual way; unpack it, and drop its folder".into());
            }
        };
        // The entry may be longer than it says. One more byte is enough for the check to fail.
        let mut bytes = Vec::new();
        entry
            .verifying_reader(unpacker.take(length + 1))
            .read_to_end(&mut bytes)
            .map_err(damaged)?;
        Ok(Some(bytes.into()))
    }
}

fn too_large() -> String {
    format!("it holds more than the limit of {} MiB; open its files one by one", MOST_BYTES >> 20)
}

fn damaged(_: impl Error) -> String {
    "this is not a zip, or it is damaged or has a password".into()
}
