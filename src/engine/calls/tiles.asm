; Looks at the map. It does not read the screen, since that has stars on it.
;
; If both sides of a tile are powers of two, a lookup needs no division. The rows in map_row_low
; are then not in order: a row's index is its number, rotated left by ROW_BITS. That index is
; made from the two bytes of a position without any shift.

!if QUICK_TILES {
COLUMN_BITS     = 3 + BITS_OF_WIDTH   ; of a position, that lie inside a tile
ROW_BITS        = 3 + BITS_OF_HEIGHT
} else {
ROW_BITS        = 0
}
ROW_STEP        = 1 << ROW_BITS

tile_sides
        !byte WIDTH_OF_TILE, HEIGHT_OF_TILE

!macro find_cell .axis, .point {
        lda .point + 1
        sta cell_high + .axis
        lda .point
        !for .bit, 1, 3 {
        lsr cell_high + .axis
        ror
        }
        sta cell_low + .axis
}

; From point_x and point_y to cell_low and cell_high.
find_cells
        +find_cell X_AXIS, point_x
        +find_cell Y_AXIS, point_y
        rts

; Divides the cell by the tile's side, into scratch and cell_in_tile. A part of a level need not
; start on a tile's corner, and level_lead says by how much. Y is the axis.
divide_cell
        clc
        lda cell_low,y
        adc level_lead,y
        sta scratch
        lda cell_high,y
        adc #0
        sta scratch + 1
        lda tile_sides,y
        sta scratch + 2
        lda #0
        ldy #16
@bit    asl scratch
        rol scratch + 1
        rol
        cmp scratch + 2
        bcc @less
        sbc scratch + 2
        inc scratch
@less   dey
        bne @bit
        rts

; From cell_low and cell_high to map_byte and cell_in_tile.
find_map_byte
        ldy #Y_AXIS
        jsr divide_cell
        sta cell_in_tile + Y_AXIS
        lda scratch
!if QUICK_TILES {
        ldy #ROW_BITS
@rotate cmp #$80
        rol
        dey
        bne @rotate
}
        tay
        lda map_row_low,y
        sta map_byte
        lda map_row_high,y
        ldy scratch + 1
        beq @row_found
@far    clc
        adc level_map_width             ; 256 rows more
        dey
        bne @far
@row_found
        sta map_byte + 1
        jsr divide_cell                 ; Y is X_AXIS
        sta cell_in_tile + X_AXIS
        +add_word map_byte, scratch
        rts

; The tile at a level position. A tile has the number that CharPad shows, which is also its TILE_
; constant.
;   In:      point_x, point_y
;   Out:     A, the tile; outside the level 0, with the carry set
;   Changes: Y
;   Cycles:  25 more than material_at
tile_at
        jsr material_at
        bcs @done
        lda found_tile
@done   rts

outside_level
!if WRAPS {
        jsr ss_wrap_point
        bcc material_at
}
        lda #0
        rts

!if QUICK_TILES {
; A position below the 256th row of the map.
far_down
        clc
        lda point_y
        adc lead_down
        sta scratch + 1
        lda point_y + 1
        adc #0
@rows   cmp #ROW_STEP
        bcc @near
        sbc #ROW_STEP
        tay
        lda map_byte + 1
        clc
        adc level_map_width
        sta map_byte + 1
        tya
        jmp @rows
@near   eor scratch + 1
        and #ROW_STEP - 1
        eor scratch + 1
        jmp row_found
}

; The material of the char at a level position, from 0 to 15.
;   In:      point_x, point_y
;   Out:     A, the material, with Z set if it is 0; outside the level 0, with the carry set
;   Changes: Y
;   Cycles:  up to 200, or 1,150 if a side of the tiles is no power of two; 50 more below the
;            256th row of tiles
material_at
        ldy point_x
pixels_across = * + 1                   ; load_level fills in this operand, and those below
        cpy #0
        lda point_x + 1
        sbc #0
        bcs outside_level
!if QUICK_TILES {
        tya
lead_across = * + 1
        adc #0
        sta scratch
!if COLUMN_BITS <= 5 {
        sta map_byte
        lda point_x + 1
        adc #0
        !for .bit, 1, COLUMN_BITS {
        lsr
        ror map_byte
        }
} else {
        sta map_byte + 1
        lda point_x + 1
        adc #0
        sta map_byte
        lda #0
        !for .bit, COLUMN_BITS, 7 {
        asl map_byte + 1
        rol map_byte
        rol
        }
}
        sta map_byte + 1
}
        lda point_y
pixels_down = * + 1
        cmp #0
        lda point_y + 1
        tay
        sbc #0
        bcs outside_level
!if QUICK_TILES {
        cpy #ROW_STEP - 1
        bcs to_far_down
        lda point_y
lead_down = * + 1
        adc #0
        sta scratch + 1
        and #256 - ROW_STEP
        adc point_y + 1
row_found
        tay
        lda map_row_high,y
        adc map_byte + 1
        sta map_byte + 1
        lda map_row_low,y
        sta map_index
!if CELLS_OF_TILE > 1 {
        lda scratch                     ; the plane has the bits of the row, then those of the column
!if BITS_OF_WIDTH = 4 {
        asl scratch + 1
        lsr
        lsr
        lsr
        eor scratch + 1
        and #15
        eor scratch + 1
        and #CELLS_OF_TILE - 1
} else {
        !for .bit, 0, 3 {
        !if .bit < BITS_OF_WIDTH {
        lsr
        }
        }
        eor scratch + 1
        and #7
        eor scratch + 1
        and #((CELLS_OF_TILE - 1) << 3 >> BITS_OF_WIDTH) & 255
        !for .bit, 0, 2 {
        !if .bit >= BITS_OF_WIDTH {
        lsr
        }
        }
}
!if BITS_OF_WIDTH >= 3 {
        clc
}
        sta found_plane
}
} else {
        jsr find_cells
        jsr find_map_byte
        sty map_index                   ; which is 0
        ldy cell_in_tile + Y_AXIS
        lda first_planes,y
        adc cell_in_tile + X_AXIS
        sta found_plane
}
; From here on, the carry is clear.
read_tile
        ldy map_index
        lda (map_byte),y
        sta found_tile
read_material
!if CELLS_OF_TILE > 1 {
        ldy found_plane
} else {
        ldy #0
}
        lda plane_low,y
colours_low = * + 1
        adc #0
        sta read_from
        lda plane_high,y
colours_high = * + 1
        adc #0
        sta read_from + 1
        ldy found_tile
        lda (read_from),y               ; colour RAM ignores the upper half of a byte
        lsr
        lsr
        lsr
        lsr
        clc
        rts

!if QUICK_TILES {
to_far_down
        jmp far_down
} else {
; For each row of a tile: the plane of its first cell.
first_planes
        !for .row, 0, HEIGHT_OF_TILE - 1 {
        !byte WIDTH_OF_TILE * .row
        }
}

; The material of the cell to the right of the last one that was looked at. Call this only
; straight after material_at, ss_material_right or ss_material_below. This call does not know where
; the level ends, so use material_at there.
;   Out:     A, the material, with Z set if it is 0
;   Changes: Y
;   Cycles:  70, or up to 110 into the next tile
ss_material_right
        clc
!if WIDTH_OF_TILE > 1 {
        inc found_plane
!if QUICK_TILES {
        lda found_plane
        and #WIDTH_OF_TILE - 1
        bne read_material
} else {
        inc cell_in_tile + X_AXIS
        lda cell_in_tile + X_AXIS
        eor #WIDTH_OF_TILE
        bne read_material
        sta cell_in_tile + X_AXIS
}
        lda found_plane
        sbc #WIDTH_OF_TILE - 1
        sta found_plane
        clc
}
        inc map_byte
        bne read_tile
        inc map_byte + 1
        bne read_tile

; The material of the cell below the last one that was looked at. The rules are as for
; ss_material_right.
;   Cycles:  70, or up to 110 into the next tile
ss_material_below
!if HEIGHT_OF_TILE > 1 {
        lda found_plane
        cmp #CELLS_OF_TILE - WIDTH_OF_TILE
        bcs @next_tile
        adc #WIDTH_OF_TILE
        sta found_plane
        bcc read_material
@next_tile
        sbc #CELLS_OF_TILE - WIDTH_OF_TILE
        sta found_plane
}
        +add_word map_byte, level_map_width
        jmp read_tile
