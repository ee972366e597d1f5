//! The chip's state: its registers and the memory that it sees.

use super::registers::{self, Control1, Control2, MemoryPointers};
use super::{Colour, Glyph, ScreenCell, ScreenCode, TextMode};

const BANK_BYTES: usize = 0x4000;
const STATE_BYTES: usize = registers::COUNT + ScreenCell::COUNT + BANK_BYTES;

/// Why a chip state cannot be read or drawn.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ChipError {
    /// The bytes are not a `.vic` file.
    #[error(
        "a chip state has {STATE_BYTES} bytes (47 registers, 1000 colours, a 16 KiB bank), \
         but this has {0}; save it again whole"
    )]
    WrongSize(usize),
    /// Only the text modes are modelled.
    #[error("bitmap mode is on, and only text modes are drawn; clear bit 5 of $d011")]
    BitmapMode,
}

/// Everything that decides what the VIC-II shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub(super) registers: [u8; registers::COUNT],
    pub(crate) colour_ram: [Colour; ScreenCell::COUNT],
    pub(crate) bank: Box<[u8; BANK_BYTES]>,
}

impl Chip {
    /// A chip with zero in every register and byte.
    pub(crate) fn new() -> Self {
        Self {
            registers: [0; registers::COUNT],
            colour_ram: [Colour::BLACK; ScreenCell::COUNT],
            bank: Box::new([0; BANK_BYTES]),
        }
    }

    /// Reads a `.vic` file: `$d000` to `$d02e`, 1,000 bytes of colour RAM, then the bank.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ChipError> {
        if bytes.len() != STATE_BYTES {
            return Err(ChipError::WrongSize(bytes.len()));
        }
        let (registers, memory) = bytes.split_at(registers::COUNT);
        let (colours, bank) = memory.split_at(ScreenCell::COUNT);
        let mut chip = Self::new();
        chip.registers.copy_from_slice(registers);
        chip.colour_ram = std::array::from_fn(|cell| Colour::new(colours[cell]));
        chip.bank.copy_from_slice(bank);
        Ok(chip)
    }

    /// The state as a `.vic` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.registers[..], &self.colour_ram.map(Colour::index), &self.bank[..]].concat()
    }

    /// `$d011`.
    pub fn control1(&self) -> Control1 {
        Control1::from_bits_retain(self.registers[registers::CONTROL_1])
    }

    /// `$d016`.
    pub fn control2(&self) -> Control2 {
        Control2::from_bits_retain(self.registers[registers::CONTROL_2])
    }

    /// `$d018`.
    pub fn memory_pointers(&self) -> MemoryPointers {
        MemoryPointers::from_bits_retain(self.registers[registers::MEMORY_POINTERS])
    }

    /// What a cell of the displayed screen holds.
    pub fn code(&self, cell: ScreenCell) -> ScreenCode {
        ScreenCode(self.screen()[cell.offset()])
    }

    /// A cell's colour RAM.
    pub fn colour(&self, cell: ScreenCell) -> Colour {
        self.colour_ram[cell.offset()]
    }

    /// The eight bytes of the charset that `code` shows, top row first.
    pub fn glyph(&self, code: ScreenCode) -> [u8; 8] {
        self.charset()[self.text_mode().shape(code)]
    }

    /// The colour indices that a cell with this code and colour shows, top row first.
    pub fn char_pixels(&self, code: ScreenCode, colour: Colour) -> [[u8; 8]; 8] {
        let inks = self.inks(code, colour);
        self.glyph(code).map(|row| inks.pixels(row))
    }

    pub(crate) fn set_controls(&mut self, one: Control1, two: Control2, memory: MemoryPointers) {
        self.registers[registers::CONTROL_1] = one.bits();
        self.registers[registers::CONTROL_2] = two.bits();
        self.registers[registers::MEMORY_POINTERS] = memory.bits();
    }

    pub(crate) fn set_backgrounds(&mut self, colours: [Colour; 4]) {
        self.set_colours(registers::BACKGROUNDS, colours);
    }

    /// `$d000` to `$d02e`.
    pub(crate) fn registers(&self) -> &[u8] {
        &self.registers
    }

    pub(super) fn colours<const N: usize>(&self, first_register: usize) -> [Colour; N] {
        std::array::from_fn(|n| Colour::new(self.registers[first_register + n]))
    }

    pub(super) fn set_colours<const N: usize>(&mut self, first: usize, colours: [Colour; N]) {
        self.registers[first..][..N].copy_from_slice(&colours.map(Colour::index));
    }

    /// The displayed screen, with the sprite pointers at its end.
    pub(super) fn screen(&self) -> &[u8] {
        &self.bank[usize::from(self.memory_pointers().screen())..][..0x400]
    }

    pub(super) fn charset(&self) -> &[Glyph] {
        &self.bank[usize::from(self.memory_pointers().charset())..].as_chunks().0[..256]
    }

    /// The invalid mode counts as ECM here: it fetches the same 64 shapes.
    pub(super) fn text_mode(&self) -> TextMode {
        if self.control1().contains(Control1::ECM) {
            TextMode::Ecm
        } else if self.control2().contains(Control2::MCM) {
            TextMode::Multicolour
        } else {
            TextMode::Hires
        }
    }
}
