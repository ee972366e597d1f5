//! Small programs in VICE's cycle-exact emulator and here. Both start on the same cycle, so one
//! cycle's difference anywhere shows in where the processor is at the end of a frame.

use std::fmt::Write;

use super::{Vice, noise, program};
use crate::c64::opcodes::{INSTRUCTIONS, Mode, Operation};
use crate::c64::{Machine, Model};

const LOG: u16 = 0x2000;
const LOG_BYTES: u16 = 257;
const FRAMES: usize = 60;

fn assert_agree(name: &str, code: &str, compares_pixels: bool) {
    let mut prg = program(&[include_str!("programs/common.asm"), code].concat()).prg;
    prg.extend(noise().take(0x7800 - prg.len()));
    for model in [Model::PAL, Model::NTSC, Model::OLD_NTSC, Model::DREAN] {
        let mut vice = Vice::run(&prg, model);
        let (line, cycle) = vice.beam();
        assert!(line.abs_diff(model.start.0.into()) < 20, "VICE reached SYS on line {line}");
        let mut machine =
            Machine::new(&prg, Model { start: (line as u16, cycle + 1), ..model }).unwrap();
        machine.run_to_line(0).unwrap();
        vice.run_to_line(Machine::PICTURE_DONE.into());
        for frame in 0..FRAMES {
            let case = format!("{name}, frame {frame} on {model:?}");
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
    assert_agree("beam", include_str!("programs/beam.asm"), false);
}

#[test]
#[ignore = "needs VICE"]
fn vice_agrees_on_pixels_and_collisions() {
    assert_agree("picture", include_str!("programs/picture.asm"), true);
}

#[test]
#[ignore = "needs VICE"]
fn vice_agrees_on_the_timers() {
    assert_agree("timers", include_str!("programs/timers.asm"), false);
}

/// Each opcode that goes on to the next, with random registers and flags, decimal mode among them.
#[test]
#[ignore = "needs VICE"]
fn vice_agrees_on_every_opcode() {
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
    assert_agree("opcodes", &(code + " jmp main"), false);
}
