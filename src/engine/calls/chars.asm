; Animated chars. A shape that changed under the beam would tear, so it waits for the next frame.

MOST_CHARS      = 4
waiting_shapes  = waiting_chars
waiting_glyphs  = waiting_chars + 2 * MOST_CHARS

; Gives a char of the level another shape from the next frame on, wherever it shows. The engine
; reads the eight bytes in that next frame, so leave them unchanged until then. Up to four chars can
; be changed in one frame.
;   In:      A, the screen code; pointer, the shape
;   Out:     carry set if four chars were waiting already, and this char was left out
;   Changes: A, X
;   Cycles:  up to 270, with the copying
redraw_char
        ldx chars_waiting
        cpx #2 * MOST_CHARS
        bcs @done
        bit level_control_1             ; in ECM, the upper two bits of a code choose the background
        bvc @shape
        and #%00111111
@shape  asl
        rol
        rol
        sta scratch
        and #%11111000
        sta waiting_glyphs,x
        lda scratch
        rol
        and #%00000111
        ora #>CHARSET
        sta waiting_glyphs + 1,x
        lda pointer
        sta waiting_shapes,x
        lda pointer + 1
        sta waiting_shapes + 1,x
        inx
        inx
        stx chars_waiting
        clc
@done   rts

; In the order of the calls, so that the last shape for a char stays.
show_chars
        ldx #0
@char   lda waiting_shapes,x
        sta read_from
        lda waiting_shapes + 1,x
        sta read_from + 1
        lda waiting_glyphs,x
        sta write_to
        lda waiting_glyphs + 1,x
        sta write_to + 1
        ldy #7
@row    lda (read_from),y
        sta (write_to),y
        dey
        bpl @row
        inx
        inx
        cpx chars_waiting
        bne @char
        iny
        sty chars_waiting
        rts
