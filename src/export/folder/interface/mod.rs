//! The one description of the names that a game shares with the engine. Each file of names, the C
//! header, a folder's list of calls and `docs/interface.md` are made from it.
//!
//! `table.rs` has a row for each name. A call's text is the comment above its label in the engine.
//! In a folder of source, every other name of the engine gets `ss_` in front.

mod comment;
#[cfg(test)]
pub(super) mod reference;
mod row;
mod table;

pub(super) use comment::Comment;
pub(super) use row::{Gives, Kind, Place, Register, Row, Signature, Type};
pub(super) use table::GROUPS;

use crate::asm::Assembly;
use crate::engine::Part;

/// How the names of the level's own tiles and chars start.
const OF_THE_LEVEL: [&str; 2] = ["TILE_", "FILE_"];

/// Whether a game may count on this name.
pub(crate) fn has(name: &str) -> bool {
    rows().any(|row| row.names().any(|it| it == name)) || is_of_the_level(name)
}

pub(super) fn rows() -> impl Iterator<Item = &'static Row> {
    GROUPS.iter().flat_map(|group| group.rows)
}

fn is_of_the_level(name: &str) -> bool {
    OF_THE_LEVEL.iter().any(|start| name.starts_with(start))
}

/// The part of the interface that one program has.
pub(super) struct Interface<'a> {
    pub(super) calls: Vec<Call<'a>>,
    /// The variables and the constants, and last the names of the level's tiles and chars.
    pub(super) values: Vec<Value<'a>>,
}

pub(super) struct Call<'a> {
    pub(super) name: &'a str,
    pub(super) address: u16,
    pub(super) signature: &'a Signature,
    pub(super) comment: Comment<'a>,
}

pub(super) struct Value<'a> {
    pub(super) name: &'a str,
    pub(super) kind: &'a Kind,
    pub(super) number: i32,
    /// Empty if it shares the sentence of the name before it, or needs none.
    pub(super) about: &'a str,
}

impl<'a> Interface<'a> {
    /// The `rows` that `assembly` defines. It was made of `parts`.
    pub(super) fn of(
        rows: impl IntoIterator<Item = &'static Row>,
        parts: &'a [Part],
        assembly: &'a Assembly,
    ) -> Self {
        let comments = Vec::from_iter(parts.iter().flat_map(|part| Comment::all_in(&part.text)));
        let (mut calls, mut values) = (Vec::new(), Vec::new());
        for row in rows {
            let mut about = row.about;
            for name in row.names() {
                let Some(&number) = assembly.symbols.get(name) else { continue };
                match &row.kind {
                    Kind::Call(signature) => {
                        let comment = comments.iter().find(|it| it.label == name);
                        let comment = comment.cloned().unwrap_or_default();
                        calls.push(Call { name, address: number as u16, signature, comment });
                    }
                    Kind::Hook | Kind::Macro => {}
                    kind => {
                        values.push(Value { name, kind, number, about: std::mem::take(&mut about) })
                    }
                }
            }
        }
        let of_level = assembly.symbols.iter().filter(|(name, _)| is_of_the_level(name));
        let kind = &Kind::Constant;
        values.extend(of_level.map(|(name, &number)| Value { name, kind, number, about: "" }));
        Self { calls, values }
    }

    /// The list of calls, in Markdown.
    pub(super) fn list_of_calls(&self, in_c: bool) -> String {
        let section =
            |call: &Call| call.comment.in_markdown(call.name, in_c.then_some(call.signature));
        Vec::from_iter(self.calls.iter().map(section)).join("\n\n")
    }
}
