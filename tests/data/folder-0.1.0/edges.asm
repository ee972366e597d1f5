; Step 3: draws the column and the row that a move uncovers, from the map.
;
; Tiles are stored as planes: the first cell of every tile, then the second cell of every tile, and
; so on. A tile's number then indexes a plane directly. A line takes one pass for each plane that it
; meets: with tiles 2 wide, first the even columns of a row and then the odd ones.
;
; Cells are counted from the tile at corner_tile, and tables turn that count into offsets, so nothing
; here divides. The screen's corner is cell corner_in_tile, which runs from 1 to tile_size, not from
; 0: that leaves room to count the cell before it.
;
; The loops need more than two index registers, so each $ffff below is replaced before they start.

; .sum = .word + entry X of a split table
!macro add_entry .sum, .word, .low, .high {
        clc
        lda .word
        adc .low,x
        sta .sum
        lda .word + 1
        adc .high,x
        sta .sum + 1
}

; Finds the line that is X cells from corner_tile, on the axis that these tables are for.
!macro find_line .map_low, .map_high, .plane_low, .plane_high {
        +add_entry line_codes, first_plane, .plane_low, .plane_high
        +add_entry line_map, corner_tile, .map_low, .map_high
}

; Makes an instruction read .table from the screen's first cell along .axis.
!macro aim_at .instruction, .table, .axis {
        clc
        lda #<.table
        adc first_cell + .axis
        sta .instruction + 1
        lda #>.table
        adc #0
        sta .instruction + 2
}

; Finds the planes of this pass along .axis. Leaves its first cell in X, and the carry clear.
!macro find_pass .axis, .plane_low, .plane_high, .with_colours {
        clc
        lda pass
        adc first_cell + .axis
        tax
        +add_entry pass_codes, line_codes, .plane_low, .plane_high
        !if .with_colours {
                lda pass_codes
                adc codes_to_colours
                sta pass_colours
                lda pass_codes + 1
                adc codes_to_colours + 1
                sta pass_colours + 1
        }
        ldx pass
}

; Draws screen row X at (screen), and notes its colours in row_colours.
!macro draw_row .with_colours {
        lda screen
        sta .store + 1
        lda screen + 1
        sta .store + 2
        txa
        clc
        adc first_cell + Y_AXIS
        tax
        +find_line map_down_low, map_down_high, plane_down_low, plane_down_high
        +aim_at .cell, map_across_low, X_AXIS
        ldx tile_size + X_AXIS
        dex
        stx pass
.pass   +find_pass X_AXIS, plane_across_low, plane_across_high, .with_colours
.cell   ldy $ffff,x
        lda (line_map),y
        tay
        lda (pass_codes),y
.store  sta $ffff,x
        !if .with_colours {
                lda (pass_colours),y
                sta row_colours,x
        }
        lda next_in_row,x
        tax
        bpl .cell
        dec pass
        bpl .pass
        rts
}

; Fetches screen column X into column_codes, and its colours into column_colours.
!macro fetch_column .with_colours {
        txa
        clc
        adc first_cell + X_AXIS
        tax
        +find_line map_across_low, map_across_high, plane_across_low, plane_across_high
        sta temp                        ; the high byte of line_map
        +aim_at .cell, map_down_low, Y_AXIS
        +aim_at .page, map_down_high, Y_AXIS
        ldx tile_size + Y_AXIS
        dex
        stx pass
.pass   +find_pass Y_AXIS, plane_down_low, plane_down_high, .with_colours
.cell   ldy $ffff,x
.page   lda $ffff,x
        adc temp
        sta line_map + 1
        lda (line_map),y
        tay
        lda (pass_codes),y
        sta column_codes,x
        !if .with_colours {
                lda (pass_colours),y
                sta column_colours,x
        }
        lda next_in_column,x
        tax
        bpl .cell
        dec pass
        bpl .pass
        rts
}

; Copies column_codes to column X of a buffer.
!macro draw_column .buffer {
        !for .row, 0, ROWS - 1 {
                lda column_codes + .row
                sta .buffer + ROW_BYTES * .row,x
        }
}

first_plane     !word tile_codes

draw_row_and_colours            +draw_row 1
draw_row_alone                  +draw_row 0
fetch_column_and_colours        +fetch_column 1
fetch_column_alone              +fetch_column 0

        !zone draw_edges
draw_edges
        ldx #Y_AXIS
-       ldy corner_in_tile,x
        lda build_direction
        and axis_ways,x
        beq +
        dey
        and back_way,x
        bne +
        iny
        iny
+       sty first_cell,x
        dex
        bpl -

        lda build_direction
        and #LEFT | RIGHT
        beq +
        jsr .column
+       lda build_direction
        and #UP | DOWN
        beq +
        jsr .row
+       jsr erase_stars
        jmp print_stars

.row    ldx #0
        stx screen
        ldy inactive_page
        cmp #UP
        beq +
        ldx #ROWS - 1
        lda #<(ROW_BYTES * (ROWS - 1))
        sta screen
        tya
        ora #>(ROW_BYTES * (ROWS - 1))
        tay
+       sty screen + 1
        bit scrolls_colour
        bmi +
        jmp draw_row_alone
+       jmp draw_row_and_colours

.column ldx #0
        cmp #LEFT
        beq +
        ldx #COLUMNS - 1
+       stx screen
        bit scrolls_colour
        bmi +
        jsr fetch_column_alone
        jmp ++
+       jsr fetch_column_and_colours
++      ldx screen
        lda inactive_page
        cmp #>BUFFER_A
        bne +
        +draw_column BUFFER_A
        rts
+       +draw_column BUFFER_B
        rts

; Fills the inactive buffer and colour RAM from the map. Takes several frames.
        !zone draw_whole_screen
draw_whole_screen
.row    = vector
        lda corner_in_tile + X_AXIS
        sta first_cell + X_AXIS
        lda corner_in_tile + Y_AXIS
        sta first_cell + Y_AXIS
        +set_word source, COLOUR_RAM
        lda inactive_page
        sta screen + 1
        ldx #0
        stx screen
.next   stx .row
        jsr draw_row_and_colours
        ldy #COLUMNS - 1
-       lda row_colours,y
        sta (source),y
        dey
        bpl -
        clc
        lda screen
        adc #ROW_BYTES
        sta screen
        sta source
        bcc +
        inc screen + 1
        inc source + 1
+       ldx .row
        inx
        cpx #ROWS
        bne .next
        rts
