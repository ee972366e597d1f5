//! The table of settings. A flag, a control on the page, a link and `softscroll.toml` all go through
//! it. A new setting is one row in `table.rs`, and the code that uses its value.

mod columns;
mod format;
pub(super) mod parse;
mod table;

pub(crate) use columns::{Group, Jobs, Needs, Subjects};
pub(crate) use format::Kind;
pub(crate) use parse::ON;
pub(crate) use table::*;
