; Targets on the hull. Each is 2x2 tiles with consecutive numbers, and its materials say which
; quarter was hit. It leaves a hole in the map, through which the stars shine.

destroyed       = $cb                   ; how many, since the last repair
quarters_left   = $cc                   ; of the last one, until its hole is whole

; For each of them: its corner, and its first tile.
wreck_x_low     = $0300
wreck_x_high    = $0340
wreck_y_low     = $0380
wreck_y_high    = $03c0
wreck_tile      = $0400

; Moves .point to the start of its tile, or of the one before if A is 16, and notes it for wreck Y.
!macro find_corner .point, .low, .high {
        eor #$ff
        sec
        adc .point
        and #%11110000
        sta .point
        sta .low,y
        lda .point + 1
        sbc #0
        sta .point + 1
        sta .high,y
}

; Returns with the carry clear if shot X has hit one.
hit_target
        lda quarters_left
        bne @missed
        lda #MIDDLE
        jsr point_at
        jsr material_at
        cmp #TARGET
        bcs @hit
@missed sec
        rts

@hit    ldy destroyed
        asl
        asl
        asl
        pha
        and #16
        +find_corner point_y, wreck_y_low, wreck_y_high
        pla
        asl
        and #16
        +find_corner point_x, wreck_x_low, wreck_x_high
        jsr tile_at
        ldy destroyed
        sta wreck_tile,y
        inc destroyed
        lda #4
        sta quarters_left

        lda point_x
        ora #4
        sta object_x_low + GROUND_BLAST
        lda point_x + 1
        sta object_x_high + GROUND_BLAST
        lda point_y
        ora #5
        sec
        sbc camera_y
        sta object_y + GROUND_BLAST
        txa
        pha
        ldx #GROUND_BLAST
        jsr explode
        pla
        tax

        lda targets_left
        beq @score
        sed
        sec
        sbc #1
        cld
        sta targets_left
        jsr show_orders
@score  lda #$02
        jmp add_score

; One quarter at a time, since set_tile takes a tenth of a frame.
demolish
        ldx destroyed
        lda #TILE_HOLE1

; Gives the next quarter of wreck X, counted from 1, its tile of the four that start at A.
set_quarter
        dec quarters_left
        ldy quarters_left
        clc
        adc quarters_left
        pha
        lda wreck_x_low - 1,x
        adc @across,y
        sta point_x
        lda wreck_x_high - 1,x
        adc #0
        sta point_x + 1
        lda wreck_y_low - 1,x
        adc @down,y
        sta point_y
        lda wreck_y_high - 1,x
        adc #0
        sta point_y + 1
        pla
        jmp set_tile
@across !byte 0, 16, 0, 16
@down   !byte 0, 0, 16, 16

; load_level uses the map where it lies, so the holes are still in it.
repair_targets
        lda destroyed
        beq @done
        lda #4
        sta quarters_left
@quarter
        ldx destroyed
        lda wreck_tile - 1,x
        jsr set_quarter
        lda quarters_left
        bne @quarter
        dec destroyed
        bne repair_targets
@done   rts
