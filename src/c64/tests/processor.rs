//! The 6502 against the `mos6502` crate: results, stores and cycles.

use mos6502::memory::Bus;
use mos6502::registers::{StackPointer, Status};
use mos6502::{cpu::CPU, instruction::Nmos6502};
use proptest::prelude::*;

use super::{SYS_LINE, noise, seeded};
use crate::c64::opcodes::{INSTRUCTIONS, Operation};
use crate::c64::registers::Registers;
use crate::c64::{ChipRevision, Machine};

/// Reads the machine's memory, and keeps its own writes apart.
struct Overlay<'a> {
    ram: &'a [u8; 0x10000],
    written: Vec<(u16, u8)>,
}

impl Bus for Overlay<'_> {
    fn get_byte(&mut self, address: u16) -> u8 {
        self.ram[usize::from(address)]
    }

    fn set_byte(&mut self, address: u16, value: u8) {
        self.written.retain(|&(earlier, _)| earlier != address);
        self.written.push((address, value));
    }
}

fn all_ram() -> Machine {
    let mut machine = Machine::new(SYS_LINE, ChipRevision::PAL).unwrap();
    machine.poke_io(0xdc0d, 0x7f);
    machine.stop_drawing();
    machine.ram_mut().iter_mut().zip(noise()).for_each(|(byte, noise)| *byte = noise);
    machine
}

fn assert_agree(machine: &mut Machine, code: [u8; 3], [a, x, y, sp, status]: [u8; 5], pc: u16) {
    machine.ram_mut()[..2].copy_from_slice(&[0x2f, 0x30]);
    machine.ram_mut()[pc.into()..][..3].copy_from_slice(&code);
    let mut before = Registers { a, x, y, sp, pc, ..Registers::default() };
    before.set_status(status);
    *machine.registers_mut() = before;

    let mut oracle = CPU::new(Overlay { ram: machine.ram(), written: Vec::new() }, Nmos6502);
    let theirs = &mut oracle.registers;
    (theirs.accumulator, theirs.index_x, theirs.index_y) = (a, x, y);
    (theirs.stack_pointer, theirs.program_counter) = (StackPointer(sp), pc);
    theirs.status = Status::from_bits_retain(before.status());
    oracle.single_step();
    let (theirs, cycles, written) = (oracle.registers, oracle.cycles, oracle.memory.written);
    let mut expected = Registers {
        a: theirs.accumulator,
        x: theirs.index_x,
        y: theirs.index_y,
        sp: theirs.stack_pointer.0,
        pc: theirs.program_counter,
        ..before
    };
    expected.set_status(theirs.status.bits());

    let (start, case) = (machine.now(), format!("{code:02x?} from {before:02x?}"));
    assert_eq!(machine.step().unwrap().is_some(), !written.is_empty(), "{case}");
    assert_eq!(*machine.registers(), expected, "{case}");
    // The crate charges read-modify-write for crossing a page, which the chip does not.
    let overcharged = !written.is_empty() && cycles > 7;
    let spent = (machine.now() - start).working;
    assert!(spent == cycles || overcharged && spent + 1 == cycles, "{case}: {spent} cycles");
    for (address, value) in written {
        assert_eq!(machine.ram()[usize::from(address)], value, "{case}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Decimal mode is left to VICE: the crate does not set the flags as an NMOS chip does.
    #[test]
    fn every_opcode_does_what_the_oracle_does(
        [low, high] in any::<[u8; 2]>(), mut registers in any::<[u8; 5]>(), pc in 0x200..0xff00_u16,
    ) {
        let mut machine = all_ram();
        registers[4] &= !0x08;
        for (opcode, (operation, _)) in (0..=255).zip(INSTRUCTIONS) {
            if !matches!(operation, Operation::Jam | Operation::Odd) {
                assert_agree(&mut machine, [opcode, low, high], registers, pc);
            }
        }
    }
}

#[test]
fn decimal_mode_counts_in_tens() {
    let bcd = |number: u8| number / 10 * 16 + number % 10;
    for (a, value, carry) in (0..100).flat_map(|a| (0..200).map(move |b| (a, b / 2, b % 2))) {
        let before =
            Registers { a: bcd(a), carry: carry == 1, decimal: true, ..Default::default() };
        let [mut sum, mut difference] = [before; 2];
        sum.adc(bcd(value));
        difference.sbc(bcd(value));
        let [plus, minus] = [a + value + carry, 99 + a + carry - value];
        assert_eq!((sum.a, sum.carry), (bcd(plus % 100), plus >= 100));
        assert_eq!((difference.a, difference.carry), (bcd(minus % 100), minus >= 100));
    }
}
