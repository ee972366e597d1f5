//! Why a program cannot go on.

/// A program has done something that softscroll does not emulate, or that would crash a C64. It
/// displays as one line, with the instruction's address and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the program stopped at ${address:04x}: it {cause}{}", cause.advice())]
pub struct Stop {
    pub(crate) address: u16,
    pub(crate) cause: Cause,
}

/// What stopped a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    /// It jumped to this address in a ROM.
    #[error("calls the ROM at ${0:04x}")]
    CallsRom(u16),
    /// It read this address in a ROM.
    #[error("reads the ROM at ${0:04x}")]
    ReadsRom(u16),
    /// An interrupt came while the KERNAL was switched in.
    #[error("takes an interrupt through the KERNAL ROM")]
    RomInterrupt,
    /// It ran a BRK while the KERNAL was switched in.
    #[error("runs into a BRK, which calls the KERNAL ROM")]
    Breaks,
    /// It ran an opcode that halts the processor.
    #[error("jams the processor")]
    Jams,
    /// It ran ANE, LAS, LXA, SHA, SHX, SHY or TAS.
    #[error("uses an unstable undocumented opcode")]
    UnstableOpcode,
    /// It is caught in a loop.
    #[error("never finishes a frame")]
    Hangs,
}

impl Cause {
    /// We suggest VICE only where it would help. A program that jams or hangs does so there too.
    pub(crate) fn advice(self) -> &'static str {
        match self {
            Self::Breaks | Self::Jams | Self::Hangs => "",
            _ => ". softscroll runs only what games on its engine need; use VICE for this one",
        }
    }
}
