; Fits the music's interrupts in between the others.
;
; Most programs have one fixed order of interrupts, and do not need this file. Here the order
; changes with the sprites of a multiplexer, or the music has several turns in a frame. Each
; interrupt still says which comes next. If the music's line comes first, that interrupt waits.

waiting_line    = $f9a3                 ; the line and the jump of the interrupt that waits
waiting_jump    = $f9a4

!if PANEL_BELOW {
AFTER_SPRITES_LINE = SPLIT_LINE
TO_AFTER_SPRITES = TO_SPLIT
} else {
AFTER_SPRITES_LINE = TOP_LINE
TO_AFTER_SPRITES = TO_TOP
}

; Waits for the line in A, or goes to the next interrupt's code at once if the beam is there.
set_line
        lsr VIC_INTERRUPT
        sta RASTER
        cmp RASTER
        beq line_has_come
        bcs leave_interrupt
line_has_come
        lda saved_a
        jmp (IRQ_VECTOR)

; A is the raster line of the next slot. The music must run before any interrupt that is on
; music_limit or later. The limit is NO_LINE once the music has had its last turn in this frame.
wait_for_slot
music_limit = * + 1
        cmp #0
        bcs end_or_music
leave_interrupt
        lda saved_a
        rti

end_or_music
        cmp #NO_LINE
        bne music_comes_first
after_sprites
        lda #TO_AFTER_SPRITES
        sta IRQ_VECTOR
!if MUSIC_TURNS = 1 {
        lda music_limit
        cmp #NO_LINE
        lda #AFTER_SPRITES_LINE
        bcc music_comes_first
        cmp #TOP_LINE
        bne set_line
} else {
        lda #AFTER_SPRITES_LINE

; The next interrupt is on line A, and IRQ_VECTOR has its jump.
wait_for_interrupt
        cmp #TOP_LINE
        beq @last
        cmp music_limit
        bcc set_line
        bcs music_comes_first
@last   lda music_limit
        cmp #NO_LINE
        lda #TOP_LINE
        bcc music_comes_first
}
        lsr VIC_INTERRUPT
        sta RASTER
        lda saved_a
        rti

music_comes_first
        sta waiting_line
        lda RASTER
!if MUSIC_TURNS = 1 {
        cmp #MUSIC_LINE
} else {
turn_line = * + 1
        cmp #0
}
        bcs start_music
        lda IRQ_VECTOR
        sta waiting_jump
        lda #TO_MUSIC
        sta IRQ_VECTOR
!if MUSIC_TURNS = 1 {
        lda #MUSIC_LINE
} else {
        lda turn_line
}
        bne set_line

music_interrupt
        sta saved_a
        lda waiting_jump
        sta IRQ_VECTOR
start_music
        lsr VIC_INTERRUPT
        lda waiting_line
        sta RASTER
        cmp #TOP_LINE
        beq @play
        cmp RASTER
!if MUSIC_TURNS = 1 {
        beq line_has_come
        bcc line_has_come
@play   lda #NO_LINE
        sta music_limit
} else {
        beq @come
        bcs @play
@come   jmp line_has_come
@play   lda next_turn_limit
        sta music_limit
        cmp #NO_LINE
        beq @armed
        lda next_turn_line
        sta turn_line
        lda waiting_line
        cmp #TOP_LINE
        beq @next_turn
        cmp music_limit
        bcc @armed
@next_turn
        lda IRQ_VECTOR                  ; the interrupt that waits must wait for that turn too
        sta waiting_jump
        lda #TO_MUSIC
        sta IRQ_VECTOR
        lda turn_line
        sta RASTER
@armed
}
        lda saved_a
        pha
        jmp play_music

!if PANEL_ROWS = 0 {
top_interrupt
        sta saved_a
        +start_turns
!if MULTIPLEXES {
        +show_first_sprites
}
        +leave_for_playfield
}

!if MUSIC_TURNS > 1 {
turn_number     !byte 0                 ; of the next turn in this frame
next_turn_line  !byte 0                 ; of the turn after that
next_turn_limit !byte 0
turns_due       !byte 0

; With A on the stack. A turn that comes while the music still plays is made up straight after.
play_music
        cli
        cld
        txa
        pha
        ldx turn_number
        inc turn_number
        lda turn_lines + 2,x
        sta next_turn_line
        lda turn_limits + 2,x
        sta next_turn_limit
        inc turns_due
        lsr music_is_idle
        bcc @done
        sty music_registers
        cpx #MAIN_TURN
        bne @turn
        inc music_calls
        jsr play_tune
        jmp @played
@turn   jsr play_turn
@played dec turns_due
        bne @turn
        ldy music_registers
        inc music_is_idle
@done   pla
        tax
        pla
        rti

turn_lines      !byte TURN_LINE_0, TURN_LINE_1, TURN_LINE_2, TURN_LINE_3, 0, 0
turn_limits     !byte 0, 0, TURN_LINE_2 + SLOT_LEAD, TURN_LINE_3 + SLOT_LEAD, NO_LINE, NO_LINE
}
