; Prints on the panel. Its charset has letters and digits at the C64's own screen codes. Printing
; leaves the colours as the picture has them.

CAN_PRINT       = PANEL_ROWS > 0 | ss_HAS_SCREENS

!if CAN_PRINT {
; Prints the screen code in A at column X of row Y, if the panel has that cell, and moves X on.
print_char
        cpx #ROW_BYTES
        bcs @done
!if ss_HAS_SCREENS {
        bit shows_screen
        bpl @panel
        jmp print_on_screen
@panel
}
!if PANEL_ROWS {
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
}
@done   rts
!if PANEL_ROWS {
@rows_low
        !for .row, 0, PANEL_ROWS - 1 {
        !byte <(PANEL_SCREEN + PANEL_CELL + ROW_BYTES * .row)
        }
@rows_high
        !for .row, 0, PANEL_ROWS - 1 {
        !byte >(PANEL_SCREEN + PANEL_CELL + ROW_BYTES * .row)
        }
}
}

; Prints screen codes on the panel, up to a 0. With no panel or screen it does nothing. The
; letters are codes 1 to 26, which assemblers make of text in lower case.
;   In:      pointer, the text; X, the column; Y, the panel's row
;   Out:     X is past the text
;   Changes: A
;   Cycles:  35, and 75 a char; 30 more a char in a game with screens
print_text
!if CAN_PRINT {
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
!if CAN_PRINT {
        pha
        lsr
        lsr
        lsr
        lsr
        jsr print_digit
        pla
}

; Prints only the lower digit of A. The registers are as for print_digits.
;   Cycles:  up to 60
print_digit
!if CAN_PRINT {
        and #%00001111
        ora #'0'
        jmp print_char
} else {
        rts
}
