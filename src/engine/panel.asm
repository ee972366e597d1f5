; The panel: its picture, and printing on it. Its charset has letters and digits at the C64's own
; screen codes. Printing leaves the colours as the picture has them.

!if PANEL_ROWS {
PANEL_CELL      = ROW_BYTES * PANEL_FIRST_ROW

draw_panel
        ldx #63
        lda #0
@blank  sta BLANK_SPRITE,x
        dex
        bpl @blank
        ldx #7
        lda #(BLANK_SPRITE & $3fff) / 64
@sprite sta PANEL_SCREEN + SPRITE_POINTERS,x
        dex
        bpl @sprite

        ldx #ROW_BYTES - 1
@column
        !for .row, 0, PANEL_ROWS - 1 {
        lda panel_codes + ROW_BYTES * .row,x
        sta PANEL_SCREEN + PANEL_CELL + ROW_BYTES * .row,x
        lda panel_colours + ROW_BYTES * .row,x
        sta COLOUR_RAM + PANEL_CELL + ROW_BYTES * .row,x
        }
        dex
        bmi @charset
        jmp @column

@charset
        +set_word read_from, panel_charset
        +set_word write_to, PANEL_CHARSET
        ldx #PANEL_CHARSET_PAGES
        lda #ALL_RAM
        sta PROCESSOR_PORT
        jsr copy_pages
        lda #RAM_AND_IO
        sta PROCESSOR_PORT
        rts

; Prints the screen code in A at column X of row Y, if the panel has that cell, and moves X on.
print_char
        cpx #ROW_BYTES
        bcs @done
        cpy #PANEL_ROWS
        bcs @done
        pha
        lda @rows_low,y
        sta @write + 1
        lda @rows_high,y
        sta @write + 2
        pla
@write  sta $ffff,x
        inx
@done   rts
@rows_low
        !for .row, 0, PANEL_ROWS - 1 {
        !byte <(PANEL_SCREEN + PANEL_CELL + ROW_BYTES * .row)
        }
@rows_high
        !for .row, 0, PANEL_ROWS - 1 {
        !byte >(PANEL_SCREEN + PANEL_CELL + ROW_BYTES * .row)
        }
}

; Prints screen codes on the panel, up to a 0. Without a panel it does nothing. The letters are
; codes 1 to 26, which assemblers make of text in lower case.
;   In:      pointer, the text; X, the column; Y, the panel's row
;   Out:     X is past the text
;   Changes: A
;   Cycles:  35, and 75 a char
print_text
!if PANEL_ROWS {
        sty scratch
        ldy #0
@char   lda (pointer),y
        beq @done
        sty scratch + 1
        ldy scratch
        jsr print_char
        ldy scratch + 1
        iny
        bne @char
@done   ldy scratch
}
        rts

; Prints the two digits of a byte in BCD, which is how a score is best kept.
;   In:      A; X, the column; Y, the panel's row
;   Out:     X is past the digits
;   Changes: A
;   Cycles:  up to 135
print_digits
!if PANEL_ROWS {
        pha
        lsr
        lsr
        lsr
        lsr
        jsr print_digit
        pla
}

; The same for the lower digit alone.
;   Cycles:  up to 60
print_digit
!if PANEL_ROWS {
        and #%00001111
        ora #'0'
        jmp print_char
} else {
        rts
}
