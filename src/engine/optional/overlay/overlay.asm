; The overlay: moving stars and bullets. They are on the shown buffer only, so a build can take any
; number of frames while they move.
;
;   lift   as a frame starts, they leave their old cells
;   put    then they go to their new cells, in the buffer that is about to show
;   scrub  a shift has copied them to the hidden buffer, and they are taken off there
;
; Lift and scrub change a cell only if it still has the overlay's code. Bullets lie over stars, so
; they are put last and taken off first.

; Step 3 is never under way, and set_tile leaves these bytes of its scratch.
overlay_cell    = column_codes + 14     ; word
overlay_page    = column_codes + 16     ; the high byte of the buffer
overlay_rows    = column_codes + 17     ; which kinds of row are worked on

; The kinds of row. Each is a bit that the high bytes of both buffers have anyway.
TOP_ROW         = %00100000
UPPER_ROW       = %10000000
LOWER_ROW       = %01000000             ; in the frame of a flip, it waits for the LATE_ROWS
BOTTOM_ROW      = %00000100
ALL_ROWS        = TOP_ROW | UPPER_ROW | LOWER_ROW | BOTTOM_ROW
ROWS_AFTER_SHIFT = (LOWER_ROW | BOTTOM_ROW) * (LATE_ROWS > 0)

!macro aim_at_shown_buffer {
        lda hidden_page
        eor #>(BUFFER_A XOR BUFFER_B)
        sta overlay_page
        lda #ALL_ROWS
        sta overlay_rows
}

; In a flip: puts the overlay on some rows of the buffer that is about to show.
!macro put_overlay_on .rows {
        lda hidden_page
        sta overlay_page
        lda #.rows
        sta overlay_rows
        jsr put_overlay
}

!macro lift_overlay {
        +aim_at_shown_buffer
!if ss_BULLETS {
        jsr lift_bullets
}
!if MOVING_LAYERS {
        jsr lift_layers
}
}

; At the start of a frame. If the frame has a flip, the flip puts the overlay.
move_overlay
        +leave_on_screen
        +lift_overlay
!if ss_BULLETS {
        jsr move_bullets
}
!if MOVING_LAYERS {
        jsr move_layers
}
        lda ready_direction
        beq put_overlay
        rts

put_overlay
!if MOVING_LAYERS {
        jsr put_layers
}
!if ss_BULLETS {
        jsr put_bullets
}
        rts

; After step 1 or 2.
scrub_overlay
!if ss_BULLETS {
        jsr scrub_bullets
}
!if MOVING_LAYERS {
        jsr scrub_layers
}
        rts

!macro kind_of_row .row {
        !if .row = 0 | .row = ROWS - 1 {
        !byte (>(FIRST_CELL + ROW_BYTES * .row)) | TOP_ROW * (.row = 0) | BOTTOM_ROW * (.row > 0)
        } else {
        !byte (>(FIRST_CELL + ROW_BYTES * .row)) | UPPER_ROW * (.row < FIRST_LOWER_ROW) | LOWER_ROW * (.row >= FIRST_LOWER_ROW)
        }
}

; For each row: the high byte of its place in a screen, and its kind. The layers need the rows twice.
kinds_of_rows
        !for .row, 0, ROWS * (1 + (MOVING_LAYERS > 0)) - 1 {
        +kind_of_row .row % ROWS
        }
