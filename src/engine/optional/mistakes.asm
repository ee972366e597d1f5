; Mistakes, made on purpose so that they can be seen. Export without --mistake to remove them.

; A new row of codes is left to draw_edges. The bytes in row_colours cannot be used as codes: colour
; RAM has only four bits, and the upper four differ from one C64 to another.
!macro move_cell .memory, .row, .last, .across, .down {
        !if .row + .down >= 0 & .row + .down <= .last {
        lda .memory + FIRST_CELL + ROW_BYTES * (.row + .down) + (.across > 0),x
        sta .memory + FIRST_CELL + ROW_BYTES * .row + (.across < 0),x
        } else {
        !if .memory = COLOUR_RAM {
        lda row_colours + (.across < 0),x
        sta .memory + FIRST_CELL + ROW_BYTES * .row + (.across < 0),x
        }
        }
}

; Moves some rows of .memory by a cell, in place. Those below them have been moved already, so
; row_colours carries the row between the two.
!macro move_rows .memory, .first, .last, .across, .down {
        !if .across > 0 {
        ldx #0
        } else {
        ldx #COLUMNS - 1 + .across
        }
@column
        !if .down > 0 {
        ldy .memory + FIRST_CELL + ROW_BYTES * .first + (.across > 0),x
        !for .row, .first, .last {
        +move_cell .memory, .row, .last, .across, .down
        }
        sty row_colours + (.across < 0),x
        } else {
        !for .up, 0, .last - .first {
        +move_cell .memory, .last - .up, .last, .across, .down
        }
        }
        !if .across > 0 {
        inx
        cpx #COLUMNS - 1
        beq @done
        } else {
        dex
        bmi @done
        }
        jmp @column
@done
}

!if LATE_COLOUR {
; late-colour: the bands go from the bottom up. That takes no longer, but the top rows, which the
; beam needs first, are ready last.
!macro scroll_bands .across, .down {
        !for .up, 1, BANDS {
        +move_rows COLOUR_RAM, ROWS * (BANDS - .up) / BANDS, ROWS * (BANDS - .up + 1) / BANDS - 1, .across, .down
!if SCROLLS_X {
        !if .across != 0 {
        +colour_column_in ROWS * (BANDS - .up) / BANDS, BANDS - .up, .across, 0
        }
}
        }
        rts
}
}

!if SINGLE_BUFFER {
; single-buffer: BUFFER_B is BUFFER_A, so the build is done on the screen that is being shown. What
; the beam fetches after the shift is a cell ahead, a frame before XSCROLL and YSCROLL make up for it.
!macro continue_build {
        lda ready_direction
        beq @done
!if HAS_OVERLAY {
        +lift_overlay
}
!if ss_BULLETS {
        jsr place_bullets
}
        jsr erase_stars
        jsr shift_upper
        jsr draw_edges
@done
}

!macro shift_if .across, .down {
        cmp #LEFT * (.across < 0) + RIGHT * (.across > 0) + UP * (.down < 0) + DOWN * (.down > 0)
        beq @this
        jmp @other
@this   +move_rows BUFFER_A, 0, ROWS - 1, .across, .down
        rts
@other
}

; Both halves in one loop.
shift_upper
        lda ready_direction
        !for .row, 1 - SCROLLS_Y, 1 + SCROLLS_Y {
        !for .column, 1 - SCROLLS_X, 1 + SCROLLS_X {
        !if .row != 1 | .column != 1 {
        +shift_if .column - 1, .row - 1
        }
        }
        }
shift_lower
        rts
}
