//! The memory that the VIC-II sees, and the rows that it has fetched from it.

use crate::vic::registers::{CONTROL_1, CONTROL_2};
use crate::vic::{
    Bank, CHARACTER_ROM, Colour, Control1, Control2, Frame, Line, Registers, ScreenCell,
    SpriteRows, TextRow,
};

/// What the VIC-II can read.
#[derive(Clone, Copy)]
pub(super) struct Memory<'a> {
    /// The address of `bank`.
    pub(super) base: u16,
    pub(super) bank: &'a Bank,
    pub(super) colours: &'a [Colour; 0x400],
}

impl<'a> Memory<'a> {
    /// The bank that `address` is in.
    pub(super) fn around(
        address: u16,
        ram: &'a [u8; 0x10000],
        colours: &'a [Colour; 0x400],
    ) -> Self {
        Self {
            base: address & 0xc000,
            bank: &ram.as_chunks().0[usize::from(address >> 14)],
            colours,
        }
    }

    /// The line with the shapes that the chip reads from this memory. In two of the banks it sees the
    /// character ROM, and ours is blank.
    pub(super) fn shown_on<'b>(self, line: Line<'b>) -> Line<'b>
    where
        'a: 'b,
    {
        let (has_rom, registers) = (self.base & 0x4000 == 0, line.registers);
        let charset = registers.memory_pointers().charset().into();
        let is_rom = has_rom && !registers.is_bitmap() && CHARACTER_ROM.contains(&charset);
        Line { bank: if is_rom { &[0; _] } else { self.bank }, has_rom, ..line }
    }
}

/// The last time that a row's codes and colours were fetched.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fetch {
    /// In elapsed cycles.
    pub(crate) time: u64,
    /// The address of the screen that was being shown.
    pub(crate) screen: u16,
    pub(super) registers: Registers,
}

impl Fetch {
    /// Draws the row as this fetch would find it in `memory`, without any scrolling.
    pub(super) fn draw(&self, row: usize, memory: Memory, frame: &mut Frame) {
        let mut registers = self.registers;
        if registers.is_bitmap() && registers.is_black_mode() {
            // It was fetched in the black gap of a split.
            registers.0[CONTROL_1] &= !(Control1::BMM | Control1::ECM).bits();
        }
        registers.0[CONTROL_2] = (registers.control2() & Control2::MCM | Control2::CSEL).bits();
        let first_cell = row * ScreenCell::COLUMNS;
        let text = TextRow {
            codes: std::array::from_fn(|column| registers.screen(memory.bank)[first_cell + column]),
            colours: std::array::from_fn(|column| memory.colours[first_cell + column]),
            first_cell,
        };
        let no_sprites = SpriteRows { rows: [None; 8], x_positions: SpriteRows::PAL_X_POSITIONS };
        for glyph_row in 0..8 {
            let number = Frame::FIRST_LINE + 8 * row as u16 + u16::from(glyph_row);
            let (bank, text) = (memory.bank, Some((&text, glyph_row)));
            let line = Line {
                number,
                registers: &registers,
                bank,
                has_rom: false,
                text,
                in_border: false,
            };
            memory.shown_on(line).draw(&no_sprites, frame);
        }
    }
}
