; Step 3: draws the column and the row that a move uncovers, from the map.
;
; Tiles are stored as planes: the first cell of every tile, then the second cell of every tile, and
; so on. A tile's number then indexes a plane directly. A line is drawn backwards, a tile at a time,
; by one piece of code for each cell of the tile's side. Each $ffff in those is replaced first.
;
; Cells are counted from the corner of new_tile, and tables turn that count into offsets, so nothing
; here divides.

!macro move_corner .axis, .back, .forth, .side {
        ldx corner_in_tile + .axis
        lda build_direction
        and #.back | .forth
        beq @done
        cmp #.back
        beq @back
        inx
        cpx #.side
        bne @done
        ldx #0
        !if .axis = X_AXIS {
        inc new_tile
        bne @done
        inc new_tile + 1
        } else {
        +add_word new_tile, level_map_width
        }
        bne @done
@back   dex
        bpl @done
        ldx #.side - 1
        lda new_tile
        !if .axis = X_AXIS {
        bne @same_page
        dec new_tile + 1
@same_page
        dec new_tile
        } else {
        sbc level_map_width             ; the compare left the carry set
        sta new_tile
        lda new_tile + 1
        sbc level_map_width + 1
        sta new_tile + 1
        }
@done   stx new_in_tile + .axis
}

draw_edges
!if BUILD_FRAMES > 1 {
        +copy_word corner_tile, new_tile
}
!if SCROLLS_Y {
        +move_corner Y_AXIS, UP, DOWN, HEIGHT_OF_TILE
}
!if SCROLLS_X {
        +move_corner X_AXIS, LEFT, RIGHT, WIDTH_OF_TILE
        lda build_direction
        ldx #COLUMNS - 1
        cmp #RIGHT
        bcs @column
        cmp #LEFT
        bcc @no_column
        ldx #0
@column jsr draw_column
@no_column
}
!if SCROLLS_Y {
        lda build_direction
        ldx #0
        lsr
        bcs @row
        lsr
        bcc @no_row
        ldx #ROWS - 1
@row    jsr draw_row
@no_row
}
        jmp move_upper_stars

; Points one piece's loads at a plane, and at the same plane of the colours. Keeps the carry clear.
!macro aim_cell .plane, .codes, .colours {
        lda plane_low + .plane,y
        sta .codes + 1
!if SCROLLS_COLOUR {
        adc level_colours
        sta .colours + 1
}
        lda plane_high + .plane,y
        sta .codes + 2
!if SCROLLS_COLOUR {
        adc level_colours + 1
        sta .colours + 2
}
}

; A branch reaches only 127 bytes, so the cells of a large tile leave by the nearer of two exits.
!macro next_cell .cell, .side, .next_tile, .exit_before, .exit_after {
        dex
        !if .side > 7 {
        !if .cell < .side / 2 {
        bmi .exit_before
        } else {
        bmi .exit_after
        }
        !if .cell = .side - 1 {
        jmp .next_tile
        }
        } else {
        !if .cell < .side - 1 {
        bmi .exit_after
        } else {
        bpl .next_tile
        }
        }
}

; The piece of code that draws the last cell of a line, for each cell that the line can start on:
; the low bytes, then the high.
!macro first_pieces .pieces, .bytes, .side, .length {
        !for .start, 0, .side - 1 {
        !byte <(.pieces + .bytes * (.side - 1 - (.start + .length - 1) % .side))
        }
        !for .start, 0, .side - 1 {
        !byte >(.pieces + .bytes * (.side - 1 - (.start + .length - 1) % .side))
        }
}

!if SCROLLS_Y {
ROW_PIECE       = 9 + 5 * SCROLLS_COLOUR

; Draws row X of the hidden buffer, and notes its colours in row_colours.
draw_row
        stx edge_line
        lda screen_row_low,x
        !for .cell, 0, WIDTH_OF_TILE - 1 {
        sta @pieces + ROW_PIECE * .cell + 4
        }
        lda screen_row_high,x
        ora hidden_page
        !for .cell, 0, WIDTH_OF_TILE - 1 {
        sta @pieces + ROW_PIECE * .cell + 5
        }
        txa
        clc
        adc new_in_tile + Y_AXIS
        tax
        lda new_tile
        adc map_down_low,x
        sta map_byte
        lda new_tile + 1
        adc map_down_high,x
        sta map_byte + 1
!if QUICK_TILES {
        txa
        and #HEIGHT_OF_TILE - 1
        !for .bit, 0, 3 {
        !if .bit < BITS_OF_WIDTH {
        asl
        }
        }
        tay
} else {
        ldy @planes,x
}
        !for .cell, 0, WIDTH_OF_TILE - 1 {
        +aim_cell WIDTH_OF_TILE - 1 - .cell, @pieces + ROW_PIECE * .cell, @pieces + ROW_PIECE * .cell + 6
        }

        lda new_in_tile + X_AXIS
        sta @tile + 1
        tax
        lda @firsts,x
        sta @begin + 1
        lda @firsts + WIDTH_OF_TILE,x
        sta @begin + 2
        ldy map_across + COLUMNS - 1,x
        lda (map_byte),y
        tay
        ldx #COLUMNS - 1
@begin  jmp $ffff

@before rts
@tile   ldy map_across,x
        lda (map_byte),y
        tay
@pieces
        !for .cell, 0, WIDTH_OF_TILE - 1 {
        lda $ffff,y
        sta $ffff,x
!if SCROLLS_COLOUR {
        lda $ffff,y
        sta row_colours,x
}
        +next_cell .cell, WIDTH_OF_TILE, @tile, @before, @after
        }
@after  rts

@firsts +first_pieces @pieces, ROW_PIECE, WIDTH_OF_TILE, COLUMNS
!if QUICK_TILES = 0 {
@planes
        !for .cell, 0, ROWS + HEIGHT_OF_TILE - 2 {
        !byte .cell % HEIGHT_OF_TILE * WIDTH_OF_TILE
        }
}
}

!if SCROLLS_X {
COLUMN_PIECE    = 8 + 5 * SCROLLS_COLOUR

!macro copy_column .buffer {
        !for .row, 0, ROWS - 1 {
        lda column_codes + .row
        sta .buffer + FIRST_CELL + ROW_BYTES * .row,x
        }
        rts
}

; Draws column X of the hidden buffer, and notes its colours in column_colours.
draw_column
        stx edge_line
        txa
        clc
        adc new_in_tile + X_AXIS
        tax
        lda new_tile
        adc map_across,x
        sta map_byte
        lda new_tile + 1
        adc #0
        sta scratch
!if QUICK_TILES {
        txa
        and #WIDTH_OF_TILE - 1
        tay
} else {
        ldy @planes,x
}
        !for .cell, 0, HEIGHT_OF_TILE - 1 {
        +aim_cell WIDTH_OF_TILE * (HEIGHT_OF_TILE - 1 - .cell), @pieces + COLUMN_PIECE * .cell, @pieces + COLUMN_PIECE * .cell + 5
        }

        lda new_in_tile + Y_AXIS
        tax
        ora #<map_down_low
        sta @tile + 1
        eor #<(map_down_low XOR map_down_high)
        sta @page + 1
        lda @firsts,x
        sta @begin + 1
        lda @firsts + HEIGHT_OF_TILE,x
        sta @begin + 2
        ldy map_down_low + ROWS - 1,x
        lda map_down_high + ROWS - 1,x
        adc scratch
        sta map_byte + 1
        lda (map_byte),y
        tay
        ldx #ROWS - 1
@begin  jmp $ffff

@before jmp @after
@tile   ldy map_down_low,x
@page   lda map_down_high,x
        adc scratch
        sta map_byte + 1
        lda (map_byte),y
        tay
@pieces
        !for .cell, 0, HEIGHT_OF_TILE - 1 {
        lda $ffff,y
        sta column_codes,x
!if SCROLLS_COLOUR {
        lda $ffff,y
        sta column_colours,x
}
        +next_cell .cell, HEIGHT_OF_TILE, @tile, @before, @after
        }
@after  ldx edge_line
        lda hidden_page
        cmp #>BUFFER_A
        bne @into_b
        +copy_column BUFFER_A
@into_b +copy_column BUFFER_B

@firsts +first_pieces @pieces, COLUMN_PIECE, HEIGHT_OF_TILE, ROWS
!if QUICK_TILES = 0 {
@planes
        !for .cell, 0, COLUMNS + WIDTH_OF_TILE - 2 {
        !byte .cell % WIDTH_OF_TILE
        }
}
}

; Where each row of the playfield is in a screen.
screen_row_low
        !for .row, 0, ROWS - 1 {
        !byte <(FIRST_CELL + ROW_BYTES * .row)
        }
screen_row_high
        !for .row, 0, ROWS - 1 {
        !byte >(FIRST_CELL + ROW_BYTES * .row)
        }
