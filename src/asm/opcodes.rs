//! The 151 documented opcodes of the 6502.

/// An addressing mode, in the order of the table's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Implied,
    Immediate,
    ZeroPage,
    ZeroPageX,
    ZeroPageY,
    Absolute,
    AbsoluteX,
    AbsoluteY,
    Indirect,
    IndirectX,
    IndirectY,
    Relative,
}

/// A mnemonic, and its opcode in each mode.
#[derive(Debug)]
pub(super) struct Opcodes(&'static str);

impl Opcodes {
    pub(super) fn of(mnemonic: &str) -> Option<&'static Self> {
        TABLE.iter().find(|row| row.mnemonic() == mnemonic)
    }

    pub(super) fn mnemonic(&self) -> &'static str {
        &self.0[..3]
    }

    pub(super) fn get(&self, mode: Mode) -> Option<u8> {
        u8::from_str_radix(&self.0[4 + 3 * mode as usize..][..2], 16).ok()
    }
}

static TABLE: [Opcodes; 56] = [
    //              #  zp ,x ,y ab ,x ,y () x) )y rel
    Opcodes("adc .. 69 65 75 .. 6d 7d 79 .. 61 71 .."),
    Opcodes("and .. 29 25 35 .. 2d 3d 39 .. 21 31 .."),
    Opcodes("asl 0a .. 06 16 .. 0e 1e .. .. .. .. .."),
    Opcodes("bcc .. .. .. .. .. .. .. .. .. .. .. 90"),
    Opcodes("bcs .. .. .. .. .. .. .. .. .. .. .. b0"),
    Opcodes("beq .. .. .. .. .. .. .. .. .. .. .. f0"),
    Opcodes("bit .. .. 24 .. .. 2c .. .. .. .. .. .."),
    Opcodes("bmi .. .. .. .. .. .. .. .. .. .. .. 30"),
    Opcodes("bne .. .. .. .. .. .. .. .. .. .. .. d0"),
    Opcodes("bpl .. .. .. .. .. .. .. .. .. .. .. 10"),
    Opcodes("brk 00 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("bvc .. .. .. .. .. .. .. .. .. .. .. 50"),
    Opcodes("bvs .. .. .. .. .. .. .. .. .. .. .. 70"),
    Opcodes("clc 18 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("cld d8 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("cli 58 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("clv b8 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("cmp .. c9 c5 d5 .. cd dd d9 .. c1 d1 .."),
    Opcodes("cpx .. e0 e4 .. .. ec .. .. .. .. .. .."),
    Opcodes("cpy .. c0 c4 .. .. cc .. .. .. .. .. .."),
    Opcodes("dec .. .. c6 d6 .. ce de .. .. .. .. .."),
    Opcodes("dex ca .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("dey 88 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("eor .. 49 45 55 .. 4d 5d 59 .. 41 51 .."),
    Opcodes("inc .. .. e6 f6 .. ee fe .. .. .. .. .."),
    Opcodes("inx e8 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("iny c8 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("jmp .. .. .. .. .. 4c .. .. 6c .. .. .."),
    Opcodes("jsr .. .. .. .. .. 20 .. .. .. .. .. .."),
    Opcodes("lda .. a9 a5 b5 .. ad bd b9 .. a1 b1 .."),
    Opcodes("ldx .. a2 a6 .. b6 ae .. be .. .. .. .."),
    Opcodes("ldy .. a0 a4 b4 .. ac bc .. .. .. .. .."),
    Opcodes("lsr 4a .. 46 56 .. 4e 5e .. .. .. .. .."),
    Opcodes("nop ea .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("ora .. 09 05 15 .. 0d 1d 19 .. 01 11 .."),
    Opcodes("pha 48 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("php 08 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("pla 68 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("plp 28 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("rol 2a .. 26 36 .. 2e 3e .. .. .. .. .."),
    Opcodes("ror 6a .. 66 76 .. 6e 7e .. .. .. .. .."),
    Opcodes("rti 40 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("rts 60 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("sbc .. e9 e5 f5 .. ed fd f9 .. e1 f1 .."),
    Opcodes("sec 38 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("sed f8 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("sei 78 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("sta .. .. 85 95 .. 8d 9d 99 .. 81 91 .."),
    Opcodes("stx .. .. 86 .. 96 8e .. .. .. .. .. .."),
    Opcodes("sty .. .. 84 94 .. 8c .. .. .. .. .. .."),
    Opcodes("tax aa .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("tay a8 .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("tsx ba .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("txa 8a .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("txs 9a .. .. .. .. .. .. .. .. .. .. .."),
    Opcodes("tya 98 .. .. .. .. .. .. .. .. .. .. .."),
];
