; Shows a still picture on the whole screen, in place of the playfield and the panel.
;
; The frames go on as before. The picture is in buffer A, and it acts as a level in which the camera
; cannot move and every point is outside.

SCREEN_FRAME_LINE = 251                 ; the beam has left all 25 rows
ROW_SELECT      = %00001000             ; in CONTROL_1

shows_screen    !byte 0                 ; $ff while one shows
lines_to_frame  !byte FRAME_LINE - FIRST_WAIT_LINE
print_colour    = $f983

!macro unpack_to .address {
        +set_word unpacked, .address
        jsr unpack
}

; Shows one of the screens from the next frame on, without the panel or the stars. game_frame, the
; sprites and the music go on, and the print calls print on all 25 rows, in print_colour,
; which this call makes white. start_level leads back. Until then, do not call camera_jump.
;   In:      A, the screen, from 0 to SCREENS - 1
;   Out:     carry set, and nothing done, if there is no such screen
;   Changes: A, X, Y, camera_x, camera_y
;   Cycles:  about 12 frames
show_screen
        cmp #SCREENS
        bcc @known
        rts
@known  adc #LEVELS * PACKS_LEVELS
        pha
        jsr hide_playfield
        lda #SCREEN_FRAME_LINE - FIRST_WAIT_LINE
        sta lines_to_frame
        lda #$ff
        sta shows_screen
!if PANEL_BELOW {
        lda #<skip_split
        ldx #>skip_split
        jsr set_split_interrupt
}
        pla
        jsr find_packed
        +unpack_to CHARSET              ; this takes until the panel has gone
        +unpack_to level_control_1      ; and level_control_2 and level_backgrounds
        +unpack_to BUFFER_A
        +unpack_to COLOUR_RAM
        lda #1
        sta print_colour
        lda #POINTERS_OF_A
        sta playfield_pointers
        +set_word star_glyph, CHARSET + $800

        jsr reset_backgrounds
        ldx #3
@colour lda level_backgrounds,x
        sta BACKGROUNDS,x
        lda #0
        sta camera_x,x
        lda #OWN_CELL
        sta shown_place,x               ; and next_place
        sta lowest_place,x              ; and highest_place
        dex
        bpl @colour
        inx
        stx build_direction
        stx ready_direction
        stx step_due
        stx chars_waiting
        stx pixels_across
        stx pixels_across + 4
!if ss_HAS_MARKERS {
        jsr stop_markers
}
!if MULTIPLEXES {
        lda #30
        ldx #SCREEN_FRAME_LINE - 1
        jsr start_sorting
}
        clc
        rts

; In load_level, with the playfield hidden. The chip first gets the playfield's rows back, after the
; last row of the screen: any earlier, that would open the border.
leave_screen
        bit shows_screen
        bpl @done
!if SCROLLS_Y {
        lda #BLACK_MODE | %00010000 | 7
} else {
        lda #BLACK_MODE | %00010000 | ROW_SELECT | FIXED_Y_SCROLL
}
        sta playfield_control_1
!if PANEL_ROWS {
        jsr colour_panel
}
!if MULTIPLEXES {
        jsr sort_for_playfield
}
        jsr hide_playfield
        inc shows_screen
        lda #FRAME_LINE - FIRST_WAIT_LINE
        sta lines_to_frame
!if PANEL_BELOW {
        lda #<split_interrupt
        ldx #>split_interrupt
        jmp set_split_interrupt
}
@done   rts

!if PANEL_BELOW {
; To A and X. In game_start, the jumps have not been copied yet, so both places are changed.
set_split_interrupt
        php
        sei
        sta engine_begin + TO_SPLIT + 1
        stx engine_begin + TO_SPLIT + 2
        sta INTERRUPT_JUMPS + TO_SPLIT + 1
        stx INTERRUPT_JUMPS + TO_SPLIT + 2
        plp
        rts

skip_split
        sta saved_a
        +leave_for TOP_LINE, TO_TOP
}

; What print_char does on a screen.
print_on_screen
        cpy #25
        bcs @done
        pha
        lda @rows_low,y
        sta @code + 1
        sta @colour + 1
        lda @rows_high,y
        sta @code + 2
        eor #>(BUFFER_A XOR COLOUR_RAM)
        sta @colour + 2
        lda print_colour
@colour sta $ffff,x
        pla
@code   sta $ffff,x
        inx
@done   rts
@rows_low
        !for .row, 0, 24 {
        !byte <(BUFFER_A + ROW_BYTES * .row)
        }
@rows_high
        !for .row, 0, 24 {
        !byte >(BUFFER_A + ROW_BYTES * .row)
        }
