//! Small programs in VICE's cycle-exact emulator and here. Both start on the same cycle, so one
//! cycle's difference anywhere shows in where the processor is at the end of a frame.

use std::fmt::Write;

use sha2::{Digest, Sha256};

use super::{Vice, noise, program};
use crate::c64::opcodes::{INSTRUCTIONS, Mode, Operation};
use crate::c64::{ChipRevision, Machine};
use crate::demo::Joystick;
use crate::export::Program;

const LOG: u16 = 0x2000;
const LOG_BYTES: u16 = 257;
const FRAMES: usize = 60;
const REVISIONS: [ChipRevision; 4] =
    [ChipRevision::PAL, ChipRevision::NTSC, ChipRevision::OLD_NTSC, ChipRevision::DREAN];
const BEAM: &str = include_str!("programs/beam.asm");
const PICTURE: &str = include_str!("programs/picture.asm");
const REGISTERS: &str = include_str!("programs/registers.asm");
const TIMERS: &str = include_str!("programs/timers.asm");

/// The picture's program, with BMM as random as the other bits.
fn bitmaps() -> String {
    let code = PICTURE.replace("$d011, $4f", "$d011, $6f");
    assert_ne!(code, PICTURE);
    code
}

fn prg(code: &str) -> Vec<u8> {
    let mut prg = program(&[include_str!("programs/common.asm"), code].concat()).prg;
    prg.extend(noise().take(0x7800 - prg.len()));
    prg
}

fn assert_agree(name: &str, code: &str, compares_pixels: bool) {
    let prg = prg(code);
    for revision in REVISIONS {
        let mut vice = Vice::run(&prg, revision);
        let (line, cycle) = vice.beam();
        assert!(line.abs_diff(revision.start.0.into()) < 20, "VICE reached SYS on line {line}");
        let mut machine =
            Machine::new(&prg, ChipRevision { start: (line as u16, cycle + 1), ..revision })
                .unwrap();
        machine.run_to_line(0).unwrap();
        vice.run_to_line(Machine::PICTURE_DONE.into());
        for frame in 0..FRAMES {
            let case = format!("{name}, frame {frame} on {revision:?}");
            vice.run_to_line(Machine::PICTURE_DONE.into());
            machine.run_to_line(Machine::PICTURE_DONE).unwrap();
            // VICE's monitor cannot stop between an instruction and the interrupt that follows.
            if machine.is_interrupted() {
                machine.step().unwrap();
            }
            let place = ((machine.line().into(), machine.cycle() - 1), machine.registers().pc);
            assert_eq!(place, (vice.beam(), vice.program_counter()), "{case}");
            let log = &machine.ram()[LOG.into()..][..LOG_BYTES.into()];
            let pairs = log.iter().zip(vice.memory(LOG, LOG_BYTES)).enumerate();
            let wrong: Vec<_> = pairs.filter(|&(_, (&ours, theirs))| ours != theirs).collect();
            assert!(wrong.is_empty(), "{case}: {wrong:02x?}");
            if compares_pixels && frame > 0 {
                let (ours, theirs) = (machine.frame(), vice.window());
                let wrong = ours.pixels().iter().zip(theirs).position(|(&a, b)| a != b);
                assert_eq!(wrong.map(|at| (at % 320, at / 320)), None, "{case}");
            }
        }
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_agrees_on_interrupts_among_bad_lines_and_sprites() {
    assert_agree("beam", BEAM, false);
}

#[test]
#[ignore = "needs VICE"]
fn vice_agrees_on_pixels_and_collisions() {
    assert_agree("picture", PICTURE, true);
}

#[test]
#[ignore = "needs VICE"]
fn vice_agrees_on_pixels_and_collisions_in_bitmaps() {
    assert_agree("bitmaps", &bitmaps(), true);
}

#[test]
#[ignore = "needs VICE"]
fn vice_agrees_on_what_the_registers_read() {
    assert_agree("registers", REGISTERS, false);
}

#[test]
#[ignore = "needs VICE"]
fn vice_agrees_on_the_timers() {
    assert_agree("timers", TIMERS, false);
}

#[test]
#[ignore = "needs VICE"]
fn vice_agrees_on_every_opcode() {
    assert_agree("opcodes", &opcodes(), false);
}

#[test]
#[ignore = "needs VICE"]
fn vice_agrees_on_each_write_of_the_example_to_the_sid() {
    let prg = Program::example().prg();
    for revision in [ChipRevision::PAL, ChipRevision::NTSC] {
        let (mut vice, mut registers) = (Vice::run(&prg, revision), [0; 25]);
        let (line, cycle) = vice.beam();
        let mut machine =
            Machine::new(&prg, ChipRevision { start: (line as u16, cycle + 1), ..revision })
                .unwrap();
        let mut gates = [false; 3];
        for number in 0..1500 {
            let keys =
                if number < 100 { Joystick::empty() } else { Joystick::FIRE | Joystick::RIGHT };
            vice.joystick(keys);
            machine.set_joystick(keys.bits());
            vice.run_to_store(0xd400, 0xd7ff);
            let since = machine.now().elapsed;
            let next_write = |machine: &Machine| machine.sid().writes(since..u64::MAX).next();
            machine.run_until(1_000_000, |machine| next_write(machine).is_some()).unwrap();
            let write = next_write(&machine).unwrap();
            registers[usize::from(write.register)] = write.value;
            let (line, cycle) = vice.beam();
            let theirs =
                (u64::from(line * revision.cycles_per_line + cycle), vice.memory(0xd400, 25));
            let ours = ((write.cycle + 1) % revision.cycles_per_frame(), registers.to_vec());
            assert_eq!(ours, theirs, "write {number} on {revision:?}");
            (0..3).for_each(|voice| gates[voice] |= registers[7 * voice + 4] & 1 != 0);
        }
        assert_eq!(gates, [true; 3], "the bass, the laser and a blast have all sounded");
    }
}

/// The results of the tests above, for a computer without VICE. Record them again only if those pass.
#[test]
fn the_programs_do_what_they_did_when_vice_agreed() {
    let digests = [BEAM, PICTURE, TIMERS, &opcodes(), REGISTERS, &bitmaps()].map(|code| {
        let (prg, mut digest) = (prg(code), Sha256::new());
        for revision in REVISIONS {
            let mut machine = Machine::new(&prg, revision).unwrap();
            for _ in 0..FRAMES {
                machine.run_frame(0).unwrap();
                digest.update(machine.now().working.to_le_bytes());
                digest.update(&machine.ram()[LOG.into()..][..LOG_BYTES.into()]);
                if code == PICTURE || code == bitmaps() {
                    digest.update(machine.frame().pixels());
                }
            }
        }
        u32::from_be_bytes(*digest.finalize().first_chunk().unwrap())
    });
    let recorded = [0x8576_335b, 0xfad6_0692, 0xfd80_cbfe, 0xc0f1_b245, 0x6a1e_9ec4, 0x12d7_c1c5];
    assert_eq!(digests, recorded, "{digests:#x?}");
}

/// Each opcode that goes on to the next, with random registers and flags, decimal mode among them.
fn opcodes() -> String {
    use Operation::*;
    let mut code = String::from(
        "setup lda #$41 | ldx #$80\n@fill sta 0,x | inx | bne @fill\nnmi\nirq rts\n\
         before +random | and #63 | tax | +random | and #63 | tay | +random | sta $41f0,x | +random \
         | pha | +random | plp | rts\n\
         after php | cld | jsr note | pla | jsr note | txa | jsr note | tya | jmp note\nmain\n",
    );
    for ((opcode, (operation, mode)), byte) in (0..=255).zip(INSTRUCTIONS).zip(noise()) {
        let operand = match mode {
            _ if matches!(operation, Jam | Odd | Brk | Jmp | Jsr | Rti | Rts | Txs) => continue,
            _ if matches!(operation, Pha | Php | Pla | Plp) => continue,
            Mode::Implied => String::new(),
            Mode::Immediate if opcode % 32 == 16 => ", 1, $e8".into(),
            Mode::Immediate => format!(", {byte}"),
            Mode::ZeroPage | Mode::ZeroPageX | Mode::ZeroPageY => ", $20".into(),
            Mode::IndirectX | Mode::IndirectY => ", $90".into(),
            _ => ", $f0, $41".into(),
        };
        writeln!(code, " jsr before | !byte {opcode}{operand} | jsr after").unwrap();
    }
    code + " jmp main"
}
