; Where the window is in the level. Unless it says otherwise, X is the axis.
;
; The camera is a cell and a place. Places count pixels from the start of the cell before:
; 0-7 is that cell, 8-15 the camera's own and 16-23 the one after. So no sum needs a sign.

OWN_CELL        = 8
NEXT_CELL       = 16
LAST_PLACE      = 23

axis_ways       !byte LEFT | RIGHT, UP | DOWN
back_way        !byte LEFT, UP
forth_way       !byte RIGHT, DOWN
ways_to_place   !fill 8, LEFT | UP
                !fill 8, 0
                !fill 8, RIGHT | DOWN

; Keeps the place in A inside the level.
!macro within_level {
        cmp lowest,x
        bcs .not_before
        lda lowest,x
.not_before
        cmp highest,x
        bcc .not_after
        lda highest,x
.not_after
}

; Adds to .ways the direction in which the place in A leaves the cell, if it does.
!macro note_crossing .ways {
        tay
        lda ways_to_place,y
        and axis_ways,x
        ora .ways
        sta .ways
}

        !zone place_camera
place_camera
        clc
        lda #<tile_codes
        adc start_tile
        sta corner_tile
        lda #>tile_codes
        adc start_tile + 1
        sta corner_tile + 1
        ldx #Y_AXIS
-       lda start_in_tile,x
        sta corner_in_tile,x
        lda start_cell_low,x
        sta cell_low,x
        lda start_cell_high,x
        sta cell_high,x
        lda #OWN_CELL
        sta next,x
        jsr find_limits
        dex
        bpl -
        rts

; Takes the prepared move.
show_camera
        !for .axis, X_AXIS, Y_AXIS {
                lda next + .axis
                and #7
                ora #OWN_CELL
                sta shown + .axis
        }
        rts

; Prepares a move at the ship's speed, which stops at the level's edges.
        !zone aim
aim
        lda #0
        sta headings
        sta crossings
        ldx #Y_AXIS
        lda multidirectional            ; if not, the speed up and down counts as this 0
        beq +
.axis   lda speed,x
+       clc
        adc shown,x
        +within_level
        sta next,x
        sec
        sbc shown,x
        sta moved,x
        beq .next_axis
        lda forth_way,x
        bcs +
        lda back_way,x
+       ora headings
        sta headings
        lda next,x
        +note_crossing crossings
.next_axis
        dex
        bpl .axis
        rts

; Cuts the prepared move short at the edge of the cell, on the axes of the direction in A.
; The rest is dropped: catching up later would keep the axes of a diagonal out of step for ever.
        !zone hold
hold
        sta temp
        ldx #Y_AXIS
.axis   lda temp
        and axis_ways,x
        beq .next_axis
        and back_way,x
        beq +
        lda #OWN_CELL
        bne ++
+       lda #NEXT_CELL - 1
++      sta next,x
        sec
        sbc shown,x
        sta moved,x
.next_axis
        dex
        bpl .axis
        rts

; Returns in A the direction in which the camera will have left its cell Y frames after the
; prepared move. Straight travel can only reach one cell, so assume the worst: that it speeds up.
        !zone crossings_later
crossings_later
.frames = vector
.pace   = vector + 1
        sty .frames
        lda #0
        sta temp
        ldx #Y_AXIS
.axis   lda moved,x
        beq .next_axis
        ldy moved + X_AXIS
        beq .straight
        ldy moved + Y_AXIS
        bne .predict
.straight
        asl
        lda top_speed
        bcc .predict
        eor #$ff
        adc #0                          ; the carry is set
.predict
        sta .pace
        lda next,x
        ldy .frames
-       clc
        adc .pace
        dey
        bne -
        +within_level
        +note_crossing temp
.next_axis
        dex
        bpl .axis
        lda temp
        rts

; Moves the corner by a cell in flip_direction, both in the level and in the map.
        !zone enter_cell
enter_cell
        ldx #Y_AXIS
.axis   lda flip_direction
        and axis_ways,x
        beq .next_axis
        and back_way,x
        bne .back

        inc cell_low,x
        bne +
        inc cell_high,x
+       lda corner_in_tile,x
        inc corner_in_tile,x
        cmp tile_size,x
        bne .entered
        lda #1
        sta corner_in_tile,x
        clc
        lda corner_tile
        adc map_step_low,x
        sta corner_tile
        lda corner_tile + 1
        adc map_step_high,x
        jmp .entered_tile

.back   lda cell_low,x
        bne +
        dec cell_high,x
+       dec cell_low,x
        dec corner_in_tile,x
        bne .entered
        lda tile_size,x
        sta corner_in_tile,x
        sec
        lda corner_tile
        sbc map_step_low,x
        sta corner_tile
        lda corner_tile + 1
        sbc map_step_high,x
.entered_tile
        sta corner_tile + 1
.entered
        jsr find_limits
.next_axis
        dex
        bpl .axis
        rts

; The camera stops at the first pixel of the first cell, and at the first pixel of the last.
        !zone find_limits
find_limits
        ldy #0
        lda cell_low,x
        ora cell_high,x
        bne +
        ldy #OWN_CELL
+       sty lowest,x

        ldy #LAST_PLACE
        sec
        lda last_cell_low,x
        sbc cell_low,x
        sta temp
        lda last_cell_high,x
        sbc cell_high,x
        bne .found
        lsr temp
        bne .found                      ; two cells or more to go
        ldy #NEXT_CELL
        bcs .found
        ldy #OWN_CELL
.found  sty highest,x
        rts
