; Plays the tune that came with the export.
;
; The tune has the zero page to itself while it runs: the bytes that it uses are swapped with a copy.
;
; The tune keeps its own time, in cycles. The music's interrupt comes MUSIC_TURNS times in a frame.
; Each turn lets some of that time pass, and makes the calls that have become due. So the tempo is
; the same on PAL and NTSC, and it follows a tune that changes its timer.

; The tune uses these bytes in place of the timer, $d019, $dc0d and $02a6.
stand_ins       !fill 5, 0
stand_in_timer  = stand_ins
stand_in_flags  = stand_ins + 2

until_call      !word 0                 ; in the tune's cycles
tune_is_starting !byte 0                ; negative while play_song has the zero page
song_flags      !word 0                 ; what $d019 and $dc0d read in a call
TUNE_LOOPS      = MOST_TUNE_CALLS > 1 | TUNE_CHANGES_TEMPO
!if TUNE_LOOPS {
calls_left      !byte 0
}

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

; Starts one of the tune's songs, or silence, and frees all voices. The engine has started a song
; before game_start. A song that export has named as unable to play gives silence.
;   In:      A, the song from 1 to SONGS; any other number gives silence
;   Changes: A, X, Y
;   Cycles:  700, and what the tune's own start takes: see tune_tables.asm
play_song
        dec tune_is_starting
        tay
        lda #0
        sta turn_length_low
        sta turn_length_high
        sta until_call
        sta until_call + 1
        sta taken_voices
        ldx #SID_REGISTERS - 1
@silence
        sta SID,x
        sta taken_registers,x
        dex
        bpl @silence
        dey
        cpy #SONGS
        bcs @done
        lda pal_songs + SONGS,y
        beq @done
        lda is_ntsc
        beq @pal
        jsr set_up_song_on_ntsc
        bcc @start
@pal    jsr set_up_song_on_pal
@start  tya
        pha
        jsr swap_zero_page
        pla
        jsr TUNE_INIT
        cld
        jsr swap_zero_page
@done   inc tune_is_starting
        rts

; Copies song Y's column of a table to the song's variables, and returns with the carry as it was.
!macro take_song .table {
        lda .table,y
        sta song_routine
        lda .table + SONGS,y
        sta song_routine + 1
        lda .table + 2 * SONGS,y
        sta turn_length_low
        lda .table + 3 * SONGS,y
        sta turn_length_high
        lda .table + 4 * SONGS,y
        sta period_low
        lda .table + 5 * SONGS,y
        sta period_high
        lda .table + 6 * SONGS,y
        sta song_flags
        lda .table + 7 * SONGS,y
        sta song_flags + 1
        rts
}

; In the turn on MUSIC_LINE.
play_tune
        bit tune_is_starting
!if MUSIC_TURNS > 1 {
        bmi tune_is_played
        jsr play_turn
        jmp game_music

; In every turn.
play_turn
        bit tune_is_starting
}
        bmi tune_is_played
        sec
        lda until_call
turn_length_low = * + 1
        sbc #0
        sta until_call
        lda until_call + 1
turn_length_high = * + 1
        sbc #0
        sta until_call + 1
        bcc call_tune
!if MUSIC_TURNS = 1 {
        jmp game_music
}
tune_is_played
        rts

change_guards
        sta guarded_voices
        tax
        beq @remove
        jsr add_guards
        jmp guards_are_set
@remove jsr remove_guards
        jmp guards_are_set

call_tune
        lda taken_voices
guarded_voices = * + 1
        cmp #0
        bne change_guards
guards_are_set
        +swap_tunes_bytes
!if TUNE_LOOPS {
        lda #MOST_TUNE_CALLS
        sta calls_left
}
next_tune_call
!if TUNE_TESTS_FLAGS {
        +copy_word song_flags, stand_in_flags
}
!if TUNE_CHANGES_TEMPO {
        bit song_flags + 1
        bpl @period                     ; the beam calls this song, whatever its timer says
        lda stand_in_timer
        sta period_low
        lda stand_in_timer + 1
        sta period_high
@period
}
        sec                             ; a timer's period is one more than its latch
        lda until_call
period_low = * + 1
        adc #0
        sta until_call
        lda until_call + 1
period_high = * + 1
        adc #0
        sta until_call + 1
!if TUNE_LOOPS {
        php
}
        lda #0
song_routine = * + 1
        jsr $ffff
!if TUNE_LOOPS {
        plp
        bcs @done
        dec calls_left
        bne next_tune_call
        lda #0                          ; the song is faster than it was ever seen to be
        sta until_call
        sta until_call + 1
@done
} else {
        cld
}
        +swap_tunes_bytes
!if MUSIC_TURNS = 1 {
        jmp game_music
} else {
        rts
}

swap_zero_page
        +swap_tunes_bytes
        rts
