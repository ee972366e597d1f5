; The overlay: moving stars and bullets. They are on the shown buffer only, so a build can take any
; number of frames while they move.
;
;   lift   as a frame starts, they leave their old cells
;   put    then they go to their new cells, in the buffer that is about to show
;   scrub  a shift has copied them to the hidden buffer, and they are taken off there
;
; No lift or scrub undoes what set_tile has painted. Bullets lie over stars, so they are put last
; and taken off first.

; Step 3 is never under way, and set_tile leaves these bytes of its scratch.
overlay_cell    = column_codes + 14     ; word
overlay_page    = column_codes + 16     ; the high byte of the buffer
overlay_rows    = column_codes + 17     ; the kinds of row whose bullets are worked on

; A bullet notes the kind of its row as a bit in the high byte of its cell's address. The addresses of
; both buffers have these four bits set, so the bit does not change the address.
TOP_ROW         = %00100000
UPPER_ROW       = %10000000
LOWER_ROW       = %01000000             ; with LATE_ROWS, step 2 writes this row in the flip's frame
BOTTOM_ROW      = %00000100
NO_ROW          = %00001000             ; for SPARE_CELL; only buffer B has this bit
ALL_ROWS        = TOP_ROW | UPPER_ROW | LOWER_ROW | BOTTOM_ROW | NO_ROW

; In a flip, these rows wait for step 2.
ROWS_AFTER_SHIFT = (LOWER_ROW | BOTTOM_ROW) * (LATE_ROWS > 0)
STARS_WAIT      = SCROLLS_COLOUR = 0 & LATE_ROWS > 0    ; see layers.asm

HIDDEN_BUFFER   = 0                     ; the choices for .page
SHOWN_BUFFER    = >(BUFFER_A XOR BUFFER_B)

!macro lift_overlay {
!if ss_BULLETS {
        jsr lift_bullets
}
!if MOVING_LAYERS {
        jsr lift_layers
}
}

!macro put_overlay .page, .rows {
        !if .rows {
!if MOVING_LAYERS {
!if STARS_WAIT {
        !if .rows & LOWER_ROW {
        clv
        } else {
        bit IDLE_BYTE_IN_ECM            ; sets V
        }
}
        jsr put_layers
}
!if ss_BULLETS {
        lda hidden_page
        !if .page {
        eor #.page
        }
        sta overlay_page
!if LATE_ROWS {
        lda #.rows
        sta overlay_rows
}
        jsr put_bullets
}
        }
}

; At the start of a frame. If the frame has a flip, the flip puts the overlay.
show_overlay
        +leave_on_screen
        +lift_overlay
!if MOVING_LAYERS {
        jsr move_layers
}
!if ss_BULLETS {
!if PLAIN_BULLETS {
        jsr copy_bullet_shape
}
}
        lda ready_direction
        bne @done
        +put_overlay SHOWN_BUFFER, ALL_ROWS
@done   rts

; After step 1 or 2.
scrub_overlay
!if ss_BULLETS {
        jsr scrub_bullets
}
!if MOVING_LAYERS {
        jsr scrub_layers
}
        rts
