; Every construct of the subset, and each place where the three assemblers differ.

ROWS            = 3                     ; a setting
HAS_PANEL       = ROWS > 2
HAS_STARS       = 0
pointer         = $fb
screen          = $0400
AFTER_TABLE     = table + 2             ; looks ahead
BACKWARDS       = 2 * STEP_BACK
STEP_BACK       = 1 - ROWS

!macro copy .screen, .x, .rows {
        ldx #.x
@loop   lda .screen + 40 * .rows,x
        sta .rows * 256 + screen,x
        lda #<.screen
        lda #>.screen + 256
@last = .rows - 1
        !for .row, 1, @last {
                !if .row != 2 & .rows > 0 {
                        sta screen + 40 * .row,x
                } else {
                        !byte 9 - .row
                }
        }
        dex
        bne @loop
        beq @done
        nop
@done
}

!macro leave .target {
        beq @done
        jmp .target
@done   +copy .target + 1, 1 | 2, 2
}

; Of no use without stars.
!macro twinkle {
        jsr stars
}

!macro table {
        !for .i, 0, ROWS - 1 {
                !for .j, .i + 1, 4 {
                        !byte .i * .j, 16 - .j
                }
                !fill 2, .i
        }
}

        * = $0801
        !word @end, 10
        !byte $9e
        !text "2061", 0
@end    !word 0

start   ldy #-1
@loop   +copy screen + 1, <table, ROWS + 1
        +leave @done
        !for .turn, 0, 1 {
                +leave @again
                !if .turn {
                        jmp @loop
                }
        }
@again  lda (pointer),y
        lda (pointer + 1,x)
        lda pointer,y                   ; no such zero-page mode
        ldx pointer,y
        lda table + pointer,x
        lda pointer + table
        lda screen - $3f0
        lda AFTER_TABLE
        lda LATER
        sta operand
        sta @patched + 1
        bne @patched
operand = * + 1
        lda #0
@patched lda #'0'
@count = 3
        ldx #@count
        bne * + 3
        asl
@done   jmp (table)

; Only with a panel.
!if HAS_PANEL {
panel
@loop   bne @loop
        ; Only with stars.
        !if HAS_STARS {
                jsr stars
        } else {
                nop                     ; no stars
        }
}

; Only with stars.
!if HAS_STARS {
stars   rts
}

table   +table
        !byte 1 + 2 << 3, 1 << 2 + 3, 1 | 2 = 2, 7 / 2 * 2, 7 % 4, 1 XOR 3 | 1, 6 & 3 XOR 1
        !byte <table >> 1, >table << 1, <table & 3, (<table) + 1, -1 >> 1 & 255, 2 * (3 + 4)
        !byte 9 - (3 - 1), 9 - -1, -(1 + 2), %0101, 'a', ';', 1 < 2, (1 > 2) + 5, 2 <= 2 & 3
        !byte 2 >= 3 | 1 != 2, ROWS & 1 = 1, 12 / (2 * 3), 1 | 2 | 4, table - start & 255
        !word -2, table - start, (table & $ff00) + 1
        !text "Mixed; Case", 13
        !scr "score 0-9!", 0, "z"
        !fill 3
        !fill ROWS, -1
        !align 15, 0, 0
        !byte HAS_PANEL
        !align 255, 0, 0
LATER           = $d020
        !if * > $d000 { !error "The program is too long." }
        !if ROWS = 0 | HAS_STARS { !error "No rows." }
        !if >table != >table + 1 { !error "The table crosses a page." }
        lda #BACKWARDS
        +copy screen, STEP_BACK, 2
        !byte BACKWARDS | 1, start - after_gap >> 8
        !word BACKWARDS, $0000

        * = $1000
after_gap
        jsr end
        * = after_gap + 3
        nop
        * = (* | $ff) + 1
end     rts
