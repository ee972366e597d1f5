//! Tunes: `.sid` files and raw tunes, which hold a player's 6502 code and its music.
//!
//! `docs/sound.md` describes the format and its limits.

pub(crate) mod analysis;
pub(crate) mod fault;
mod header;
mod info;
pub(crate) mod patch;
mod player;
pub(crate) mod start;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use crate::sid::Model;
use analysis::Analysis;
use fault::TuneFault;
use header::File;
pub use header::TuneError;
pub use info::Info;

/// A PSID or RSID file, or a raw tune. Clones share its bytes.
#[derive(Clone)]
pub struct Tune {
    file: Arc<File>,
    analysis: Arc<OnceLock<Result<Analysis, TuneFault>>>,
}

impl Tune {
    /// Reads a PSID or RSID file of version 1 to 4, or a raw tune: a load address, with init at
    /// that address and play three bytes on. It runs none of the code.
    ///
    /// # Errors
    ///
    /// If the file is of another kind, or is damaged.
    pub fn read(bytes: &[u8]) -> Result<Self, TuneError> {
        Ok(Self { file: File::read(bytes)?.into(), analysis: Arc::default() })
    }

    /// How many songs it has: 1 to 256.
    pub fn songs(&self) -> u16 {
        self.file.songs
    }

    /// The song that the file wants played first, counted from 1.
    pub(crate) fn first_song(&self) -> u16 {
        self.file.first_song
    }

    /// What the file says about itself.
    pub fn info(&self) -> Info {
        Info::of(&self.file)
    }

    /// The chip that it is written for, if the file names just one.
    pub(crate) fn chip(&self) -> Option<Model> {
        self.file.chip
    }

    /// Where its bytes are loaded.
    pub(crate) fn addresses(&self) -> RangeInclusive<u16> {
        self.file.addresses()
    }

    /// What running it shows. It is run once, for this value and all its clones.
    pub(crate) fn analysis(&self) -> Result<&Analysis, TuneFault> {
        self.analysis.get_or_init(|| Analysis::of(&self.file)).as_ref().map_err(|&fault| fault)
    }
}

impl PartialEq for Tune {
    fn eq(&self, other: &Self) -> bool {
        self.file == other.file
    }
}

impl Eq for Tune {}

impl fmt::Debug for Tune {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Tune").field(&self.info()).finish()
    }
}
