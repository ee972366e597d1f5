//! Tracks the names around a line, because the other assemblers have other scope rules than ACME.

use std::collections::{HashMap, HashSet};

use crate::asm::expression::{Expr, Operator, Unary};
use crate::asm::opcodes::Opcodes;
use crate::asm::syntax::{Block, Line, PRIVATE, Statement, is_global, take_block};

/// These are registers or address sizes in ca65, or keywords in KickAssembler.
const RESERVED: [&str; 12] =
    ["a", "x", "y", "z", "f", "s", "sp", "var", "else", "true", "false", "null"];

/// The lines in which a `@name` is known.
#[derive(Default)]
pub(super) struct Scope<'a> {
    /// The global label or the macro.
    pub(super) owner: &'a str,
    pub(super) is_macro: bool,
    pub(super) lines: &'a [Line<'a>],
}

#[derive(Default)]
pub(super) struct Names<'a> {
    globals: HashSet<&'a str>,
    mentioned: HashSet<&'a str>,
    /// The constants, counters and parameters that can be below 0.
    signed: HashSet<&'a str>,
    /// Whether a line above this one has set the address.
    pub(super) has_origin: bool,
    pub(super) scope: Scope<'a>,
    /// The scope to return to at the end of a macro.
    outer_scope: Scope<'a>,
    /// The cheap labels that are defined above this line and visible from it.
    labels_above: Vec<&'a str>,
    /// The line that opened each block around this one, and the length of `labels_above` there.
    blocks: Vec<(&'a Statement<'a>, usize)>,
}

impl<'a> Names<'a> {
    pub(super) fn new(files: &'a [Vec<Line<'a>>]) -> Self {
        let defined = files.iter().flatten().flat_map(Line::defines);
        let globals = defined.filter(|name| is_global(name)).collect();
        let mut names = Self { globals, ..Self::default() };
        while names.find_more_signed(files) {}
        names
    }

    /// Returns whether it found any. One signed name can make another signed, so call it until it
    /// finds no more.
    fn find_more_signed(&mut self, files: &'a [Vec<Line<'a>>]) -> bool {
        let (count, mut macros) = (self.signed.len(), HashMap::new());
        for line in files.iter().flatten() {
            let values = match &line.statement {
                Statement::Constant(name, value)
                | Statement::For { counter: name, first: value, .. } => vec![(name, value)],
                Statement::Macro(name, parameters) => {
                    macros.insert(name, parameters);
                    continue;
                }
                Statement::Call(name, values) => {
                    macros.get(name).copied().into_iter().flatten().zip(values).collect()
                }
                _ => continue,
            };
            for (name, value) in values {
                if self.can_be_negative(value) {
                    self.signed.insert(name);
                }
            }
        }
        self.signed.len() > count
    }

    /// This looks only at the text, because the values may change with the next export.
    pub(super) fn can_be_negative(&self, value: &Expr) -> bool {
        let can = |value| self.can_be_negative(value);
        match value {
            Expr::Name(name) => self.signed.contains(name),
            Expr::Group(inner) => can(inner),
            Expr::Unary(unary, _) => *unary == Unary::Minus,
            Expr::Binary(_, Operator::Minus, _) => true,
            Expr::Binary(a, Operator::And, b) => can(a) && can(b),
            // Our assembler refuses to divide a negative number.
            Expr::Number(..) | Expr::Binary(_, Operator::Divide | Operator::Remainder, _) => false,
            Expr::Binary(a, operator, b) => !operator.compares() && (can(a) || can(b)),
        }
    }

    /// Call this before the first of `lines` is written, and [`Self::leave`] after it.
    pub(super) fn enter(&mut self, lines: &'a [Line<'a>], starts_file: bool) {
        let (line, mut rest) = (&lines[0], &lines[1..]);
        let owner = line.label.filter(|name| is_global(name));
        if owner.is_some() || starts_file {
            let length = rest.iter().take_while(|it| !it.label.is_some_and(is_global)).count();
            let owner = owner.unwrap_or("top");
            self.scope = Scope { owner, is_macro: false, lines: &lines[..=length] };
            self.labels_above.clear();
        }
        self.labels_above.extend(line.label);
        if line.statement.opens().is_some() {
            self.blocks.push((&line.statement, self.labels_above.len()));
        }
        if let Statement::Macro(owner, _) = line.statement {
            let scope = Scope { owner, is_macro: true, lines: take_block(&mut rest)[0] };
            self.outer_scope = std::mem::replace(&mut self.scope, scope);
        }
    }

    pub(super) fn leave(&mut self, line: &'a Line<'a>) {
        self.mentioned.extend(line.uses());
        self.has_origin |= matches!(line.statement, Statement::Origin(_));
        if let (Statement::Else | Statement::End(_), Some(&(_, labels_above))) =
            (&line.statement, self.blocks.last())
        {
            self.labels_above.truncate(labels_above);
        }
        if let Statement::End(block) = line.statement {
            self.blocks.pop();
            if block == Block::Macro {
                self.scope = std::mem::take(&mut self.outer_scope);
            }
        }
    }

    pub(super) fn was_mentioned(&self, name: &str) -> bool {
        self.mentioned.contains(name)
    }

    pub(super) fn is_defined_above(&self, label: &str) -> bool {
        let start = match self.blocks.first() {
            Some(&(Statement::Macro(..), start)) => start,
            _ => 0,
        };
        self.labels_above[start..].contains(&label)
    }

    /// The test of the innermost block around this line, if that is an `!if`.
    pub(super) fn innermost_test(&self) -> Option<&'a Expr<'a>> {
        if let (Statement::If(test), _) = self.blocks.last()? { Some(test) } else { None }
    }

    /// The first value of `name`, if it is the counter of a loop around this line.
    pub(super) fn first_count(&self, name: &str) -> Option<&'a Expr<'a>> {
        self.blocks.iter().rev().find_map(|(opener, _)| match opener {
            Statement::For { counter, first, .. } if *counter == name => Some(first),
            _ => None,
        })
    }

    /// A name without its `.` or `@`. It gets a `_` at the end if it would clash with another name.
    pub(super) fn unmarked(&self, name: &str) -> String {
        let bare = name.trim_start_matches(['.', '@']);
        let is_taken =
            self.globals.contains(bare) || RESERVED.contains(&bare) || Opcodes::of(bare).is_some();
        format!("{bare}{}", if is_taken { "_" } else { "" })
    }

    /// A global name for a `@name` that a dialect cannot keep local.
    pub(super) fn promoted(&self, name: &str) -> String {
        let owner = self.scope.owner.trim_start_matches(PRIVATE);
        self.unmarked(&format!("{PRIVATE}{owner}_{}", &name[1..]))
    }
}

/// Whether a constant belongs in a label file. The names of plain numbers are in capitals.
pub(super) fn is_address(name: &str) -> bool {
    name.trim_start_matches(PRIVATE).contains(char::is_lowercase)
}
