//! What each dialect must provide, and the code that both share.

use super::scope::Names;
use super::term::{Term, is_same_in_all_encodings};
use crate::asm::expression::Expr;
use crate::asm::opcodes::Opcodes;
use crate::asm::syntax::{Form, Item, Line};

pub(super) trait Dialect {
    const COMMENT: &str;
    /// The width of the directive before a constant's name.
    const CONSTANT_INDENT: usize;
    /// The directives for a string in ASCII, and for one in screen codes.
    const STRINGS: [&str; 2];

    fn label(name: &str, names: &Names) -> String;

    fn value(value: &Expr, names: &Names) -> Term;

    /// A value for a byte, which may be negative.
    fn byte(value: &Expr, names: &Names) -> Term {
        Self::value(value, names)
    }

    /// Translates a statement. The result may have several lines.
    fn statement(line: &Line, names: &Names) -> String;

    fn instruction(opcodes: &Opcodes, operand: Option<&(Form, Expr)>, names: &Names) -> String {
        let Some((form, value)) = operand else { return opcodes.mnemonic().into() };
        let term = if *form == Form::Immediate { Self::byte } else { Self::value };
        let ((mut before, after), value) = (form.affixes(), term(value, names).to_string());
        if before.is_empty() && value.starts_with('(') {
            // An operand that starts with a bracket would be read as indirect.
            before = "0 + ";
        }
        format!("{} {before}{value}{after}", opcodes.mnemonic())
    }

    fn bytes(items: &[Item], line: &Line, names: &Names) -> String {
        let [plain, screen_codes] = Self::STRINGS;
        let runs = items.chunk_by(|a, b| a.value().is_some() && b.value().is_some());
        let lines = runs.map(|run| match run[0] {
            Item::ScreenCodes(text) => format!("{screen_codes} \"{text}\""),
            Item::Ascii(text) if text.bytes().all(|it| is_same_in_all_encodings(it.into())) => {
                format!("{plain} \"{text}\"")
            }
            Item::Ascii(text) => {
                let codes: Vec<_> = text.bytes().map(|code| format!("${code:02x}")).collect();
                format!(".byte {} {} \"{text}\" in ASCII", codes.join(","), Self::COMMENT)
            }
            Item::Value(_) => {
                let values = run.iter().filter_map(Item::value);
                format!(".byte {}", list(values.map(|it| Self::byte(it, names)), line))
            }
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Writes `name = value`. `sign` ends in the column where `line` has its equals sign.
    fn equation(name: &str, sign: &str, value: &Expr, line: &Line, names: &Names) -> String {
        let width = line.code.text.find('=').unwrap_or(0).saturating_sub(sign.len());
        format!("{name:width$} {sign} {}", Self::value(value, names))
    }
}

/// Joins values with commas, with or without spaces as in `line`.
pub(super) fn list(terms: impl Iterator<Item = Term>, line: &Line) -> String {
    let texts: Vec<_> = terms.map(|it| it.to_string()).collect();
    texts.join(if line.code.text.contains(", ") { ", " } else { "," })
}
