; The raster interrupts. Each says which comes next. Only the music's calls the game.

!if PANEL_ROWS {
TOP_LINE        = 16                    ; above the picture, and long after show_frame
SPLIT_LINE      = GAP_LINE - 1 - 2 * EXACT_SPLIT
}

!macro next_interrupt .line {
        lda #.line
        sta RASTER
        sta IRQ_VECTOR
        lda #1
        sta VIC_INTERRUPT
}

OPCODE_JMP      = $4c

!macro on_line .line, .handler {
        lda #OPCODE_JMP
        sta INTERRUPT_JUMPS + .line
        +set_word INTERRUPT_JUMPS + .line + 1, .handler
}

; Just before the first frame.
start_interrupts
        lda #>INTERRUPT_JUMPS
        sta IRQ_VECTOR + 1
        sta IDLE_BYTE_IN_ECM
        +on_line MUSIC_LINE - 1, music_interrupt
!if PANEL_ROWS {
        +on_line TOP_LINE, top_interrupt
        +on_line SPLIT_LINE, split_interrupt
}
!if EXACT_SPLIT {
        +on_line GAP_LINE + 7, panel_interrupt
}
        lda #FRAME_LINE - 4
@wait   cmp RASTER
        bne @wait
!if PANEL_ROWS {
        +next_interrupt TOP_LINE
} else {
        +next_interrupt MUSIC_LINE - 1
}
        sta VIC_INTERRUPT_MASK
        cli
        rts

; Colour RAM is done by MUSIC_LINE. The interrupt comes a line early, since either may be a bad line.
music_interrupt
        sta music_registers
        stx music_registers + 1
        sty music_registers + 2
        cld
!if PANEL_ROWS {
!if PANEL_ON_TOP {
        +next_interrupt TOP_LINE
} else {
        +next_interrupt SPLIT_LINE
}
        cli                             ; the split cannot wait for the music
} else {
        lda #1
        sta VIC_INTERRUPT
}
        +wait_for_line MUSIC_LINE
        jsr game_music
        lda music_registers
        ldx music_registers + 1
        ldy music_registers + 2
        rti
