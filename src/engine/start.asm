; Takes over the machine, and then runs a frame after a frame.

        * = $0801
basic_line                              ; 10 SYS 2061
        !word @end, 10
        !byte $9e
        !text "2061"
        !byte 0
@end    !word 0

engine_start
        sei
        cld
        ldx #$ff
        txs
        lda #$7f                        ; no timer interrupts
        sta CIA_1_INTERRUPT
        sta CIA_2_INTERRUPT
        lda CIA_1_INTERRUPT
        lda CIA_2_INTERRUPT

        ; Only the border shows until the first frame. A write that made a bad line in mid-line
        ; could corrupt RAM (the VSP bug), so this one waits until the beam has left the picture.
@inside bit CONTROL_1
        bmi @inside
@below  bit CONTROL_1
        bpl @below
        lda #$0b
        sta CONTROL_1
@above  tay                             ; ends with the frame's last line, less 256
        lda RASTER
        bit CONTROL_1
        bmi @above

        lda #0
        sta CIA_1_DIRECTION             ; the joystick's lines are inputs
        sta BORDER
        sta SPRITE_ENABLE
        sta SPRITE_EXPAND_X
        sta SPRITE_EXPAND_Y
        sta SPRITE_PRIORITY
        sta SPRITE_MULTICOLOUR
        tax
@clear  sta sprite_x_low,x
        !for .page, 0, 3 {
        sta BUFFER_A + 256 * .page,x
        sta BUFFER_B + 256 * .page,x
        }
        inx
        bne @clear
        ldx #joystick
@zero   sta 0,x
        inx
        bne @zero
        cpy #32
        rol
        eor #1
        sta is_ntsc

        lda CIA_2_DIRECTION
        ora #%00000011
        sta CIA_2_DIRECTION
        lda CIA_2_PORT
        and #%11111100                  ; the last bank
        sta CIA_2_PORT
        +set_word NMI_VECTOR, ignore_restore_key
        lda #RAM_AND_IO
        sta PROCESSOR_PORT
        lda #>BUFFER_A
        sta hidden_page

!if PANEL_ROWS {
        jsr draw_panel
}
!if EXACT_SPLIT {
        jsr lock_timer
}
        +set_word pointer, level
        jsr load_level
        jsr game_start
        jsr start_interrupts

; A frame starts when the beam has left the playfield. It shows what the last one prepared, and
; then prepares the next, so a push of the joystick shows one frame later.
wait_for_frame
        lda #FRAME_LINE
@wait   cmp RASTER
        bne @wait
frame
        lda JOYSTICK_2
        eor #$ff
        and #UP | DOWN | LEFT | RIGHT | FIRE
        sta joystick
        jsr show_frame
        jsr game_frame
        bit has_moved
        bmi @build
        ldx #0
        ldy #0
        jsr camera_move
@build  jsr continue_build
        jmp wait_for_frame

ignore_restore_key
        rti

; X pages from (read_from) to (write_to).
copy_pages
        ldy #0
@byte   lda (read_from),y
        sta (write_to),y
        iny
        bne @byte
        inc read_from + 1
        inc write_to + 1
        dex
        bne @byte
        rts

; By these, softscroll tells where the time goes when it runs your game.
landmarks
        !text "softscroll"
        !byte 1
        !word frame, wait_for_frame, shift_upper, shift_lower, draw_edges, flip
        !word game_frame, game_music, hide_playfield
