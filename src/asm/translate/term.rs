//! An expression as text. The three assemblers give operators different priorities, so we add
//! brackets wherever one of them, or a reader, could misread it.

use std::fmt;

use crate::asm::expression::{Operator, Unary};

/// How tightly a term binds, from loosest to tightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Ambiguous,
    Logic,
    Comparison,
    Sum,
    Product,
    Atom,
}

pub(super) struct Term {
    text: String,
    rank: Rank,
    /// The operator that is applied last.
    sign: &'static str,
}

impl Term {
    pub(super) fn new(text: impl Into<String>, rank: Rank) -> Self {
        Self { text: text.into(), rank, sign: "" }
    }

    pub(super) fn atom(text: impl Into<String>) -> Self {
        Self::new(text, Rank::Atom)
    }

    /// The other assemblers would convert a letter in quotes, so we write its ASCII code.
    pub(super) fn number(value: i32, spelling: &str) -> Self {
        match spelling.starts_with('\'') && !is_same_in_all_encodings(value) {
            true => Self::atom(format!("${value:02x}")),
            false => Self::atom(spelling),
        }
    }

    /// Adds brackets if the term binds less tightly than `rank`.
    pub(super) fn at_least(self, rank: Rank) -> Self {
        if self.rank < rank { Self::atom(format!("({self})")) } else { self }
    }

    pub(super) fn after(self, unary: Unary) -> Self {
        let rank = if unary == Unary::Minus { Rank::Product } else { Rank::Ambiguous };
        Self::new(format!("{}{}", unary.sign(), self.at_least(Rank::Atom)), rank)
    }

    /// `sign` is how the dialect writes `operator`.
    pub(super) fn join(self, operator: Operator, sign: &'static str, right: Self) -> Self {
        let (rank, operands) = match operator {
            _ if matches!(sign, "&&" | "||") => (Rank::Logic, Rank::Comparison),
            _ if operator.compares() => (Rank::Comparison, Rank::Sum),
            Operator::Plus => (Rank::Sum, Rank::Sum),
            Operator::Minus => (Rank::Sum, Rank::Product),
            Operator::Times | Operator::Divide | Operator::Remainder => (Rank::Product, Rank::Atom),
            _ => (Rank::Ambiguous, Rank::Atom),
        };
        let continues = match rank {
            Rank::Sum | Rank::Product => self.rank == rank,
            Rank::Comparison => false,
            _ => self.sign == sign,
        };
        let left = if continues { self } else { self.at_least(operands) };
        Self { text: format!("{left} {sign} {}", right.at_least(operands)), rank, sign }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

/// Space, digits and most punctuation: ASCII, PETSCII and screen codes agree on them.
pub(super) fn is_same_in_all_encodings(char: i32) -> bool {
    (0x20..0x40).contains(&char)
}
