; The raster interrupts. Each says which comes next. Only the music's calls the game.

HAS_SCHEDULE    = MULTIPLEXES > 0 | MUSIC_TURNS > 1     ; see schedule.asm
HAS_TOP_INTERRUPT = PANEL_ROWS > 0 | HAS_SCHEDULE
NO_LINE         = $ff
SLOT_LEAD       = 4                     ; a sprite that is due so few lines after the music goes first
TOP_LINE        = 16                    ; above the picture, and long after the frame has started
MUSIC_WAITS     = SCROLLS_Y | PANEL_ROWS > 0     ; its interrupt comes a line early, to be in time
!if PANEL_ROWS {
SPLIT_LINE      = GAP_LINE - 1 - 2 * EXACT_SPLIT
}

; Where in INTERRUPT_JUMPS each handler's JMP is.
TO_MUSIC        = 0
TO_TOP          = 3
TO_SPLIT        = 6
TO_PANEL        = 9

; The engine starts with these jumps. They are copied to INTERRUPT_JUMPS.
engine_begin
        jmp music_interrupt
!if HAS_TOP_INTERRUPT {
        jmp top_interrupt
}
!if PANEL_ROWS {
        jmp split_interrupt
}
!if EXACT_SPLIT {
        jmp panel_interrupt
}

!macro next_interrupt .line, .jump {
        lda #.line
        sta RASTER
        lda #.jump
        sta IRQ_VECTOR
        lda #1
        sta VIC_INTERRUPT
}

; Ends an interrupt that has its A in saved_a.
!macro leave_for .line, .jump {
!if MUSIC_TURNS > 1 {
        lda #.jump
        sta IRQ_VECTOR
        lda #.line
        jmp wait_for_interrupt
} else {
        +next_interrupt .line, .jump
        lda saved_a
        rti
}
}

; Above the picture: the music's first turn is the next.
!macro start_turns {
!if MUSIC_TURNS > 1 {
        lda #0
        sta turn_number
        lda #TURN_LINE_0
        sta turn_line
        lda #TURN_LINE_1
        sta next_turn_line
        lda #TURN_LINE_1 + SLOT_LEAD
        sta next_turn_limit
}
!if HAS_SCHEDULE {
        lda #TURN_LINE_0 + SLOT_LEAD
        sta music_limit
}
}

; Ends the interrupt that has set the playfield's registers.
!macro leave_for_playfield {
!if MULTIPLEXES {
        jmp wait_for_ninth_sprite
} else {
!if MUSIC_TURNS > 1 {
        jmp after_sprites
} else {
        +leave_for MUSIC_LINE - MUSIC_WAITS, TO_MUSIC
}
}
}

; Just before the first frame. game_start may have changed the timers, as many tunes do.
start_interrupts
        ldx #start_interrupts - engine_begin - 1
@jump   lda engine_begin,x
        sta INTERRUPT_JUMPS,x
        dex
        bpl @jump
        stx IRQ_VECTOR + 1
        stx IDLE_BYTE_IN_ECM
        lda #$7f
        sta CIA_1_INTERRUPT
        lda CIA_1_INTERRUPT
!if EXACT_SPLIT {
        jsr lock_timer
}
!if MULTIPLEXES {
        jsr start_multiplexer
}
@above  lda RASTER                      ; the first interrupt must come after the first frame's start
        sbc #FRAME_LINE - 8
        cmp #5
        bcs @above
!if HAS_TOP_INTERRUPT {
        +next_interrupt TOP_LINE, TO_TOP
        sta music_is_idle
} else {
        +next_interrupt MUSIC_LINE - MUSIC_WAITS, TO_MUSIC
}
        sta VIC_INTERRUPT_MASK
        cli
        rts

!if HAS_SCHEDULE = 0 {
; The flip is done by MUSIC_LINE.
music_interrupt
        pha
!if PANEL_ROWS {
!if PANEL_ON_TOP {
        +next_interrupt TOP_LINE, TO_TOP
} else {
        +next_interrupt SPLIT_LINE, TO_SPLIT
}
}
}

!if MUSIC_TURNS = 1 {
; With A on the stack.
play_music
!if HAS_TOP_INTERRUPT {
        cli                             ; the other interrupts cannot wait for the music
        lsr music_is_idle               ; music that takes more than a frame skips a call
        bcc @done
}
        stx music_registers
        sty music_registers + 1
        cld
        inc music_calls
!if MULTIPLEXES = 0 & MUSIC_WAITS {
        +wait_for_line MUSIC_LINE
}
!if ss_HAS_TUNE {
        jsr play_tune
} else {
        jsr game_music
}
        ldx music_registers
        ldy music_registers + 1
        lda #1
!if HAS_TOP_INTERRUPT {
        sta music_is_idle
} else {
        sta VIC_INTERRUPT               ; only now, so that long music skips a call
}
@done   pla
        rti
}
