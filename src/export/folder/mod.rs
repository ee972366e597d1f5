//! The folder in which people build their game, for the assembler that they use.
//!
//! Generated files are replaced by each export. The others are the user's, and are written once.

mod assembler;
mod changes;
mod disk;
mod files;
pub(crate) mod interface;
mod ready;
mod report;
mod source;
mod stamp;
#[cfg(test)]
mod tests;
mod update;

pub use assembler::Assembler;
pub use disk::Folder;
pub use files::SourceFile;
pub use report::{FolderError, FolderNotice};
pub use update::FolderUpdate;
