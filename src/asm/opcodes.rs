//! The 151 documented opcodes, by mnemonic. They come from the emulated 6502's own table.

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub(super) use crate::c64::opcodes::Mode;
use crate::c64::opcodes::{INSTRUCTIONS, is_documented};

/// A mnemonic, and its opcode in each mode.
#[derive(Debug)]
pub(super) struct Opcodes {
    mnemonic: String,
    modes: Vec<(Mode, u8)>,
}

static BY_MNEMONIC: LazyLock<BTreeMap<String, Opcodes>> = LazyLock::new(|| {
    let mut all = BTreeMap::new();
    for opcode in (0..=255).filter(|&opcode| is_documented(opcode)) {
        let (operation, mode) = INSTRUCTIONS[usize::from(opcode)];
        let mnemonic = format!("{operation:?}").to_lowercase();
        let opcodes = all.entry(mnemonic.clone()).or_insert(Opcodes { mnemonic, modes: vec![] });
        opcodes.modes.push((mode, opcode));
    }
    all
});

impl Opcodes {
    pub(super) fn of(mnemonic: &str) -> Option<&'static Self> {
        BY_MNEMONIC.get(mnemonic)
    }

    pub(super) fn mnemonic(&self) -> &str {
        &self.mnemonic
    }

    pub(super) fn get(&self, mode: Mode) -> Option<u8> {
        self.modes.iter().find(|it| it.0 == mode).map(|it| it.1)
    }

    /// The opcode, if this is a branch. The table gives a branch an immediate operand.
    pub(super) fn branch(&self) -> Option<u8> {
        self.get(Mode::Immediate).filter(|_| self.mnemonic.starts_with('b'))
    }
}
