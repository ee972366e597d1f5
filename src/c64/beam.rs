//! The VIC-II's timing: what it fetches on which cycle, when it stops the processor, and when it
//! interrupts. The rules are those of Christian Bauer's VIC-II article, sections 3.5 to 3.12.
//!
//! For speed, it is ticked only on the few cycles where something can happen.

use super::fetch::{Fetch, Memory};
use super::sprites::{Cycles, SpriteStart, Sprites};
use super::video::ChipRevision;
use crate::vic::registers::{self, CONTROL_1, CONTROL_2, MEMORY_POINTERS};
use crate::vic::{Frame, Registers, ScreenCell, Sequencer, Sprite, SpriteRows};

// Offsets from $d000 of the registers that do not affect the picture.
pub(super) const RASTER: usize = 0x12;
const LIGHT_PEN_X: usize = 0x13;
const LIGHT_PEN_Y: usize = 0x14;
pub(super) const INTERRUPTS: usize = 0x19;
const INTERRUPT_MASK: usize = 0x1a;
const SPRITE_COLLISIONS: usize = 0x1e;
const FOREGROUND_COLLISIONS: usize = 0x1f;
const RASTER_INTERRUPT: u8 = 1;

/// Cycles 12 to 54, in which a bad line stops the processor.
pub(crate) const BAD_LINE_CYCLES: Cycles = ((1 << 43) - 1) << 12;
/// A line must be bad on this cycle to start a row.
const FETCH_CYCLE: u32 = 14;
/// The first char's pattern is fetched on this cycle. We draw the whole line with the registers as
/// they are then.
const DRAW_CYCLE: u32 = 16;
const ROW_END_CYCLE: u32 = 58;

/// The current line, if it has sprites. It is kept to find their collisions.
#[derive(Clone)]
struct SpriteLine {
    registers: Registers,
    sequencer: Sequencer,
    sprites: SpriteRows,
    /// For each collision register, the x from which collisions are not checked yet.
    unseen: [usize; 2],
}

#[derive(Clone)]
pub(super) struct Beam {
    pub(super) revision: ChipRevision,
    pub(super) registers: Registers,
    line: u16,
    /// The clock on the line's cycle 0.
    pub(super) line_start: u64,
    cycle: u32,
    /// The clock on which to tick next.
    pub(super) next_tick: u64,
    pub(super) holds_processor: bool,

    /// `$d012` and its ninth bit, which reach line 0 a cycle late.
    raster: u16,
    raster_matched: bool,
    sequencer: Sequencer,
    sprites: Sprites,
    sprite_line: Option<SpriteLine>,

    /// Each line as the beam last drew it, or `None` if drawing is switched off.
    pub(super) picture: Option<Frame>,
    pub(super) fetches: [Fetch; ScreenCell::ROWS],
    /// For each raster line, the cycles in which the processor was last asked to stop.
    pub(super) held: Box<[Cycles]>,
    held_on_this_line: Cycles,
    pub(super) sprite_starts: Vec<SpriteStart>,
}

impl Beam {
    /// The state that BASIC leaves, at the start of line 0.
    pub(super) fn new(revision: ChipRevision) -> Self {
        let mut registers = [0; registers::COUNT];
        (registers[CONTROL_1], registers[CONTROL_2], registers[MEMORY_POINTERS]) = (0x1b, 8, 0x14);
        registers[registers::BORDER..][..2].copy_from_slice(&[14, 6]);
        Self {
            revision,
            registers: Registers(registers),
            line: 0,
            line_start: 0,
            cycle: 0,
            next_tick: 1,
            holds_processor: false,
            raster: 0,
            raster_matched: false,
            sequencer: Sequencer::new(),
            sprites: Sprites::new(),
            sprite_line: None,
            picture: Some(Frame::new()),
            fetches: [Fetch { time: 0, screen: 0, registers: Registers::ZERO }; _],
            held: vec![0; revision.lines.into()].into(),
            held_on_this_line: 0,
            sprite_starts: Vec::new(),
        }
    }

    pub(super) fn is_interrupting(&self) -> bool {
        self.registers.0[INTERRUPTS] & self.registers.0[INTERRUPT_MASK] & 15 != 0
    }

    pub(super) fn line(&self) -> u16 {
        self.line
    }

    /// The earliest cycle on which the chip can start an interrupt, unless a register is written.
    pub(super) fn next_interrupt(&self) -> u64 {
        if self.registers.0[INTERRUPT_MASK] & 0b1110 != 0 {
            return 0;
        }
        let (lines, wanted) = (self.revision.lines, self.interrupt_line() % self.revision.lines);
        let lines_to_go = (wanted + lines - self.line - 1) % lines + 1;
        self.line_start + u64::from(lines_to_go) * u64::from(self.revision.cycles_per_line)
    }

    fn interrupt_line(&self) -> u16 {
        u16::from_le_bytes([self.registers.0[RASTER], self.registers.0[CONTROL_1] >> 7])
    }

    pub(super) fn read(&mut self, register: usize, clock: u64, memory: Memory) -> u8 {
        if !matches!(register, SPRITE_COLLISIONS | FOREGROUND_COLLISIONS) {
            return self.peek(register);
        }
        // The chip clears the register one cycle later, so collisions in that cycle are lost.
        let x = 8 * ((clock - self.line_start) as usize).saturating_sub(DRAW_CYCLE as usize + 1);
        self.collide(register, x, memory);
        if let Some(sprite_line) = &mut self.sprite_line {
            sprite_line.unseen[register % 2] = x + 8;
        }
        std::mem::take(&mut self.registers.0[register])
    }

    /// Bits that are not connected read as 1.
    pub(super) fn peek(&self, register: usize) -> u8 {
        let Some(&value) = self.registers.0.get(register) else { return 0xff };
        match register {
            CONTROL_1 => value & 0x7f | (self.raster >> 1) as u8 & 0x80,
            RASTER => self.raster as u8,
            CONTROL_2 => value | 0xc0,
            MEMORY_POINTERS => value | 1,
            INTERRUPTS => value | 0x70 | u8::from(self.is_interrupting()) << 7,
            INTERRUPT_MASK | registers::BORDER.. => value | 0xf0,
            _ => value,
        }
    }

    pub(super) fn write(&mut self, register: usize, value: u8, clock: u64) {
        self.sprites.note_write(&self.registers.0, register, value);
        match register {
            INTERRUPTS => self.registers.0[INTERRUPTS] &= !value,
            LIGHT_PEN_X | LIGHT_PEN_Y => {}
            SPRITE_COLLISIONS | FOREGROUND_COLLISIONS | registers::COUNT.. => {}
            _ => self.registers.0[register] = value,
        }
        self.next_tick = clock + 1;
    }

    /// Does the VIC-II's half of the cycle [`Self::next_tick`].
    #[inline(always)]
    pub(super) fn tick(&mut self, memory: Memory) {
        let (revision, cycle) = (self.revision, (self.next_tick - self.line_start) as u32);
        if self.holds_processor {
            self.held_on_this_line |= (1 << cycle) - (1 << self.cycle);
        }
        // A program cannot see the row counter, so it is updated late, on the next tick.
        if self.cycle < ROW_END_CYCLE && cycle >= ROW_END_CYCLE {
            self.sequencer.finish_lines(1);
        }
        self.cycle = cycle;
        if cycle > revision.cycles_per_line {
            self.start_line(memory);
        }
        let (line, cycle) = (self.line, self.cycle);
        self.compare_raster();

        let is_bad = self.sequencer.start_line(line, self.registers.control1());
        match cycle {
            FETCH_CYCLE if is_bad => self.fetch_row(memory),
            DRAW_CYCLE => self.draw_line(memory),
            _ => {}
        }
        if is_bad {
            self.sequencer.leave_idle_state(cycle == ROW_END_CYCLE);
        }

        let has_sprites = self.sprites.are_due(&self.registers.0, self.raster);
        let is_in_frame = usize::from(line.wrapping_sub(Frame::FIRST_LINE)) < Frame::HEIGHT;
        let is_drawn = has_sprites || is_in_frame && self.picture.is_some();
        let mut next = match cycle {
            1 if line == 0 => 2,
            ..DRAW_CYCLE if is_drawn => DRAW_CYCLE,
            _ => revision.cycles_per_line + 1,
        };
        self.holds_processor = false;
        if is_bad || has_sprites {
            next = next.min(self.share_bus(is_bad, has_sprites, memory));
        }
        self.next_tick = self.line_start + u64::from(next);
    }

    /// The rest of a tick on a line with fetches. Returns the next cycle that needs a tick.
    #[inline(never)]
    fn share_bus(&mut self, is_bad: bool, has_sprites: bool, memory: Memory) -> u32 {
        let (revision, cycle, mut held, mut busy) = (self.revision, self.cycle, 0, 0);
        if is_bad {
            (held, busy) = (BAD_LINE_CYCLES, 1 << FETCH_CYCLE | 1 << ROW_END_CYCLE);
        }
        if has_sprites {
            if cycle == DRAW_CYCLE {
                self.sprites.advance(revision);
            }
            self.sprites.tick(revision, &self.registers.0, self.raster, cycle);
            let pointers = &self.registers.screen(memory.bank)[Sprite::POINTERS..];
            self.sprites.fetch(revision, cycle, |n| &memory.bank[64 * usize::from(pointers[n])..]);
            held |= self.sprites.held;
            busy |= self.sprites.busy(revision);
        }
        self.holds_processor = held >> cycle & 1 == 1;
        cycle + 1 + ((busy | held ^ held << 1) >> (cycle + 1)).trailing_zeros()
    }

    fn start_line(&mut self, memory: Memory) {
        if self.sprite_line.is_some() {
            self.collide(SPRITE_COLLISIONS, usize::MAX, memory);
            self.collide(FOREGROUND_COLLISIONS, usize::MAX, memory);
            self.sprite_line = None;
        }
        self.held[usize::from(self.line)] = std::mem::take(&mut self.held_on_this_line);
        self.line = if self.line + 1 == self.revision.lines { 0 } else { self.line + 1 };
        if self.line == 0 {
            self.sprite_starts.clear();
        }
        self.line_start += u64::from(self.revision.cycles_per_line);
        self.cycle = 1;
    }

    /// The interrupt comes when the raster line and the compare value become equal, whichever of
    /// them has changed.
    fn compare_raster(&mut self) {
        if (self.line, self.cycle) != (0, 1) {
            self.raster = self.line;
        }
        let wanted = self.interrupt_line();
        let matched = std::mem::replace(&mut self.raster_matched, self.raster == wanted);
        if self.raster_matched && !matched {
            self.registers.0[INTERRUPTS] |= RASTER_INTERRUPT;
        }
    }

    #[inline(never)]
    fn fetch_row(&mut self, memory: Memory) {
        if let Some(fetch) = self.fetches.get_mut(self.sequencer.next_cell() / ScreenCell::COLUMNS)
        {
            let screen = memory.base + self.registers.memory_pointers().screen();
            *fetch = Fetch { time: self.next_tick - 1, screen, registers: self.registers };
        }
        self.sequencer.fetch(&self.registers, memory.bank, memory.colours);
    }

    #[inline(never)]
    fn draw_line(&mut self, memory: Memory) {
        let (registers, x_positions) = (&self.registers, self.revision.sprite_wrap);
        let sprites = SpriteRows { rows: self.sprites.patterns, x_positions };
        if let Some(picture) = &mut self.picture {
            let line = memory.shown_on(self.sequencer.line(self.line, registers, memory.bank));
            line.draw(&sprites, picture);
        }
        if sprites.rows.iter().any(Option::is_some) {
            let y = self.line.wrapping_sub(1) as u8;
            let start =
                |number| SpriteStart { number: number as u8, x: registers.sprite(number).x, y };
            self.sprite_starts.extend(self.sprites.on_first_row().map(start));
            let (registers, sequencer) = (*registers, self.sequencer.clone());
            self.sprite_line = Some(SpriteLine { registers, sequencer, sprites, unseen: [0; 2] });
        }
    }

    /// Adds the collisions up to this x to a collision register.
    fn collide(&mut self, register: usize, x: usize, memory: Memory) {
        let Some(SpriteLine { registers, sequencer, sprites, unseen }) = &self.sprite_line else {
            return;
        };
        let is_known =
            |n: usize| sprites.rows[n].is_none() || self.registers.0[register] >> n & 1 == 1;
        if (0..8).all(is_known) {
            return;
        }
        let line = memory.shown_on(sequencer.line(self.line, registers, memory.bank));
        let (touched, interrupt) = match register {
            SPRITE_COLLISIONS => (line.touching_sprites(sprites, unseen[0]..x), 0b100),
            _ => (line.touching_foreground(sprites, unseen[1]..x), 0b010),
        };
        if touched != 0 && self.registers.0[register] == 0 {
            self.registers.0[INTERRUPTS] |= interrupt;
        }
        self.registers.0[register] |= touched;
    }
}
