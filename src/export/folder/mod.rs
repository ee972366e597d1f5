//! The folder in which people build their game, for the assembler that they use.
//!
//! Generated files are replaced by each export. The others are the user's, and are written once.

mod assembler;
mod files;
pub(super) mod interface;
mod report;
mod stamp;
#[cfg(test)]
mod tests;
mod tile_names;
mod update;

pub use assembler::Assembler;
pub use files::SourceFile;
pub(super) use files::{Part, files, part};
pub use report::{FolderError, FolderNotice};
pub(super) use tile_names::{comment_text, tile_symbols};
pub(super) use update::Folder;
pub use update::FolderUpdate;
