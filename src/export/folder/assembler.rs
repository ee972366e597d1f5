//! The assemblers that a folder can be written for.

use std::fmt;

/// Whose syntax a folder is in. It displays as the assembler's own name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Assembler {
    /// ACME 0.97 or later.
    #[default]
    Acme,
    /// KickAssembler 5.
    KickAssembler,
    /// The assembler of the cc65 suite.
    Ca65,
}

impl Assembler {
    /// Every assembler.
    pub const ALL: &'static [Self] = &[Self::Acme, Self::KickAssembler, Self::Ca65];

    /// The name that the command line uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Acme => "acme",
            Self::KickAssembler => "kickass",
            Self::Ca65 => "ca65",
        }
    }

    /// The assembler with this [name](Self::name), or that displays so, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let names = |it: &Self| [it.name().into(), it.to_string()];
        Self::ALL
            .iter()
            .copied()
            .find(|it| names(it).iter().any(|it| it.eq_ignore_ascii_case(name)))
    }

    /// What to type in the folder to get `game.prg`, and a file of its labels.
    pub const fn command(self) -> &'static str {
        match self {
            Self::Acme => {
                "acme --strict-segments --vicelabels game.lbl -f cbm -o game.prg main.asm"
            }
            Self::KickAssembler => "java -jar KickAss.jar main.asm -o game.prg -vicesymbols",
            Self::Ca65 => "cl65 -g -Ln game.lbl -C game.cfg -o game.prg main.s",
        }
    }

    /// The program that [`Self::command`] writes.
    pub const PROGRAM: &'static str = "game.prg";

    /// The user's files that [`Self::command`] names.
    pub(super) fn inputs(self) -> impl Iterator<Item = &'static str> {
        [self.main()].into_iter().chain((self == Self::Ca65).then_some("game.cfg"))
    }

    pub(super) const fn comment_mark(self) -> &'static str {
        match self {
            Self::Acme | Self::Ca65 => ";",
            Self::KickAssembler => "//",
        }
    }

    /// The file that [`Self::command`] starts from.
    pub(crate) const fn main(self) -> &'static str {
        if matches!(self, Self::Ca65) { "main.s" } else { "main.asm" }
    }

    /// The generated file that includes the others.
    pub(super) const fn engine(self) -> &'static str {
        if matches!(self, Self::Ca65) { "engine.s" } else { "engine.asm" }
    }

    /// The statement that includes a file.
    pub(super) fn include(self, name: &str) -> String {
        match self {
            Self::Acme => format!("!source \"{name}\""),
            Self::KickAssembler => format!("#import \"{name}\""),
            Self::Ca65 => format!(".include \"{name}\""),
        }
    }
}

impl fmt::Display for Assembler {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Acme => "ACME",
            Self::KickAssembler => "KickAssembler",
            Self::Ca65 => "ca65",
        })
    }
}
