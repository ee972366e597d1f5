; Does for every star what stars.asm does for one. Each buffer has its own copy of the code.

; Step 3. All stars go before any is printed, since one may have landed on another's cell.
move_stars
!if SINGLE_BUFFER {
        jmp print_stars
erase_stars
        ldx #FURTHEST
} else {
        ldy build_direction
        ldx star_drags,y
}
!if MANY_STARS {
        stx scratch
}
        lda level_sky_code
        ldy hidden_page
        cpy #>BUFFER_A
        beq @in_a
        jmp move_stars_in_b
@in_a   ldy level_star_code
        +erase_each_star BUFFER_B, BUFFER_A
!if SINGLE_BUFFER {
        rts
}
print_stars_in_a
        lda level_star_code
        ldy level_sky_code
        +print_each_star BUFFER_A
        rts

move_stars_in_b
        ldy level_star_code
        +erase_each_star BUFFER_A, BUFFER_B
print_stars_in_b
        lda level_star_code
        ldy level_sky_code
        +print_each_star BUFFER_B
        rts

print_stars
        lda hidden_page
        cmp #>BUFFER_A
        beq @in_a
        jmp print_stars_in_b
@in_a   jmp print_stars_in_a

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
