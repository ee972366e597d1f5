; Starts a level, and moves the camera at once.

; Switches to a level that `softscroll export --data-only` wrote, with the camera at its start. The
; level is used where it lies, and set_tile changes it there. `level` is the one that came with the
; engine. The playfield is black meanwhile, and the panel and the music go on. If only some of your
; levels have several colours, export the game and all of them with --scroll-colour.
;   In:      pointer, the level
;   Out:     carry set, and nothing done, if it was exported for other tiles or settings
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
!if ss_HAS_SCREENS {
        jsr leave_screen
}
!if ss_HAS_MARKERS {
        jsr start_markers
}

        ldy #@fit_end - @fit + HEADER_BYTES - 1
@header lda (pointer),y
        sta level_header - (@fit_end - @fit),y
        dey
        cpy #@fit_end - @fit
        bcs @header
        lda pointer                     ; the carry is clear
        adc #@fit_end - @fit + HEADER_BYTES
        sta read_from
        lda pointer + 1
        adc #0
        sta read_from + 1
!if WRAPS {
        +take_bytes level_wraps, WRAP_BYTES
}
!if MOVING_LAYERS {
        +load_layers
}
!if ss_BULLETS {
        jsr load_bullets
}
!if BACKDROP_ROWS {
        jsr load_backdrop
}
        +set_word write_to, CHARSET
        ldx #8
        jsr copy_pages
        stx chars_waiting
        jsr find_planes
        jsr find_rows
        jsr prepare_lookups

        lda level_star_glyph
        sta star_glyph
        lda level_star_glyph + 1
        ora #>CHARSET
        sta star_glyph + 1
        jsr reset_backgrounds
        ldx #3
@start  lda level_start_low,x           ; and level_start_high
        sta cell_low,x
        dex
        bpl @start
        inx
        stx next_place + X_AXIS
        stx next_place + Y_AXIS
        jmp place_camera

@fit    !byte 1 + HAS_FEATURES, WIDTH_OF_TILE, HEIGHT_OF_TILE, PLAYFIELD_WIDTH / 8, PLAYFIELD_HEIGHT, SCROLLS_COLOUR
!if HAS_FEATURES {
        !text "ss"
        !byte WRAPS_ON, MOVING_LAYERS, BULLET_CODES, BACKDROP_COLUMNS, BACKDROP_ROWS
}
@fit_end

; Adds the word at Y in the level's header to read_from.
step_on
        clc
        lda read_from
        adc level_header,y
        sta read_from
        lda read_from + 1
        adc level_header + 1,y
        sta read_from + 1
        rts

; From the first plane at read_from, with X 0. Leaves read_from at the map.
find_planes
        ldy #level_tiles - level_header
@plane  lda read_from
        sta plane_low,x
        lda read_from + 1
        sta plane_high,x
        jsr step_on
        inx
        cpx #<CELLS_OF_TILE
        bne @plane
        ldy #level_colours - level_header
        bne step_on

; From the map at read_from. Past its end, map_across and map_down_low repeat its last column and row.
; Around a level that is smaller than the playfield, those are sky.
find_rows
        ldy #level_map_width - level_header
        ldx #0
@row    lda read_from
        sta map_row_low,x
        lda read_from + 1
        sta map_row_high,x
        jsr step_on
!if QUICK_TILES {
        txa
        cmp #$ff
        beq @rows_done
        adc #ROW_STEP
        adc #0
        tax
        bne @row
@rows_done
}
        inx
!if QUICK_TILES = 0 {
        bne @row
}
        stx read_from
        stx read_from + 1
        stx scratch + 1
@down   lda #HEIGHT_OF_TILE
        sta scratch
@cell_down
        lda read_from
        sta map_down_low,x
        lda read_from + 1
        sta map_down_high,x
        inx
        dec scratch
        bne @cell_down
        lda scratch + 1
        cmp level_map_ends + Y_AXIS
        beq @repeat
        inc scratch + 1
        jsr step_on
@repeat cpx #ROWS + HEIGHT_OF_TILE
        bcc @down

        ldx #0
        txa
@across ldy #WIDTH_OF_TILE
@cell_across
        sta map_across,x
        inx
        dey
        bne @cell_across
        cmp level_map_ends + X_AXIS
        beq @same
        adc #1
@same   cpx #COLUMNS + WIDTH_OF_TILE - 1
        bcc @across
        rts

; The level's size in pixels on the axis in register X, with the low byte in A and the high byte in Y.
size_in_pixels
        lda level_size_high,x
        sta scratch
        lda level_size_low,x
        ldy #3
@double asl
        rol scratch
        bcs @too_far
        dey
        bne @double
        ldy scratch
        rts
@too_far
        ldy #$ff
        tya
        rts

; Fills in the operands of material_at.
prepare_lookups
        ldx #X_AXIS
        jsr size_in_pixels
        sta pixels_across
        sty pixels_across + 4
        inx
        jsr size_in_pixels
        sta pixels_down
        sty pixels_down + 5
!if QUICK_TILES {
        lda level_lead + X_AXIS
        asl
        asl
        asl
        sta lead_across
        lda level_lead + Y_AXIS
        asl
        asl
        asl
        sta lead_down
}
        lda level_colours
        sta colours_low
        lda level_colours + 1
        sta colours_high
        rts

; Puts the playfield's top left corner on a level position, or as near as the level allows. On an
; axis that does not scroll, that is the edge of a cell. The playfield is black meanwhile.
;   In:      point_x, point_y
;   Changes: A, X, Y, camera_x, camera_y
;   Cycles:  about 5 frames
camera_jump
        jsr hide_playfield
!if WRAPS {
        jsr ss_wrap_point
}
        jsr find_cells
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
        sta scratch
        txa
        asl
        tay                             ; camera_y comes two bytes after camera_x
        lda cell_low,x
        !for .bit, 1, 3 {
        asl
        rol scratch
        }
        ora next_place,x
        sta camera_x,y
        and #7
        ora #OWN_CELL
        sta next_place,x
        sta shown_place,x
        lda scratch
        sta camera_x + 1,y
        dex
        bpl @axis
        +find_limits X_AXIS
        +find_limits Y_AXIS

        jsr find_map_byte
        ldx #1
@corner lda map_byte,x
        sta corner_tile,x
        sta new_tile,x
        lda cell_in_tile,x
        sta corner_in_tile,x
        sta new_in_tile,x
        dex
        bpl @corner
        inx
        stx build_direction
        stx ready_direction
        stx flip_direction
        stx step_due
!if WRAPS {
        +start_laps
}
!if MOVING_LAYERS {
        +place_layers
}
!if ss_BULLETS {
        jsr place_bullets
}
        lda #>BUFFER_A
        sta hidden_page
        jsr draw_whole_screen
        +print_all_stars
!if SCROLLS_COLOUR = 0 & HAS_STARS {
        jsr colour_upper_stars
}
        lda #POINTERS_OF_A
        sta playfield_pointers
        lda #>BUFFER_B
        sta hidden_page
        clc
        rts

; Fills the hidden buffer and colour RAM from the map.
draw_whole_screen
!if SCROLLS_X {
        ldx #COLUMNS - 1
@column jsr draw_column                 ; which leaves X as it was
!if SCROLLS_COLOUR {
!if EARLY_ROWS {
        jsr colour_column
}
        !for .band, 0, BANDS - 1 {
        jsr colour_column + 5 * (EARLY_ROWS + BAND_ROWS * .band / BANDS) + EARLY_BANDS + .band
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
        ldx edge_line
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

; Makes the playfield black, from the end of this picture until the next frame starts.
hide_playfield
        +wait_for_music_line
        +wait_for_frame_line
        lda playfield_control_1
        ora #BLACK_MODE
        sta playfield_control_1
        +hide_sprites
!if EXACT_SPLIT {
        jmp plan_split
} else {
        rts
}
