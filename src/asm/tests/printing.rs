//! The source that users get: resolved, prefixed and translated.

use super::{SUBSET, assemble, source};
use crate::asm::{PrivateNames, resolve_ifs, to_ca65, to_kickassembler};

fn resolved(text: &str) -> String {
    resolve_ifs(source(text), &assemble(text).unwrap()).unwrap()
}

#[test]
fn settling_keeps_the_bytes() {
    assert_eq!(assemble(&resolved(SUBSET)).unwrap().prg, assemble(SUBSET).unwrap().prg);
}

#[test]
fn settling_keeps_only_the_branch_taken_with_its_comments() {
    let wanted = "
; Only with a panel.
panel
@loop   bne @loop
        nop                             ; no stars

table   +table
";
    let text = resolved(SUBSET);
    assert!(text.contains(wanted), "{text}");
    assert!(text.starts_with(&SUBSET[..SUBSET.find("; Of no use").unwrap()]), "{text}");
    assert!(!text.contains("twinkle") && !text.contains("Of no use"), "{text}");
}

#[test]
fn settling_indents_the_blocks_that_are_left() {
    let flat = " * = 0\n !for .i, 0, 1 {\n !if .i {\n nop\n } else {\n ; Stop.\n brk\n }\n }\n";
    let wanted = " * = 0
 !for .i, 0, 1 {
     !if .i {
         nop
     } else {
         ; Stop.
         brk
     }
 }
";
    assert_eq!(resolved(flat), wanted);
}

const ROUTINE: &str = "\
ROWS    = 4                     ; of the panel

; Clears them.
clear   ldx #ROWS / 2
@loop   !for .row, 1, ROWS - 1 {
                sta $400 + 40 * .row,x
        }
        bne @loop               ; again
";

#[test]
fn kickass_keeps_names_comments_and_columns() {
    let wanted = "\
.const ROWS    = 4                     // of the panel

// Clears them.
clear:  ldx #floor(ROWS / 2)
!loop:  .for (var row = 1; row < ROWS; row++) {
                sta $400 + 40 * row,x
        }
        bne !loop-              // again
";
    assert_eq!(to_kickassembler(&[source(ROUTINE)]).unwrap(), [wanted]);
}

#[test]
fn ca65_keeps_names_comments_and_columns() {
    let wanted = "\
ROWS    = 4                     ; of the panel

; Clears them.
clear:  ldx #ROWS / 2
@loop:  .repeat ROWS - 1, row
                sta $400 + 40 * (1 + row),x
        .endrepeat
        bne @loop               ; again
";
    assert_eq!(to_ca65(&[source(ROUTINE)]).unwrap(), [wanted]);
}

#[test]
fn ca65_gets_no_negative_number_and_learns_which_constants_are_labels() {
    let text = "BACK = -1\nit = 2\n lda #BACK\n !byte it, 3 - it\n !word it, -2\n";
    let wanted = "BACK = -1\nit := 2\n lda #<BACK\n .byte it, <(3 - it)\n .word it, (-2) & $ffff\n";
    assert_eq!(to_ca65(&[source(text)]).unwrap(), [wanted]);
}

#[test]
fn private_names_change_in_code_and_where_a_comment_means_them() {
    let plain = r#"
ROWS    = 2                     ; rows
open    = ss_own                ; ROWS of them, at fill + 1
; Does fill each_row, as each_row.asm and `fill` do.
!macro fill .fill {
@fill   !fill ROWS, .fill
}
each_row
fill    +fill $dead
dead    !text "fill", <fill
"#;
    let wanted = r#"
ss_ROWS    = 2                  ; rows
open       = ss_own             ; ss_ROWS of them, at ss_fill + 1
; Does fill ss_each_row, as each_row.asm and `ss_fill` do.
!macro ss_fill .fill {
@fill   !fill ss_ROWS, .fill
}
ss_each_row
ss_fill +ss_fill $dead
ss_dead !text "fill", <ss_fill
"#;
    let names = PrivateNames::of(&[source(plain), source("ss_own = 1")], |it| it == "open");
    assert_eq!(names.unwrap().in_source(source(plain)).unwrap(), wanted);
}
