//! Writes ca65 source. In ca65, macros paste their arguments as text, loops count from 0, a
//! constant ends the scope of a `@label`, and a byte or word cannot be negative.

use super::dialect::{Dialect, list};
use super::scope::{Names, is_address};
use super::term::{Rank, Term};
use crate::asm::expression::{Expr, Operator, Unary};
use crate::asm::syntax::{Block, Line, Statement, is_global};

pub(super) struct Ca65;

impl Dialect for Ca65 {
    const COMMENT: &str = ";";
    const CONSTANT_INDENT: usize = 0;
    const STRINGS: [&str; 2] = [".byte", "scrcode"];

    fn label(name: &str, names: &Names) -> String {
        format!("{}:", symbol(name, names))
    }

    fn value(value: &Expr, names: &Names) -> Term {
        let term = |value| Self::value(value, names);
        match value {
            Expr::Number(number, spelling) => Term::number(*number, spelling),
            Expr::Name(name) => symbol(name, names),
            Expr::Group(inner) => term(inner).at_least(Rank::Atom),
            Expr::Unary(unary, inner) => term(inner).after(*unary),
            Expr::Binary(a, operator, b) => {
                let sign = match operator {
                    Operator::And if value.is_test() => "&&",
                    Operator::Or if value.is_test() => "||",
                    Operator::Remainder => ".mod",
                    Operator::Unequal => "<>",
                    Operator::Xor => "^",
                    _ => operator.sign(),
                };
                term(a).join(*operator, sign, term(b))
            }
        }
    }

    fn byte(value: &Expr, names: &Names) -> Term {
        let term = Self::value(value, names);
        if names.can_be_negative(value) { term.after(Unary::Low) } else { term }
    }

    fn statement(line: &Line, names: &Names) -> String {
        let term = |value| Self::value(value, names);
        match &line.statement {
            Statement::Nothing => String::new(),
            // A second `.org` would change the labels, and leave the bytes where they are.
            Statement::Origin(address) if names.has_origin => {
                format!(".res {}, 0", term(address).join(Operator::Minus, "-", Term::atom("*")))
            }
            Statement::Origin(address) => format!(".org {}", term(address)),
            Statement::Constant(name, value) => {
                let sign = if is_global(name) && is_address(name) { ":=" } else { "=" };
                Self::equation(&symbol(name, names).to_string(), sign, value, line, names)
            }
            Statement::Instruction(opcodes, operand) => {
                Self::instruction(opcodes, operand.as_ref(), names)
            }
            Statement::Bytes(items) => Self::bytes(items, line, names),
            Statement::Words(values) => {
                format!(".word {}", list(values.iter().map(|it| word(it, names)), line))
            }
            Statement::Fill { count, value } => {
                format!(".res {}, {}", term(count), Self::byte(value, names))
            }
            // `.align` would count from the start of the segment, not from the origin.
            Statement::Align(size) => format!(".res -* & {}, 0", size - 1),
            Statement::Source(file) => format!(".include \"{file}\""),
            Statement::Call(name, values) => name_and_list(
                name,
                values.iter().map(|it| term(it).at_least(Rank::Sum).to_string()),
                names,
            ),
            Statement::ErrorIf(test, text) => {
                format!(".assert {}, error, \"{text}\"", opposite(test, names))
            }
            Statement::If(test) => format!(".if {}", term(test)),
            Statement::Else => ".else".into(),
            Statement::For { counter, first, last } => {
                format!(".repeat {}, {}", repeat_count(first, last, names), names.unmarked(counter))
            }
            Statement::Macro(name, parameters) => {
                let head =
                    name_and_list(name, parameters.iter().map(|it| names.unmarked(it)), names);
                format!(".macro {head}{}", locals(names))
            }
            Statement::End(Block::If | Block::Else) => ".endif".into(),
            Statement::End(Block::For) => ".endrepeat".into(),
            Statement::End(Block::Macro) => ".endmacro".into(),
        }
    }
}

fn word(value: &Expr, names: &Names) -> Term {
    let term = Ca65::value(value, names);
    match names.can_be_negative(value) {
        true => term.join(Operator::And, "&", Term::atom("$ffff")),
        false => term,
    }
}

fn symbol(name: &str, names: &Names) -> Term {
    if is_global(name) {
        Term::atom(name)
    } else if name.starts_with('@') {
        Term::atom(if spans_a_constant(name, names) { names.promoted(name) } else { name.into() })
    } else {
        match names.first_count(name) {
            // A call puts brackets around any argument that binds less tightly than a sum.
            None => Term::new(names.unmarked(name), Rank::Sum),
            Some(Expr::Number(0, _)) => Term::atom(names.unmarked(name)),
            Some(first) => Ca65::value(first, names).join(
                Operator::Plus,
                "+",
                Term::atom(names.unmarked(name)),
            ),
        }
    }
}

fn spans_a_constant(name: &str, names: &Names) -> bool {
    let lines = names.scope.lines;
    let is_constant = |line: &Line| line.constant().is_some_and(is_global);
    let mentions = |line: &Line| line.defines().chain(line.uses()).any(|it| it == name);
    lines.iter().any(is_constant)
        && (lines.iter().position(mentions).zip(lines.iter().rposition(mentions)))
            .is_some_and(|(first, last)| lines[first..=last].iter().any(is_constant))
}

/// A macro's name, then its parameters or arguments.
fn name_and_list(name: &str, list: impl Iterator<Item = String>, names: &Names) -> String {
    format!("{} {}", names.unmarked(name), list.collect::<Vec<_>>().join(", ")).trim_end().into()
}

/// The line that makes a macro's labels private to each call, if it has any.
fn locals(names: &Names) -> String {
    let mut locals: Vec<_> = names.scope.lines.iter().flat_map(Line::defines).collect();
    locals.sort_unstable();
    locals.dedup();
    if locals.is_empty() {
        String::new()
    } else {
        format!("\n        .local {}", locals.join(", "))
    }
}

fn repeat_count(first: &Expr, last: &Expr, names: &Names) -> Term {
    let term = |value| Ca65::value(value, names);
    let end = match last {
        Expr::Number(last, _) => Term::atom((last + 1).to_string()),
        Expr::Binary(end, Operator::Minus, one) if matches!(**one, Expr::Number(1, _)) => term(end),
        _ => term(last).join(Operator::Plus, "+", Term::atom("1")),
    };
    match first {
        Expr::Number(0, _) => end,
        _ => end.join(Operator::Minus, "-", term(first)),
    }
}

fn opposite(test: &Expr, names: &Names) -> Term {
    let term = |value| Ca65::value(value, names);
    match test {
        Expr::Binary(a, Operator::Less, b) => term(a).join(Operator::AtLeast, ">=", term(b)),
        Expr::Binary(a, Operator::Greater, b) => term(a).join(Operator::AtMost, "<=", term(b)),
        Expr::Binary(a, Operator::Unequal, b) => term(a).join(Operator::Equal, "=", term(b)),
        _ => term(test).join(Operator::Equal, "=", Term::atom("0")),
    }
}
