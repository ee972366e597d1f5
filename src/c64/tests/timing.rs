//! One test for each rule of timing that a raster split relies on. The figures are Bauer's.

use super::{START, program};
use crate::c64::{ChipRevision, Machine};

const HANDLER: u16 = 0x2000;

/// A PAL machine that is about to run `code`, and NOPs after it, from this line and cycle.
fn machine_at(start: (u16, u32), code: &str, registers: &[(u16, u8)]) -> Machine {
    let prg = program(&format!(" {code} | !fill 20000, $ea")).prg;
    let mut machine = Machine::new(&prg, ChipRevision { start, ..ChipRevision::PAL }).unwrap();
    machine.ram_mut()[1] = 0x35;
    machine.ram_mut()[0xfffe..].copy_from_slice(&HANDLER.to_le_bytes());
    for &(address, value) in [(0xdc0d, 0x7f), (0xd019, 0x0f)].iter().chain(registers) {
        machine.poke_io(address, value);
    }
    machine
}

fn stolen_until(mut machine: Machine, line: u16) -> u64 {
    let time = machine.run_to_line(line).unwrap();
    time.elapsed - time.working
}

#[test]
fn a_bad_line_stops_reads_from_cycle_12_to_54_but_not_writes() {
    assert_eq!(stolen_until(machine_at((59, 1), "nop", &[]), 60), 43);
    assert_eq!(stolen_until(machine_at((59, 9), "jsr * + 3", &[]), 60), 41);
    assert_eq!(stolen_until(machine_at((0, 1), "nop", &[]), 300), 25 * 43);
    assert_eq!(stolen_until(machine_at((0, 1), "nop", &[(0xd011, 0x0b)]), 300), 0);
}

#[test]
fn a_write_to_d011_cancels_a_bad_line_or_makes_one() {
    let code = "lda #$1c | sta $d011";
    assert_eq!(stolen_until(machine_at((59, 6), code, &[]), 60), 0);
    assert_eq!(stolen_until(machine_at((60, 18), code, &[]), 61), 54 - 23);
}

#[test]
fn a_bad_line_that_is_cancelled_before_its_fetch_skips_a_row() {
    let mut machine = machine_at((51, 2), "lda #$1c | sta $d011", &[]);
    machine.run_to_line(70).unwrap();
    let fetched = |row: usize| machine.fetches()[row].time;
    assert_eq!([0, 1, 2].map(fetched), [0, 52 * 63 + 13, 60 * 63 + 13]);
}

#[test]
fn a_bad_line_made_late_on_a_rows_last_line_shows_the_row_again() {
    for (code, is_shown) in [("lda #$1a | sta $d011", true), ("lda #$1c | sta $d011", false)] {
        let mut machine = machine_at((58, 51), code, &[(0xd018, 0x18)]);
        machine.run_to_line(61).unwrap();
        let line_59 = machine.frame().pixels()[8 * 320..][..320].to_vec();
        assert_eq!(line_59.contains(&14), is_shown, "{code}");
    }
}

#[test]
fn a_sprite_takes_five_cycles_on_each_of_its_lines_and_a_neighbour_two_more() {
    for (enabled, tall, cycles) in [(1, 0, 21 * 5), (1, 1, 42 * 5), (3, 0, 21 * 7), (9, 0, 21 * 10)]
    {
        let registers =
            [(0xd001, 60), (0xd003, 60), (0xd007, 60), (0xd015, enabled), (0xd017, tall)];
        assert_eq!(stolen_until(machine_at((0, 1), "nop", &registers), 300) - 25 * 43, cycles);
    }
}

#[test]
fn the_beam_notes_the_cycles_that_it_asks_for() {
    let mut machine = machine_at((0, 1), "nop", &[(0xd001, 58), (0xd007, 58), (0xd015, 9)]);
    machine.run_to_line(100).unwrap();
    let held = |line: usize| {
        Vec::from_iter((1..=63).filter(|cycle| machine.held_lines()[line] >> cycle & 1 == 1))
    };
    let sprites =
        |bad_line| [1..3, bad_line, 55..60, 61..64].into_iter().flatten().collect::<Vec<_>>();
    assert_eq!([57, 59, 60].map(held), [vec![], sprites(12..55), sprites(0..0)]);
}

/// With an interrupt on line 30: the cycle on which the processor turns to it, and the bytes of
/// code that it had run by then.
fn interrupted(start: (u16, u32), code: &str, is_disabled: bool) -> (u32, u16) {
    let mut machine = machine_at(start, code, &[(0xd012, 30), (0xd01a, 1)]);
    machine.registers_mut().irq_disabled = is_disabled;
    machine.run_until(200, Machine::is_interrupted).unwrap();
    let found = (machine.cycle(), machine.registers().pc - START);
    assert_eq!(machine.run_to(HANDLER, 7).unwrap().elapsed, 7);
    found
}

#[test]
fn an_interrupt_must_come_before_an_instructions_last_cycle() {
    assert_eq!(interrupted((29, 62), "nop", false), (3, 2));
    assert_eq!(interrupted((29, 63), "nop", false), (4, 2));
    assert_eq!(interrupted((29, 63), "bit $02", false), (3, 2));
}

#[test]
fn a_taken_branch_puts_an_interrupt_off_by_an_instruction() {
    assert_eq!(interrupted((29, 63), "bne * + 2", false), (5, 3));
}

#[test]
fn cli_and_sei_act_an_instruction_late() {
    assert_eq!(interrupted((30, 10), "nop | cli", true), (16, 3));
    assert_eq!(interrupted((29, 62), "nop | sei", false), (3, 2));
}

#[test]
fn a_timer_whose_period_is_a_line_tells_the_cycle() {
    let read_after = |nops: u32| {
        let code = format!("lda #$11 | sta $dc0e | !fill {nops}, $ea | lda $dc04");
        let mut machine = machine_at((0, 1), &code, &[(0xdc04, 62), (0xdc05, 0)]);
        (0..nops + 3).for_each(|_| _ = machine.step().unwrap());
        machine.registers().a
    };
    assert_eq!([0, 1, 30, 31, 63, 630].map(read_after), [61, 59, 1, 62, 61, 61]);
}

#[test]
fn a_collision_is_seen_once_the_beam_has_passed_it() {
    let read_on = |line: u16, cycle: u32| {
        let sprites = [(0xd000, 200), (0xd001, 100), (0xd004, 200), (0xd005, 100), (0xd015, 5)];
        let mut machine = machine_at((90, 1), "nop", &[&sprites[..], &[(0xdd00, 0)]].concat());
        machine.ram_mut()[0xc000..0xc800].fill(0);
        machine.ram_mut()[0xc000] = 0x80;
        machine.run_until(2000, |it| (it.line(), it.cycle()) >= (line, cycle - 4)).unwrap();
        let pc = usize::from(machine.registers().pc);
        machine.ram_mut()[pc..][..6].copy_from_slice(&[0xad, 0x1e, 0xd0, 0xae, 0x1e, 0xd0]);
        (0..2).for_each(|_| _ = machine.step().unwrap());
        [machine.registers().a, machine.registers().x]
    };
    let reads =
        [(101, 30), (101, 38), (101, 44), (102, 30)].map(|(line, cycle)| read_on(line, cycle));
    assert_eq!(reads, [[0, 0], [0, 5], [5, 0], [5, 0]]);
}

#[test]
fn a_collision_raises_its_own_interrupt_once_until_it_is_read() {
    // Sprites of NOPs, and under the last a screen of them.
    for (enabled, charset, flag) in [(1, 0x14, 0), (5, 0x14, 0b100), (1, 0x18, 0b010)] {
        let sprites = [(0xd000, 200), (0xd001, 100), (0xd004, 200), (0xd005, 100)];
        let registers = [&sprites[..], &[(0xd015, enabled), (0xd018, charset)]].concat();
        let mut machine = machine_at((90, 1), "nop", &registers);
        machine.ram_mut()[0x7f8..0x800].fill(0x80);
        let mut flags_on = |line| {
            machine.run_to_line(line).unwrap();
            let flags = machine.cpu.bus.beam.peek(0x19) & 0b110;
            machine.poke_io(0xd019, 0x0f);
            flags
        };
        assert_eq!([105, 115].map(&mut flags_on), [flag, 0]);
    }
}

#[test]
fn a_sprite_whose_y_moves_just_after_its_fetches_start_is_not_shown() {
    for (cycle, collided) in [(51, 0), (53, 0b1100_0000)] {
        let sprites = [(0xd00c, 200), (0xd00d, 100), (0xd00e, 200), (0xd00f, 100), (0xd015, 0xc0)];
        let mut machine = machine_at((100, cycle), "lda #0 | sta $d00f", &sprites);
        machine.ram_mut()[0x7f8..0x800].fill(0x80);
        machine.run_to_line(130).unwrap();
        let held = machine.held_lines()[110].count_ones();
        assert_eq!((machine.cpu.bus.beam.peek(0x1e), held), (collided, 7), "{cycle}");
    }
}

#[test]
fn a_sprite_can_start_again_on_its_last_line() {
    let sprites = [(0xd000, 200), (0xd001, 100), (0xd002, 200), (0xd003, 125), (0xd015, 3)];
    let mut machine = machine_at((90, 1), "nop", &sprites);
    machine.ram_mut()[0x7f8..0x800].fill(0x80);
    machine.run_to_line(110).unwrap();
    machine.poke_io(0xd001, 121);
    machine.run_to_line(130).unwrap();
    assert_eq!(machine.cpu.bus.beam.peek(0x1e), 3);
}
