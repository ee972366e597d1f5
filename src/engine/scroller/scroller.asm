; Decides which of the four steps each frame takes.
;
;   1  shift_upper  copy the upper half of the shown buffer to the hidden one, moved by a cell
;   2  shift_lower  the same for the lower half
;   3  draw_edges   draw the new column or row from the map, erase the stars that moved, print them
;   4  flip         show the other buffer, and scroll colour RAM
;
; Steps 1 and 2 take a half each only if they have a frame each. Otherwise step 2 has fewer rows.
; Steps 1 to 3 are a build. The preset says only how they are packed into frames.
;
; The worst frame decides what is left for the game, so work moves from a long frame to a short one:
;
; - With LATE_ROWS, step 2 has only that many rows. It waits for the frame of the flip, and stays
;   ahead of the beam there. The old buffer is still whole, so it can be read.
; - With EARLY_ROWS, step 4 starts in the frame before. It moves the colours of that many rows as
;   soon as the beam has fetched them.

; Shows what the last frame prepared: the registers, then the flip if the camera is in another cell.
!macro show_frame {
!if SCROLLS_X {
        +show_place X_AXIS
        tax
        eor level_control_2             ; holds XSCROLL 7: the picture moves against the camera
} else {
        lda level_control_2
}
        sta playfield_control_2
!if SCROLLS_Y {
        +show_place Y_AXIS
        sta scratch
        eor level_control_1
} else {
        lda level_control_1
}
        sta playfield_control_1
        +write_star_glyph
        +show_sprites
        ldx chars_waiting
        beq @chars_shown
        jsr show_chars
@chars_shown
!if BACKDROP_ROWS {
        jsr move_backdrop
}
!if HAS_OVERLAY {
        jsr show_overlay
}
        lda ready_direction
        sta flip_direction
        beq @flipped
        jsr flip
@flipped
!if EXACT_SPLIT {
        jsr plan_split
}
}

!macro scrub {
!if HAS_OVERLAY {
        jsr scrub_overlay
}
}

!if SINGLE_BUFFER = 0 {
!macro continue_build {
!if BUILD_FRAMES = 1 {
        lda build_direction
        beq @done
        jsr shift_upper
!if LATE_ROWS = 0 {
        jsr shift_lower
}
        +scrub
        jsr draw_edges
} else {
        ldx step_due
        cpx #1
        bne @later
        jsr shift_upper                 ; this frame has planned the build too, so it goes first
        +scrub
        jmp @done
@later  jsr take_later_step
}
@done
}
}

flip
        lda hidden_page
        asl
        asl
        ora #(CHARSET & $3fff) / $400
        sta playfield_pointers
!if SCROLLS_COLOUR = 0 & HAS_STARS {
        jsr colour_upper_stars
}
!if HAS_OVERLAY {
        +put_overlay HIDDEN_BUFFER, ALL_ROWS - ROWS_AFTER_SHIFT
}
!if SCROLLS_COLOUR {
        jsr scroll_colour
}
!if LATE_ROWS {
        jsr shift_lower
!if HAS_OVERLAY {
        +put_overlay HIDDEN_BUFFER, ROWS_AFTER_SHIFT
}
}
        lda hidden_page
        eor #>(BUFFER_A XOR BUFFER_B)
        sta hidden_page
!if BUILD_FRAMES > 1 {
        lda #0
        sta build_direction
        +copy_word new_tile, corner_tile
        +copy_word new_in_tile, corner_in_tile
}
        +enter_cell
        rts

!if BUILD_FRAMES > 1 {
; Returns in A the direction in which the camera may leave its cell: it needs a finished buffer for
; exactly that direction. A build goes on for as long as the camera moves towards its cell.
; Otherwise a new one starts, for the cell that the camera will be in when that build ends.
plan_build
        lda #0
        sta step_due
        ldx flip_direction
        beq @plan                       ; the frame of a flip is kept for colour RAM
        rts
@plan
        +find_headings
        and build_direction
        beq @start
        cmp build_direction
        beq @go_on
@start  +find_later_crossings
        sta build_direction
        tax
        beq @done
        lda #1
        sta steps_done
        sta step_due
        lsr
        rts
@go_on  ldx steps_done
        cpx #BUILD_FRAMES
        beq @built
        inx
        stx steps_done
        stx step_due
        cpx #BUILD_FRAMES
        bne @not_ready
@built  lda build_direction
        and crossings
        cmp build_direction
        beq @done
@not_ready
        lda #0
@done   rts
}

!if SINGLE_BUFFER = 0 & BUILD_FRAMES > 1 {
; X is step_due, just compared with 1. If set_tile has changed the map under a finished build,
; step 3 is done again.
take_later_step
        bcc @stale
        cpx #2
        bne @edges
!if HAS_OVERLAY {
        jsr shift_lower
        jmp scrub_overlay
} else {
        jmp shift_lower
}
@stale
        lda build_direction
        beq @done
        lda edges_are_stale
        beq @done
@edges  lda #0
        sta edges_are_stale
        jmp draw_edges
@done   rts
}
