; Levels without an end.
;
; On an axis that wraps, the map goes on with a copy of its first screenful. So step 3 never meets the
; seam. The buffer's corner stays between cell 1 and the level's size, and jumps by a lap when it would
; leave those. The camera stays between 0 and the size in pixels.

; From the level. All are pairs. On an axis that does not wrap, the laps are 0.
level_wraps     !byte 0, 0              ; $ff or 0
lap_low         !byte 0, 0              ; in pixels
lap_high        !byte 0, 0
lap_in_map_low  !byte 0, 0              ; in bytes of the map
lap_in_map_high !byte 0, 0
map_cells_low   !byte 0, 0              ; the size with the copy
map_cells_high  !byte 0, 0
nearest_from_low !byte 0, 0             ; half a lap before the playfield's middle, from its corner
nearest_from_high !byte 0, 0
nearest_to_low  !byte 0, 0              ; and half a lap after that middle
nearest_to_high !byte 0, 0
WRAP_BYTES      = * - level_wraps

; With the carry clear: adds a lap to the word whose low byte is in .low and whose high byte is in A.
!macro add_lap .axis, .low {
        pha
        lda .low
        adc lap_low + .axis
        sta .low
        pla
        adc lap_high + .axis
}

; Goes on if .word is outside the first lap, with the carry set and the word less a lap in Y and A.
!macro test_lap .axis, .word, .inside {
        sec
        lda .word
        sbc lap_low + .axis
        tay
        lda .word + 1
        sbc lap_high + .axis
        bcc .inside
}

; After test_lap: moves the word by one lap towards the first. A word above 32767 is negative.
!macro take_lap .axis, .word {
        bit .word + 1
        bpl @store
        clc
        lda .word
        adc lap_low + .axis
        tay
        lda .word + 1
        adc lap_high + .axis
@store  sta .word + 1
}

; After the camera's move.
!macro wrap_camera .axis, .camera {
        +test_lap .axis, .camera, @done
        +take_lap .axis, .camera
!if MOVING_LAYERS | BACKDROP_ROWS {
        sec
        lda .camera
        sty .camera
        sbc .camera
        clc
        adc laps_flown + .axis
        sta laps_flown + .axis
} else {
        sty .camera
}
@done
}

; After the corner has moved by a cell on axis X.
wrap_corner
        lda corner_low,x
        ora corner_high,x
        beq @back
        lda level_size_low,x
        cmp corner_low,x
        lda level_size_high,x
        sbc corner_high,x
        bcs @done
        lda #1
        sta corner_low,x
        lsr
        sta corner_high,x
        lda corner_tile
        sbc lap_in_map_low,x
        sta corner_tile
        lda corner_tile + 1
        sbc lap_in_map_high,x
        sta corner_tile + 1
@done   rts
@back   lda level_size_low,x
        sta corner_low,x
        lda level_size_high,x
        sta corner_high,x
        clc
        lda corner_tile
        adc lap_in_map_low,x
        sta corner_tile
        lda corner_tile + 1
        adc lap_in_map_high,x
        sta corner_tile + 1
        rts

; For a camera that has jumped.
!macro start_laps {
        ldx #Y_AXIS
@axis   lda #0
        sta laps_flown,x
        ldy level_wraps,x
        beq @next
        sta lowest_place,x
        jsr wrap_corner
@next   dex
        bpl @axis
}

!macro wrap_point_on .axis, .point {
@again  +test_lap .axis, .point, @done
        bit level_wraps + .axis
        bpl @done
        +take_lap .axis, .point
        sty .point
        lsr scratch
        jmp @again
@done
}

; In a level that wraps, brings a point inside the level. A number above 32767 counts as negative.
; tile_at, material_at, set_tile, place_bullet and camera_jump do this to the point by themselves.
;   In:      point_x, point_y
;   Out:     point_x, point_y; carry clear if they have changed
;   Changes: A, Y
;   Cycles:  75, and 60 for each lap
ss_wrap_point
        lda #1
        sta scratch
!if ss_WRAPS_X {
        +wrap_point_on X_AXIS, point_x
}
!if ss_WRAPS_Y {
        +wrap_point_on Y_AXIS, point_y
}
        lsr scratch
        rts

; Y and A are the low and the high byte of a distance from the camera. This changes them by whole laps,
; to the distance that is nearest to the playfield. The flags are those of A, before and after.
!macro find_nearest .axis {
@again  sta scratch + 3
        bmi @before
        cpy nearest_to_low + .axis
        sbc nearest_to_high + .axis
        bcc @done
        tya
        sbc lap_low + .axis
        tay
        lda scratch + 3
        sbc lap_high + .axis
        jmp @again
@before cpy nearest_from_low + .axis
        sbc nearest_from_high + .axis
        bcs @done
        tya
        adc lap_low + .axis
        tay
        lda scratch + 3
        adc lap_high + .axis
        jmp @again
@done   lda scratch + 3
        rts
}

nearest_across
        +find_nearest X_AXIS
nearest_down
        +find_nearest Y_AXIS

!macro take_nearest .axis {
        !if .axis = X_AXIS {
        jsr nearest_across
        } else {
        jsr nearest_down
        }
}

; In set_tile: changes the tile at cell_low, cell_high and map_byte, and each copy of that tile.
set_every_copy
        lda cell_low + X_AXIS
        pha
        lda cell_high + X_AXIS
        pha
        lda map_byte
        pha
        lda map_byte + 1
        pha
@copy   jsr set_one_copy
        ldx #X_AXIS
        jsr @next_lap
        bcc @copy
        pla
        sta map_byte + 1
        pla
        sta map_byte
        pla
        sta cell_high + X_AXIS
        pla
        sta cell_low + X_AXIS
        ldx #Y_AXIS
        jsr @next_lap
        bcc set_every_copy
        rts

; Goes on by a lap on axis X, and sets the carry if the map has ended.
@next_lap
        clc
        lda map_byte
        adc lap_in_map_low,x
        sta map_byte
        lda map_byte + 1
        adc lap_in_map_high,x
        sta map_byte + 1
        clc
        lda cell_low,x
        adc level_size_low,x
        sta cell_low,x
        tay
        lda cell_high,x
        adc level_size_high,x
        sta cell_high,x
        tya
        cmp map_cells_low,x
        lda cell_high,x
        sbc map_cells_high,x
        rts
