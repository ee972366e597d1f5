; The raster interrupts. Each says which comes next. Only the music's calls the game.

!macro next_interrupt .line, .handler {
        lda #.line
        sta RASTER
        +set_word INTERRUPT_JUMP + 1, .handler
        lda #1
        sta VIC_INTERRUPT
}

!macro save_registers .place {
        sta .place
        stx .place + 1
        sty .place + 2
        cld
}

!macro return_from_interrupt .place {
        lda .place
        ldx .place + 1
        ldy .place + 2
        rti
}

OPCODE_JMP      = $4c

; Just before the first frame.
start_interrupts
        lda #OPCODE_JMP
        sta INTERRUPT_JUMP
        +set_word IRQ_VECTOR, INTERRUPT_JUMP
        sta IDLE_BYTE_IN_ECM
        lda #FRAME_LINE - 4
@wait   cmp RASTER
        bne @wait
!if PANEL_ROWS {
        +next_interrupt TOP_LINE, top_interrupt
} else {
        +next_interrupt MUSIC_LINE - 1, music_interrupt
}
        sta VIC_INTERRUPT_MASK
        cli
        rts

; Colour RAM is done by MUSIC_LINE. The interrupt comes a line early, since either may be a bad line.
music_interrupt
        +save_registers music_registers
!if PANEL_ROWS {
        +next_interrupt AFTER_MUSIC_LINE, after_music
        cli                             ; the split cannot wait for the music
} else {
        lda #1
        sta VIC_INTERRUPT
}
        +wait_for_line MUSIC_LINE
        jsr game_music
        +return_from_interrupt music_registers
