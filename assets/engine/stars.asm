; The static starfield: one reserved char, printed on space, whose one bit undoes the scroll.
; The technique is from Achim's "Static Starfield" on Codebase64.
;
; Space is code 0. Stars are numbered from 1, from the top of the screen down.

; Every frame: the whole trick. The bit is 1 << XSCROLL, and its row is 7 - YSCROLL.
write_star_glyph
        ldy star_glyph_row
        lda #0
        sta (star_glyph),y
        lda next + Y_AXIS
        and #7
        tay
        sty star_glyph_row
        lda next + X_AXIS
        and #7
        eor #7
        tax
        lda star_bits,x
        sta (star_glyph),y
        rts

; Step 3: the shift has dragged the stars along. All go before any is printed, since one may have
; landed on another's cell; and a cell without the star's code was hull, and stays.
        !zone erase_stars
erase_stars
        ldx build_direction
        lda .drags,x
        sta screen
        asl                             ; a drag backwards borrows from the page
        lda inactive_page
        bcc +
        sbc #1
+       sta temp
        ldx star_count
        beq .done
.star   clc
        lda star_high,x
        adc temp
        sta screen + 1
        ldy star_low,x
        lda (screen),y
        cmp star_code
        bne +
        lda #0
+       sta (screen),y
        dex
        bne .star
.done   rts

.drags  !for .direction, 0, DIRECTIONS - 1 {
                +split_direction .direction, ~.across, ~.down
                !byte -(.across + ROW_BYTES * .down)
        }

; Step 3: a star is printed only on a blank char, which is what puts it behind the hull.
        !zone print_stars
print_stars
        lda #0
        sta screen
        ldx star_count
        beq .done
.star   lda star_high,x
        ora inactive_page
        sta screen + 1
        ldy star_low,x
        lda (screen),y
        sta star_hidden,x
        bne +
        lda star_code
+       sta (screen),y
        dex
        bne .star
.done   rts

; Step 4, for one band of rows. Where colour scrolls, the white drifts away on a blank char, which
; cannot show it, so only the stars that show need a write.
!macro colour_shown_stars .band {
        ldx stars_to_band + .band + 1
        jmp .check
.star   lda star_hidden,x
        bne .next
        lda star_colour
        ldy star_in_band,x
        sta COLOUR_RAM + ROW_BYTES * BAND_ROWS * .band,y
.next   dex
.check  cpx stars_to_band + .band
        bne .star
}

colour_all_stars
        !for .band, 0, BANDS - 1 {
                +colour_shown_stars .band
        }
        rts

; Step 4 where colour does not scroll: a hidden star's cell gets the level's colour back.
!macro recolour_stars .band {
        ldx stars_to_band + .band + 1
        jmp .check
.star   lda star_colour
        ldy star_hidden,x
        beq .write
        lda main_colour
.write  ldy star_in_band,x
        sta COLOUR_RAM + ROW_BYTES * BAND_ROWS * .band,y
        dex
.check  cpx stars_to_band + .band
        bne .star
}

recolour_all_stars
        !for .band, 0, BANDS - 1 {
                +recolour_stars .band
        }
        rts
