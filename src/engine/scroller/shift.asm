; Steps 1 and 2: copy the upper or the lower rows of the shown buffer to the hidden one, moved by a
; cell.
;
; This is most of a frame, so the loops have their addresses built in. One turn copies a whole
; column of those rows, at 9 cycles a cell.

!if SCROLLS_X & SCROLLS_Y {
BRANCH_ROWS     = 20                    ; a loop over more is too long for a branch

; A loop over so few rows takes a cell from each half of a row, and so has half as many turns.
FEW_ROWS        = 4
HALF_ROW        = COLUMNS / 2

OPCODE_BPL      = $10
OPCODE_BMI      = $30
OPCODE_BNE      = $d0

; Copies column X to column Y, and goes on to the left. So one loop can move the chars left, right or
; not sideways. The loop ends when Y has passed 0, or when Y reaches 0 if that column is new.
!macro copy_rows .from, .to, .first, .last, .down {
        !if .first + .down < ROWS {
        lda scratch
        !if .last - .first >= BRANCH_ROWS {
        eor #OPCODE_BPL XOR OPCODE_BMI
        }
        sta @again
@column
        !for .row, .first, .last {
        !if .row + .down >= 0 & .row + .down < ROWS {
        lda .from + FIRST_CELL + ROW_BYTES * (.row + .down),x
        sta .to + FIRST_CELL + ROW_BYTES * .row,y
        !if .last - .first < FEW_ROWS {
        lda .from + FIRST_CELL + ROW_BYTES * (.row + .down) + HALF_ROW,x
        sta .to + FIRST_CELL + ROW_BYTES * .row + HALF_ROW,y
        }
        }
        }
        dex
        dey
@again
        !if .last - .first >= BRANCH_ROWS {
        bmi @done
        jmp @column
        } else {
        bpl @column
        }
        }
@done   rts
}

!macro shift_between .from, .to, .first, .last {
        lda build_direction
        lsr
        !if .last - .first >= BRANCH_ROWS - 1 {
        bcs @up
        jmp @not_up
        } else {
        bcc @not_up
        }
@up     +copy_rows .from, .to, .first, .last, -1
@not_up lsr
        !if .last - .first >= BRANCH_ROWS - 1 {
        bcs @down
        jmp @sideways
        } else {
        bcc @sideways
        }
@down   +copy_rows .from, .to, .first, .last, 1
@sideways
        +copy_rows .from, .to, .first, .last, 0
}

; Sets X, Y and the loop's branch for the move across.
!macro aim_shift .last_column {
        ldx #.last_column
        ldy #.last_column
        lda build_direction
        cmp #LEFT
        bcc @to_the_end
        cmp #RIGHT
        bcs @right
        dex
        lda #OPCODE_BNE
        bne @aimed
@right  dey
@to_the_end
        lda #OPCODE_BPL
@aimed  sta scratch
}

} else {
; The number of columns is even, so each turn takes two.
SHIFT_TURNS     = (COLUMNS - SCROLLS_X) / 2

!macro copy_rows .from, .to, .first, .last, .across, .down {
        ldx #SHIFT_TURNS - 1
@column
        !for .row, .first, .last {
        !if .row + .down >= 0 & .row + .down < ROWS {
        !for .half, 0, 1 {
        lda .from + FIRST_CELL + ROW_BYTES * (.row + .down) + SHIFT_TURNS * .half + (.across > 0),x
        sta .to + FIRST_CELL + ROW_BYTES * .row + SHIFT_TURNS * .half + (.across < 0),x
        }
        }
        }
        dex
        !if .last - .first < 10 {
        bpl @column
        } else {
        bmi @done
        jmp @column
        }
@done   rts
}

!macro shift_between .from, .to, .first, .last {
        lda build_direction
        and #LEFT | UP
        bne @back
        jmp @forth
@back   +copy_rows .from, .to, .first, .last, -SCROLLS_X, -SCROLLS_Y
@forth  +copy_rows .from, .to, .first, .last, SCROLLS_X, SCROLLS_Y
}
}

!macro shift_half .first, .last {
!if SCROLLS_X & SCROLLS_Y {
        +aim_shift COLUMNS - 1 - HALF_ROW * (.last - .first < FEW_ROWS)
}
        lda hidden_page
        cmp #>BUFFER_A
        beq @into_a
        jmp @into_b
@into_a +shift_between BUFFER_B, BUFFER_A, .first, .last
@into_b +shift_between BUFFER_A, BUFFER_B, .first, .last
}

shift_upper
        +shift_half 0, UPPER_ROWS - 1
shift_lower
!if HAS_LOWER_STARS {
        jsr @rows
        jmp move_lower_stars
@rows
}
        +shift_half UPPER_ROWS, ROWS - 1
