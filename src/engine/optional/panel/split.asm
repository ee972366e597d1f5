; The raster split between the playfield and the panel.
;
; The registers change on the black lines between the two, from GAP_LINE on. The panel's screen has
; blank sprite pointers, which cuts the sprites off.

!if PANEL_ON_TOP {
top_interrupt
        sta saved_a
        +start_turns
!if ss_HAS_SCREENS {
        bit shows_screen
        bpl @panel
        lda playfield_control_1
        sta CONTROL_1
        +use_playfield_memory
        jmp @sprites
@panel
}
        lda #PANEL_CONTROL_1
        sta CONTROL_1
        lda #PANEL_CONTROL_2
        sta CONTROL_2
        +use_panel_memory
@sprites
!if MULTIPLEXES {
        +show_first_sprites
}
!if ss_HAS_SCREENS {
        bit shows_screen
        bpl @split
        +leave_for_playfield
@split
}
        +leave_for SPLIT_LINE, TO_SPLIT

; The playfield's first row comes two lines late. Those are drawn in the black mode, because raising
; XSCROLL in mid-line would show a few pixels of $d021.
split_interrupt
        sta saved_a
        lda #(PANEL_CONTROL_1 & %11111000) | FIXED_Y_SCROLL
        sta CONTROL_1
        +wait_for_line GAP_LINE
        lda #PANEL_CONTROL_1 & %11111000 | FIXED_Y_SCROLL | BLACK_MODE
        sta CONTROL_1
        +use_playfield_memory
        +wait_for_line GAP_LINE + 1
        lda playfield_control_1
        sta CONTROL_1
        +leave_for_playfield

} else {
top_interrupt
        sta saved_a
        +start_turns
        lda playfield_control_1
        sta CONTROL_1
        +use_playfield_memory
!if MULTIPLEXES {
        +show_first_sprites
}
        +leave_for_playfield

!if EXACT_SPLIT = 0 {
; YSCROLL is changed twice, so that no line of the gap is a bad line. The chip then stays idle.
split_interrupt
        sta saved_a
        lda playfield_control_1
        eor #FIXED_Y_SCROLL XOR 1
        sta CONTROL_1
        +wait_for_line GAP_LINE
        +use_panel_memory
        +wait_for_line GAP_LINE + 1
        lda #PANEL_CONTROL_2
        sta CONTROL_2
        lda #PANEL_CONTROL_1
        sta CONTROL_1
        +leave_for TOP_LINE, TO_TOP
}
}
