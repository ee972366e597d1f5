//! Explains why the parts of a program do not fit in memory together.

use std::fmt;

use super::memory_plan::{AFTER_BOOT, Fixed, IO, MemoryPlan, Sizes};

/// One of the user's files, as messages call it, and the bytes that it takes in the program.
pub(super) type FileSize = (String, usize);

#[derive(Debug)]
pub(crate) struct Misfit {
    pub(super) fixed: Vec<Fixed>,
    pub(super) sizes: Sizes,
    pub(super) files: Vec<FileSize>,
    /// The levels that are not in the sizes, since there was already no room for those before them.
    pub(super) levels_left: usize,
}

impl fmt::Display for Misfit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Sizes { engine, level, packed_files, shapes, game, .. } = self.sizes;
        let missing = MemoryPlan::missing_bytes(&self.fixed, self.sizes);
        write!(out, "the program is {missing} bytes too large")?;
        if self.levels_left > 0 {
            write!(out, " even without its last {} of the levels", self.levels_left)?;
        }
        let all = usize::from(IO) - AFTER_BOOT;
        write!(out, ". Of the {all} bytes below $d000, the engine takes {engine}")?;
        let others =
            [("level", level), ("packed files", packed_files), ("shapes", shapes), ("game", game)];
        for (name, bytes) in others.into_iter().filter(|&(_, bytes)| bytes > 0) {
            write!(out, ", the {name} {bytes}")?;
        }
        for Fixed { name, addresses } in &self.fixed {
            write!(out, ", the {name} ${:04x}-${:04x}", addresses.start, addresses.end - 1)?;
        }
        if let Some((name, bytes)) = self.files.iter().max_by_key(|(_, bytes)| bytes) {
            write!(out, ". The largest file is {name}, which takes {bytes}")?;
        }
        write!(out, "; leave a file out, or make one smaller")
    }
}
