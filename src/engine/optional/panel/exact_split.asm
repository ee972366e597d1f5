; The split under a playfield that scrolls up and down. Its last row is cut short, by switching to
; the black mode in the border of the line before GAP_LINE. That write must land in cycles 56 to 61,
; whatever the sprites and the bad lines take, so it is timed with a timer that runs once a line.

SPLIT_TIMER_CONTROL = SPLIT_TIMER + 10
SLIDE_DELAY     = 79                    ; brings the write to cycle 58
BAD_LINE_CYCLES = 43

; A branch takes a cycle more across a page, so code that counts cycles must lie in one.
!macro keep_in_page .bytes {
        !if >* != >(* + .bytes) {
        !align 255, 0, 0
        }
}

!macro check_page .start {
        !if >* != >.start { !error "The split's timed code has left its page." }
}

        +keep_in_page 98
split_interrupt
        sta saved_a
        sty saved_y
        cld
split_control = * + 1
        lda #0
        sta CONTROL_1
        ldy #BLACK_MODE | %00010110     ; YSCROLL 6 makes neither line a bad line
split_line = * + 1
        lda #0
@wait   cmp RASTER
        bcs @wait
split_delay = * + 1
        lda #0
        sbc SPLIT_TIMER
        and #63                         ; stays in the slide even if a game has changed the timer
        sta @slide + 1
@slide  bpl @slide
        !fill 64, $c9                   ; CMP #$c9: each byte that is skipped saves a cycle
        !byte $c5, $ea
        +check_page split_interrupt
split_write = *
        sty CONTROL_1

        +wait_for_line GAP_LINE
        +use_panel_memory
        +next_interrupt GAP_LINE + 7, TO_PANEL
        ldy saved_y
        +wait_for_line GAP_LINE + 1
        lda #PANEL_CONTROL_1 | BLACK_MODE
        sta CONTROL_1
        lda #PANEL_CONTROL_2
        sta CONTROL_2
        lda saved_a
        rti

; A loop that is one cycle shorter than a line reads RASTER earlier in each, until it reads the line
; before. From that known cycle, the timer starts.
        +keep_in_page 40
start_timer
        ldx #2
@line   cpx RASTER
        bne @line
        nop
@drift  inx
        ldy #8
@delay  dey
        bne @delay
        lda line_cycles
        cmp #64
        bcs @not_63
@not_63 cmp #65
        bcs @not_64
@not_64 cpx RASTER
        beq @drift
        ldy #9
@rest   dey
        bne @rest
        +check_page start_timer
        lda #%00010001
        sta SPLIT_TIMER_CONTROL
        rts

; This line is idle whatever YSCROLL was, so the black mode can end anywhere in it.
panel_interrupt
        sta saved_a
        lda #PANEL_CONTROL_1
        sta CONTROL_1
        +leave_for TOP_LINE, TO_TOP

; Times 256 lines to learn how long one is, and then starts the timer with that period.
lock_timer
        lda #$80
        sta SPLIT_TIMER
        lda #$ff
        sta SPLIT_TIMER + 1
        jsr @line_0
        lda #%00010001
        sta SPLIT_TIMER_CONTROL
@time   bit CONTROL_1
        bpl @time
        lda SPLIT_TIMER + 1
        eor #$ff
        sta line_cycles
        tax
        dex
        stx SPLIT_TIMER
        lda #0
        sta SPLIT_TIMER + 1
        jsr @line_0
        jmp start_timer

@line_0 bit CONTROL_1
        bpl @line_0
@below  bit CONTROL_1
        bmi @below
        rts

; Plans the split in each frame, once the playfield's registers and the sprites are known.
plan_split
        lda playfield_control_1
        tax
        and #7
        bne @scrolled
        inx                             ; with YSCROLL 0, GAP_LINE would be a bad line
@scrolled
        stx split_control
        cmp #(GAP_LINE - 1) & 7
        beq @bad_line
        lda #GAP_LINE - 2
        sta split_line
        lda #SLIDE_DELAY
        sta split_delay
        rts

; The line of the write is a bad line, and leaves no time to read the timer. So it is read a line
; earlier, and the delay grows by the cycles that the chip and the sprites leave in between.
@bad_line
        lda #GAP_LINE - 3
        sta split_line
        sec
        lda #SLIDE_DELAY + BAD_LINE_CYCLES
        sbc line_cycles
!if MULTIPLEXES {
        clc
        adc cycles_stolen_at_split
        sta split_delay
        rts
} else {
        sta split_delay
        lda SPRITE_ENABLE
        sta scratch
        lda SPRITE_EXPAND_Y
        sta scratch + 1
        ldx #0
        ldy #%00000111                  ; a bit for each of three sprites: 0 if it is fetched there
        clc
@sprite lda #GAP_LINE - 1
        sbc SPRITE_POSITIONS + 1,x
        lsr scratch + 1
        bcc @height
        lsr
@height lsr scratch
        bcs @enabled
        lda #$ff
@enabled
        cmp #21
        tya
        rol
        and #%00000111
        tay
        lda @stolen,y
        adc split_delay
        sta split_delay
        inx
        inx
        lda scratch
        bne @sprite
        rts

; A sprite stops the processor for 5 cycles, from 2 after the one before it. Bit 0 is the sprite,
; and bits 1 and 2 the two before.
@stolen !byte 2, 0, 4, 0, 2, 0, 5, 0
}
