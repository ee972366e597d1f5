; The static starfield: one reserved char, printed on space, whose one bit undoes the scroll.
; The technique is from Achim's "Static Starfield" on Codebase64.
;
; Space is code 0. Stars are numbered from 0, from the top of the screen down, and handled a band of
; rows at a time, so that one byte says where a star is.

BAND_BYTES      = ROW_BYTES * BAND_ROWS

; These two make a loop over the stars of a band. X is the star, and must start at the band's first.
; Y is its cell in the band plus 1, since a 0 ends each band's part of star_cells.
!macro first_star .band, .done {
        ldy star_cells + .band,x
        beq .done
}
!macro next_star .band, .star {
        inx
        ldy star_cells + .band,x
        bne .star
}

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
!macro erase_band .band {
        +first_star .band, .done
.star   lda (screen),y
        eor star_code
        bne .next
        sta (screen),y
.next   +next_star .band, .star
.done   !if .band < BANDS - 1 {
                lda screen
                adc #BAND_BYTES         ; the carry is clear
                sta screen
                bcc .same_page
                inc screen + 1
                clc
.same_page
        }
}

        !zone erase_stars
erase_stars
        ldx build_direction
        lda .drags_low,x
        sta screen
        clc
        lda inactive_page
        adc .drags_high,x
        sta screen + 1
        clc
        ldx #0
        !for .band, 0, BANDS - 1 { +erase_band .band }
        rts

; For each direction, how far the shift moves a char, less the 1 that star_cells adds.
        !set .drags = []
        !for .direction, 0, DIRECTIONS - 1 {
                +split_direction .direction, ~.across, ~.down
                !set .drags = .drags + [-.across - ROW_BYTES * .down - 1]
        }
.drags_low      +word_table .drags
.drags_high     = .drags_low + DIRECTIONS

; Step 3: a star is printed only on a blank char, which is what puts it behind the hull.
!macro print_band .buffer, .band {
        +first_star .band, .done
.star   lda .buffer + BAND_BYTES * .band - 1,y
        sta star_hidden,x
        bne .next
        lda star_code
        sta .buffer + BAND_BYTES * .band - 1,y
.next   +next_star .band, .star
.done
}

        !zone print_stars
print_stars
        ldx #0
        lda inactive_page
        cmp #>BUFFER_A
        bne .buffer_b
        !for .band, 0, BANDS - 1 { +print_band BUFFER_A, .band }
        rts
.buffer_b
        !for .band, 0, BANDS - 1 { +print_band BUFFER_B, .band }
        rts

; Step 4, for one band. Where colour scrolls, the white drifts away on a blank char, which cannot
; show it, so only the stars that show need a write.
!macro colour_shown_stars .band {
        ldx first_stars + .band
        +first_star .band, .done
.star   lda star_hidden,x
        bne .next
        lda star_colour
        sta COLOUR_RAM + BAND_BYTES * .band - 1,y
.next   +next_star .band, .star
.done
}

colour_all_stars
        !for .band, 0, BANDS - 1 { +colour_shown_stars .band }
        rts

; Step 4 where colour does not scroll: a hidden star's cell gets the level's colour back.
!macro recolour_band .band {
        +first_star .band, .done
.star   lda star_hidden,x
        beq .shown
        lda main_colour
        bpl .write                      ; always
.shown  lda star_colour
.write  sta COLOUR_RAM + BAND_BYTES * .band - 1,y
        +next_star .band, .star
.done
}

recolour_all_stars
        ldx #0
        !for .band, 0, BANDS - 1 { +recolour_band .band }
        rts
