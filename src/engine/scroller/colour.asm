; Step 4: scrolls colour RAM in place, ahead of the beam.
;
; There is no second colour RAM, and the copy outlasts the border. But each row has its own deadline,
; the line on which the VIC-II fetches it. So the work goes top-down in bands, and each band is
; finished, with its new cells, before the next one starts. The stars need no writes, since the
; level gives every cell of the sky their colour.

; The rows that the frame of the flip moves. EARLY_ROWS make one more band, above them.
BAND_ROWS       = ROWS - EARLY_ROWS
EARLY_BANDS     = EARLY_ROWS > 0

!macro column_band .first, .end {
        !for .row, .first, .end - 1 {
        lda column_colours + .row
        sta COLOUR_RAM + FIRST_CELL + ROW_BYTES * .row,x
        }
        rts
}

; The new column's colours, for column X. Each band has an entry, and ends in its own RTS.
!if SCROLLS_X {
colour_column
!if EARLY_ROWS {
        +column_band 0, EARLY_ROWS
}
        !for .band, 0, BANDS - 1 {
        +column_band EARLY_ROWS + BAND_ROWS * .band / BANDS, EARLY_ROWS + BAND_ROWS * (.band + 1) / BANDS
        }
}

; After a band's loop, X is the last column or one less than the first.
!macro colour_column_in .first, .bands_above, .across, .is_last {
        !if .across < 0 {
        inx
        }
        !if .is_last {
        jmp colour_column + 5 * .first + .bands_above
        } else {
        jsr colour_column + 5 * .first + .bands_above
        }
}

!if LATE_COLOUR = 0 {
; One cell, from where the move brings it. A row from outside the band is in row_colours.
!macro move_colour .row, .first, .across, .down {
        !if .row + .down = ROWS | .row + .down < .first {
        lda row_colours + (.across < 0),x
        } else {
        lda COLOUR_RAM + FIRST_CELL + ROW_BYTES * (.row + .down) + (.across > 0),x
        }
        sta COLOUR_RAM + FIRST_CELL + ROW_BYTES * .row + (.across < 0),x
}

; The copy overwrites its own source, so it must start on the side that the colours move to.
!macro scroll_band .bands_above, .first, .last, .across, .down {
        !if .across > 0 {
        ldx #0
        } else {
        ldx #COLUMNS - 1 + .across
        }
@column
        !if .down < 0 {
        ; So inside the band the order is bottom-up. The next band will need this one's last row
        ; as it was: row_colours carries it there.
        !if .last < ROWS - 1 {
        ldy COLOUR_RAM + FIRST_CELL + ROW_BYTES * .last + (.across > 0),x
        }
        !for .up, 0, .last - .first {
        +move_colour .last - .up, .first, .across, .down
        }
        !if .last < ROWS - 1 {
        sty row_colours + (.across < 0),x
        }
        } else {
        !for .row, .first, .last {
        +move_colour .row, .first, .across, .down
        }
        }
        !if .across > 0 {
        inx
        cpx #COLUMNS - 1
        bne @column
        } else {
        dex
        bpl @column
        }
        !if .across = 0 & (.last = ROWS - 1 | .last = EARLY_ROWS - 1) {
        rts
        }
!if SCROLLS_X {
        !if .across != 0 {
        +colour_column_in .first, .bands_above, .across, .last = ROWS - 1 | .last = EARLY_ROWS - 1
        }
}
}

!macro scroll_bands .across, .down {
!if EARLY_ROWS {
        bvc @bands
        +scroll_band 0, 0, EARLY_ROWS - 1, .across, .down
@bands
}
        !for .band, 0, BANDS - 1 {
        +scroll_band EARLY_BANDS + .band, EARLY_ROWS + BAND_ROWS * .band / BANDS, EARLY_ROWS + BAND_ROWS * (.band + 1) / BANDS - 1, .across, .down
        }
}
}

!macro scroll_colour_if .across, .down {
        cmp #LEFT * (.across < 0) + RIGHT * (.across > 0) + UP * (.down < 0) + DOWN * (.down > 0)
        beq @this
        jmp @other
@this   +scroll_bands .across, .down
@other
}

!if EARLY_ROWS {
; In the frame before the flip, behind the beam. The V flag chooses the early band.
start_flip
        bit IDLE_BYTE_IN_ECM
        bvs find_colour_move
}

scroll_colour
!if EARLY_ROWS {
        clv
}
; The diagonals take longest, so they are looked for first.
find_colour_move
        lda ready_direction
!if SCROLLS_X & SCROLLS_Y {
        +scroll_colour_if 1, -1
        +scroll_colour_if -1, -1
        +scroll_colour_if 1, 1
        +scroll_colour_if -1, 1
}
!if SCROLLS_Y {
        +scroll_colour_if 0, -1
!if SCROLLS_X {
        +scroll_colour_if 0, 1
} else {
        +scroll_bands 0, 1
}
}
!if SCROLLS_X {
        +scroll_colour_if 1, 0
        +scroll_bands -1, 0
}
