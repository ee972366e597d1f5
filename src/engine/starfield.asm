; Does for every star what stars.asm does for one. Each buffer has its own copy of the code.
;
; The stars in LATE_ROWS, and those that the shift can drag there, are the lower part. They wait
; for step 2. All others are the upper part.

; All stars go before any is printed, since one may have landed on another's cell. With no
; build_direction nothing has moved, and they are only printed.
!macro move_stars_between .part, .shown, .hidden {
!if SINGLE_BUFFER = 0 {
        ldy build_direction
        bne @erase
        jmp @print
@erase  ldx star_drags,y
!if MANY_STARS {
        stx scratch
}
        lda level_sky_code
        ldy level_star_code
        +erase_each_star .part, .shown, .hidden
}
@print  lda level_star_code
        ldy level_sky_code
        +print_each_star .part, .hidden
}

!if SCROLLS_COLOUR = 0 {
; A level with no free code has the sky's code for the star, and keeps its colours.
!macro colour_stars_of .part, .buffer {
        ldx level_star_code
        cpx level_sky_code
        bne @colour
        rts
@colour ldy level_main_colour
        lda level_star_colour
        +colour_each_star .part, .buffer
}
}

!macro go_to_b_unless_a_is_hidden .in_b {
        lda hidden_page
        cmp #>BUFFER_A
        beq @in_a
        jmp .in_b
@in_a
}

!if HAS_STARS {
; Step 3.
move_upper_stars
        +go_to_b_unless_a_is_hidden @in_b
        +move_stars_between UPPER_PART, BUFFER_B, BUFFER_A
        rts
@in_b   +move_stars_between UPPER_PART, BUFFER_A, BUFFER_B
        rts

!if LATE_ROWS {
move_lower_stars
        +go_to_b_unless_a_is_hidden @in_b
        +move_stars_between LOWER_PART, BUFFER_B, BUFFER_A
!if SCROLLS_COLOUR = 0 {
        +colour_stars_of LOWER_PART, BUFFER_A
}
        rts
@in_b   +move_stars_between LOWER_PART, BUFFER_A, BUFFER_B
!if SCROLLS_COLOUR = 0 {
        +colour_stars_of LOWER_PART, BUFFER_B
}
        rts
}

!if SCROLLS_COLOUR = 0 {
; Step 4, just before the buffers swap their names.
colour_upper_stars
        +go_to_b_unless_a_is_hidden @in_b
        +colour_stars_of UPPER_PART, BUFFER_A
        rts
@in_b   +colour_stars_of UPPER_PART, BUFFER_B
        rts
}
} else {
move_upper_stars
move_lower_stars
colour_upper_stars
        rts
}

!if SINGLE_BUFFER {
erase_stars
        ldx #FURTHEST
!if MANY_STARS {
        stx scratch
}
        lda level_sky_code
        ldy level_star_code
        +erase_each_star UPPER_PART, BUFFER_A, BUFFER_A
        rts
}

; For each direction: how far the shift moves a char, plus FURTHEST.
star_drags
        !for .way, 0, DOWN | RIGHT {
        !byte FURTHEST + (.way & LEFT) / LEFT - (.way & RIGHT) / RIGHT + ROW_BYTES * ((.way & UP) - (.way & DOWN) / DOWN)
        }
