; Changes a tile: in the map, on the screen and in colour RAM.
;
; A build that takes one frame starts after game_frame, so it finds the new tile by itself. A build
; that takes three frames may be under way, and so its buffer gets the new cells too.

; Step 3 is never under way, so its scratch is free.
painted_tile    = column_codes
painted_colour  = column_codes + 1
painted_cell    = column_codes + 2      ; pair: signed cells from the shown buffer's corner
painted_column  = column_codes + 4
colours_page    = column_codes + 5
next_row_plane  = column_codes + 6
shown_row       = column_codes + 7      ; word
hidden_row      = column_codes + 9      ; word
row_of_stars    = column_codes + 11     ; word: in STAR_MAP
lost_column     = column_codes + 13     ; the one that the shift moves out of the buffer

; Changes the tile at a level position, in any frame. Each cell shows as soon as the beam next
; passes it. Outside the level nothing happens.
;   In:      A, the new tile; point_x, point_y
;   Changes: A, X, Y
;   Cycles:  400 more than material_at; near the screen, 120 more for each row and 85 for each cell,
;            40 for each bullet, and 340 for each bullet that lies on the tile
set_tile
        sta painted_tile
        jsr material_at
        bcc @inside
        rts
@inside
!if PAINTS_HIDDEN {
        lda #1
        sta edges_are_stale
}
!if QUICK_TILES {
        jsr find_cells
}
!if WRAPS {
        jmp set_every_copy
}

; The tile is at map_byte, and has the cell at cell_low and cell_high.
set_one_copy
        ldy map_index
        lda painted_tile
        sta (map_byte),y

        ldx #Y_AXIS                     ; finds the tile's last cell on the screen
@axis   sec
        lda cell_low,x
        sbc corner_low,x
        tay
        lda cell_high,x
        sbc corner_high,x
        cpy #256 - 32
        adc #0
        bne @done
        sty painted_cell,x
        lda tile_sides,x
!if QUICK_TILES {
        sec
        sbc level_lead,x
        clc
        sbc cell_low,x
        ldy tile_sides,x
        dey
        sty scratch
        and scratch
} else {
        clc
        sbc cell_in_tile,x
}
        clc
        adc painted_cell,x
        sta painted_cell,x
        clc
        adc #48
        bmi @done                       ; it is too far off to be in a buffer
        dex
        bpl @axis
        bmi paint_tile
@done   rts

; From the last cell back, with the plane in X.
paint_tile
        lda painted_tile
        sta read_from
        clc
        adc level_colours
        sta write_to
        lda level_colours + 1
        adc #0
        sta colours_page
!if PAINTS_HIDDEN {
        lda build_direction
        and #RIGHT
        eor #RIGHT                      ; 0 if the chars move to the left
        beq @lost
        lda #$ff
@lost   sta lost_column
}
        ldx #CELLS_OF_TILE - 1
@row    txa
        sec
        sbc #WIDTH_OF_TILE
        sta next_row_plane
        ldy painted_cell + Y_AXIS
        cpy #ROWS
        bcs @next_row
        jsr paint_row
@next_row
        dec painted_cell + Y_AXIS
        ldx next_row_plane
        cpx #$ff
        bne @row
!if ss_BULLETS {
        jmp repair_bullets
} else {
        rts
}

; Y is the row of the playfield.
paint_row
        lda screen_row_low,y
        sta shown_row
        sta colour_to
!if HAS_STARS {
        sta row_of_stars
}
        lda screen_row_high,y
        ora #>COLOUR_RAM
        sta colour_to + 1
!if HAS_STARS {
        eor #>(COLOUR_RAM XOR STAR_MAP)
        sta row_of_stars + 1
        eor #>(STAR_MAP XOR BUFFER_A XOR BUFFER_B)
} else {
        eor #>(COLOUR_RAM XOR BUFFER_A XOR BUFFER_B)
}
        eor hidden_page
        sta shown_row + 1
!if PAINTS_HIDDEN {
        tya
        ldy build_direction
        clc
        adc shifts_down,y
        cmp #ROWS
        lda shown_row + 1
        bcc @hidden
        ldy #0                          ; the shift drops this row, so the shown one is written twice
        beq @drag
@hidden eor #>(BUFFER_A XOR BUFFER_B)
@drag   sta hidden_row + 1
        lda shift_distances,y
        sec
        sbc #FURTHEST
        bcs @forth
        dec hidden_row + 1
@forth  clc
        adc shown_row
        sta hidden_row
        bcc @aimed
        inc hidden_row + 1
@aimed
}
        ldy painted_cell + X_AXIS
@cell   cpy #COLUMNS
        bcs @next
        sty painted_column
        ldy plane_low,x
        lda plane_high,x
        sta read_from + 1
        adc colours_page
        sta write_to + 1
        lda (write_to),y
        sta painted_colour
        lda (read_from),y
        ldy painted_column
!if HAS_STARS {
        cmp level_sky_code
        bne @write
        lda (row_of_stars),y
        beq @sky
!if SCROLLS_COLOUR = 0 {
        lda level_star_colour
        sta painted_colour
}
        lda level_star_code
        bcs @write
!if MOVING_LAYERS {
@keep
!if PAINTS_HIDDEN {
        cpy lost_column
        beq @next
        pha
        lda level_sky_code
        sta (hidden_row),y
        pla
        sta (shown_row),y
}
        jmp @next
}
@sky
!if MOVING_LAYERS {
        +look_for_moving_star shown_row, @keep
}
        lda level_sky_code
}
@write  sta (shown_row),y
!if PAINTS_HIDDEN {
        cpy lost_column
        beq @colour
        sta (hidden_row),y
}
@colour lda painted_colour
        sta (colour_to),y
@next   dey
        dex
        cpx next_row_plane
        bne @cell
        rts

!if PAINTS_HIDDEN {
; For each direction: how far down the shift moves a char.
shifts_down
        !byte 0, 1, 255, 0, 0, 1, 255, 0, 0, 1, 255
}
