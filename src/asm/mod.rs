//! A small assembler for the subset of ACME that the engine is written in. It also translates a
//! program for KickAssembler and ca65, so the subset has only features that all three share.
//!
//! A line is an optional label in column 0, at most one statement, and an optional comment.
//!
//! | Kind | Spelling |
//! |---|---|
//! | Names | `global`; `@cheap`, known between two global labels or in one call of a macro; `.parameter` |
//! | Constants | `NAME = 1`, `operand = * + 1`, `@cheap = .parameter + 1` |
//! | Instructions | The documented ones. Zero page if the address is defined above and below 256 |
//! | Values | `12`, `$0c`, `%1100`, `'c'`, `*`, and the operators in [`expression`] |
//! | Data | `!byte`, `!word`, `!text`, `!scr`, `!fill count, value`, `!align 255, 0, 0` |
//! | Blocks | `!if test {`, `} else {`, `!for .i, first, last {`, `!macro name .a, .b {`, `}` |
//! | The rest | `* = origin`, `+name 1, 2`, `!source "file"`, `!if test { !error "text" }` |
//!
//! Sizes and tests may use only what is defined above them, so one pass is enough. Each origin must
//! be higher than the last, and the gaps are filled with 0. We refuse anything that ACME would read
//! differently.

mod assemble;
mod expression;
mod listing;
mod opcodes;
mod parse;
mod private_names;
mod resolve_ifs;
mod symbols;
mod syntax;
#[cfg(test)]
mod tests;
mod translate;

pub(crate) use assemble::{Assembly, assemble};
pub(crate) use private_names::PrivateNames;
pub(crate) use resolve_ifs::resolve_ifs;
pub(crate) use syntax::Source;
pub(crate) use translate::{to_ca65, to_kickassembler};
