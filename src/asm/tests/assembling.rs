//! The bytes of each construct, and what is refused.

use super::assemble;
use crate::asm::Source;

/// Lines are separated by ` : `, and start at $1000 on line 2.
fn program(lines: &str) -> String {
    format!(" * = $1000\n{}", lines.replace(" : ", "\n"))
}

#[track_caller]
fn check(lines: &str, bytes: &[u8]) {
    let prg = assemble(&program(lines)).unwrap().prg;
    assert_eq!((&prg[..2], &prg[2..]), (&[0x00, 0x10][..], bytes), "{lines}");
}

#[test]
fn operands_choose_their_mode() {
    check(" asl :  lda #-1 :  lda 5 :  lda 5,x", &[0x0a, 0xa9, 255, 0xa5, 5, 0xb5, 5]);
    check(" lda 5,y :  ldx 5, y :  lda $100", &[0xb9, 5, 0, 0xb6, 5, 0xad, 0, 1]);
    check(" lda (5,x) :  lda (5),y :  jmp (5)", &[0xa1, 5, 0xb1, 5, 0x6c, 5, 0]);
    check("back bne back :  beq on :  jsr on : on", &[0xd0, 0xfe, 0xf0, 3, 0x20, 7, 0x10]);
}

#[test]
fn values_have_acmes_priorities() {
    check(
        " !byte 1 + 2 * 3, 1 + 2 << 3, 9 - 3 - 2, 9 - (3 - 2), 7 / 2, 7 % 4",
        &[7, 24, 4, 8, 3, 3],
    );
    check(" !byte <$12ff + 1, >$12ff + 1, 6 & 3 XOR 1 | 8, 4 | 2 = 2", &[0, 0x13, 11, 5]);
    check(" !byte 1 < 1, 1 <= 1, 2 > 1, 1 >= 2, 1 != 2, 8 >> 2", &[0, 1, 1, 0, 1, 2]);
    check(" !byte %101, 'a', ';', >*, >* * 2 ; comment", &[5, 97, 59, 0x10, 0x20]);
}

#[test]
fn data_is_laid_down() {
    check(" !word $1234, -1 :  !fill 2 :  !fill 1, 7", &[0x34, 0x12, 255, 255, 0, 0, 7]);
    check(" !text \"A;\", 0 :  !scr \"az 0\"", &[65, 59, 0, 1, 26, 32, 48]);
    check(" !align 3, 0, 0 :  nop :  !align 3, 0, 0 :  nop", &[0xea, 0, 0, 0, 0xea]);
}

#[test]
fn a_later_origin_leaves_a_gap() {
    check(" nop :  * = $1003 : it !byte <it :  * = $1004 :  nop", &[0xea, 0, 0, 3, 0xea]);
}

#[test]
fn what_acme_reads_in_another_way_is_refused() {
    for (lines, cause) in [
        (" !byte 1 <> 2", "an operator"),
        (" !byte 1 >< 2", "an operator"),
        (" !byte 8 >>> 1", "an operator"),
        (" !byte 8 <<< 1", "an operator"),
        (" !byte 1 XOR2", "an operator"),
        (" !byte 3 << 31 >> 31", "3 << 31"),
        ("!if 0 { : } else { : } else { : }", "the end of the line"),
        ("!if 1 { : it }", "before `}`"),
        (" lda $00fb", "leading zeros"),
        (" lda #%000000001", "leading zeros"),
        ("IT = $0002 : NEXT = IT + 1 :  lda NEXT,x", "leading zeros"),
        ("!macro m .a { :  lda .a : } : +m $0002", "leading zeros"),
        (" jmp $001234", "leading zeros"),
        (" !fill 0, nowhere", "not defined"),
        (" jmp -1", "an address"),
        (" bne #1", "no such addressing mode"),
        ("INX", "cannot be a label"),
        ("inc = 1", "or a constant"),
        ("NOT = 1", "or a constant"),
        (" !scr \"a\", 'a'", "single quotes"),
        (" !byte '\\'", "a value"),
        (" ! byte 1", "a name"),
        ("!macro m { : } : + m", "a name"),
        ("!macro m .a, .a { : }", "the same name"),
        ("!for .i, 0, 1 { : !for .i, 0, 1 { : } : }", "`.i` is in use"),
    ] {
        let error = assemble(&program(lines)).expect_err(lines).to_string();
        assert!(error.contains(cause), "{lines}: {error}");
    }
    assert!(assemble("early\n * = $1000").unwrap_err().to_string().contains("no origin"));
    check("IT = $0002 :  lda #<IT :  jmp IT :  !word IT", &[0xa9, 2, 0x4c, 2, 0, 2, 0]);
}

#[test]
fn constants_may_look_ahead() {
    check("A = B + 1 : B = end :  !word A : end", &[3, 0x10]);
    check(" sta it : it = * + 1 :  lda #0", &[0x8d, 4, 0x10, 0xa9, 0]);
}

#[test]
fn cheap_labels_last_until_a_global_one() {
    check("one :  !byte <@it : K = 1 : @it nop : two : @it !byte <@it", &[1, 0xea, 2]);
}

#[test]
fn blocks_nest() {
    let inner = "!if .i = 1 { : !byte 9 : } else { : !for .j, 0, .i { : !byte .j : } : }";
    check(&format!("!for .i, 0, 2 {{ : {inner} : }}"), &[0, 9, 0, 1, 2]);
}

#[test]
fn each_call_has_its_own_labels_and_may_be_passed_the_callers() {
    let definition = "!macro both .other { : @it !byte <@it, <.other : }";
    check(&format!("{definition} : +both @it : +both @it + 1 : @it"), &[0, 4, 2, 5]);
}

#[test]
fn files_go_in_order_unless_pulled_in() {
    let files =
        [("a", " * = 2\n !source \"c\"\nK = 7\n"), ("b", "b !byte 2\r\n"), ("c", "c !byte 1")];
    let assembly = crate::asm::assemble(&files.map(|(name, text)| Source { name, text })).unwrap();
    assert_eq!(assembly.prg, [2, 0, 1, 2]);
    assert_eq!(["K", "b", "none"].map(|name| assembly.address(name)), [Some(7), Some(3), None]);
}

#[test]
fn errors_name_the_file_the_line_and_the_cause() {
    for (lines, line, cause) in [
        (" nop :  lda nowhere", 3, "`nowhere` is not defined"),
        ("UNUSED = nowhere", 2, "`nowhere` is not defined"),
        ("it : it", 3, "defined twice"),
        ("A = B : B = A", 2, "depends on itself"),
        ("@it : other :  jmp @it", 4, "`@it` is not defined"),
        ("rts", 2, "cannot be a label"),
        (" lax 1", 2, "not an instruction"),
        (" stx 1,x", 2, "no such addressing mode"),
        (" lda (1 + 2) * 3", 2, "an addressing mode"),
        (" lda #256", 2, "256 is out of range for a byte"),
        (" lda (256),y", 2, "zero page"),
        (" lda low : low = 2", 2, "above its use"),
        (" bne far :  !fill 128 : far", 2, "128 is out of range for a branch"),
        (" !byte -7 / 2", 2, "-7 / 2"),
        (" !byte 1 2", 2, "the end of the line"),
        (" !byte $g", 2, "not a number"),
        (" !scr \"A\"", 2, "does not take `A`"),
        (" !zone", 2, "not in the subset"),
        (" !fill $f001", 2, "past $ffff"),
        (" nop :  * = $1000", 3, "already reached $1001"),
        (" * = $10000", 2, "out of range for an address"),
        ("!if later { : } : later", 2, "`later` is not defined"),
        ("!if 1 {", 2, "never closed"),
        ("}", 2, "no block"),
        ("!for .i, 1, 0 { : }", 2, "cannot count up"),
        ("!macro m .a { : } : +m", 4, "takes 1"),
        ("!macro m { : +m : } : +m", 3, "includes itself"),
        (" !source \"gone\"", 2, "no gone"),
        (" nop : !if * > $1000 { !error \"Too long.\" }", 3, "Too long."),
    ] {
        let error = assemble(&program(lines)).expect_err(lines).to_string();
        assert!(
            error.starts_with(&format!("test.asm:{line}: ")) && error.contains(cause),
            "{error}"
        );
    }
}
