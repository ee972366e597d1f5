//! The toolchains that a folder can be written for.

use std::fmt;

/// The assembler or C compiler that a folder is for. It displays as the tool's own name.
///
/// The folders for ACME, KickAssembler and ca65 have the engine's source. All others have the
/// engine as a ready binary, and a file of its names.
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
    /// 64tass.
    Tass64,
    /// dasm.
    Dasm,
    /// The assembler of C64Studio.
    C64Studio,
    /// The C compiler of the cc65 suite.
    Cc65,
    /// The C compiler oscar64.
    Oscar64,
}

/// The names and the spelling that go with one toolchain.
struct Facts {
    name: &'static str,
    title: &'static str,
    command: &'static str,
    main: &'static str,
    engine: &'static str,
    include: &'static str,
}

impl Assembler {
    /// Every toolchain.
    pub const ALL: &'static [Self] = &[
        Self::Acme,
        Self::KickAssembler,
        Self::Ca65,
        Self::Tass64,
        Self::Dasm,
        Self::C64Studio,
        Self::Cc65,
        Self::Oscar64,
    ];

    /// The program that [`Self::command`] writes.
    pub const PROGRAM: &'static str = "game.prg";

    pub(super) const C_HEADER: &'static str = "softscroll.h";
    pub(super) const LINKER_LAYOUT: &'static str = "game.cfg";

    const fn facts(self) -> Facts {
        match self {
            Self::Acme => Facts {
                name: "acme",
                title: "ACME",
                command: "acme --strict-segments --vicelabels game.lbl -f cbm -o game.prg main.asm",
                main: "main.asm",
                engine: "engine.asm",
                include: "!source",
            },
            Self::KickAssembler => Facts {
                name: "kickass",
                title: "KickAssembler",
                command: "java -jar KickAss.jar main.asm -o game.prg -vicesymbols",
                main: "main.asm",
                engine: "engine.asm",
                include: "#import",
            },
            Self::Ca65 => Facts {
                name: "ca65",
                title: "ca65",
                command: "cl65 -g -Ln game.lbl -C game.cfg -o game.prg main.s",
                main: "main.s",
                engine: "engine.s",
                include: ".include",
            },
            Self::Tass64 => Facts {
                name: "64tass",
                title: "64tass",
                command: "64tass -l game.lbl -o game.prg main.asm",
                main: "main.asm",
                engine: "softscroll.asm",
                include: ".include",
            },
            Self::Dasm => Facts {
                name: "dasm",
                title: "dasm",
                command: "dasm main.asm -sgame.sym -ogame.prg",
                main: "main.asm",
                engine: "softscroll.asm",
                include: "include",
            },
            Self::C64Studio => Facts {
                name: "c64studio",
                title: "C64Studio",
                command: "C64Ass -L game.lbl -F CBM -O game.prg main.asm",
                main: "main.asm",
                engine: "softscroll.asm",
                include: "!source",
            },
            Self::Cc65 => Facts {
                name: "cc65",
                title: "cc65",
                command: "cl65 -Oirs -g -Ln game.lbl -C game.cfg -o game.prg main.c engine.s",
                main: "main.c",
                engine: "engine.s",
                include: "#include",
            },
            Self::Oscar64 => Facts {
                name: "oscar64",
                title: "oscar64",
                command: "oscar64 -O2 -o=game.prg main.c",
                main: "main.c",
                engine: "engine.c",
                include: "#include",
            },
        }
    }

    /// The name that the command line uses.
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    /// The assembler with this [name](Self::name), or that displays so, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let names = |it: &Self| [it.name(), it.facts().title];
        Self::ALL
            .iter()
            .copied()
            .find(|it| names(it).iter().any(|it| it.eq_ignore_ascii_case(name)))
    }

    /// What to type in the folder to get `game.prg`, and a file of its labels.
    pub const fn command(self) -> &'static str {
        self.facts().command
    }

    /// Whether its folder has the source of the exported program. Any other folder has a ready
    /// binary, and starts with a small game of its own.
    pub const fn gets_source(self) -> bool {
        matches!(self, Self::Acme | Self::KickAssembler | Self::Ca65)
    }

    pub(super) const fn is_c(self) -> bool {
        matches!(self, Self::Cc65 | Self::Oscar64)
    }

    /// The files that a build starts from.
    pub(super) fn inputs(self) -> impl Iterator<Item = &'static str> {
        let layout = matches!(self, Self::Ca65 | Self::Cc65).then_some(Self::LINKER_LAYOUT);
        [self.main()].into_iter().chain(layout).chain(self.is_c().then_some(self.engine()))
    }

    /// What starts a comment in the file with this name.
    pub(super) fn comment_mark(self, file: &str) -> &'static str {
        let is_c = self.is_c() && !file.ends_with(".s");
        if is_c || self == Self::KickAssembler { "//" } else { ";" }
    }

    /// The user's file that [`Self::command`] starts from.
    pub(crate) const fn main(self) -> &'static str {
        self.facts().main
    }

    /// The generated file that lays down the engine, and names the files that it needs for that.
    pub(super) const fn engine(self) -> &'static str {
        self.facts().engine
    }

    /// The generated file that the main file includes.
    pub(super) const fn included(self) -> &'static str {
        if self.is_c() { Self::C_HEADER } else { self.engine() }
    }

    /// The generated file that has the constants of the interface.
    pub(super) const fn constants(self) -> &'static str {
        match self {
            Self::Acme | Self::KickAssembler => "constants.asm",
            Self::Ca65 => "constants.s",
            Self::Tass64 | Self::Dasm | Self::C64Studio => "names.asm",
            Self::Cc65 | Self::Oscar64 => Self::C_HEADER,
        }
    }

    /// The statement that includes a file.
    pub(super) fn include(self, name: &str) -> String {
        format!("{} \"{name}\"", self.facts().include)
    }
}

impl fmt::Display for Assembler {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.facts().title)
    }
}
