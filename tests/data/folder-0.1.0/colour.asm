; Step 4: scrolls colour RAM in place, ahead of the beam.
;
; There is no second colour RAM, and the copy outlasts the border. But each row has its own deadline,
; the line on which the VIC-II fetches it. So the work goes top-down in bands, and each band is
; finished, with its new cells and its stars, before the next one starts.

; One cell of row .row, from the row that the move brings there. The new row comes from row_colours.
!macro move_colour .row, .across, .down, .first_row {
        .first_column = .across < 0
        !if .row + .down = ROWS | .row + .down < .first_row {
                lda row_colours + .first_column,x
        } else {
                lda COLOUR_RAM + ROW_BYTES * (.row + .down) + .first_column + .across,x
        }
        sta COLOUR_RAM + ROW_BYTES * .row + .first_column,x
}

!macro scroll_band .band, .across, .down {
        .first_row = BAND_ROWS * .band
        .last_row = .first_row + BAND_ROWS - 1
        .first_column = .across < 0
        .length = COLUMNS - (.across != 0)

        ; In place, a copy has to start on the side that the colours move to.
        !if .across > 0 { ldx #0 } else { ldx #.length - 1 }
.column !if .down < 0 {
                ; Colours move down, so inside the band the order is bottom-up. The next band will
                ; need this one's last row as it was: row_colours carries it there.
                !if .band < BANDS - 1 {
                        ldy COLOUR_RAM + ROW_BYTES * .last_row + .first_column + .across,x
                }
                !for .row, .last_row, .first_row {
                        +move_colour .row, .across, .down, .first_row
                }
                !if .band < BANDS - 1 {
                        sty row_colours + .first_column,x
                }
        } else {
                !for .row, .first_row, .last_row {
                        +move_colour .row, .across, .down, .first_row
                }
        }
        !if .across > 0 {
                inx
                cpx #.length
                bne .column
        } else {
                dex
                bpl .column
        }

        !if .across != 0 {
                !for .row, .first_row, .last_row {
                        lda column_colours + .row
                        sta COLOUR_RAM + ROW_BYTES * .row + (COLUMNS - 1) * (.across > 0)
                }
        }
        +colour_shown_stars .band
}

        !zone flip_colours
flip_colours
        bit scrolls_colour
        bmi +
        jmp recolour_all_stars
+       ldx flip_direction
        +jump_through .table, DIRECTIONS

        !set .routines = []
        !for .direction, 0, DIRECTIONS - 1 {
                !set .routines = .routines + [*]
                +is_direction .direction, ~.is_used
                !if .is_used {
                        +split_direction .direction, ~.across, ~.down
                        !for .band, 0, BANDS - 1 {
                                +scroll_band .band, .across, .down
                        }
                        rts
                }
        }
.table  +word_table .routines
