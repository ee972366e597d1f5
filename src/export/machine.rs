//! Just enough of a C64 to time the engine: a 6502, RAM, the joystick, and a beam that takes
//! cycles from the processor. Christian Bauer's VIC-II article gives the timing.

use mos6502::{cpu::CPU, instruction::Nmos6502, memory::Bus};

use super::VideoStandard;
use super::engine::{self, IO, LOAD_ADDRESS};
use crate::demo::Joystick;
use crate::scroller::ROWS;
use crate::vic::{Control1, ScreenCell};

const PROCESSOR_PORT: usize = 0x01;
const SPRITE_Y: u16 = 0xd001;
const CONTROL_1: u16 = 0xd011;
const RASTER: u16 = 0xd012;
const SPRITE_ENABLE: u16 = 0xd015;
pub(super) const COLOUR_RAM: u16 = 0xd800;
const JOYSTICK_2: u16 = 0xdc00;
const IO_END: u16 = 0xe000;
const IO_BYTES: usize = (IO_END - IO) as usize;

/// What memory holds at first. It is not 0, since a real C64 promises nothing.
const UNSET: u8 = 0xff;

/// With YSCROLL 0, the line on which the first row is fetched.
const FIRST_BAD_LINE: u16 = 0x30;
const SPRITE_LINES: u16 = 21;
/// The VIC-II stops the processor this many cycles before it needs the bus.
const WARNING_CYCLES: u32 = 3;
const BAD_LINE_CYCLES: u32 = WARNING_CYCLES + ScreenCell::COLUMNS as u32;
const SPRITE_CYCLES: u32 = 2;

/// All that the processor can read and write.
pub(super) struct Board {
    pub(super) ram: Box<[u8; 0x10000]>,
    io: [u8; IO_BYTES],
    pub(super) joystick: Joystick,
    pub(super) line: u16,
    /// Rows that the beam has fetched since the engine's frame began.
    pub(super) rows_fetched: usize,
    /// The highest row whose colour was ever written after the beam had fetched it.
    pub(super) first_torn_row: Option<usize>,
}

impl Board {
    pub(super) fn io(&self, address: u16) -> u8 {
        self.io[usize::from(address - IO)]
    }

    fn is_io(&self, address: u16) -> bool {
        (IO..IO_END).contains(&address) && self.ram[PROCESSOR_PORT] & 0b11 != 0
    }

    /// The row that the VIC-II fetches on this line, if it is a bad line.
    fn fetched_row(&self) -> Option<usize> {
        let y_scroll = Control1::from_bits_retain(self.io(CONTROL_1)).y_scroll();
        let text_line = usize::from(self.line.checked_sub(FIRST_BAD_LINE + u16::from(y_scroll))?);
        (text_line % 8 == 0 && text_line / 8 < ROWS).then_some(text_line / 8)
    }

    /// Holds for sprites with neighbouring numbers, which the ship's are.
    fn sprite_cycles(&self) -> u32 {
        let is_fetched = |sprite: &u16| {
            let sprite_line = self.line.wrapping_sub(self.io(SPRITE_Y + 2 * sprite).into());
            self.io(SPRITE_ENABLE) >> sprite & 1 == 1 && sprite_line < SPRITE_LINES
        };
        match (0..8).filter(is_fetched).count() as u32 {
            0 => 0,
            sprites => WARNING_CYCLES + sprites * SPRITE_CYCLES,
        }
    }
}

impl Bus for Board {
    fn get_byte(&mut self, address: u16) -> u8 {
        match address {
            _ if !self.is_io(address) => self.ram[usize::from(address)],
            RASTER => self.line as u8,
            JOYSTICK_2 => !self.joystick.bits(),
            _ => self.io(address),
        }
    }

    fn set_byte(&mut self, address: u16, value: u8) {
        if !self.is_io(address) {
            self.ram[usize::from(address)] = value;
            return;
        }
        self.io[usize::from(address - IO)] = value;
        let row = usize::from(address.wrapping_sub(COLOUR_RAM)) / ScreenCell::COLUMNS;
        if row < self.rows_fetched {
            self.first_torn_row = Some(self.first_torn_row.unwrap_or(row).min(row));
        }
    }
}

/// A moment, or a length of time, on two clocks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Time {
    /// Cycles in which the processor ran.
    pub(super) working: u64,
    /// Those, and the ones that the VIC-II took.
    pub(super) elapsed: u64,
}

impl std::ops::Sub for Time {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self { working: self.working - earlier.working, elapsed: self.elapsed - earlier.elapsed }
    }
}

pub(super) struct Machine {
    cpu: CPU<Board, Nmos6502>,
    video: VideoStandard,
    stolen_cycles: u64,
    /// In elapsed cycles.
    end_of_line: u64,
}

impl Machine {
    /// Loads a `.prg` and runs it to the start of its first frame.
    pub(super) fn start(prg: &[u8], video: VideoStandard) -> Self {
        let mut board = Board {
            ram: Box::new([UNSET; 0x10000]),
            io: [UNSET; IO_BYTES],
            joystick: Joystick::empty(),
            line: 0,
            rows_fetched: 0,
            first_torn_row: None,
        };
        board.ram[usize::from(LOAD_ADDRESS)..][..prg.len() - 2].copy_from_slice(&prg[2..]);
        let mut cpu = CPU::new(board, Nmos6502);
        cpu.registers.program_counter = engine::label("start");
        let mut machine = Self { cpu, video, stolen_cycles: 0, end_of_line: 0 };
        machine.run_to(engine::label("frame"));
        machine.cpu.memory.first_torn_row = None;
        machine
    }

    pub(super) fn board(&mut self) -> &mut Board {
        &mut self.cpu.memory
    }

    pub(super) fn program_counter(&self) -> u16 {
        self.cpu.registers.program_counter
    }

    pub(super) fn stack_pointer(&self) -> u8 {
        self.cpu.registers.stack_pointer.0
    }

    pub(super) fn now(&self) -> Time {
        Time { working: self.cpu.cycles, elapsed: self.cpu.cycles + self.stolen_cycles }
    }

    /// For an engine that is waiting for its line: lets the time pass without running its loop.
    pub(super) fn skip_idle_lines(&mut self) {
        while !(engine::FRAME_LINE - 1..=engine::FRAME_LINE).contains(&self.cpu.memory.line) {
            self.cpu.cycles = self.end_of_line - self.stolen_cycles;
            self.start_line();
        }
    }

    pub(super) fn run_to(&mut self, address: u16) {
        while self.program_counter() != address {
            self.step();
        }
    }

    /// Runs one instruction.
    pub(super) fn step(&mut self) {
        self.cpu.single_step();
        if self.now().elapsed >= self.end_of_line {
            self.start_line();
        }
    }

    /// A line's stolen cycles are all taken at its start, which errs on the safe side.
    fn start_line(&mut self) {
        self.end_of_line += u64::from(self.video.cycles_per_line());
        let board = &mut self.cpu.memory;
        board.line = (board.line + 1) % self.video.lines();
        self.stolen_cycles += u64::from(board.sprite_cycles());
        if let Some(row) = board.fetched_row() {
            self.stolen_cycles += u64::from(BAD_LINE_CYCLES);
            board.rows_fetched = row + 1;
        } else if board.line == engine::FRAME_LINE {
            board.rows_fetched = 0;
        }
    }
}
