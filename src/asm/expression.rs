//! Expressions: how they are parsed and evaluated.

use std::collections::HashSet;

#[derive(Clone, Debug)]
pub(super) enum Expr<'a> {
    /// The value, and how it was typed.
    Number(i32, &'a str),
    /// A symbol, or `*`.
    Name(&'a str),
    Group(Box<Self>),
    Unary(Unary, Box<Self>),
    Binary(Box<Self>, Operator, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unary {
    Minus,
    Low,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Times,
    Divide,
    Remainder,
    Plus,
    Minus,
    ShiftLeft,
    ShiftRight,
    AtMost,
    AtLeast,
    Less,
    Greater,
    Unequal,
    Equal,
    And,
    Xor,
    Or,
}

/// ACME's operators and priorities: `<table + 1` means `<(table + 1)`. A sign comes before any
/// shorter sign that it starts with.
const OPERATORS: [(&str, Operator, u8); 16] = [
    ("*", Operator::Times, 10),
    ("/", Operator::Divide, 10),
    ("%", Operator::Remainder, 10),
    ("+", Operator::Plus, 9),
    ("-", Operator::Minus, 9),
    ("<<", Operator::ShiftLeft, 8),
    (">>", Operator::ShiftRight, 8),
    ("<=", Operator::AtMost, 6),
    (">=", Operator::AtLeast, 6),
    ("<", Operator::Less, 6),
    (">", Operator::Greater, 6),
    ("!=", Operator::Unequal, 5),
    ("=", Operator::Equal, 4),
    ("&", Operator::And, 3),
    ("XOR", Operator::Xor, 2),
    ("|", Operator::Or, 1),
];
const UNARIES: [(&str, Unary, u8); 3] =
    [("-", Unary::Minus, 11), ("<", Unary::Low, 7), (">", Unary::High, 7)];

/// ACME reads each of these as one operator. We would read two and get another result, so we refuse
/// them.
const OTHER_SIGNS: [&str; 4] = ["<>", "><", ">>>", "<<<"];

impl Operator {
    pub(super) fn sign(self) -> &'static str {
        OPERATORS[self as usize].0
    }

    pub(super) fn compares(self) -> bool {
        (4..=6).contains(&OPERATORS[self as usize].2)
    }

    fn apply(self, a: i32, b: i32) -> Option<i32> {
        match self {
            Self::Times => a.checked_mul(b),
            // Assemblers round these differently.
            Self::Divide | Self::Remainder if a < 0 || b < 0 => None,
            Self::Divide => a.checked_div(b),
            Self::Remainder => a.checked_rem(b),
            Self::Plus => a.checked_add(b),
            Self::Minus => a.checked_sub(b),
            Self::ShiftLeft => a.checked_mul(2_i32.checked_pow(b.cast_unsigned())?),
            Self::ShiftRight => a.checked_shr(b.cast_unsigned()),
            Self::AtMost => Some((a <= b).into()),
            Self::AtLeast => Some((a >= b).into()),
            Self::Less => Some((a < b).into()),
            Self::Greater => Some((a > b).into()),
            Self::Unequal => Some((a != b).into()),
            Self::Equal => Some((a == b).into()),
            Self::And => Some(a & b),
            Self::Xor => Some(a ^ b),
            Self::Or => Some(a | b),
        }
    }
}

impl Unary {
    pub(super) fn sign(self) -> &'static str {
        UNARIES[self as usize].0
    }
}

impl<'a> Expr<'a> {
    pub(super) fn evaluate(
        &self,
        look_up: &impl Fn(&'a str) -> Result<i32, String>,
    ) -> Result<i32, String> {
        Ok(match self {
            Self::Number(number, _) => *number,
            Self::Name(name) => look_up(name)?,
            Self::Group(inner) => inner.evaluate(look_up)?,
            Self::Unary(Unary::Minus, inner) => inner.evaluate(look_up)?.wrapping_neg(),
            Self::Unary(Unary::Low, inner) => inner.evaluate(look_up)? & 0xff,
            Self::Unary(Unary::High, inner) => inner.evaluate(look_up)? >> 8 & 0xff,
            Self::Binary(left, operator, right) => {
                let (a, b) = (left.evaluate(look_up)?, right.evaluate(look_up)?);
                let refusal = || format!("cannot calculate {a} {} {b}", operator.sign());
                operator.apply(a, b).ok_or_else(refusal)?
            }
        })
    }

    pub(super) fn names(&self) -> Vec<&'a str> {
        match self {
            Self::Number(..) => Vec::new(),
            Self::Name(name) => vec![name],
            Self::Group(inner) | Self::Unary(_, inner) => inner.names(),
            Self::Binary(left, _, right) => [left.names(), right.names()].concat(),
        }
    }

    /// Whether it has a number such as `$00fb`, or one of `names`. ACME treats such a value as 16
    /// bits.
    pub(super) fn has_leading_zeros(&self, names: &HashSet<&str>) -> bool {
        match self {
            Self::Number(number, spelling) => {
                let digits_of_a_byte = if spelling.starts_with('$') { 2 } else { 8 };
                *number < 0x100 && spelling.len() > 1 + digits_of_a_byte
            }
            Self::Name(name) => names.contains(name),
            Self::Unary(Unary::Low | Unary::High, _) => false,
            Self::Group(inner) | Self::Unary(_, inner) => inner.has_leading_zeros(names),
            Self::Binary(a, _, b) => a.has_leading_zeros(names) || b.has_leading_zeros(names),
        }
    }

    /// Whether it is made of comparisons, and so can only be 0 or 1.
    pub(super) fn is_test(&self) -> bool {
        match self {
            Self::Group(inner) => inner.is_test(),
            Self::Binary(a, Operator::And | Operator::Or, b) => a.is_test() && b.is_test(),
            Self::Binary(_, operator, _) => operator.compares(),
            _ => false,
        }
    }
}

pub(super) fn is_in_word(char: char) -> bool {
    char.is_ascii_alphanumeric() || char == '_'
}

/// The part of a statement that is not parsed yet. It never starts with a space.
pub(super) struct Reader<'a>(pub(super) &'a str);

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.0.split_at(length);
        self.0 = rest.trim_ascii_start();
        taken
    }

    pub(super) fn accept(&mut self, sign: &str) -> bool {
        self.0.starts_with(sign) && !self.take(sign.len()).is_empty()
    }

    /// Accepts `mark` only if a letter follows it directly, as in `!byte`.
    pub(super) fn accept_mark(&mut self, mark: &str) -> bool {
        self.0.strip_prefix(mark).is_some_and(|rest| rest.starts_with(is_in_word))
            && self.accept(mark)
    }

    pub(super) fn expect(&mut self, sign: &str) -> Result<(), String> {
        if self.accept(sign) { Ok(()) } else { Err(self.wanted(&format!("`{sign}`"))) }
    }

    pub(super) fn wanted(&self, what: &str) -> String {
        match self.0 {
            "" => format!("expected {what} at the end"),
            rest => format!("expected {what} at `{rest}`"),
        }
    }

    /// Takes letters and digits, which may follow one of `marks`.
    fn word(&mut self, marks: [char; 2]) -> &'a str {
        let rest = self.0.strip_prefix(marks).unwrap_or(self.0);
        let rest = rest.trim_start_matches(is_in_word);
        self.take(self.0.len() - rest.len())
    }

    pub(super) fn name(&mut self) -> Result<&'a str, String> {
        let first = self.0.strip_prefix(['@', '.']).unwrap_or(self.0);
        if first.starts_with(|it: char| it.is_ascii_alphabetic() || it == '_') {
            Ok(self.word(['@', '.']))
        } else {
            Err(self.wanted("a name"))
        }
    }

    /// Printable ASCII in double quotes, without escapes.
    pub(super) fn string(&mut self) -> Result<&'a str, String> {
        let text = self.0.strip_prefix('"').and_then(|rest| Some(rest.split_once('"')?.0));
        let text =
            text.filter(|text| text.bytes().all(|it| matches!(it, b' '..=b'[' | b']'..=b'~')));
        let text = text.ok_or_else(|| self.wanted("plain text in quotes"))?;
        self.take(text.len() + 2);
        Ok(text)
    }

    pub(super) fn list<T>(
        &mut self,
        item: impl Fn(&mut Self) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        let mut items = vec![item(self)?];
        while self.accept(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub(super) fn value(&mut self) -> Result<Expr<'a>, String> {
        self.binding_above(0)
    }

    fn binding_above(&mut self, floor: u8) -> Result<Expr<'a>, String> {
        let mut left = self.term()?;
        while !self.0.starts_with(',')
            && let Some(&(sign, operator, priority)) =
                OPERATORS.iter().find(|(sign, ..)| self.0.starts_with(sign))
            && priority > floor
        {
            let is_in_longer_word =
                operator == Operator::Xor && self.0[3..].starts_with(is_in_word);
            if is_in_longer_word || OTHER_SIGNS.iter().any(|it| self.0.starts_with(it)) {
                return Err(self.wanted("an operator of the subset"));
            }
            self.take(sign.len());
            left = Expr::Binary(left.into(), operator, self.binding_above(priority)?.into());
        }
        Ok(left)
    }

    fn term(&mut self) -> Result<Expr<'a>, String> {
        match self.0.as_bytes() {
            [b'$' | b'%' | b'0'..=b'9', ..] => self.number(),
            [b'\'', char, b'\'', ..] if !b"'\"\\".contains(char) => {
                Ok(Expr::Number((*char).into(), self.take(3)))
            }
            [b'*', ..] => Ok(Expr::Name(self.take(1))),
            [b'(', ..] => {
                self.take(1);
                let inner = self.value()?;
                self.expect(")").map(|()| Expr::Group(inner.into()))
            }
            _ => match UNARIES.into_iter().find(|(sign, ..)| self.accept(sign)) {
                Some((_, unary, priority)) => {
                    Ok(Expr::Unary(unary, self.binding_above(priority)?.into()))
                }
                None => self.name().map(Expr::Name).map_err(|_| self.wanted("a value")),
            },
        }
    }

    fn number(&mut self) -> Result<Expr<'a>, String> {
        let text = self.word(['$', '%']);
        let (number, digits_of_a_word) = match text.split_at(1) {
            ("$", digits) => (i32::from_str_radix(digits, 16), 4),
            ("%", digits) => (i32::from_str_radix(digits, 2), 16),
            _ => (text.parse(), text.len()),
        };
        match number {
            Ok(..=0xffff) if text.len() > 1 + digits_of_a_word => {
                Err(format!("leading zeros make `{text}` three bytes long in ACME"))
            }
            Ok(number) => Ok(Expr::Number(number, text)),
            Err(_) => Err(format!("`{text}` is not a number")),
        }
    }
}
