//! The chip's state: its registers and the memory that it sees.

use super::registers::{self, Bank, Control1, Control2, Display, MemoryPointers, Registers};
use super::{Colour, ScreenCell, ScreenCode};

const BANK_BYTES: usize = size_of::<Bank>();
const STATE_BYTES: usize = registers::COUNT + ScreenCell::COUNT + BANK_BYTES;

/// Why a chip state cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ChipError {
    /// The bytes are not a `.vic` file.
    #[error(
        "a chip state has {STATE_BYTES} bytes (47 registers, 1000 colours, a 16 KiB bank), \
         but this has {0}; save it again whole"
    )]
    WrongSize(usize),
}

/// The raster lines on which a split changes the display, in order.
pub(crate) type Changes = [Option<(u16, Display)>; 4];

/// Everything that decides what the VIC-II shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub(crate) registers: Registers,
    pub(crate) changes: Changes,
    pub(crate) colour_ram: [Colour; ScreenCell::COUNT],
    pub(crate) bank: Box<Bank>,
}

impl Chip {
    /// A chip with zero in every register and byte.
    pub(crate) fn new() -> Self {
        Self {
            registers: Registers::ZERO,
            changes: Changes::default(),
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
        chip.registers.0.copy_from_slice(registers);
        chip.colour_ram = std::array::from_fn(|cell| Colour::new(colours[cell]));
        chip.bank.copy_from_slice(bank);
        Ok(chip)
    }

    /// The state as a `.vic` file. If the frame is [split](Self::is_split), the file has only the
    /// playfield's registers.
    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.registers.0[..], &self.colour_ram.map(Colour::index), &self.bank[..]].concat()
    }

    /// `$d011`.
    pub fn control1(&self) -> Control1 {
        self.registers.control1()
    }

    /// `$d016`.
    pub fn control2(&self) -> Control2 {
        self.registers.control2()
    }

    /// `$d018`.
    pub fn memory_pointers(&self) -> MemoryPointers {
        self.registers.memory_pointers()
    }

    /// What a cell of the displayed screen holds.
    pub fn code(&self, cell: ScreenCell) -> ScreenCode {
        ScreenCode(self.registers.screen(&self.bank)[cell.offset()])
    }

    /// A cell's colour RAM.
    pub fn colour(&self, cell: ScreenCell) -> Colour {
        self.colour_ram[cell.offset()]
    }

    /// The eight bytes of the charset that `code` shows, top row first.
    pub fn glyph(&self, code: ScreenCode) -> [u8; 8] {
        self.registers.charset(&self.bank)[self.registers.text_mode().shape(code)]
    }

    /// The colour indices that a cell with this code and colour shows, top row first.
    pub fn char_pixels(&self, code: ScreenCode, colour: Colour) -> [[u8; 8]; 8] {
        if self.control1().contains(Control1::ECM) && self.control2().contains(Control2::MCM) {
            return [[Colour::BLACK.index(); 8]; 8];
        }
        let colours =
            self.registers.text_mode().cell_colours(self.registers.backgrounds(), code, colour);
        self.glyph(code).map(|row| colours.pixels(row))
    }

    /// Whether registers change during the frame, as they do for a panel. The other methods then
    /// give the playfield's registers, and a `.vic` file cannot hold the frame.
    pub fn is_split(&self) -> bool {
        self.changes.iter().any(Option::is_some)
    }

    /// The registers during a raster line, and the next line on which they change.
    pub(crate) fn registers_on(&self, line: u16) -> (Registers, u16) {
        let mut registers = self.registers;
        for &(first_line, display) in self.changes.iter().flatten() {
            if first_line > line {
                return (registers, first_line);
            }
            registers.set_display(display);
        }
        (registers, u16::MAX)
    }
}
