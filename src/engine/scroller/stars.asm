; The static starfield: one reserved char, printed on the sky, whose one bit undoes the scroll.
; The technique is from Achim's "Static Starfield" on Codebase64.

; Every frame: the whole trick. As the chars move right and down, the star's bit moves left and up.
; X and scratch are the camera's pixel in its cell, which is 7 - XSCROLL and 7 - YSCROLL. On a solid
; sky the other bits are set, and the star is a hole.
!macro write_star_glyph {
        lda level_sky_bits
!if SCROLLS_Y {
        ldy star_glyph_row
        sta (star_glyph),y              ; the last frame's star goes
        ldy scratch
        sty star_glyph_row
} else {
        ldy #7 - FIXED_Y_SCROLL
}
!if SCROLLS_X {
        eor star_bits,x
} else {
        eor #%00000001
}
        sta (star_glyph),y
}

star_bits
        !byte %10000000, %01000000, %00100000, %00010000
        !byte %00001000, %00000100, %00000010, %00000001

; The rest is done for each star. The first 32 have code of their own, with their cell built in.

FURTHEST        = ROW_BYTES + 1         ; the furthest that the shift moves a char
UPPER_PART      = 0                     ; see starfield.asm
LOWER_PART      = 1

; Step 3: the shift has moved each star of the shown buffer to another cell, and it is erased there.
; If the shown buffer has no star, the level covered it, and nothing is erased. A is the sky's code
; and Y the star's. X is the distance to that other cell, plus FURTHEST.
!macro erase_star .shown, .hidden, .cell {
        !if .cell < FURTHEST {
        cpx #FURTHEST - .cell           ; not if it has left the screen
        bcc @done
        }
!if ss_BULLETS {
        tya                             ; a bullet may cover the star in the shown buffer
        cmp .hidden + .cell - FURTHEST,x
        bne @done
        lda level_sky_code
} else {
        cpy .shown + .cell
        bne @done
}
        sta .hidden + .cell - FURTHEST,x
@done
}

; Step 3: a star is printed only on the sky, so the level seems to be in front of it. Now A is the
; star's code and Y the sky's.
!macro print_star .hidden, .cell {
        cpy .hidden + .cell
        bne @done
        sta .hidden + .cell
@done
}

!if SCROLLS_COLOUR = 0 {
; Step 4: a star's cell has the star's colour, A, while it shows, and otherwise the level's, Y.
!macro colour_star .part, .shown, .cell {
        !if COLOUR_TAKES_FRAME & .part = UPPER_PART {
        sty COLOUR_RAM + .cell
        cpx .shown + .cell
        bne @done
        sta COLOUR_RAM + .cell
        } else {
        sta COLOUR_RAM + .cell          ; a star that shows takes longer to erase or print in this
        cpx .shown + .cell              ; same frame, so it gets the quicker way here
        beq @done
        sty COLOUR_RAM + .cell
        }
@done
}
}

!if MANY_STARS {
; The others share a loop for each page of the screen. .cells has the low bytes of their cells.

quick_sky_code  = scratch + 1           ; copies of the level's two codes, which are quicker to read
quick_star_code = scratch + 2

!macro erase_page .shown, .hidden, .page, .cells, .count {
        clc
        lda scratch
        adc #<(.hidden + 256 * .page - FURTHEST)
        sta write_to
        lda #0
        adc #>(.hidden + 256 * .page - FURTHEST)
        sta write_to + 1
        ldx #.count
@star   ldy .cells - 1,x
!if ss_BULLETS {
        lda (write_to),y
} else {
        lda .shown + 256 * .page,y
}
        cmp quick_star_code
        bne @next
        lda quick_sky_code
        sta (write_to),y
@next   dex
        bne @star
}

!macro print_page .hidden, .page, .cells, .count {
        ldx #.count
@star   ldy .cells - 1,x
        lda .hidden + 256 * .page,y
        cmp quick_sky_code
        bne @next
        lda quick_star_code
        sta .hidden + 256 * .page,y
@next   dex
        bne @star
}

!if SCROLLS_COLOUR = 0 {
!macro colour_page .shown, .page, .cells, .count {
        ldx #.count
@star   ldy .cells - 1,x
        lda .shown + 256 * .page,y
        eor level_star_code
        beq @shows
        lda level_main_colour
        bpl @write
@shows  lda level_star_colour
@write  sta COLOUR_RAM + 256 * .page,y
        dex
        bne @star
}
}
}
