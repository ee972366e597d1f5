; Looks at the map, and changes it. The screen is never asked, since it holds stars.

; Finds the cell of .point, and leaves the carry set if that is outside the level.
!macro find_cell .axis, .point {
        lda .point + 1
        lsr
        sta cell_high + .axis
        lda .point
        ror
        lsr cell_high + .axis
        ror
        lsr cell_high + .axis
        ror
        sta cell_low + .axis
        cmp level_size_low + .axis
        lda cell_high + .axis
        sbc level_size_high + .axis
}

; Divides the cell by the tile's side, into scratch and cell_in_tile. A part of a level need not
; start on a tile's corner, and level_lead says by how much.
!macro divide_cell .axis, .side {
        clc
        lda cell_low + .axis
        adc level_lead + .axis
        sta scratch
        lda cell_high + .axis
        adc #0
        sta scratch + 1
        !if (.side & (.side - 1)) = 0 {
        lda scratch
        and #.side - 1
        sta cell_in_tile + .axis
        !for .bit, 0, 3 {
        !if 1 << .bit < .side {
        lsr scratch + 1
        ror scratch
        }
        }
        } else {
        lda #0
        ldy #16
@bit    asl scratch
        rol scratch + 1
        rol
        cmp #.side
        bcc @less
        sbc #.side
        inc scratch
@less   dey
        bne @bit
        sta cell_in_tile + .axis
        }
}

; From point_x and point_y to map_byte and cell_in_tile. Carry set, and A 0, if outside the level.
find_point
        +find_cell X_AXIS, point_x
        bcs @outside
        +find_cell Y_AXIS, point_y
        bcc find_map_byte
@outside
        lda #0
        rts

; The same from cell_low and cell_high. Leaves the carry clear.
find_map_byte
        +divide_cell Y_AXIS, HEIGHT_OF_TILE
        ldy scratch
        clc
        lda map_start
        adc map_row_low,y
        sta map_byte
        lda map_start + 1
        adc map_row_high,y
        ldy scratch + 1
        beq @row_found
@far    adc level_map_width             ; 256 rows more
        dey
        bne @far
@row_found
        sta map_byte + 1
        +divide_cell X_AXIS, WIDTH_OF_TILE
        +add_word map_byte, scratch
        rts

; The tile at a level position. It has the number that CharPad shows, or its TILE_ constant.
;   In:      point_x, point_y
;   Out:     A, the tile; outside the level 0, with the carry set
;   Changes: Y
;   Cycles:  up to 240, or 1,100 if a side of the tiles is no power of two
tile_at
        jsr find_point
        bcs @done
        ldy #0
        lda (map_byte),y
@done   rts

; The material of the char at a level position, from 0 to 15.
;   In:      point_x, point_y
;   Out:     A, the material, with Z set if it is 0; outside the level 0, with the carry set
;   Changes: Y
;   Cycles:  80 more than tile_at
material_at
        jsr tile_at
        bcs @done
        sta painted_tile
        ldy cell_in_tile + Y_AXIS
        lda first_planes,y
        adc cell_in_tile + X_AXIS
        tay
        lda plane_low,y
        adc level_colours
        sta read_from
        lda plane_high,y
        adc level_colours + 1
        sta read_from + 1
        ldy painted_tile
        lda (read_from),y               ; colour RAM ignores the upper half of a byte
        lsr
        lsr
        lsr
        lsr
        clc
@done   rts

; For each row of a tile: the plane of its first cell.
first_planes
        !for .row, 0, HEIGHT_OF_TILE - 1 {
        !byte WIDTH_OF_TILE * .row
        }

; Finds where the tile starts on the screen, or leaves if that is too far off to be in a buffer.
!macro find_on_screen .axis, .far {
        sec
        lda cell_low + .axis
        sbc corner_low + .axis
        tay
        lda cell_high + .axis
        sbc corner_high + .axis
        cpy #256 - 32
        adc #0
        bne .far
        tya
        sec
        sbc cell_in_tile + .axis
        sta tile_on_screen + .axis
        clc
        adc #64
        bmi .far
}

; Changes the tile at a level position, in any frame. Each cell shows as soon as the beam next
; passes it. Outside the level nothing happens.
;   In:      A, the new tile; point_x, point_y
;   Changes: A, X, Y
;   Cycles:  100 more than tile_at, and up to 330 for each of its cells that is near the screen
set_tile
        sta painted_tile
        jsr find_point
        bcs @done
        ldy #0
        lda painted_tile
        sta (map_byte),y
        +find_on_screen X_AXIS, @done
        +find_on_screen Y_AXIS, @done
        jmp paint_tile
@done   rts

; Both buffers get the tile, however far the build is. A step that is still to come takes its cells
; from the shown buffer or from the map, which are right; one that is done is put right here.
paint_tile
        ldx #CELLS_OF_TILE - 1
        lda #HEIGHT_OF_TILE - 1
        sta cell_in_tile + Y_AXIS
@row    lda #WIDTH_OF_TILE - 1
        sta cell_in_tile + X_AXIS
@cell   stx painted_plane
        clc
        ldy painted_tile
        lda plane_low,x
        sta read_from
        adc level_colours
        sta colour_to
        lda plane_high,x
        sta read_from + 1
        adc level_colours + 1
        sta colour_to + 1
        lda (read_from),y
        sta painted_code
        lda (colour_to),y
        sta painted_colour
        jsr paint_cell
        ldx painted_plane
        dex
        dec cell_in_tile + X_AXIS
        bpl @cell
        dec cell_in_tile + Y_AXIS
        bpl @row
        rts

; With the row in X and the column in Y: aims write_to at that row of the hidden buffer, or with
; .other of the shown one. Leaves in A the painted code, or the star's if a star stands there.
!macro aim_at_cell .other, .outside {
        cpx #ROWS
        bcs .outside
        cpy #COLUMNS
        bcs .outside
        lda screen_row_low,x
        sta write_to
        lda screen_row_high,x
        ora hidden_page
        !if .other {
        eor #>(BUFFER_A XOR BUFFER_B)
        }
        sta write_to + 1
        lda painted_code
        cmp level_sky_code
        bne @aimed
        jsr star_or_sky
@aimed
}

paint_cell
        clc
        lda tile_on_screen + Y_AXIS
        adc cell_in_tile + Y_AXIS
        tax
        clc
        lda tile_on_screen + X_AXIS
        adc cell_in_tile + X_AXIS
        tay
        +aim_at_cell 1, @hidden
        sta scratch
        lda write_to
        sta colour_to
        lda screen_row_high,x
        ora #>COLOUR_RAM
        sta colour_to + 1
        lda scratch
        sta (write_to),y
!if SCROLLS_COLOUR {
        lda painted_colour
} else {
        cmp painted_code
        beq @no_star
        lda level_star_colour
        bpl @colour
@no_star
        lda painted_colour
@colour
}
        sta (colour_to),y

@hidden
!if SINGLE_BUFFER = 0 {
        lda build_direction             ; the hidden buffer is a cell further on
!if SCROLLS_Y {
        lsr
        bcc @not_up
        inx
@not_up lsr
        bcc @not_down
        dex
@not_down
} else {
        lsr
        lsr
}
!if SCROLLS_X {
        lsr
        bcc @not_left
        iny
@not_left
        lsr
        bcc @not_right
        dey
@not_right
}
        +aim_at_cell 0, @done
        sta (write_to),y
!if SCROLLS_COLOUR {
        lda painted_colour
!if SCROLLS_X {
        cpy edge_column
        bne @not_in_column
        sta column_colours,x
@not_in_column
}
!if SCROLLS_Y {
        cpx edge_row
        bne @done
        sta row_colours,y
}
}
}
@done   rts

; Returns in A the star's code if one stands in row X and column Y, and otherwise the sky's.
star_or_sky
        sty scratch
        txa
        lsr
        lsr
        lsr
        tay
        lda @strips,y
        clc
        adc scratch
        sta scratch + 1
        txa
        and #7
        tay
        lda star_bits,y
        ldy scratch + 1
        and star_map,y
        beq @sky
        lda level_star_code
        ldy scratch
        rts
@sky    lda level_sky_code
        ldy scratch
        rts
@strips !byte 0, ROW_BYTES, 2 * ROW_BYTES, 3 * ROW_BYTES
