; Does for every star what stars.asm does for one. Each buffer has its own copy of the code.
;
; The stars in LATE_ROWS, and those that the shift can move there, are the lower part. They wait
; for step 2. All others are the upper part.

; Loads the registers for erase_star. X must have the distance already.
!macro load_for_erasing {
        lda level_sky_code
        ldy level_star_code
!if MANY_STARS {
        stx scratch
        sta quick_sky_code
        sty quick_star_code
}
}

; Goes on if buffer A is the hidden one, and goes to .in_b if it is not. The registers are then as
; erase_star needs them.
!macro start_erasing .in_b {
        ldy build_direction
        ldx shift_distances,y
        lda hidden_page
        cmp #(>BUFFER_A) + 1
        +load_for_erasing
        bcc @in_a
        jmp .in_b
@in_a
}

!macro erase_stars_in .part, .shown, .hidden {
!if SINGLE_BUFFER = 0 {
        +erase_each_star .part, .shown, .hidden
}
}

!macro print_stars_in .part, .hidden {
        lda level_star_code
        ldy level_sky_code
!if MANY_STARS {
        sta quick_star_code
        sty quick_sky_code
}
        +print_each_star .part, .hidden
}

; Step 3. All stars are erased before any is printed, since one may have landed on another's cell.
move_upper_stars
!if HAS_STARS {
        +start_erasing move_upper_stars_in_b
        +erase_stars_in UPPER_PART, BUFFER_B, BUFFER_A
print_upper_stars_in_a
        +print_stars_in UPPER_PART, BUFFER_A
!if SINGLE_BUFFER {
move_upper_stars_in_b
} else {
        rts
move_upper_stars_in_b
        +erase_stars_in UPPER_PART, BUFFER_A, BUFFER_B
        +print_stars_in UPPER_PART, BUFFER_B
}
}
        rts

!if SCROLLS_COLOUR = 0 & HAS_STARS {
; A level with no free code has the sky's code for the star, and keeps its colours.
!macro colour_stars .part {
        ldx level_star_code
        cpx level_sky_code
        bne @colour
        rts
@colour lda hidden_page
        cmp #(>BUFFER_A) + 1
        ldy level_main_colour
        lda level_star_colour
        bcc @in_a
        jmp @in_b
@in_a   +colour_each_star .part, BUFFER_A
        rts
@in_b   +colour_each_star .part, BUFFER_B
        rts
}

; Step 4, just before the buffers swap their names.
colour_upper_stars
        +colour_stars UPPER_PART
}

!if HAS_LOWER_STARS {
move_lower_stars
        +start_erasing move_lower_stars_in_b
        +erase_stars_in LOWER_PART, BUFFER_B, BUFFER_A
print_lower_stars_in_a
        +print_stars_in LOWER_PART, BUFFER_A
!if SCROLLS_COLOUR {
        rts
} else {
        jmp colour_lower_stars
}
move_lower_stars_in_b
        +erase_stars_in LOWER_PART, BUFFER_A, BUFFER_B
        +print_stars_in LOWER_PART, BUFFER_B
!if SCROLLS_COLOUR {
        rts
} else {
colour_lower_stars
        +colour_stars LOWER_PART
}
}

; Prints all stars, while buffer A is the hidden one.
!macro print_all_stars {
!if HAS_STARS {
        jsr print_upper_stars_in_a
}
!if HAS_LOWER_STARS {
        jsr print_lower_stars_in_a
}
}

!if SINGLE_BUFFER {
erase_stars
        ldx #FURTHEST
        +load_for_erasing
        +erase_each_star UPPER_PART, BUFFER_A, BUFFER_A
        rts
}

; For each direction: how far the shift moves a char, plus FURTHEST.
shift_distances
        !for .way, 0, DOWN | RIGHT {
        !byte FURTHEST + (.way & LEFT) / LEFT - (.way & RIGHT) / RIGHT + ROW_BYTES * ((.way & UP) - (.way & DOWN) / DOWN)
        }
