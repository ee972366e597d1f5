; Stars that move. Each layer is one more reserved char, whose bit undoes only a part of the scroll.
; When the bit leaves its char, all stars of the layer go on to the next cell.
;
; moving_stars.asm has each star's cell with the camera at 0,0. A layer keeps only how far its stars
; are shifted from there. A star that leaves one side of the buffer comes back on the other.
;
; The code that changes the stars' cells has their addresses built in, and is aimed in each frame. So
; the same code puts the stars, and lifts them in the next frame.
;
; In a flip with LATE_ROWS the stars are put twice. The first time is for the rows that the beam needs
; first. Whatever code it writes in the late rows, step 2 overwrites. But step 2 would not take back a
; star's colour. So where stars write their colours, the V flag makes those in the late rows wait.

; From the level. A layer that has no free code has the sky's, and the spare bytes after the charset.
layer_codes     !fill MOVING_LAYERS, 0
layer_glyphs    !fill 2 * MOVING_LAYERS, 0

layer_shifts    !fill 2 * MOVING_LAYERS, 0      ; a pair for each layer: cells to the right and down
layer_cells     !fill 2 * MOVING_LAYERS, 0      ; the same, counted in three bits
layer_glyph_rows !fill MOVING_LAYERS, 0

!macro load_layers {
        +take_bytes layer_codes, 3 * MOVING_LAYERS
}

; The first moving layer has a quarter of the camera's speed, and the second has half.
!macro halve_for .layer {
        !for .halving, .layer, 1 {
        lsr
        }
}

; The stars lie this many pixels from their first cells: the camera's pixel in its cell, less the
; layer's part of the travel. The lowest three bits of that go to scratch.
!macro move_layer_on .layer, .axis, .camera, .ring, .ring_size {
        +load_travel .axis, .camera
        +halve_for .layer
        eor #$ff
        sec
        adc shown_place + .axis
        sta scratch + .axis
        lsr
        lsr
        lsr
        tax
        sec
        sbc layer_cells + 2 * .layer + .axis
        stx layer_cells + 2 * .layer + .axis
        clc
        adc #2                          ; a frame moves the stars by two cells at most
        and #7
        clc
        adc layer_shifts + 2 * .layer + .axis
        tax
        lda .ring + .ring_size - 2,x
        sta layer_shifts + 2 * .layer + .axis
}

!macro move_layer .layer {
        +copy_word layer_glyphs + 2 * .layer, write_to
!if SCROLLS_Y {
        +move_layer_on .layer, Y_AXIS, camera_y, ring_of_rows, ROWS
        lda level_sky_bits
        ldy layer_glyph_rows + .layer
        sta (write_to),y
        lda scratch + Y_AXIS
        and #7
        sta layer_glyph_rows + .layer
        tay
} else {
        ldy #7 - FIXED_Y_SCROLL
}
!if SCROLLS_X {
        +move_layer_on .layer, X_AXIS, camera_x, ring_of_columns, ROW_BYTES
        lda scratch + X_AXIS
        and #7
        tax
        lda star_bits,x
} else {
        lda #%00000001
}
        eor level_sky_bits
        sta (write_to),y
}

move_layers
        !for .layer, 0, MOVING_LAYERS - 1 {
        +move_layer .layer
        }
        lda hidden_page
        ldx ready_direction
        bne @aim
        eor #>(BUFFER_A XOR BUFFER_B)
@aim    jmp aim_layers

!macro place_layer_on .layer, .axis {
        ldx #.axis
        ldy #2 - .layer
        jsr find_layer_shift
        sta layer_shifts + 2 * .layer + .axis
        sty layer_cells + 2 * .layer + .axis
}

; For a camera that has jumped to cell_low and cell_high. move_layers adds what is less than a cell.
!macro place_layers {
        !for .layer, 0, MOVING_LAYERS - 1 {
!if SCROLLS_X {
        +place_layer_on .layer, X_AXIS
}
!if SCROLLS_Y {
        +place_layer_on .layer, Y_AXIS
}
        }
        lda #>BUFFER_A
        jsr aim_layers
}

; Halves the cell of axis X, Y times. Gives the bytes for layer_shifts in A, and for layer_cells in Y.
find_layer_shift
        lda cell_high,x
        sta scratch + 1
        lda cell_low,x
@halve  lsr scratch + 1
        ror
        dey
        bne @halve
        sta scratch
        tya
        sec
        sbc scratch
        sta scratch
        tya
        sbc scratch + 1
        sta scratch + 1
        ldy scratch
        tya
        iny                             ; shown_place counts from the cell before
@ring   bit scratch + 1
        bpl @done
        clc
        adc @ring_sizes,x
        bcc @ring
        inc scratch + 1
        bcs @ring
@done   rts
@ring_sizes
        !byte ROW_BYTES, ROWS

; The bytes of the code that changes one cell.
HIDDEN_BYTES    = 8
WAIT_BYTES      = 2 * STARS_WAIT
SHOWN_BYTES     = HIDDEN_BYTES + 3 * (SCROLLS_COLOUR = 0) + WAIT_BYTES

; If a cell has the code in Y, it gets the code in A. Where colour RAM does not scroll, a cell of the
; shown buffer also gets the colour in X.
!macro change_cell .bytes {
!if STARS_WAIT {
        !if .bytes > HIDDEN_BYTES {
        bvs @kept                       ; aim_at_star makes this skip the cell, or nothing
        }
}
        cpy $ffff
        bne @kept
        sta $ffff
        !if .bytes > HIDDEN_BYTES {
        stx $ffff
        }
@kept
}

!macro change_cells .stars, .bytes {
        !for .star, 1, .stars {
        +change_cell .bytes
        }
}

; Writes the address of a star's cell into the code at .change. X and Y are the layer's shift down and
; across, in cells. The carry is clear.
!macro aim_at_star .change, .bytes, .column, .row {
        lda ring_of_rows_low + .row,x
        adc ring_of_columns + .column,y
        sta .change + 1
        sta .change + 6
        !if .bytes > HIDDEN_BYTES {
        sta .change + 9
        }
        lda ring_of_rows_high + .row,x
        adc overlay_page
        sta .change + 2
        sta .change + 7
        !if .bytes > HIDDEN_BYTES {
        and #3
        ora #>COLOUR_RAM
        sta .change + 10
        }
!if STARS_WAIT {
        !if .bytes > HIDDEN_BYTES {
        lda ring_of_waits + .row,x
        sta .change - 1
        }
}
}

change_first_layer
        +change_cells STARS_OF_FIRST_LAYER, SHOWN_BYTES
        rts
change_second_layer
!if MOVING_LAYERS > 1 {
        +change_cells STARS_OF_SECOND_LAYER, SHOWN_BYTES
        rts
}

; At the buffer whose high byte is in A.
aim_layers
        sta overlay_page
        clc
        ldx layer_shifts + Y_AXIS
        ldy layer_shifts + X_AXIS
        +aim_at_first_layer change_first_layer + WAIT_BYTES, SHOWN_BYTES
!if MOVING_LAYERS > 1 {
        ldx layer_shifts + 2 + Y_AXIS
        ldy layer_shifts + 2 + X_AXIS
        +aim_at_second_layer change_second_layer + WAIT_BYTES, SHOWN_BYTES
}
        rts

; A star is put only on the sky. If two meet in one cell, the slower star shows.
put_layers
!if SCROLLS_COLOUR = 0 {
        ldx level_star_colour
}
        ldy level_sky_code
        lda layer_codes
!if MOVING_LAYERS > 1 {
        jsr change_first_layer
        lda layer_codes + 1
        jmp change_second_layer
} else {
        jmp change_first_layer
}

lift_layers
!if STARS_WAIT {
        clv
}
!if SCROLLS_COLOUR = 0 {
        ldx level_main_colour
}
        lda level_sky_code
!if MOVING_LAYERS > 1 {
        ldy layer_codes + 1
        jsr change_second_layer
}
        ldy layer_codes
        jmp change_first_layer

; Leaves in X and Y a layer's shift in the hidden buffer, and the carry clear.
!macro shift_in_hidden .layer {
        ldx build_direction
        clc
        lda steps_down,x
        adc layer_shifts + 2 * .layer + Y_AXIS
        sta scratch
        lda steps_across,x
        adc layer_shifts + 2 * .layer + X_AXIS
        tax
        ldy ring_of_columns,x
        ldx scratch
        lda ring_of_rows,x
        tax
}

scrub_layers
        lda hidden_page
        sta overlay_page
        +shift_in_hidden 0
        +aim_at_first_layer scrub_first_layer, HIDDEN_BYTES
!if MOVING_LAYERS > 1 {
        +shift_in_hidden 1
        +aim_at_second_layer scrub_second_layer, HIDDEN_BYTES
}
        lda level_sky_code
        ldy layer_codes
scrub_first_layer
        +change_cells STARS_OF_FIRST_LAYER, HIDDEN_BYTES
!if MOVING_LAYERS > 1 {
        ldy layer_codes + 1
scrub_second_layer
        +change_cells STARS_OF_SECOND_LAYER, HIDDEN_BYTES
}
        rts

; For each direction: how far the shift moves a char, plus the size of the ring.
steps_across
        !for .way, 0, DOWN | RIGHT {
        !byte ROW_BYTES + (.way & LEFT) / LEFT - (.way & RIGHT) / RIGHT
        }
steps_down
        !for .way, 0, DOWN | RIGHT {
        !byte ROWS + (.way & UP) - (.way & DOWN) / DOWN
        }

; In set_tile, before the sky is painted on cell Y: goes to .star if that cell has a moving star.
!macro look_for_moving_star .row, .star {
        lda (.row),y
        !for .layer, 0, MOVING_LAYERS - 1 {
        cmp layer_codes + .layer
        beq .star
        }
}

; Each of these tables goes round twice, so that no sum needs a division.
ring_of_columns
        !for .column, 0, 2 * ROW_BYTES + 1 {
        !byte .column % ROW_BYTES
        }
ring_of_rows
        !for .row, 0, 2 * ROWS + 1 {
        !byte .row % ROWS
        }
ring_of_rows_low
        !for .row, 0, 2 * ROWS - 1 {
        !byte <(FIRST_CELL + ROW_BYTES * (.row % ROWS))
        }
ring_of_rows_high
        !for .row, 0, 2 * ROWS - 1 {
        !byte >(FIRST_CELL + ROW_BYTES * (.row % ROWS))
        }
!if STARS_WAIT {
ring_of_waits
        !for .row, 0, 2 * ROWS - 1 {
        !byte (SHOWN_BYTES - WAIT_BYTES) * (.row % ROWS >= FIRST_LOWER_ROW)
        }
}
