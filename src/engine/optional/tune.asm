; Plays the tune that came with the export.
;
; The tune has the zero page to itself while it runs: the bytes that it uses are swapped with a copy.

tune_step       !word 0                 ; calls in a frame, times 256; 0 is silence
tune_fraction   !byte 0                 ; what is left of a call from the last frame
tune_calls      !byte 0
tune_is_starting !byte 0                ; negative while play_song has the zero page

; From where the .prg has it to its own address, which may be the same.
!macro copy_tune {
        +set_word read_from, tune_bytes
        +set_word write_to, TUNE_START
        !if TUNE_END - TUNE_START > 255 {
        ldx #>(TUNE_END - TUNE_START)
        jsr copy_pages
        }
        ldy #<(TUNE_END - TUNE_START)
        beq @done
@byte   dey
        lda (read_from),y
        sta (write_to),y
        tya
        bne @byte
@done
}

; Starts one of the tune's songs, or silence. The engine has started one before game_start.
;   In:      A, the song from 1 to SONGS; any other number gives silence
;   Changes: A, X, Y
;   Cycles:  400, and what the tune's own start takes: see tune_tables.asm
play_song
        dec tune_is_starting
        ldx #0
        stx tune_step
        stx tune_step + 1
        stx tune_fraction
        tay
        txa
        ldx #$18
@silence
        sta SID,x
        dex
        bpl @silence
        dey
        cpy #SONGS
        bcs @done
        tya
        pha
        lda is_ntsc
        beq @pal
        lda ntsc_steps_low,y
        ldx ntsc_steps_high,y
        bcc @step
@pal    lda pal_steps_low,y
        ldx pal_steps_high,y
@step   sta tune_step
        stx tune_step + 1
        jsr swap_zero_page
        pla
        jsr TUNE_INIT
        cld
        jsr swap_zero_page
@done   inc tune_is_starting
        rts

; From the interrupt. A tune that was made for another frame rate skips or doubles some calls.
play_tune
        bit tune_is_starting
        bmi @done
        clc
        lda tune_fraction
        adc tune_step
        sta tune_fraction
        lda tune_step + 1
        adc #0
        beq @effects
        sta tune_calls
        jsr swap_zero_page
@call   lda #0
        jsr TUNE_PLAY
        cld
        dec tune_calls
        bne @call
        jsr swap_zero_page
@effects
        jmp game_music
@done   rts

!macro swap_byte .address, .copy {
        ldx .address
        lda .copy
        sta .address
        stx .copy
}
