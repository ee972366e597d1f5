//! Writes KickAssembler 5 source. There, numbers are floating point and tests are not numbers. A
//! `@label` becomes the multi-label `!label`, which is used as `!label-` or `!label+`.
//!
//! A name that is defined inside an `.if` is not known outside it. So each switch of the interface
//! is also a symbol of the preprocessor, and an `!if` on a switch becomes an `#if`.

use super::dialect::{Dialect, list};
use super::scope::{Names, is_address};
use super::term::{Rank, Term};
use crate::asm::expression::{Expr, Operator};
use crate::asm::syntax::{Line, Statement, is_global};

/// How the names of the switches start. A switch is a constant that is 1 or 0.
const SWITCHES: [&str; 2] = ["ss_HAS_", "ss_FLIES_"];

pub(super) struct KickAssembler;

impl Dialect for KickAssembler {
    const COMMENT: &str = "//";
    const CONSTANT_INDENT: usize = ".const ".len();
    const STRINGS: [&str; 2] = [".text", ".text"];

    fn label(name: &str, _: &Names) -> String {
        format!("{}:", name.replace('@', "!"))
    }

    fn value(value: &Expr, names: &Names) -> Term {
        let term = |value| Self::value(value, names);
        match value {
            _ if value.is_test() => {
                Term::new(format!("{} ? 1 : 0", test(value, names)), Rank::Ambiguous)
            }
            Expr::Number(number, spelling) => Term::number(*number, spelling),
            Expr::Name(name) => Term::atom(symbol(name, names)),
            Expr::Group(inner) => term(inner).at_least(Rank::Atom),
            Expr::Unary(unary, inner) => term(inner).after(*unary),
            Expr::Binary(a, operator, b) => match operator {
                Operator::Divide => {
                    Term::atom(format!("floor({})", term(a).join(*operator, "/", term(b))))
                }
                Operator::Remainder => Term::atom(format!("mod({}, {})", term(a), term(b))),
                Operator::Xor => term(a).join(*operator, "^", term(b)),
                _ => term(a).join(*operator, operator.sign(), term(b)),
            },
        }
    }

    fn statement(line: &Line, names: &Names) -> String {
        let term = |value| Self::value(value, names);
        let is_in_switch = names.innermost_test().and_then(switch_test).is_some();
        match &line.statement {
            Statement::Nothing => String::new(),
            Statement::Origin(address) => format!("* = {}", term(address)),
            Statement::Constant(name, value) => {
                // Only a `.label` may be used above its definition.
                let is_label = names.was_mentioned(name) || is_address(name);
                let directive = if is_label { "label" } else { "const" };
                let equation = Self::equation(&symbol(name, names), "=", value, line, names);
                match value {
                    Expr::Number(1, _) if is_switch(name) => {
                        format!(".{directive} {equation}\n#define {name}")
                    }
                    _ => format!(".{directive} {equation}"),
                }
            }
            Statement::Instruction(opcodes, operand) => {
                Self::instruction(opcodes, operand.as_ref(), names)
            }
            Statement::Bytes(items) => Self::bytes(items, line, names),
            Statement::Words(values) => format!(".word {}", list(values.iter().map(term), line)),
            // `.fill` has its own counter `i`, which would hide the loop's.
            Statement::Fill { count, value } if value.names().contains(&".i") => {
                format!(".for (var i_ = 0; i_ < {}; i_++) .byte {}", term(count), term(value))
            }
            Statement::Fill { count, value } => format!(".fill {}, {}", term(count), term(value)),
            Statement::Align(size) => format!(".align {size}"),
            Statement::Source(file) => format!("#import \"{file}\""),
            Statement::Call(name, values) => {
                format!("{}({})", names.unmarked(name), list(values.iter().map(term), line))
            }
            Statement::ErrorIf(value, text) => {
                format!(".errorif {}, \"{text}\"", test(value, names))
            }
            Statement::If(value) => match switch_test(value) {
                Some(test) => format!("#if {test}"),
                None => format!(".if ({}) {{", test(value, names)),
            },
            Statement::Else if is_in_switch => "#else".into(),
            Statement::End(_) if is_in_switch => "#endif".into(),
            Statement::Else => "} else {".into(),
            Statement::For { counter, first, last } => {
                let (i, last) = (names.unmarked(counter), term(last).at_least(Rank::Sum));
                let last = last.to_string();
                let end =
                    last.strip_suffix(" - 1").map_or(format!("<= {last}"), |it| format!("< {it}"));
                format!(".for (var {i} = {}; {i} {end}; {i}++) {{", term(first))
            }
            Statement::Macro(name, parameters) => {
                let parameters: Vec<_> = parameters.iter().map(|it| names.unmarked(it)).collect();
                format!(".macro {}({}) {{", names.unmarked(name), parameters.join(", "))
            }
            Statement::End(_) => "}".into(),
        }
    }
}

fn is_switch(name: &str) -> bool {
    SWITCHES.iter().any(|start| name.starts_with(start))
}

/// The preprocessor's form of `SWITCH` or `SWITCH = 0`.
fn switch_test(value: &Expr) -> Option<String> {
    match value {
        Expr::Name(name) if is_switch(name) => Some(name.to_string()),
        Expr::Binary(a, Operator::Equal, b) if matches!(**b, Expr::Number(0, _)) => {
            Some(format!("!{}", switch_test(a)?))
        }
        _ => None,
    }
}

fn symbol(name: &str, names: &Names) -> String {
    let is_constant = || names.scope.lines.iter().any(|line| line.constant() == Some(name));
    match name.strip_prefix('@') {
        None if is_global(name) => name.into(),
        None => names.unmarked(name),
        Some(_) if is_constant() && names.scope.is_macro => names.unmarked(name),
        Some(_) if is_constant() => names.promoted(name),
        Some(label) => format!("!{label}{}", if names.is_defined_above(name) { '-' } else { '+' }),
    }
}

/// True where `value` is not 0.
fn test(value: &Expr, names: &Names) -> Term {
    let term = |value| KickAssembler::value(value, names);
    match value {
        Expr::Group(inner) => test(inner, names),
        Expr::Binary(a, operator, b) if value.is_test() => match operator {
            Operator::And => test(a, names).join(*operator, "&&", test(b, names)),
            Operator::Or => test(a, names).join(*operator, "||", test(b, names)),
            Operator::Equal => term(a).join(*operator, "==", term(b)),
            _ => term(a).join(*operator, operator.sign(), term(b)),
        },
        _ => term(value).join(Operator::Unequal, "!=", Term::atom("0")),
    }
}
