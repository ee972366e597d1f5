//! The DOS effects against states recorded from the original machine code.

use super::records::{self, Record, hex, sha256};
use crate::effects::beisert::Beisert;
use crate::effects::dos::{Machine, Segment};
use crate::effects::wilhelm::Wilhelm;
use crate::effects::{random, vga};

fn hex_byte(text: &str) -> u8 {
    u8::from_str_radix(text, 16).unwrap()
}

fn hex_word(text: &str) -> u16 {
    u16::from_str_radix(text, 16).unwrap()
}

fn stream(case: &Record) -> Box<dyn Iterator<Item = u8> + '_> {
    let generator = |seed: &str| random::bytes(seed.parse().unwrap());
    match case.text("stream").split(':').collect::<Vec<_>>()[..] {
        ["lcg", seed] => Box::new(generator(seed)),
        ["lcg", seed, length] => Box::new(generator(seed).take(length.parse().unwrap())),
        ["hex", digits] => {
            Box::new((0..digits.len()).step_by(2).map(|at| hex_byte(&digits[at..at + 2])))
        }
        _ => panic!("unknown stream in {}", case.0),
    }
}

/// On an 8086, AL does not carry into AH.
fn aaa_adjustment_of_8086(ax: u16) -> u16 {
    let [al, ah] = ax.to_le_bytes();
    u16::from_le_bytes([al.wrapping_add(6), ah.wrapping_add(1)])
}

fn machine(case: &Record) -> Machine {
    let mut machine = Machine {
        di: hex_word(case.text("di")),
        ah: hex_byte(case.text("ah")),
        af: case.text("af") == "1",
        ..Machine::default()
    };
    if case.text("cpu") == "8086" {
        machine.aaa_adjustment = aaa_adjustment_of_8086;
    }
    for star in case.text("preset").split(',').filter(|&star| star != "-") {
        let (address, value) = star.split_once(':').unwrap();
        machine.memory[hex_word(address)] = hex_byte(value);
    }
    machine
}

/// The fields that end an `at` record.
fn describe(memory: &Segment) -> String {
    let lit = memory.star_count();
    let summary = format!("lit={lit} sha256={}", sha256(memory.bytes()));
    match lit {
        0 => format!("{summary} stars=-"),
        1..=8 => {
            let stars: Vec<_> = (0..=u16::MAX)
                .filter(|&address| memory[address] != 0)
                .map(|address| format!("{address:04x}:{:02x}", memory[address]))
                .collect();
            format!("{summary} stars={}", stars.join(","))
        }
        _ => summary,
    }
}

/// Rebuilds each `at` line in full, so no field goes unchecked. Returns how many there were.
fn replay<Field>(
    file: &str,
    set_up: impl Fn(&Record) -> Field,
    sweep: impl Fn(&mut Field) -> u32,
    state: impl Fn(&Field) -> String,
) -> usize {
    let mut checked = 0;
    for run in records::read(file).chunk_by(|_, next| next.kind() == "at") {
        let (case, states) = run.split_first().unwrap();
        let mut field = set_up(case);
        let (mut frame, mut steps) = (0, 0);
        for expected in states {
            while frame < expected.number("frame") {
                steps += sweep(&mut field);
                frame += 1;
            }
            let actual = format!("at frame={frame} steps={steps} {}", state(&field));
            assert_eq!(actual, expected.0, "in {}", case.text("name"));
            checked += 1;
        }
    }
    checked
}

#[test]
fn wilhelm_matches_the_machine_code() {
    let checked = replay(
        "wilhelm.txt",
        |case| Wilhelm::set_up(machine(case), stream(case), case.number("count")),
        Wilhelm::sweep,
        |field| format!("di={:04x} {}", field.di, describe(&field.memory)),
    );
    assert_eq!(checked, 41);
}

#[test]
fn beisert_matches_the_machine_code() {
    let checked = replay(
        "beisert.txt",
        |case| Beisert::set_up(machine(case), stream(case), case.number("count")),
        Beisert::sweep,
        |field| {
            let ax = i16::from(field.al as i8);
            format!("di={:04x} ax={ax:04x} {}", field.di, describe(&field.memory))
        },
    );
    assert_eq!(checked, 51);
}

#[test]
fn the_palette_is_the_one_that_the_bios_loads() {
    let lines = records::read("vga-palette.txt");
    let expected: Vec<_> = lines.iter().flat_map(|line| line.0.split(' ')).collect();
    assert_eq!(expected, vga::PALETTE.map(|colour| hex(&colour)));
}
