; Steps 1 and 2: copy half of the active buffer to the inactive one, moved by a cell.
;
; This is most of a frame, so each direction and buffer has its own loop with the addresses built
; in. One turn copies a whole column of the half, at 9 cycles a cell.

!macro shift_rows .from, .to, .direction, .first_row, .last_row {
        +split_direction .direction, ~.across, ~.down
        .first_column = .across < 0
        ldx #COLUMNS - 1 - (.across != 0)
.column !for .row, .first_row, .last_row {
                !if .row + .down >= 0 & .row + .down < ROWS {
                        lda .from + ROW_BYTES * (.row + .down) + .first_column + .across,x
                        sta .to + ROW_BYTES * .row + .first_column,x
                }
        }
        dex
        bpl .column
        rts
}

; A step's entry, its loops, and the table of them: every direction into BUFFER_A, then into B.
!macro shift_half .first_row, .last_row {
        lda inactive_page
        cmp #>BUFFER_A
        beq .chosen
        lda #DIRECTIONS
        bne .index
.chosen lda #0
.index  ora build_direction
        tax
        +jump_through .table, 2 * DIRECTIONS

        !set .loops = []
        !for .entry, 0, 2 * DIRECTIONS - 1 {
                !set .loops = .loops + [*]
                +is_direction .entry % DIRECTIONS, ~.is_used
                !if .is_used & .entry < DIRECTIONS {
                        +shift_rows BUFFER_B, BUFFER_A, .entry, .first_row, .last_row
                } else if .is_used {
                        +shift_rows BUFFER_A, BUFFER_B, .entry, .first_row, .last_row
                }
        }
.table  +word_table .loops
}

shift_upper     +shift_half 0, UPPER_ROWS - 1
shift_lower     +shift_half UPPER_ROWS, ROWS - 1
