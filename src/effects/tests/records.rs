//! Reads the files in `tests/data/starfields`, whose README gives the format.

use std::fmt::Debug;
use std::path::Path;
use std::str::FromStr;

use sha2::{Digest, Sha256};

/// One line of a vector file.
pub(super) struct Record(pub(super) String);

impl Record {
    pub(super) fn kind(&self) -> &str {
        self.0.split(' ').next().unwrap()
    }

    pub(super) fn optional(&self, key: &str) -> Option<&str> {
        self.0.split(' ').find_map(|field| field.strip_prefix(key)?.strip_prefix('='))
    }

    pub(super) fn text(&self, key: &str) -> &str {
        self.optional(key).unwrap_or_else(|| panic!("no {key} in {}", self.0))
    }

    pub(super) fn number<T: FromStr<Err: Debug>>(&self, key: &str) -> T {
        self.text(key).parse().unwrap()
    }
}

pub(super) fn read(file: &str) -> Vec<Record> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/starfields");
    std::fs::read_to_string(folder.join(file))
        .unwrap()
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| Record(line.to_owned()))
        .collect()
}

pub(super) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(super) fn sha256(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes))
}
