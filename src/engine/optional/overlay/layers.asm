; Stars that move. Each layer is one more reserved char, whose bit undoes only a part of the scroll.
; When the bit leaves its char, all stars of the layer go on to the next cell.
;
; moving_stars.asm has each star's cell with the camera at 0,0. A layer keeps only how far its stars
; are shifted from there. A star that leaves one side of the buffer comes back on the other.

old_code        = column_codes + 18
new_code        = column_codes + 19
new_colour      = column_codes + 20     ; negative if colour RAM is left alone
to_colour_ram   = column_codes + 21     ; turns the high byte of a cell into that of its colour
star_shift      = column_codes + 22     ; pair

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
        rts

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

; Changes one star's cell from old_code to new_code.
!macro replace_star .column, .row {
        ldx star_shift + Y_AXIS
        lda kinds_of_rows + .row,x
!if LATE_ROWS {
        bit overlay_rows
        beq @done
}
        ora overlay_page
        sta overlay_cell + 1
        lda ring_of_row_starts + .row,x
        sta overlay_cell
        ldx star_shift + X_AXIS
        ldy ring_of_columns + .column,x
        lda (overlay_cell),y
        cmp old_code
        bne @done
        lda new_code
        sta (overlay_cell),y
!if SCROLLS_COLOUR = 0 {
        ldx new_colour
        bmi @done
        lda overlay_cell + 1
        eor to_colour_ram
        sta overlay_cell + 1
        txa
        sta (overlay_cell),y
}
@done
}

replace_first_layer
        +each_moving_star 0
        rts
replace_second_layer
        +each_moving_star 1
        rts

; X and Y have the layer's shift.
!macro replace_layer .layer, .code {
        stx star_shift + X_AXIS
        sty star_shift + Y_AXIS
        lda layer_codes + .layer
        sta .code
        !if .layer = 0 {
        jsr replace_first_layer
        } else {
        jsr replace_second_layer
        }
}

; .code is the byte that gets each layer's code, and .sky the one that gets the sky's.
!macro replace_layers .code, .sky, .colour {
        lda level_sky_code
        sta .sky
!if SCROLLS_COLOUR = 0 {
        lda .colour
        sta new_colour
        lda overlay_page
        eor #>COLOUR_RAM
        sta to_colour_ram
}
        !for .layer, 0, MOVING_LAYERS - 1 {
        ldx layer_shifts + 2 * .layer + X_AXIS
        ldy layer_shifts + 2 * .layer + Y_AXIS
        +replace_layer .layer, .code
        }
        rts
}

; A star is put only on the sky. If two meet in one cell, the slower star shows.
put_layers
        +replace_layers new_code, old_code, level_star_colour

lift_layers
        +replace_layers old_code, new_code, level_main_colour

scrub_layers
        lda hidden_page
        sta overlay_page
        lda #ALL_ROWS
        sta overlay_rows
        sta new_colour
        lda level_sky_code
        sta new_code
        !for .layer, 0, MOVING_LAYERS - 1 {
        ldy build_direction
        clc
        lda @across,y
        adc layer_shifts + 2 * .layer + X_AXIS
        tax
        lda @down,y
        adc layer_shifts + 2 * .layer + Y_AXIS
        tay
        lda ring_of_columns,x
        ldx ring_of_rows,y
        stx scratch
        tax
        ldy scratch
        +replace_layer .layer, old_code
        }
        rts

; For each direction: how far the shift moves a char, plus the size of the ring.
@across !for .way, 0, DOWN | RIGHT {
        !byte ROW_BYTES + (.way & LEFT) / LEFT - (.way & RIGHT) / RIGHT
        }
@down   !for .way, 0, DOWN | RIGHT {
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
ring_of_row_starts
        !for .row, 0, 2 * ROWS - 1 {
        !byte <(FIRST_CELL + ROW_BYTES * (.row % ROWS))
        }
