//! What the headers for both C compilers have in common.

use super::super::assembler::Assembler;
use super::super::files::SourceFile;
use super::super::interface::{Call, Interface, Kind, Type, Value};

/// How one compiler gets at the engine.
pub(super) struct Compiler {
    /// What its header has before the names.
    pub(super) opening: &'static str,
    /// What the main file has after its `#include`.
    pub(super) pragmas: &'static str,
    pub(super) function: fn(&Call) -> String,
    pub(super) variable: fn(&Value, Type) -> String,
    pub(super) table: fn(&Value, Type) -> String,
}

impl Compiler {
    /// The user's main file, and the header.
    pub(super) fn files(&self, interface: &Interface) -> Vec<SourceFile> {
        let mut names = String::new();
        for value in &interface.values {
            let definition = match *value.kind {
                Kind::Variable(of) => (self.variable)(value, of),
                Kind::Table(of) => (self.table)(value, of),
                Kind::Constant => {
                    // Without the u, a larger number would be a long.
                    let suffix = if value.number > i16::MAX.into() { "u" } else { "" };
                    format!("#define {} {}{suffix}", value.name, value.number)
                }
                _ => continue,
            };
            if !value.about.is_empty() {
                names += &format!("\n// {}.\n", value.about);
            }
            names += &(definition + "\n");
        }
        for call in &interface.calls {
            let result = call.signature.gives.in_words().map(|it| format!("// In C, it {it}.\n"));
            let (comment, function) = (call.comment.marked("//"), (self.function)(call));
            names += &format!("\n{comment}{}{function}\n", result.unwrap_or_default());
        }
        let header = include_str!("frames/softscroll.h")
            .replace("{opening}", self.opening)
            .replace("{definitions}", &names);
        vec![
            SourceFile::users(
                "main.c",
                include_str!("frames/main.c").replace("{pragmas}", self.pragmas),
            ),
            SourceFile::generated(Assembler::C_HEADER, header),
        ]
    }
}

/// Declares `name` as an object that the engine may change at any time.
pub(super) fn volatile(of: Type, name: &str) -> String {
    match of {
        Type::Address => of.in_c(&format!("volatile {name}")),
        _ => format!("volatile {}", of.in_c(name)),
    }
}
