; Collisions of sprites, by their boxes.

; Finds a sprite whose box of 24x21 pixels overlaps that of another. The call tries sprite Y, and then
; each lower number. To go on after a hit, call it again with Y less 1.
;   In:      X, the sprite, which must be on; Y, the first to try; A, from 0 to 20: the boxes
;            must overlap by more than so many pixels
;   Out:     carry clear and Y the other sprite, or carry set if there is none
;   Changes: A
;   Cycles:  30, and up to 80 for each sprite tried; 30 for one that is far above or below
ss_find_overlap
        eor #$ff
        clc
        adc #22
        sta scratch                     ; two corners must be closer than this, up and down
        adc #2
        sta scratch + 1                 ; and than this across
        stx scratch + 2
        iny
@next   sec
        dey
        bmi @done
        lda sprite_y,y
        beq @next
        sbc sprite_y,x
        bcs @down
        eor #$ff
        adc #1
@down   cmp scratch
        bcs @next
        cpy scratch + 2
        beq @next
        sec
        lda sprite_x_low,y
        sbc sprite_x_low,x
        sta scratch + 3
        lda sprite_x_high,y
        sbc sprite_x_high,x
        beq @right
        adc #1                          ; 0 if it is up to 256 pixels to the left
        bne @next
        sbc scratch + 3
        bne @across
        beq @next
@right  lda scratch + 3
@across cmp scratch + 1
        bcs @next
@done   rts
