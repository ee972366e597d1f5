//! Each reason why a program cannot start or go on is reported, and no bytes cause a panic or a hang.

use proptest::prelude::*;

use super::{START, SYS_LINE, program, seeded};
use crate::c64::opcodes::{INSTRUCTIONS, Operation};
use crate::c64::{Cause, ChipRevision, LoadError, Machine, Stop};
use crate::demo::Joystick;
use crate::export::VideoStandard;
use crate::run::Game;

fn stop_of(code: &str) -> Option<(u16, Cause)> {
    let mut game = Game::new(&program(code).prg, VideoStandard::Pal).unwrap();
    let stop = (0..50).find_map(|_| game.step(Joystick::empty()).err())?;
    assert_eq!(game.step(Joystick::empty()), Err(stop));
    Some((stop.address - START, stop.cause))
}

#[test]
fn a_program_stops_within_a_second_at_the_instruction_that_is_to_blame() {
    for (code, offset, cause) in [
        (" nop | jsr $ffd2", 1, Cause::CallsRom(0xffd2)),
        (" nop | jmp $a474", 1, Cause::CallsRom(0xa474)),
        (" nop | rts", 1, Cause::CallsRom(0xe147)),
        (" lda #$33 | sta 1 | lda $d008", 4, Cause::ReadsRom(0xd008)),
        (" inc $0314 | jmp *", 3, Cause::RomInterrupt),
        (" jmp *", 0, Cause::Hangs),
        (" nop | brk", 1, Cause::Breaks),
        (" nop | !byte 2", 1, Cause::Jams),
        (" nop | !byte $8b", 1, Cause::UnstableOpcode),
        (" sei | jmp *", 1, Cause::Hangs),
    ] {
        assert_eq!(stop_of(code), Some((offset, cause)), "{code}");
    }
    let message = |cause| Stop { address: 0x810, cause }.to_string();
    assert!(message(Cause::Jams).contains("$0810") && !message(Cause::Jams).contains("VICE"));
    assert!(message(Cause::UnstableOpcode).contains("VICE"));
}

#[test]
fn a_program_that_watches_the_beam_or_the_joystick_goes_on() {
    for watched in ["lda $d012", "lda $d011", "lda $dc00", "sta $d019"] {
        let setup =
            " sei | lda #$35 | sta 1 | lda #$7b | sta $d011 | sta $d418 | lda $e000 | lda $a000";
        assert_eq!(stop_of(&format!("{setup}\nagain {watched} | jmp again")), None, "{watched}");
    }
}

#[test]
fn the_sys_line_is_read_as_basic_reads_it() {
    let start = |line: &[u8]| {
        let machine = Machine::new(&[&SYS_LINE[..6], line].concat(), ChipRevision::PAL);
        machine.map(|machine| machine.registers().pc)
    };
    for line in [&b"\x9e2064\0"[..], b" \x9e 20 64:\x8f 1", b"\x9e(2064)", b"\x9e02064"] {
        assert_eq!(start(line), Ok(2064));
    }
    for line in [&b""[..], b"\x9e", b"\x992064", b"\x9e65536"] {
        assert_eq!(start(line), Err(LoadError::NoSysLine));
    }
    let mut prg = SYS_LINE.to_vec();
    prg.resize(0xf801, 0);
    assert!(Machine::new(&prg, ChipRevision::PAL).is_ok());
    prg[0] = 0;
    assert_eq!(Machine::new(&prg, ChipRevision::PAL).err(), Some(LoadError::NoSysLine));
    prg.push(0);
    assert_eq!(Machine::new(&prg, ChipRevision::PAL).err(), Some(LoadError::TooLong(0xf802)));
}

/// Noise alone would stop at once, so most of this is stores to the chips and harmless opcodes.
fn wild_code() -> impl Strategy<Value = Vec<u8>> {
    let register = prop_oneof![
        4 => 0xd000..0xd030_u16, 3 => Just(0xd011), 2 => 0xdc00..0xdc10_u16, 1 => 0xdd00..0xdd10_u16
    ];
    let store = (any::<u8>(), register).prop_map(|(value, address)| {
        let [low, high] = address.to_le_bytes();
        vec![0xa9, if low == 0x11 { value & !0x20 | 0x10 } else { value }, 0x8d, low, high]
    });
    let runs =
        |&byte: &u8| !matches!(INSTRUCTIONS[usize::from(byte)].0, Operation::Jam | Operation::Odd);
    let noise = any::<u8>().prop_filter("it would stop", runs).prop_map(|byte| vec![byte; 3]);
    let piece = prop_oneof![30 => store, 3 => Just(vec![0xad, 0x1e, 0xd0]), 1 => noise];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_bytes_make_a_program_panic_or_hang(
        code in wild_code(), landmarks in any::<[u8; 9]>(), is_pal: bool, cut in 0..400_usize,
    ) {
        let mut prg = program(" sei | lda #$35 | sta 1 | lda #8 | sta $ffff | sta $fffb | lda #13 \
                               | sta $fffe | sta $fffa | cli").prg;
        prg.extend(code.into_iter().chain([0x4c, 0x0d, 0x08]).chain(*b"softscroll\x01"));
        prg.extend(landmarks.into_iter().flat_map(|low| (START + u16::from(low % 64)).to_le_bytes()));
        prg.truncate(cut);
        let video = if is_pal { VideoStandard::Pal } else { VideoStandard::Ntsc };
        if let Ok(mut game) = Game::new(&prg, video) {
            let frames = (0..6).take_while(|_| game.step(Joystick::FIRE).is_ok()).count();
            prop_assert!(game.frames() - frames as u64 <= 1);
            prop_assert!(game.report().map_or(true, |report| report.frames > 0));
        }
    }
}
