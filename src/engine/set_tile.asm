; Changes a tile: in the map, in both buffers, in colour RAM and in an edge that waits for a flip.

; For each buffer, the row that is being painted. Step 3 is never under way, so its scratch is free.
shown_row       = column_codes
hidden_row      = column_codes + 6
ROW_CODES       = 0                     ; word
ROW_STARS       = 2                     ; word: in star_map
ROW_STAR_BIT    = 4
ROW_COLUMN      = 5                     ; of the next cell
OFF_SCREEN      = 128

; Finds the tile's last cell on the screen, or leaves if that is too far off to be in a buffer.
!macro find_on_screen .axis, .side, .far {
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
        clc
        adc #.side - 1
        sta shown_cell + .axis
        clc
        adc #48
        bmi .far
}

; Changes the tile at a level position, in any frame. Each cell shows as soon as the beam next
; passes it. Outside the level nothing happens.
;   In:      A, the new tile; point_x, point_y
;   Changes: A, X, Y
;   Cycles:  130 more than tile_at; near the screen, 150 more for each row and 180 for each cell
set_tile
        sta painted_tile
        jsr find_point
        bcs @done
        ldy #0
        lda painted_tile
        sta (map_byte),y
        +find_on_screen X_AXIS, WIDTH_OF_TILE, @done
        +find_on_screen Y_AXIS, HEIGHT_OF_TILE, @done
        bpl paint_tile
@done   rts

; Aims at screen row X, from column A back. The page of the buffer is hidden_page XOR .page.
!macro aim_at_row .row, .page {
        cpx #ROWS
        bcc @inside
        lda #OFF_SCREEN
        ldx #0
@inside sta .row + ROW_COLUMN
        lda star_rows_low,x
        sta .row + ROW_STARS
        lda star_rows_high,x
        sta .row + ROW_STARS + 1
        lda star_row_bits,x
        sta .row + ROW_STAR_BIT
        lda screen_row_low,x
        sta .row + ROW_CODES
        lda screen_row_high,x
        ora hidden_page
        !if .page != 0 {
        eor #.page
        }
        sta .row + ROW_CODES + 1
}

; Writes the next cell of a row: painted_code, or the star's if that is sky and a star stands there.
; Leaves the code in X and the column in Y.
!macro paint_code .row, .outside {
        ldy .row + ROW_COLUMN
        dec .row + ROW_COLUMN
        cpy #COLUMNS
        bcs .outside
        ldx painted_code
        cpx level_sky_code
        bne @write
        lda (.row + ROW_STARS),y
        and .row + ROW_STAR_BIT
        beq @write
        ldx level_star_code
@write  txa
        sta (.row + ROW_CODES),y
}

; Both buffers get the tile, however far the build is. A step that is still to come takes its cells
; from the shown buffer or from the map, which are right; one that is done is put right here.
paint_tile
        ldx build_direction             ; the hidden buffer is a cell further on
        clc
        lda shown_cell + X_AXIS
        adc shifts_across,x
        sta hidden_cell + X_AXIS
        clc
        lda shown_cell + Y_AXIS
        adc shifts_down,x
        sta hidden_cell + Y_AXIS
        lda #CELLS_OF_TILE - 1
        sta painted_plane
        lda #HEIGHT_OF_TILE
        sta cell_in_tile + Y_AXIS

@row    ldx shown_cell + Y_AXIS
        lda shown_cell + X_AXIS
        +aim_at_row shown_row, >(BUFFER_A XOR BUFFER_B)
        and #%00000011
        ora #>COLOUR_RAM
        sta colour_to + 1
        lda shown_row + ROW_CODES
        sta colour_to
        ldx hidden_cell + Y_AXIS
        lda hidden_cell + X_AXIS
        +aim_at_row hidden_row, 0
        lda #WIDTH_OF_TILE
        sta cell_in_tile + X_AXIS
        jsr paint_row
        dec shown_cell + Y_AXIS
        dec hidden_cell + Y_AXIS
        dec cell_in_tile + Y_AXIS
        bne @row
        rts

paint_row
        ldx painted_plane
        dec painted_plane
        clc
        lda plane_low,x
        sta read_from
        adc level_colours
        sta write_to
        lda plane_high,x
        sta read_from + 1
        adc level_colours + 1
        sta write_to + 1
        ldy painted_tile
        lda (read_from),y
        sta painted_code
        lda (write_to),y
        sta painted_colour

        +paint_code shown_row, @hidden
        lda painted_colour
!if SCROLLS_COLOUR = 0 {
        cpx painted_code
        beq @colour
        lda level_star_colour
@colour
}
        sta (colour_to),y

@hidden
!if SINGLE_BUFFER = 0 {
        +paint_code hidden_row, @next
!if SCROLLS_COLOUR {
        lda painted_colour
        ldx hidden_cell + Y_AXIS
!if SCROLLS_X {
        cpy edge_column
        bne @not_in_column
        sta column_colours,x
@not_in_column
}
!if SCROLLS_Y {
        cpx edge_row
        bne @next
        sta row_colours,y
}
}
}
@next   dec cell_in_tile + X_AXIS
        bne paint_row
        rts

; For each direction: how far the shift moves a char.
shifts_across
        !byte 0, 0, 0, 0, 1, 1, 1, 0, 255, 255, 255
shifts_down
        !byte 0, 1, 255, 0, 0, 1, 255, 0, 0, 1, 255

; For each row: its part of star_map, and its bit there.
star_rows_low
        !for .row, 0, ROWS - 1 {
        !byte <(star_map + ROW_BYTES * (.row / 8))
        }
star_rows_high
        !for .row, 0, ROWS - 1 {
        !byte >(star_map + ROW_BYTES * (.row / 8))
        }
star_row_bits
        !for .row, 0, ROWS - 1 {
        !byte %10000000 >> .row % 8
        }
