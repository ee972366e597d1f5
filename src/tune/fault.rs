//! Why a tune cannot play in a game.

use crate::c64::Cause;

/// Why a song cannot play in a game. It reads well after "the tune" or "song 2".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TuneFault {
    #[error("is a BASIC program")]
    Basic,
    #[error("calls the ROM at ${0:04x}")]
    CallsRom(u16),
    #[error("reads the ROM at ${0:04x}")]
    ReadsRom(u16),
    /// A BRK, or an opcode that jams or is unstable.
    #[error("stops at ${address:04x}, where it {cause}")]
    Stops { address: u16, cause: Cause },
    #[error("runs code at ${0:04x}, where the file has none")]
    LeavesItself(u16),
    #[error("never returns from its routine at ${0:04x}")]
    NeverReturns(u16),
    #[error("has no play address, and installs no single interrupt handler in its place")]
    NoHandler,
    #[error("writes to ${0:04x}, where the engine has the video chip's memory")]
    WritesTooHigh(u16),
    #[error("changes its tempo through a pointer, or by code that it moves or changes")]
    HidesTempo,
    #[error("plays no note if init is at its load address and play is three bytes on")]
    RawAndSilent,
    #[error("takes interrupts from CIA 2, as tunes with samples do")]
    UsesNmi,
}
