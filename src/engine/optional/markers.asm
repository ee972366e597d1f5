; Finds the markers that come into view. marker_lists.asm has them.
;
; A level's markers are sorted along its longer side, so only those near the view are looked at. Each
; has these words, in pixels, and then its material. One with material 0 is at each end of the list.
;
;   0, 2   its left and its right end
;   4, 6   its top and its bottom
;   8      the furthest end, on the longer side, of it and all markers before it

; In a game that wraps, the list has copies of the markers on both sides of the seam. All its words
; are 256 higher then, so that none is negative.

MARKER_REACH    = 8
MARKER_MATERIAL = 10
MARKER_BYTES    = 11

; What is in view, in whole cells: its right and its left end, and its bottom and its top.
marker_view     !fill 8, 0
last_marker_view !fill 8, 0
marker_axis     !byte 0                 ; 0 or 4: where the longer side is in those
first_marker    !word 0                 ; neither it nor any before it was in the last view
last_marker     !word 0                 ; where a search has stopped; the high byte is 0 if none has
!if WRAPS {
marker_list_ends !fill 4, 0             ; the first and the last entry of the level's list
}

; In load_level. A level that lies elsewhere has no markers.
start_markers
        lda pointer
        cmp #<level
        bne stop_markers
        lda pointer + 1
        cmp #>level
        bne stop_markers
!if PACKS_LEVELS {
        ldx level_number
        inx
} else {
        ldx #1
}
        bne use_marker_list
stop_markers
        ldx #0
use_marker_list
        lda marker_lists_low,x
        sta first_marker
        lda marker_lists_high,x
        sta first_marker + 1
!if WRAPS {
        +copy_word first_marker, marker_list_ends
        lda marker_lasts_low,x
        sta marker_list_ends + 2
        lda marker_lasts_high,x
        sta marker_list_ends + 3
}
        lda marker_axes,x
        sta marker_axis
        lda #$ff                        ; so nothing has been in view
        sta marker_view + 2
        sta marker_view + 3
        lda #0
        sta last_marker + 1
        rts

!macro load_view_high .camera {
!if WRAPS {
        ldy .camera + 1
        iny
        tya
} else {
        lda .camera + 1
}
}

!macro find_view .at, .camera, .size {
        lda .camera
        and #%11111000
        sta marker_view + .at + 2
        clc
        adc #<(.size + 7)
        sta marker_view + .at
        +load_view_high .camera
        sta marker_view + .at + 3
        adc #>(.size + 7)
        sta marker_view + .at + 1
}

!macro leave_if_moved .at, .camera, .moved {
        lda .camera
        and #%11111000
        cmp marker_view + .at + 2
        bne .moved
        +load_view_high .camera
        cmp marker_view + .at + 3
        bne .moved
}

; If the camera has crossed a seam, this moves the last view by a lap, to lie beside the new one. The
; search then starts from the other end of the list.
!macro follow_seam .axis {
        lda last_marker_view + 4 * .axis + 3
        cmp #$ff
        beq @done
        sec
        lda last_marker_view + 4 * .axis + 2
        sbc marker_view + 4 * .axis + 2
        tay
        lda last_marker_view + 4 * .axis + 3
        sbc marker_view + 4 * .axis + 3
        sta scratch
        +take_nearest .axis
        sta scratch + 1
        !for .end, 0, 1 {
        clc
        tya
        adc marker_view + 4 * .axis + 2 * .end
        sta last_marker_view + 4 * .axis + 2 * .end
        lda scratch + 1
        adc marker_view + 4 * .axis + 2 * .end + 1
        sta last_marker_view + 4 * .axis + 2 * .end + 1
        }
        lda scratch
        eor scratch + 1
        bpl @done
        lda marker_axis
        cmp #4 * .axis
        bne @done
        ldx #0
        bit scratch
        bpl @restart
        ldx #2
@restart
        lda marker_list_ends,x
        sta first_marker
        lda marker_list_ends + 1,x
        sta first_marker + 1
@done
}

; Leaves the carry set if the marker reaches as far as the view starts.
!macro compare_reach {
        ldx marker_axis
        ldy #MARKER_REACH
        lda (read_from),y
        cmp marker_view + 2,x
        iny
        lda (read_from),y
        sbc marker_view + 3,x
}

; Gives the next marker that has just come into view, in any direction. After the camera's move,
; call this until the carry is set. At the start of a level it gives all markers that are in view. A
; small marker counts as large as a sprite, and any marker may come up to 7 pixels early.
;   Out:     carry clear, A its material, and point_x, point_y its top left corner; or carry set
;   Changes: A, X, Y
;   Cycles:  60 while the camera stays in its cell; otherwise 500, and 240 for each marker that
;            is level with the view, measured along the level's longer side
next_marker
        +copy_word last_marker, read_from
        beq @look
        jmp find_marker
@look   +leave_if_moved 0, camera_x, @moved
        +leave_if_moved 4, camera_y, @moved
        rts

@moved  ldx #7
@keep   lda marker_view,x
        sta last_marker_view,x
        dex
        bpl @keep
        +find_view 0, camera_x, PLAYFIELD_WIDTH
        +find_view 4, camera_y, PLAYFIELD_HEIGHT
!if ss_WRAPS_X {
        +follow_seam X_AXIS
}
!if ss_WRAPS_Y {
        +follow_seam Y_AXIS
}
        +copy_word first_marker, read_from
@back   ldy #MARKER_MATERIAL
        lda (read_from),y
        beq pass_marker
        +compare_reach
        bcc pass_marker
        lda read_from
        sbc #MARKER_BYTES
        sta read_from
        bcs @back
        dec read_from + 1
        bcc @back

; The marker at read_from lies before the view.
pass_marker
        +copy_word read_from, first_marker

; Goes on after the marker at read_from.
find_marker
        clc
        lda read_from
        adc #MARKER_BYTES
        sta read_from
        bcc @same_page
        inc read_from + 1
@same_page
        ldy #MARKER_MATERIAL
        lda (read_from),y
        beq @no_more
        +compare_reach
        bcc pass_marker
        ldx #last_marker_view - marker_view
        jsr is_marker_in_view
        bcs find_marker
        ldx #0
        jsr is_marker_in_view
        bcs @found
        ldy marker_axis                 ; the search ends at the first that starts past the view
        lda marker_view,y
        cmp (read_from),y
        iny
        lda marker_view,y
        sbc (read_from),y
        bcs find_marker
@no_more
        lda #0
        sta last_marker + 1
        sec
        rts

@found  +copy_word read_from, last_marker
        !for .byte, 0, 3 {
        ldy #.byte + (.byte & 2)
        lda (read_from),y
        sta point_x + .byte
        }
!if WRAPS {
        dec point_x + 1
        dec point_y + 1
        jsr ss_wrap_point
}
        ldy #MARKER_MATERIAL
        lda (read_from),y
        clc
        rts

; Sets the carry if the marker at read_from is in the view at X.
is_marker_in_view
        ldy #0
        !for .axis, 0, 1 {
        lda marker_view + 4 * .axis,x
        cmp (read_from),y
        iny
        lda marker_view + 4 * .axis + 1,x
        sbc (read_from),y
        bcc @done
        iny
        lda (read_from),y
        cmp marker_view + 4 * .axis + 2,x
        iny
        lda (read_from),y
        sbc marker_view + 4 * .axis + 3,x
        !if .axis = 0 {
        bcc @done
        iny
        }
        }
@done   rts
