//! What each of the 256 opcodes does, and how it finds its operand.

/// An instruction, by its usual mnemonic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(crate) enum Operation {
    Adc, And, Asl, Bit, Brk, Clc, Cld, Cli, Clv, Cmp, Cpx, Cpy, Dec, Dex, Dey, Eor, Inc, Inx, Iny,
    Jmp, Jsr, Lda, Ldx, Ldy, Lsr, Nop, Ora, Pha, Php, Pla, Plp, Rol, Ror, Rti, Rts, Sbc, Sec, Sed,
    Sei, Sta, Stx, Sty, Tax, Tay, Tsx, Txa, Txs, Tya,
    Bcc, Bcs, Beq, Bmi, Bne, Bpl, Bvc, Bvs,
    // Undocumented, but the same on every chip.
    Alr, Anc, Arr, Dcp, Isc, Lax, Rla, Rra, Sax, Sbx, Slo, Sre,
    /// Stops the processor.
    Jam,
    /// Undocumented and not emulated. Except for LAS, the result depends on the chip or on the
    /// VIC-II's fetches.
    Odd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// No operand, or the accumulator.
    Implied,
    /// This is also the mode of a branch.
    Immediate,
    ZeroPage,
    ZeroPageX,
    ZeroPageY,
    Absolute,
    AbsoluteX,
    AbsoluteY,
    /// `jmp (address)`
    Indirect,
    /// `(zp,x)`
    IndirectX,
    /// `(zp),y`
    IndirectY,
}

pub(crate) static INSTRUCTIONS: [(Operation, Mode); 256] = {
    let mut instructions = [(Operation::Jam, Mode::Implied); 256];
    let mut opcode = 0;
    while opcode < 256 {
        instructions[opcode] = (OPERATIONS[opcode], mode(opcode as u8));
        opcode += 1;
    }
    instructions
};

/// Whether this is one of the 151 opcodes in the 6502's data sheet.
pub(crate) fn is_documented(opcode: u8) -> bool {
    match OPERATIONS[usize::from(opcode)] {
        Operation::Nop => opcode == 0xea,
        Operation::Jam | Operation::Odd => false,
        _ => opcode & 3 != 3,
    }
}

#[rustfmt::skip]
const OPERATIONS: [Operation; 256] = {
    use Operation::*;
    [
        Brk, Ora, Jam, Slo, Nop, Ora, Asl, Slo, Php, Ora, Asl, Anc, Nop, Ora, Asl, Slo, // $00
        Bpl, Ora, Jam, Slo, Nop, Ora, Asl, Slo, Clc, Ora, Nop, Slo, Nop, Ora, Asl, Slo,
        Jsr, And, Jam, Rla, Bit, And, Rol, Rla, Plp, And, Rol, Anc, Bit, And, Rol, Rla,
        Bmi, And, Jam, Rla, Nop, And, Rol, Rla, Sec, And, Nop, Rla, Nop, And, Rol, Rla,
        Rti, Eor, Jam, Sre, Nop, Eor, Lsr, Sre, Pha, Eor, Lsr, Alr, Jmp, Eor, Lsr, Sre, // $40
        Bvc, Eor, Jam, Sre, Nop, Eor, Lsr, Sre, Cli, Eor, Nop, Sre, Nop, Eor, Lsr, Sre,
        Rts, Adc, Jam, Rra, Nop, Adc, Ror, Rra, Pla, Adc, Ror, Arr, Jmp, Adc, Ror, Rra,
        Bvs, Adc, Jam, Rra, Nop, Adc, Ror, Rra, Sei, Adc, Nop, Rra, Nop, Adc, Ror, Rra,
        Nop, Sta, Nop, Sax, Sty, Sta, Stx, Sax, Dey, Nop, Txa, Odd, Sty, Sta, Stx, Sax, // $80
        Bcc, Sta, Jam, Odd, Sty, Sta, Stx, Sax, Tya, Sta, Txs, Odd, Odd, Sta, Odd, Odd,
        Ldy, Lda, Ldx, Lax, Ldy, Lda, Ldx, Lax, Tay, Lda, Tax, Odd, Ldy, Lda, Ldx, Lax,
        Bcs, Lda, Jam, Lax, Ldy, Lda, Ldx, Lax, Clv, Lda, Tsx, Odd, Ldy, Lda, Ldx, Lax,
        Cpy, Cmp, Nop, Dcp, Cpy, Cmp, Dec, Dcp, Iny, Cmp, Dex, Sbx, Cpy, Cmp, Dec, Dcp, // $c0
        Bne, Cmp, Jam, Dcp, Nop, Cmp, Dec, Dcp, Cld, Cmp, Nop, Dcp, Nop, Cmp, Dec, Dcp,
        Cpx, Sbc, Nop, Isc, Cpx, Sbc, Inc, Isc, Inx, Sbc, Nop, Sbc, Cpx, Sbc, Inc, Isc,
        Beq, Sbc, Jam, Isc, Nop, Sbc, Inc, Isc, Sed, Sbc, Nop, Isc, Nop, Sbc, Inc, Isc,
    ]
};

/// The low five bits choose the mode, with few exceptions.
const fn mode(opcode: u8) -> Mode {
    match (opcode, opcode & 0x1f) {
        (0x20, _) => Mode::Absolute,
        (0x6c, _) => Mode::Indirect,
        (0x96 | 0x97 | 0xb6 | 0xb7, _) => Mode::ZeroPageY,
        (0xbe | 0xbf, _) | (_, 0x19 | 0x1b) => Mode::AbsoluteY,
        (0x80.., 0x00 | 0x02) | (_, 0x09 | 0x0b | 0x10) => Mode::Immediate,
        (_, 0x01 | 0x03) => Mode::IndirectX,
        (_, 0x04..=0x07) => Mode::ZeroPage,
        (_, 0x0c..=0x0f) => Mode::Absolute,
        (_, 0x11 | 0x13) => Mode::IndirectY,
        (_, 0x14..=0x17) => Mode::ZeroPageX,
        (_, 0x1c..) => Mode::AbsoluteX,
        _ => Mode::Implied,
    }
}
