; The sound effects, and a small piece of music for a game that has no tune.

BASS_VOICE      = $d400
LEAD_VOICE      = $d407
EFFECT_VOICE    = $d40e
EFFECT_VOICE_NUMBER = 2
VOLUME          = $d418

; A voice's registers
PITCH           = 0                     ; word
PULSE_WIDTH     = 2                     ; word
WAVE            = 4
ENVELOPE        = 5                     ; word

GATE            = $01
TRIANGLE        = $10
SAWTOOTH        = $20
PULSE           = $40
NOISE           = $80

effect_frames   = $cc                   ; that are left of it
effect_pitch    = $cd
playing_effect  = $ce
beat            = $cf                   ; counts frames, of which a note has 8

; An effect does not cut off one that has a higher number.
LASER_EFFECT    = 1
BLAST_EFFECT    = 2
CHIME_EFFECT    = 3
CRASH_EFFECT    = 4

effect_waves    !byte SAWTOOTH, NOISE, TRIANGLE, NOISE
effect_lengths  !byte 5, 14, 40, 50
effect_pitches  !byte 48, 30, 24, 52    ; the high byte at the start
effect_slides   !byte -8, -2, 2, -1     ; and what each frame adds to it

; Asks for an effect. It starts at the next call of game_music.
!macro play .effect {
        lda #.effect
        sta effect
}

start_sound
!if ss_HAS_TUNE = 0 {
        +set_word BASS_VOICE + PULSE_WIDTH, $0500
        +set_word BASS_VOICE + ENVELOPE, $4808
        +set_word LEAD_VOICE + ENVELOPE, $3909
        lda #15
        sta VOLUME
}
        rts

; An effect takes the third voice from a tune for as long as it lasts.
play_sound
!if ss_HAS_TUNE = 0 {
        jsr play_notes
}
        ldx effect
        beq @play
        lda #0
        sta effect
        cpx playing_effect
        bcc @play
        stx playing_effect
        lda effect_lengths - 1,x
        sta effect_frames
        lda effect_pitches - 1,x
        sta effect_pitch
!if ss_HAS_TUNE {
        lda #EFFECT_VOICE_NUMBER
        jsr ss_take_voice
        lda #0                          ; ends the tune's note, so that the effect starts afresh
        sta EFFECT_VOICE + WAVE
}

@play   ldx playing_effect
        beq @done
        +set_word EFFECT_VOICE + ENVELOPE, $a000
        clc
        lda effect_pitch
        sta EFFECT_VOICE + PITCH + 1
        adc effect_slides - 1,x
        sta effect_pitch
        lda effect_waves - 1,x
        dec effect_frames
        beq @ended
        ora #GATE
        sta EFFECT_VOICE + WAVE
        rts
@ended  sta EFFECT_VOICE + WAVE
        lda #0
        sta playing_effect
!if ss_HAS_TUNE {
        lda #EFFECT_VOICE_NUMBER
        jmp ss_free_voice
}
@done   rts

!if ss_HAS_TUNE = 0 {
!macro play_note .voice, .notes, .wave {
        lda .notes,x
        sta .voice + PITCH
        lda .notes + 1,x
        sta .voice + PITCH + 1
        tya
        ora #.wave
        sta .voice + WAVE
}

play_notes
        inc beat
        lda beat
        lsr
        lsr
        tay
        and #2 * 31
        tax
        tya
        and #GATE                       ; on in the first half of a note
        eor #GATE
        tay
        +play_note BASS_VOICE, bass_notes, PULSE
        +play_note LEAD_VOICE, lead_notes, TRIANGLE
        rts

; A bar each of A minor, A minor, F and G.
bass_notes
        !word 936, 936, 1873, 936, 936, 1403, 1873, 1403
        !word 936, 936, 1873, 936, 1114, 1114, 2227, 1114
        !word 743, 743, 1486, 743, 743, 1114, 1486, 1114
        !word 834, 834, 1669, 834, 834, 1250, 1669, 1768
lead_notes
        !word 7493, 5613, 7493, 8910, 11226, 8910, 7493, 5613
        !word 7493, 5613, 7493, 8910, 10001, 8910, 8410, 6675
        !word 5947, 4455, 5947, 7493, 8910, 7493, 5947, 7493
        !word 6675, 5001, 6675, 8410, 10001, 8410, 10001, 11226
}
