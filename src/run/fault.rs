//! Writes by a game that harm the engine.

use std::fmt;

/// A game or its music has written to memory or a register that the engine owns. It displays as one
/// line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The first frame in which that happened.
    pub frame: u64,
    /// The address that was written to.
    pub address: u16,
    /// What the address belongs to, such as "the engine's variables".
    pub owner: &'static str,
    /// What the game should do instead. It may be empty.
    pub remedy: &'static str,
    /// The address of the instruction.
    pub instruction: u16,
    /// The label at or before the instruction, if labels were given.
    pub label: Option<String>,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { frame, address, owner, remedy, instruction, label } = self;
        let label = label.as_ref().map(|label| format!(" ({label})")).unwrap_or_default();
        write!(out, "in frame {frame}, the instruction at ${instruction:04x}{label} wrote to ")?;
        write!(out, "${address:04x}, which belongs to {owner}")?;
        if remedy.is_empty() { Ok(()) } else { write!(out, "; {remedy}") }
    }
}
