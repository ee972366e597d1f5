; Starts a level, and moves the camera at once.

; Switches to a level that `softscroll export --data-only` wrote, with the camera at its start. The
; level is used where it lies, and set_tile changes it there. `level` is the one that came with the
; engine. The playfield is black meanwhile, and the panel and the music go on. If only some of your
; levels have several colours, export the game and all of them with --scroll-colour.
;   In:      pointer, the level
;   Out:     carry set, and nothing done, if its tile size, layout or colour scroll is another
;   Changes: A, X, Y, camera_x, camera_y
;   Cycles:  about 8 frames
load_level
        ldy #@fit_end - @fit - 1
@check  lda (pointer),y
        cmp @fit,y
        beq @same
        sec
        rts
@same   dey
        bpl @check
        jsr hide_playfield

        ldy #@fit_end - @fit + HEADER_BYTES - 1
@header lda (pointer),y
        sta level_header - (@fit_end - @fit),y
        dey
        cpy #@fit_end - @fit
        bcs @header
        +copy_word pointer, read_from
        +add_word read_from, @to_charset
        +set_word write_to, CHARSET
        ldx #8
        jsr copy_pages
        stx chars_waiting
        jsr find_planes
        jsr find_rows

        +set_word star_glyph, CHARSET
        +add_word star_glyph, level_star_glyph
        ldx #3
@colour lda level_backgrounds,x
!if PANEL_ROWS {
        cpx #PANEL_BACKGROUNDS          ; the split sets those that the panel changes
        bcc @next
}
        sta BACKGROUNDS,x
@next   lda level_start_low,x           ; and level_start_high
        sta cell_low,x
        dex
        bpl @colour
        inx
        stx next_place + X_AXIS
        stx next_place + Y_AXIS
        jmp place_camera

@fit    !byte 1, WIDTH_OF_TILE, HEIGHT_OF_TILE, PLAYFIELD_WIDTH / 8, PLAYFIELD_HEIGHT, SCROLLS_COLOUR
@fit_end
@to_charset
        !word @fit_end - @fit + HEADER_BYTES

; From the first plane at read_from.
find_planes
        ldx #0
@plane  lda read_from
        sta plane_low,x
        lda read_from + 1
        sta plane_high,x
        +add_word read_from, level_tiles
        inx
        cpx #<CELLS_OF_TILE
        bne @plane
        +add_word read_from, level_colours
        +copy_word read_from, map_start
        rts

; Past the end of a map, these repeat its last column and row. Around a level that is smaller than
; the playfield, those are sky.
find_rows
        ldx #0
        stx scratch
        stx scratch + 1
@row    lda scratch
        sta map_row_low,x
        lda scratch + 1
        sta map_row_high,x
        cpx level_map_ends + Y_AXIS
        bcs @repeat
        +add_word scratch, level_map_width
@repeat inx
        bne @row

        ldy #0
@across lda #WIDTH_OF_TILE
        sta scratch
@cell_across
        tya
        sta map_across,x
        inx
        cpx #COLUMNS + WIDTH_OF_TILE
        beq @across_done
        dec scratch
        bne @cell_across
        cpy level_map_ends + X_AXIS
        beq @across
        iny
        bne @across
@across_done

        ldx #0
        ldy #0
@down   lda #HEIGHT_OF_TILE
        sta scratch
@cell_down
        lda map_row_low,y
        sta map_down_low,x
        lda map_row_high,y
        sta map_down_high,x
        inx
        dec scratch
        bne @cell_down
        iny
        cpx #ROWS + HEIGHT_OF_TILE
        bcc @down
        rts

; Finds the camera in pixels, and makes the pixel in next_place a place.
!macro find_camera .axis, .camera {
        lda corner_high + .axis
        sta .camera + 1
        lda corner_low + .axis
        !for .bit, 1, 3 {
        asl
        rol .camera + 1
        }
        ora next_place + .axis
        sta .camera
        lda next_place + .axis
        ora #OWN_CELL
        sta next_place + .axis
        sta shown_place + .axis
}

; Puts the playfield's top left corner on a level position, or as near as the level allows. On an
; axis that does not scroll, that is the edge of a cell. The playfield is black meanwhile.
;   In:      point_x, point_y
;   Changes: A, X, Y, camera_x, camera_y
;   Cycles:  about 5 frames
camera_jump
        jsr hide_playfield
        +find_cell X_AXIS, point_x
        +find_cell Y_AXIS, point_y
        lda point_x
        and #7 * SCROLLS_X
        sta next_place + X_AXIS
        lda point_y
        and #7 * SCROLLS_Y
        sta next_place + Y_AXIS

; To cell_low and cell_high, and the pixel in next_place. Returns with the carry clear.
place_camera
        ldx #Y_AXIS
@axis   lda level_last_pixel,x
        cmp next_place,x
        lda level_last_low,x
        sbc cell_low,x
        lda level_last_high,x
        sbc cell_high,x
        bcs @inside
        lda level_last_pixel,x
        sta next_place,x
        lda level_last_low,x
        sta cell_low,x
        lda level_last_high,x
        sta cell_high,x
@inside lda cell_low,x
        sta corner_low,x
        lda cell_high,x
        sta corner_high,x
        jsr find_limits
        dex
        bpl @axis
        +find_camera X_AXIS, camera_x
        +find_camera Y_AXIS, camera_y

        jsr find_map_byte
        +copy_word map_byte, corner_tile
        +copy_word map_byte, new_tile
        +copy_word cell_in_tile, corner_in_tile
        +copy_word cell_in_tile, new_in_tile
        jsr draw_whole_screen
        jsr print_stars
        jsr swap_buffers
!if SCROLLS_COLOUR = 0 {
        jsr colour_stars
}
        lda #0
        sta build_direction
        sta ready_direction
        sta flip_direction
        sta step_due
        clc
        rts

; Fills the hidden buffer and colour RAM from the map.
draw_whole_screen
!if SCROLLS_X {
        ldx #COLUMNS - 1
@column jsr draw_column                 ; which leaves X as it was
!if SCROLLS_COLOUR {
        !for .band, 0, BANDS - 1 {
        jsr colour_column + 5 * (ROWS * .band / BANDS) + .band
        }
}
        dex
        bpl @column
}
!if SCROLLS_X = 0 | SCROLLS_COLOUR = 0 {
        ldx #ROWS - 1
@row
!if SCROLLS_X = 0 {
        jsr draw_row
        ldx edge_row
}
        lda screen_row_low,x
        sta colour_to
        lda screen_row_high,x
        ora #>COLOUR_RAM
        sta colour_to + 1
        ldy #COLUMNS - 1
@cell
!if SCROLLS_COLOUR {
        lda row_colours,y
} else {
        cpy level_size_low + X_AXIS
        lda #0
        sbc level_size_high + X_AXIS
        bcs @outside
        cpx level_size_low + Y_AXIS
        lda #0
        sbc level_size_high + Y_AXIS
        lda level_main_colour
        bcc @colour
@outside
        lda level_outside_colour
@colour
}
        sta (colour_to),y
        dey
        bpl @cell
        dex
        bpl @row
}
        rts

; From the end of this frame until show_frame next runs.
hide_playfield
        lda #FRAME_LINE
@wait   cmp RASTER
        bne @wait
        lda playfield_control_1
        ora #BLACK_MODE
        sta playfield_control_1
        lda #0
        sta SPRITE_ENABLE
!if EXACT_SPLIT {
        jmp plan_split
} else {
        rts
}
