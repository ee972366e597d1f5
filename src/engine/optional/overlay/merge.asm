; What a merged bullet does with the char beneath it, where a plain OR would be wrong.

; For each code: the high byte of its shape's address. Three cases have something else there.
glyph_pages     !fill 256, 0
ON_A_BULLET     = 0                     ; the cell shows a bullet already
IN_ECM          = %01000000             ; the bullet must take the cell's background
ON_SOLID_SKY    = %00100000             ; the bullet is a hole, as a star is

; In load_bullets.
find_glyph_pages
        ldx #0
@code   txa
        lsr
        lsr
        lsr
        lsr
        lsr
        ora #>CHARSET
        bit level_control_1
        bvc @page
        lda #IN_ECM
@page   sta glyph_pages,x
        inx
        bne @code

        lda level_sky_bits
        beq @bullets
        lda #ON_SOLID_SKY
        ldx level_sky_code
        sta glyph_pages,x
        ldx level_star_code
        sta glyph_pages,x
!if MOVING_LAYERS {
        !for .layer, 0, MOVING_LAYERS - 1 {
        ldx layer_codes + .layer
        sta glyph_pages,x
        }
}
@bullets
        ldy #BULLET_CODES - 1
@bullet ldx bullet_codes,y
@mark   lda #ON_A_BULLET
        sta glyph_pages,x
        bit level_control_1
        bvc @next
        txa                             ; in ECM, a shape has four codes
        clc
        adc #64
        tax
        cmp bullet_codes,y
        bne @mark
@next   dey
        bpl @bullet
        rts

; Puts bullet X on cell Y of overlay_cell. A is from glyph_pages. Returns with the carry clear.
merge_slowly
        cmp #ON_A_BULLET
        beq @done
        eor #ON_SOLID_SKY
        cmp #1                          ; the carry is clear only on a solid sky
        lda #0
        sbc #0
        sta scratch                     ; $ff if the bullet clears its bits, and 0 if it sets them
        lda (overlay_cell),y
        bit level_control_1
        bvc @shape
        eor bullet_codes,x
        and #%11000000
        eor bullet_codes,x
        sta bullet_codes,x
        lda (overlay_cell),y
        and #%00111111
@shape  sta read_from
        lda #(>CHARSET) / 8
        !for .bit, 1, 3 {
        asl read_from
        rol
        }
        sta read_from + 1
        lda bullet_codes,x
        sta (overlay_cell),y
        lda bullet_glyphs_low,x
        sta write_to
        lda bullet_glyphs_high,x
        sta write_to + 1
        ldy #7
@line   lda (read_from),y
        eor scratch
        ora bullet_shape,y
        eor scratch
        sta (write_to),y
        dey
        bpl @line
@done   clc
        rts
