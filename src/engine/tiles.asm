; Looks at the map. The screen is never asked, since it holds stars.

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
;   Cycles:  up to 290, or 1,050 if a side of the tiles is no power of two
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
;   Cycles:  75 more than tile_at
material_at
        jsr tile_at
        bcs @done
        sta scratch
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
        ldy scratch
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
