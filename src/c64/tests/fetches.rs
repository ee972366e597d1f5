//! What the VIC-II finds in memory.

use super::{noise, program};
use crate::c64::{ChipRevision, Machine};
use crate::vic::{Colour, Frame, Registers, ScreenCell, Sequencer};

/// A machine that has drawn one picture of noise. The screen is at `$3c00` in its bank.
fn showing_noise(registers: &[(u16, u8)]) -> Machine {
    let mut machine = Machine::new(&program(" sei | jmp *").prg, ChipRevision::PAL).unwrap();
    let mut bytes = noise();
    machine.ram_mut()[0x1000..].fill_with(|| bytes.next().unwrap());
    (0xd800..0xdc00).zip(bytes).for_each(|(address, colour)| machine.poke_io(address, colour));
    for &(address, value) in [(0xd018, 0xf8)].iter().chain(registers) {
        machine.poke_io(address, value);
    }
    for line in [300, 20, 300] {
        machine.run_to_line(line).unwrap();
    }
    machine
}

fn picture(machine: &Machine) -> Vec<u8> {
    let mut frame = Frame::new();
    machine.draw(&mut frame);
    frame.pixels().to_vec()
}

#[test]
fn rows_drawn_from_memory_are_the_picture_before_any_scrolling() {
    let plain = picture(&showing_noise(&[(0xdd00, 2), (0xd011, 0x1b), (0xd016, 0xd8)]));
    let scrolled = showing_noise(&[(0xdd00, 2), (0xd011, 0x11), (0xd016, 0xd5)]);
    let in_a_gap = showing_noise(&[(0xdd00, 2), (0xd011, 0x7b), (0xd016, 0xd8)]);
    for machine in [&scrolled, &in_a_gap] {
        let mut frame = Frame::new();
        (0..ScreenCell::ROWS)
            .for_each(|row| machine.draw_row(row, &machine.fetches()[row], &mut frame));
        assert!(frame.pixels()[..] == plain && picture(machine) != plain);
    }
}

#[test]
fn the_character_rom_hides_the_ram_at_1000_in_two_banks() {
    let is_blank = |bank: u8, pointers: u8| {
        let pixels = picture(&showing_noise(&[(0xdd00, 3 - bank), (0xd018, pointers)]));
        pixels.iter().all(|&it| it == pixels[0])
    };
    assert_eq!([0, 1, 2, 3].map(|bank| is_blank(bank, 0xf4)), [true, false, true, false]);
    assert_eq!([0xf6, 0xf8, 0xfc].map(|pointers| is_blank(2, pointers)), [true, false, false]);
}

#[test]
fn the_character_rom_hides_only_the_lower_half_of_a_bitmap_at_the_start_of_a_bank() {
    // With bits of 0, a multicolour bitmap shows only the background.
    let blank_halves = |bank: u8, pointers: u8| {
        let registers = [(0xdd00, 3 - bank), (0xd018, pointers), (0xd011, 0x3b), (0xd016, 0x18)];
        let machine = showing_noise(&registers);
        let (pixels, mut frame) = (picture(&machine), Frame::new());
        (0..ScreenCell::ROWS)
            .for_each(|row| machine.draw_row(row, &machine.fetches()[row], &mut frame));
        assert!(frame.pixels() == pixels, "a row from memory is drawn as a bitmap too");
        [&pixels[..96 * 320], &pixels[104 * 320..]].map(|half| half.iter().all(|&it| it == 6))
    };
    assert_eq!([blank_halves(2, 0xf0), blank_halves(2, 0xf4)], [[false, true]; 2]);
    assert_eq!([blank_halves(2, 0xf8), blank_halves(1, 0xf0)], [[false, false]; 2]);
}

#[test]
fn the_row_after_the_last_comes_round_to_the_first_cell() {
    let colours: Vec<_> = noise().take(0x400).map(|it| Colour::new(it & 15)).collect();
    let (mut sequencer, registers, bank) = (Sequencer::new(), Registers([0; _]), [0; _]);
    for _ in 0..=ScreenCell::ROWS {
        sequencer.fetch(&registers, &bank, &colours);
        sequencer.finish_lines(8);
    }
    sequencer.leave_idle_state(true);
    let (row, _) = sequencer.line(0, &registers, &bank).text.unwrap();
    assert_eq!(row.colours[..], [&colours[1000..], &colours[..16]].concat());
    assert_eq!(sequencer.next_cell(), 16);
}
