; Decides which of the four steps each frame takes.
;
;   1  shift_upper  copy the upper half of the active buffer to the inactive one, moved by a cell
;   2  shift_lower  the same for the lower half
;   3  draw_edges   draw the new column or row from the map, erase the stars that moved, print them
;   4  flip         show the other buffer, scroll colour RAM and colour the stars
;
; Steps 1 to 3 are a build. The preset says only how they are packed into frames: build_frames.

; Starts a frame: the registers, then the flip if the camera has entered another cell.
        !zone show
show
        lda next + X_AXIS
        and #7
        eor control_2                   ; holds XSCROLL 7: the picture moves against the camera
        sta CONTROL_2
        lda next + Y_AXIS
        and #7
        eor control_1
        sta CONTROL_1
        jsr write_star_glyph
        jsr show_ship
        lda ready_direction
        sta flip_direction
        beq +
        jsr flip
+       jmp show_camera

        !zone flip
flip
        lda MEMORY_POINTERS
        eor #(BUFFER_A XOR BUFFER_B) / 64
        sta MEMORY_POINTERS
        jsr flip_colours
        lda inactive_page
        eor #>(BUFFER_A XOR BUFFER_B)
        sta inactive_page
        lda #0
        sta build_direction
        jmp enter_cell

; Tries to move the camera at the ship's speed for the next frame. It may cross only into a
; finished buffer, and only all the way; any other crossing is held.
        !zone advance
advance
        jsr aim
        lda flip_direction
        and scrolls_colour
        bne +                           ; colour RAM has used up this frame
        jsr plan_build
        jsr continue_build

+       ldx frames_done
        cpx build_frame_count
        bne .not_ready
        lda build_direction
        and crossings
        cmp build_direction
        beq +
.not_ready
        lda #0
+       sta ready_direction
        eor crossings
        beq +
        jmp hold
+       rts

; Keeps a build for as long as the camera heads its way, and otherwise starts one for the cell
; that the camera will be in when that build ends.
        !zone plan_build
plan_build
        lda build_direction
        beq +
        and headings
        cmp build_direction
        beq .done
+       lda crossings
        ldy build_frame_count
        dey
        beq +
        jsr crossings_later
+       sta build_direction
        lda #0
        sta frames_done
.done   rts

        !zone continue_build
continue_build
        lda build_direction
        beq .done
        ldx frames_done
        cpx build_frame_count
        beq .done
        inc frames_done
        lda build_frames,x
        sta steps_due
        lsr steps_due
        bcc +
        jsr shift_upper
+       lsr steps_due
        bcc +
        jsr shift_lower
+       lsr steps_due
        bcc .done
        jsr draw_edges
.done   rts
