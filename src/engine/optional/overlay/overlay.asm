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
overlay_rows    = column_codes + 17     ; the kinds of row whose bullets are worked on

; The kinds of row. Each is a bit that the high bytes of both buffers have anyway.
TOP_ROW         = %00100000
UPPER_ROW       = %10000000
LOWER_ROW       = %01000000             ; step 2 reads or writes it, if that has LATE_ROWS
BOTTOM_ROW      = %00000100
ALL_ROWS        = TOP_ROW | UPPER_ROW | LOWER_ROW | BOTTOM_ROW

; In a flip, these rows wait for step 2. If stars must write their colours, all rows do.
STARS_WRITE_COLOUR = MOVING_LAYERS > 0 & SCROLLS_COLOUR = 0
ROWS_AFTER_SHIFT = (LOWER_ROW | BOTTOM_ROW | ALL_ROWS * STARS_WRITE_COLOUR) * (LATE_ROWS > 0)

!macro aim_bullets_at .page, .rows {
!if ss_BULLETS {
        lda hidden_page
        !if .page {
        eor #.page
        }
        sta overlay_page
        lda #.rows
        sta overlay_rows
}
}
HIDDEN_BUFFER   = 0                     ; the choices for .page
SHOWN_BUFFER    = >(BUFFER_A XOR BUFFER_B)

!macro lift_overlay .rows {
!if ss_BULLETS {
        !if .rows {
        +aim_bullets_at SHOWN_BUFFER, .rows
        jsr lift_bullets
        }
}
!if MOVING_LAYERS {
        jsr lift_layers
}
}

!macro move_overlay {
!if ss_BULLETS {
        jsr move_bullets
}
!if MOVING_LAYERS {
        jsr move_layers
}
}

!macro put_overlay .page, .rows {
        !if .rows {
!if MOVING_LAYERS {
        jsr put_layers
}
!if ss_BULLETS {
        +aim_bullets_at .page, .rows
        jsr put_bullets
}
        }
}

; At the start of a frame. If the frame has a flip, the flip puts the overlay, and the old buffer need
; be clean only where step 2 reads it.
show_overlay
        +leave_on_screen
        lda ready_direction
        bne @flips
        +lift_overlay ALL_ROWS
        +move_overlay
        +put_overlay SHOWN_BUFFER, ALL_ROWS
        rts
@flips  +lift_overlay ROWS_AFTER_SHIFT | ALL_ROWS * STARS_WRITE_COLOUR
        +move_overlay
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
