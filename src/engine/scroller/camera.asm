; Where the playfield is in the level.
;
; The camera is a cell and a place. Places count pixels from the start of the cell before:
; 0-7 is that cell, 8-15 the camera's own and 16-23 the one after. So no sum is ever negative.

OWN_CELL        = 8
NEXT_CELL       = 16
LAST_PLACE      = 23

; Takes the prepared move, and leaves the pixel of the cell in A.
!macro show_place .axis {
        lda next_place + .axis
        and #7
        ora #OWN_CELL
        sta shown_place + .axis
        and #7
}

; Limits the place in A, so that the camera stays inside the level.
!macro within_level .axis {
        cmp lowest_place + .axis
        bcs @not_before
        lda lowest_place + .axis
@not_before
        cmp highest_place + .axis
        bcc @not_after
        lda highest_place + .axis
@not_after
}

; Prepares a move at the speed that was just loaded into A, and leaves the new place in A.
!macro aim .axis {
        bmi @back
        cmp #TOP_SPEED + 1
        bcc @move
        lda #TOP_SPEED
        bne @move
@back   cmp #256 - TOP_SPEED
        bcs @move
        lda #256 - TOP_SPEED
@move   clc
        adc shown_place + .axis
        +within_level .axis
        sta next_place + .axis
}

; Leaves in A the direction in which the places in X and Y lie.
!macro find_crossings {
!if SCROLLS_X {
        lda ways_across,x
!if SCROLLS_Y {
        ora ways_down,y
}
} else {
        lda ways_down,y
}
}

; Stops the move at the edge of the cell, if no buffer is ready for the next cell on this axis. The
; lost pixels are not made up later. If they were, the two axes of a diagonal would never cross
; their cells in the same frame again.
!macro hold .axis, .ways {
        lda crossings
        eor ready_direction
        and #.ways
        beq @free
        lda #OWN_CELL
        cmp next_place + .axis
        bcs @held
        lda #NEXT_CELL - 1
@held   sta next_place + .axis
@free
}

!macro note_move .axis, .camera {
        sec
        lda next_place + .axis
        sbc shown_place + .axis
        sta camera_moved + .axis
        bcs @forth
        dec .camera + 1
@forth  clc
        adc .camera
        sta .camera
        bcc @done
        inc .camera + 1
@done
!if WRAPS {
        !if WRAPS_ON & (1 << .axis) {
        +wrap_camera .axis, .camera
        }
}
}

; Moves the camera for the next frame. Call this or camera_follow once in game_frame, before you place
; sprites. A second call in a frame does nothing, and without a call the camera rests. The camera
; moves at most TOP_SPEED pixels. It stops at the level's edges, and in a hold, while a buffer is not
; ready.
;   In:      X and Y, signed pixels across and down
;   Out:     camera_moved, camera_x, camera_y
;   Changes: A, X, Y
;   Cycles:  up to 520, which the budget has counted
camera_move
        bit has_moved
        bpl @first
        rts
@first  dec has_moved
!if SCROLLS_X {
        txa
        +aim X_AXIS
        tax
}
!if SCROLLS_Y {
        tya
        +aim Y_AXIS
        tay
}
        +find_crossings
        sta crossings
!if BUILD_FRAMES > 1 {
        jsr plan_build
} else {
!if COLOUR_TAKES_FRAME {
        ldx flip_direction
        beq @free
        lda #0                          ; the frame of a flip is kept for colour RAM
@free
}
        sta build_direction             ; and it will be built before this frame ends
}
        sta ready_direction
        cmp crossings
        beq @moves
!if SCROLLS_X {
        +hold X_AXIS, LEFT | RIGHT
}
!if SCROLLS_Y {
        +hold Y_AXIS, UP | DOWN
}
@moves
!if SCROLLS_X {
        +note_move X_AXIS, camera_x
}
!if SCROLLS_Y {
        +note_move Y_AXIS, camera_y
}
        rts

; Leaves in A a speed that brings .point towards .middle, or 0 if it is inside the dead zone.
!macro speed_towards .point, .camera, .middle, .axis {
        sec
        lda .point
        sbc .camera
        tay
        lda .point + 1
        sbc .camera + 1
!if WRAPS {
        !if WRAPS_ON & (1 << .axis) {
        +take_nearest .axis
        bmi @fast_back
        sec
        }
}
        bcc @fast_back
        bne @fast_forth
        tya
        sbc #.middle
        bcc @back
        sbc ss_dead_zone + .axis
        bcc @rest
        bpl @done
@fast_forth
        lda #TOP_SPEED
        bne @done
@back   adc ss_dead_zone + .axis
        bcs @rest
        bmi @done
@fast_back
        lda #256 - TOP_SPEED
        bne @done
@rest   lda #0
@done
}

; The same as camera_move, at the speed that brings a point to the middle of the playfield. After a
; hold the camera catches up, so a hero that is slower than TOP_SPEED stays near the middle.
; The camera rests while point_x, point_y is within ss_dead_zone pixels of the playfield's middle.
;   In:      point_x, point_y; ss_dead_zone at X_AXIS and Y_AXIS, which start as 0
;   Out:     camera_moved, camera_x, camera_y
;   Changes: A, X, Y
;   Cycles:  90 more than camera_move
camera_follow
!if SCROLLS_X {
        +speed_towards point_x, camera_x, PLAYFIELD_WIDTH / 2, X_AXIS
        tax
}
!if SCROLLS_Y {
        +speed_towards point_y, camera_y, PLAYFIELD_HEIGHT / 2, Y_AXIS
        tay
}
        jmp camera_move

!if BUILD_FRAMES > 1 {
!macro add_heading .axis, .back, .forth {
        ldx next_place + .axis
        cpx shown_place + .axis
        beq @done
        bcs @forth
        ora #.back
        bne @done
@forth  ora #.forth
@done
}

; Leaves in A, and in scratch, the direction of the prepared move.
!macro find_headings {
        lda #0
!if SCROLLS_X {
        +add_heading X_AXIS, LEFT, RIGHT
}
!if SCROLLS_Y {
        +add_heading Y_AXIS, UP, DOWN
}
!if SCROLLS_X & SCROLLS_Y {
        sta scratch
}
}

; Leaves in A the place two frames after the prepared move. A move along one axis can reach only
; one cell, so it is safe to assume that the camera speeds up.
!macro place_later .axis, .other_ways {
        sec
        lda next_place + .axis
        sbc shown_place + .axis
        beq @paced
!if SCROLLS_X & SCROLLS_Y {
        sta scratch + 1
        lda scratch
        and #.other_ways
        beq @straight
        lda scratch + 1
        bne @paced
}
@straight
        lda #TOP_SPEED
        bcs @paced
        lda #256 - TOP_SPEED
@paced  asl
        clc
        adc next_place + .axis
        +within_level .axis
}

; After find_headings: leaves in A the direction in which the camera will have left its cell when
; a build that starts now is done.
!macro find_later_crossings {
!if SCROLLS_X {
        +place_later X_AXIS, UP | DOWN
        tax
}
!if SCROLLS_Y {
        +place_later Y_AXIS, LEFT | RIGHT
        tay
}
        +find_crossings
}
}

; The camera stops at the first pixel of the first cell, and at level_last_pixel of the last.
!macro find_limits .axis {
        lda corner_low + .axis
        ora corner_high + .axis
        beq @first
        lda #OWN_CELL
@first  eor #OWN_CELL
        sta lowest_place + .axis

        sec
        lda level_last_low + .axis
        sbc corner_low + .axis
        tay
        lda level_last_high + .axis
        sbc corner_high + .axis
        bne @far
        cpy #2
        bcs @far
        lda near_limits,y
        ora level_last_pixel + .axis
        bne @found
@far    lda #LAST_PLACE
@found  sta highest_place + .axis
}

!macro enter_cell_on .axis, .back, .forth {
        lda flip_direction
        and #.back | .forth
        beq @done
        cmp #.back
        beq @back
        inc corner_low + .axis
        bne @entered
        inc corner_high + .axis
        bcs @entered
@back   lda corner_low + .axis
        bne @same_page
        dec corner_high + .axis
@same_page
        dec corner_low + .axis
@entered
!if WRAPS {
        !if WRAPS_ON & (1 << .axis) {
        bit level_wraps + .axis
        bpl @has_edges
        ldx #.axis
        jsr wrap_corner
        jmp @done
@has_edges
        }
}
        +find_limits .axis
@done
}

; Moves the corner by a cell in flip_direction.
!macro enter_cell {
!if SCROLLS_X {
        +enter_cell_on X_AXIS, LEFT, RIGHT
}
!if SCROLLS_Y {
        +enter_cell_on Y_AXIS, UP, DOWN
}
}

; The highest place, if the level ends in the camera's cell or in the next cell.
near_limits
        !byte OWN_CELL, NEXT_CELL

; For each place: the direction in which it lies.
!if SCROLLS_X {
ways_across
        !fill 8, LEFT
        !fill 8, 0
        !fill 8, RIGHT
}
!if SCROLLS_Y {
ways_down
        !fill 8, UP
        !fill 8, 0
        !fill 8, DOWN
}
