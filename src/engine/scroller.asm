; Decides which of the four steps each frame takes.
;
;   1  shift_upper  copy the upper half of the shown buffer to the hidden one, moved by a cell
;   2  shift_lower  the same for the lower half
;   3  draw_edges   draw the new column or row from the map, erase the stars that moved, print them
;   4  flip         show the other buffer, and see to colour RAM
;
; Steps 1 to 3 are a build. The preset says only how they are packed into frames.

; Shows what the last frame prepared: the registers, then the flip if the camera is in another cell.
show_frame
        lda #0
        sta has_moved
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
        lda ready_direction
        sta flip_direction
        beq @flipped
        jsr flip
@flipped
!if EXACT_SPLIT {
        jmp plan_split
} else {
        rts
}

flip
        jsr swap_buffers
!if SCROLLS_COLOUR {
        jsr scroll_colour
} else {
        jsr colour_stars
}
!if BUILD_FRAMES > 1 {
        lda #0
        sta build_direction
}
        +copy_word new_tile, corner_tile
        +copy_word new_in_tile, corner_in_tile
        jmp enter_cell

swap_buffers
        lda hidden_page
        tax
        eor #>(BUFFER_A XOR BUFFER_B)
        sta hidden_page
        txa
        asl
        asl
        ora #(CHARSET & $3fff) / $400
        sta playfield_pointers
        rts

!if BUILD_FRAMES > 1 {
; Returns in A the direction in which the camera may leave its cell: only into a finished buffer,
; and only all the way. A build is kept for as long as the camera heads its way. Otherwise one
; starts for the cell that the camera will be in when that build ends.
plan_build
        lda #0
        sta step_due
        ldx flip_direction
        bne @done                       ; the frame of a flip is kept for colour RAM
        jsr find_headings
        and build_direction
        beq @start
        cmp build_direction
        beq @go_on
@start  lda #0
        sta steps_done
        jsr find_later_crossings
        sta build_direction
        tax
        beq @done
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

!if SINGLE_BUFFER = 0 {
continue_build
!if BUILD_FRAMES = 1 {
        lda build_direction
        beq @done
        jsr shift_upper
        jsr shift_lower
        jmp draw_edges
} else {
        ldx step_due
        beq @done
        cpx #2
        beq @lower
        bcs @edges
        jmp shift_upper
@lower  jmp shift_lower
@edges  jmp draw_edges
}
@done   rts
}
