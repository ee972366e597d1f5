//! A 6502 that uses the bus on every cycle, as the real chip does. The bus counts the cycles.

use super::access::{Access, IRQ_VECTOR, NMI_VECTOR};
use super::bus::Bus;
use super::opcodes::{INSTRUCTIONS, Mode, Operation};
use super::registers::Registers;
use super::stop::Cause;

const STACK: u16 = 0x0100;
/// The B flag in a status byte that BRK or PHP pushed.
const BREAK: u8 = 0x10;

#[derive(Clone)]
pub(super) struct Cpu<B = Bus> {
    pub(super) registers: Registers,
    pub(super) bus: B,
    /// The vector of an interrupt that comes before the next instruction.
    pub(super) interrupt: Option<u16>,
}

impl Cpu {
    /// Runs one instruction, or the seven cycles that enter an interrupt.
    #[inline(always)]
    pub(super) fn step(&mut self) {
        if let Some(vector) = self.interrupt.take() {
            self.idle();
            self.idle();
            if vector == IRQ_VECTOR && self.bus.take_kernal_interrupt() {
                return;
            }
            return self.enter(vector, 0);
        }
        let (operation, mode) = self.decode();
        // The processor acts on the interrupt lines and the I flag as they were before an
        // instruction's last cycle. So CLI, SEI and PLP take effect an instruction late.
        let mut was_disabled = self.registers.irq_disabled;
        let opcode_cycle = self.bus.clock - 1;
        let polled_early = self.execute(operation, mode);
        if self.bus.may_interrupt() {
            let mut polled = polled_early.unwrap_or(self.bus.clock - 2);
            match operation {
                Operation::Rti | Operation::Brk => was_disabled = self.registers.irq_disabled,
                // These two change the flag even while the VIC-II holds their second cycle.
                Operation::Cli if polled > opcode_cycle => was_disabled = false,
                Operation::Sei => polled = opcode_cycle,
                _ => {}
            }
            self.poll(polled, was_disabled);
        }
    }

    /// Spends two cycles as a NOP would, but stays at the same address.
    pub(super) fn spend_two_cycles(&mut self) {
        self.idle();
        self.idle();
        self.poll(self.bus.clock - 2, self.registers.irq_disabled);
    }

    fn poll(&mut self, cycle: u64, irq_disabled: bool) {
        if self.bus.take_nmi(cycle) {
            self.interrupt = Some(NMI_VECTOR);
        } else if !irq_disabled && self.bus.irq.contains(&cycle) {
            self.interrupt = Some(IRQ_VECTOR);
        }
    }
}

impl<B: Access> Cpu<B> {
    #[inline(always)]
    pub(super) fn decode(&mut self) -> (Operation, Mode) {
        INSTRUCTIONS[usize::from(self.fetch())]
    }

    /// Returns the cycle on which the interrupt lines are polled, if it is not the second last.
    #[inline(always)]
    pub(super) fn execute(&mut self, operation: Operation, mode: Mode) -> Option<u64> {
        use Operation::*;
        if mode == Mode::Implied {
            self.idle();
        }
        let Registers { a, x, y, sp, carry, zero, overflow, negative, .. } = self.registers;
        match operation {
            Bcc => return self.branch(!carry),
            Bcs => return self.branch(carry),
            Bne => return self.branch(!zero),
            Beq => return self.branch(zero),
            Bpl => return self.branch(!negative),
            Bmi => return self.branch(negative),
            Bvc => return self.branch(!overflow),
            Bvs => return self.branch(overflow),

            Lda => self.load(mode, Registers::set_a),
            Ldx => self.load(mode, Registers::set_x),
            Ldy => self.load(mode, Registers::set_y),
            And => self.load(mode, |r, value| r.set_a(a & value)),
            Ora => self.load(mode, |r, value| r.set_a(a | value)),
            Eor => self.load(mode, |r, value| r.set_a(a ^ value)),
            Adc => self.load(mode, Registers::adc),
            Sbc => self.load(mode, Registers::sbc),
            Bit => self.load(mode, Registers::bit),
            Cmp => self.load(mode, |r, value| _ = r.compare(a, value)),
            Cpx => self.load(mode, |r, value| _ = r.compare(x, value)),
            Cpy => self.load(mode, |r, value| _ = r.compare(y, value)),
            Lax => self.load(mode, |r, value| (r.a, r.x) = (r.tested(value), value)),
            Anc => self.load(mode, |r, value| (r.a, r.carry) = (r.tested(a & value), r.negative)),
            Alr => self.load(mode, |r, value| r.a = r.lsr(a & value)),
            Arr => self.load(mode, Registers::arr),
            Sbx => self.load(mode, |r, value| r.x = r.compare(a & x, value)),
            Nop if mode == Mode::Implied => {}
            Nop => self.load(mode, |_, _| {}),

            Sta => self.store(mode, a),
            Stx => self.store(mode, x),
            Sty => self.store(mode, y),
            Sax => self.store(mode, a & x),

            Asl => self.modify(mode, Registers::asl, |_, _| {}),
            Lsr => self.modify(mode, Registers::lsr, |_, _| {}),
            Rol => self.modify(mode, Registers::rol, |_, _| {}),
            Ror => self.modify(mode, Registers::ror, |_, _| {}),
            Inc => self.modify(mode, Registers::inc, |_, _| {}),
            Dec => self.modify(mode, Registers::dec, |_, _| {}),
            Slo => self.modify(mode, Registers::asl, |r, value| r.set_a(r.a | value)),
            Rla => self.modify(mode, Registers::rol, |r, value| r.set_a(r.a & value)),
            Sre => self.modify(mode, Registers::lsr, |r, value| r.set_a(r.a ^ value)),
            Rra => self.modify(mode, Registers::ror, Registers::adc),
            Isc => self.modify(mode, Registers::inc, Registers::sbc),
            Dcp => self.modify(mode, Registers::dec, |r, value| _ = r.compare(r.a, value)),

            Tax => self.registers.set_x(a),
            Tay => self.registers.set_y(a),
            Txa => self.registers.set_a(x),
            Tya => self.registers.set_a(y),
            Tsx => self.registers.set_x(sp),
            Txs => self.registers.sp = x,
            Inx => self.registers.set_x(x.wrapping_add(1)),
            Iny => self.registers.set_y(y.wrapping_add(1)),
            Dex => self.registers.set_x(x.wrapping_sub(1)),
            Dey => self.registers.set_y(y.wrapping_sub(1)),
            Clc | Sec => self.registers.carry = operation == Sec,
            Cli | Sei => self.registers.irq_disabled = operation == Sei,
            Cld | Sed => self.registers.decimal = operation == Sed,
            Clv => self.registers.overflow = false,

            Pha => self.push(a),
            Php => self.push(self.registers.status() | BREAK),
            Pla => self.pull_into(Registers::set_a),
            Plp => self.pull_into(Registers::set_status),

            Jmp => self.registers.pc = self.address(mode, false),
            Jsr => {
                let low = self.fetch();
                self.idle();
                self.push_word(self.registers.pc);
                self.registers.pc = u16::from_le_bytes([low, self.fetch()]);
            }
            Rts => {
                self.idle();
                self.registers.pc = u16::from_le_bytes([self.pull(), self.pull()]).wrapping_add(1);
                self.idle();
            }
            Rti => {
                self.pull_into(Registers::set_status);
                self.registers.pc = u16::from_le_bytes([self.pull(), self.pull()]);
            }
            Brk => {
                self.registers.pc = self.registers.pc.wrapping_add(1);
                self.enter(IRQ_VECTOR, BREAK);
            }
            Jam => self.bus.fail(Cause::Jams),
            Odd => self.bus.fail(Cause::UnstableOpcode),
        }
        None
    }

    /// A taken branch that stays in its page does not poll the interrupt lines again.
    #[inline(always)]
    fn branch(&mut self, taken: bool) -> Option<u64> {
        let distance = self.fetch() as i8;
        if !taken {
            return None;
        }
        let (polled, from) = (self.bus.clock() - 2, self.registers.pc);
        self.idle();
        self.registers.pc = from.wrapping_add_signed(distance.into());
        if self.registers.pc >> 8 == from >> 8 {
            return Some(polled);
        }
        self.idle();
        None
    }

    fn enter(&mut self, vector: u16, break_flag: u8) {
        self.push_word(self.registers.pc);
        self.push(self.registers.status() | break_flag);
        self.registers.irq_disabled = true;
        let vector = self.bus.final_vector(vector, break_flag != 0);
        self.registers.pc = self.pointer(vector);
    }

    #[inline(always)]
    fn load(&mut self, mode: Mode, then: impl FnOnce(&mut Registers, u8)) {
        let address = self.address(mode, false);
        then(&mut self.registers, self.bus.read(address));
    }

    #[inline(always)]
    fn store(&mut self, mode: Mode, value: u8) {
        let address = self.address(mode, true);
        self.bus.write(address, value);
    }

    /// Writes the old value and then the new, which is how `inc $d019` acknowledges an interrupt.
    fn modify(
        &mut self,
        mode: Mode,
        change: fn(&mut Registers, u8) -> u8,
        then: fn(&mut Registers, u8),
    ) {
        if mode == Mode::Implied {
            let a = self.registers.a;
            self.registers.a = change(&mut self.registers, a);
            return;
        }
        let address = self.address(mode, true);
        let old = self.bus.read(address);
        self.bus.write(address, old);
        let new = change(&mut self.registers, old);
        self.bus.write(address, new);
        then(&mut self.registers, new);
    }

    #[inline(always)]
    fn address(&mut self, mode: Mode, writes: bool) -> u16 {
        let Registers { x, y, pc, .. } = self.registers;
        let (base, index) = match mode {
            Mode::Implied | Mode::Immediate => {
                self.registers.pc = pc.wrapping_add(1);
                return pc;
            }
            Mode::ZeroPage => return self.fetch().into(),
            Mode::ZeroPageX => return self.in_zero_page(x),
            Mode::ZeroPageY => return self.in_zero_page(y),
            Mode::Absolute => return self.fetch_word(),
            Mode::Indirect => {
                let pointer = self.fetch_word();
                return self.pointer(pointer);
            }
            Mode::IndirectX => {
                let pointer = self.in_zero_page(x);
                return self.pointer(pointer);
            }
            Mode::AbsoluteX => (self.fetch_word(), x),
            Mode::AbsoluteY => (self.fetch_word(), y),
            Mode::IndirectY => {
                let pointer = self.fetch().into();
                (self.pointer(pointer), y)
            }
        };
        // The first read is made before the carry has reached the high byte.
        let (early, address) = (in_page(base, index), base.wrapping_add(index.into()));
        if writes || early != address {
            self.bus.dummy_read(early);
        }
        address
    }

    fn in_zero_page(&mut self, index: u8) -> u16 {
        let base = self.fetch();
        self.idle();
        base.wrapping_add(index).into()
    }

    fn pointer(&mut self, address: u16) -> u16 {
        u16::from_le_bytes([self.bus.read(address), self.bus.read(in_page(address, 1))])
    }

    #[inline(always)]
    fn fetch(&mut self) -> u8 {
        let pc = self.registers.pc;
        self.registers.pc = pc.wrapping_add(1);
        self.bus.read(pc)
    }

    #[inline(always)]
    fn fetch_word(&mut self) -> u16 {
        u16::from(self.fetch()) | u16::from(self.fetch()) << 8
    }

    /// A dummy read of code, the zero page or the stack.
    #[inline(always)]
    fn idle(&mut self) {
        self.bus.pass_read_cycle();
    }

    fn push(&mut self, value: u8) {
        self.bus.write(STACK + u16::from(self.registers.sp), value);
        self.registers.sp = self.registers.sp.wrapping_sub(1);
    }

    fn push_word(&mut self, word: u16) {
        word.to_be_bytes().into_iter().for_each(|byte| self.push(byte));
    }

    fn pull(&mut self) -> u8 {
        self.registers.sp = self.registers.sp.wrapping_add(1);
        self.bus.read(STACK + u16::from(self.registers.sp))
    }

    fn pull_into(&mut self, set: fn(&mut Registers, u8)) {
        self.idle();
        let value = self.pull();
        set(&mut self.registers, value);
    }
}

#[inline(always)]
fn in_page(address: u16, offset: u8) -> u16 {
    address & 0xff00 | u16::from((address as u8).wrapping_add(offset))
}
