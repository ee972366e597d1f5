//! A program, line by line as it was written.

use super::expression::Expr;
use super::opcodes::Opcodes;

/// A named text in ACME's syntax.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: &'a str,
}

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {message}")]
pub(crate) struct Error {
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) message: String,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Place<'a> {
    pub(super) file: &'a str,
    pub(super) line: usize,
}

impl Place<'_> {
    pub(super) fn error(self, message: impl Into<String>) -> Error {
        Error { file: self.file.into(), line: self.line, message: message.into() }
    }
}

/// A part of a line, and the column in which it starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Field<'a> {
    pub(super) column: usize,
    pub(super) text: &'a str,
}

#[derive(Clone, Debug)]
pub(super) struct Line<'a> {
    pub(super) place: Place<'a>,
    pub(super) label: Option<&'a str>,
    pub(super) statement: Statement<'a>,
    /// The statement as it was typed.
    pub(super) code: Field<'a>,
    /// What follows the semicolon.
    pub(super) comment: Option<Field<'a>>,
}

#[derive(Clone, Debug)]
pub(super) enum Statement<'a> {
    Nothing,
    Origin(Expr<'a>),
    Constant(&'a str, Expr<'a>),
    Instruction(&'static Opcodes, Option<(Form, Expr<'a>)>),
    Bytes(Vec<Item<'a>>),
    Words(Vec<Expr<'a>>),
    Fill { count: Expr<'a>, value: Expr<'a> },
    Align(i32),
    Source(&'a str),
    Call(&'a str, Vec<Expr<'a>>),
    ErrorIf(Expr<'a>, &'a str),
    If(Expr<'a>),
    Else,
    For { counter: &'a str, first: Expr<'a>, last: Expr<'a> },
    Macro(&'a str, Vec<&'a str>),
    End(Block),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Block {
    If,
    /// The second branch of an `!if`.
    Else,
    For,
    Macro,
}

#[derive(Clone, Debug)]
pub(super) enum Item<'a> {
    Value(Expr<'a>),
    Ascii(&'a str),
    ScreenCodes(&'a str),
}

/// How an operand is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Immediate,
    IndirectX,
    IndirectY,
    Indirect,
    X,
    Y,
    Plain,
}

impl Form {
    /// The text before and after the value.
    pub(super) fn affixes(self) -> (&'static str, &'static str) {
        match self {
            Self::Immediate => ("#", ""),
            Self::IndirectX => ("(", ",x)"),
            Self::IndirectY => ("(", "),y"),
            Self::Indirect => ("(", ")"),
            Self::X => ("", ",x"),
            Self::Y => ("", ",y"),
            Self::Plain => ("", ""),
        }
    }
}

impl<'a> Statement<'a> {
    pub(super) fn opens(&self) -> Option<Block> {
        match self {
            Self::If(_) => Some(Block::If),
            Self::For { .. } => Some(Block::For),
            Self::Macro(..) => Some(Block::Macro),
            _ => None,
        }
    }

    fn values(&self) -> Vec<&Expr<'a>> {
        match self {
            Self::Origin(value) | Self::Constant(_, value) | Self::If(value) => vec![value],
            Self::Instruction(_, Some((_, value))) | Self::ErrorIf(value, _) => vec![value],
            Self::Fill { count: a, value: b } | Self::For { first: a, last: b, .. } => vec![a, b],
            Self::Words(values) | Self::Call(_, values) => values.iter().collect(),
            Self::Bytes(items) => items.iter().filter_map(Item::value).collect(),
            _ => Vec::new(),
        }
    }
}

impl<'a> Item<'a> {
    pub(super) fn value(&self) -> Option<&Expr<'a>> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }
}

impl<'a> Line<'a> {
    pub(super) fn constant(&self) -> Option<&'a str> {
        if let Statement::Constant(name, _) = self.statement { Some(name) } else { None }
    }

    pub(super) fn defines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.label.into_iter().chain(self.constant())
    }

    pub(super) fn uses(&self) -> impl Iterator<Item = &'a str> {
        self.statement.values().into_iter().flat_map(Expr::names)
    }

    pub(super) fn is_only_comment(&self) -> bool {
        self.label.is_none() && self.code.text.is_empty() && self.comment.is_some()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.label.is_none() && self.code.text.is_empty() && self.comment.is_none()
    }
}

/// The prefix of the engine's private names in a game's folder.
pub(super) const PRIVATE: &str = "ss_";

pub(super) fn is_global(name: &str) -> bool {
    !name.starts_with(['@', '.'])
}

/// Takes the rest of a block from `lines`, which start just inside it. Returns the body and the
/// `else` branch.
pub(super) fn take_block<'l, 'a>(lines: &mut &'l [Line<'a>]) -> [&'l [Line<'a>]; 2] {
    let (all, mut depth, mut middle) = (*lines, 0, None);
    for (index, line) in all.iter().enumerate() {
        match line.statement {
            Statement::Else if depth == 0 => middle = Some(index),
            Statement::End(_) if depth == 0 => {
                *lines = &all[index + 1..];
                return match middle {
                    Some(middle) => [&all[..middle], &all[middle + 1..index]],
                    None => [&all[..index], &[]],
                };
            }
            Statement::End(_) => depth -= 1,
            _ => depth += usize::from(line.statement.opens().is_some()),
        }
    }
    unreachable!("the parser has matched the braces")
}
