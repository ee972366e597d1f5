//! What the table of the interface can say about a name.

/// The names that a game has under one condition.
pub(crate) struct Group {
    /// The condition, as a heading of `docs/interface.md`.
    #[cfg_attr(not(test), expect(dead_code, reason = "a test makes that page"))]
    pub(super) when: &'static str,
    pub(super) rows: &'static [Row],
}

pub(crate) struct Row {
    /// One or more, with spaces between them.
    pub(crate) names: &'static str,
    pub(crate) kind: Kind,
    /// Empty for a call, whose text is in the engine's source.
    pub(crate) about: &'static str,
}

impl Row {
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        self.names.split_whitespace()
    }
}

pub(crate) enum Kind {
    Call(Signature),
    /// A routine of the game, which the engine calls.
    Hook,
    /// Only a folder of source has the macros.
    Macro,
    Variable(Type),
    /// Several variables of one type, one after another.
    Table(Type),
    Constant,
    /// A constant that would mislead a game in C, whose compiler shares out the zero page.
    AssemblyConstant,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Type {
    Byte,
    SignedByte,
    Word,
    Address,
}

impl Type {
    /// Declares `name` with this type.
    pub(crate) fn in_c(self, name: &str) -> String {
        match self {
            Self::Byte => format!("unsigned char {name}"),
            Self::SignedByte => format!("signed char {name}"),
            Self::Word => format!("unsigned int {name}"),
            Self::Address => format!("const void *{name}"),
        }
    }
}

/// How a call looks as a function in C.
pub(crate) struct Signature {
    pub(crate) takes: &'static [Parameter],
    pub(crate) gives: Gives,
}

impl Signature {
    /// Without the semicolon.
    pub(crate) fn in_c(&self, name: &str) -> String {
        let parameters = Vec::from_iter(self.takes.iter().map(|it| it.kind.in_c(it.name)));
        let parameters = if parameters.is_empty() { "void".into() } else { parameters.join(", ") };
        let result = if matches!(self.gives, Gives::Nothing) { "void" } else { "unsigned char" };
        format!("{result} {name}({parameters})")
    }
}

pub(crate) struct Parameter {
    pub(crate) name: &'static str,
    pub(crate) kind: Type,
    pub(crate) place: Place,
}

/// Where a call expects an argument.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    In(Register),
    /// The variable `pointer`.
    Pointer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Register {
    A,
    X,
    Y,
}

impl Register {
    pub(crate) fn letter(self) -> char {
        ['a', 'x', 'y'][self as usize]
    }
}

/// What the function in C returns.
#[derive(Clone, Copy)]
pub(crate) enum Gives {
    Nothing,
    Register(Register),
    /// 1 if the call leaves the carry clear, and otherwise 0.
    CarryClear,
    /// The register if the call leaves the carry clear, and otherwise this number.
    RegisterOr(Register, u8),
}

impl Gives {
    /// The instructions that follow the call, and leave the result in A. They may branch to the label
    /// `done`, which follows them.
    pub(crate) fn into_a(self, done: &str) -> Vec<String> {
        let from = |register: Register| {
            (register != Register::A).then(|| format!("t{}a", register.letter()))
        };
        match self {
            Self::Nothing => Vec::new(),
            Self::Register(register) => Vec::from_iter(from(register)),
            Self::CarryClear => ["lda #0", "rol", "eor #1"].map(String::from).into(),
            Self::RegisterOr(register, none) => from(register)
                .into_iter()
                .chain([format!("bcc {done}"), format!("lda #{none}")])
                .collect(),
        }
    }

    /// A sentence about the result.
    pub(crate) fn in_words(self) -> Option<String> {
        let name = |register: Register| register.letter().to_ascii_uppercase();
        Some(match self {
            Self::Nothing => return None,
            Self::Register(register) => format!("returns {}", name(register)),
            Self::CarryClear => "returns 1 if the carry is clear, and 0 if it is set".into(),
            Self::RegisterOr(register, none) => {
                format!("returns {}, or {none} if the carry is set", name(register))
            }
        })
    }
}
