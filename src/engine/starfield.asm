; Does for every star what stars.asm does for one. Each buffer has its own copy of the code.

; Step 3. All stars go before any is printed, since one may have landed on another's cell.
move_stars
!if SINGLE_BUFFER = 0 {
        ldy build_direction
        ldx star_drags,y
        jsr erase_stars
}
print_stars
        lda level_star_code
        ldy level_sky_code
        ldx hidden_page
        cpx #>BUFFER_A
        beq @in_a
        jmp @in_b
@in_a   +print_each_star BUFFER_A
        rts
@in_b   +print_each_star BUFFER_B
        rts

erase_stars
!if MANY_STARS {
        stx scratch
}
        ldy level_star_code
        lda hidden_page
        cmp #>BUFFER_A
        beq @in_a
        jmp @in_b
@in_a   lda level_sky_code
        +erase_each_star BUFFER_B, BUFFER_A
        rts
@in_b   lda level_sky_code
        +erase_each_star BUFFER_A, BUFFER_B
        rts

; For each direction: how far the shift moves a char, plus FURTHEST.
star_drags
        !for .way, 0, DOWN | RIGHT {
        !byte FURTHEST + (.way & LEFT) / LEFT - (.way & RIGHT) / RIGHT + ROW_BYTES * ((.way & UP) - (.way & DOWN) / DOWN)
        }

!if SCROLLS_COLOUR = 0 {
; Step 4.
colour_stars
        ldx level_star_code
        ldy level_main_colour
        lda hidden_page
        cmp #>BUFFER_B
        beq @in_a
        jmp @in_b
@in_a   lda level_star_colour
        +colour_each_star BUFFER_A
        rts
@in_b   lda level_star_colour
        +colour_each_star BUFFER_B
        rts
}
