; A bass line, the laser and the blasts, on a voice of the SID each.

BASS            = $d400
LASER           = $d407
BLAST           = $d40e
VOLUME          = $d418

; A voice's registers
PITCH           = 0                     ; word
PULSE_WIDTH     = 2                     ; word
WAVE            = 4
ENVELOPE        = 5                     ; word

GATE            = $01
SAWTOOTH        = $20
PULSE           = $40
NOISE           = $80

beat            = $cf                   ; counts frames, of which a note has 8

start_sound
        +set_word BASS + PULSE_WIDTH, $0500
        +set_word BASS + ENVELOPE, $4808
        +set_word LASER + ENVELOPE, $6200
        +set_word BLAST + ENVELOPE, $c900
        lda #15
        sta VOLUME
        rts

; While .frames counts down, the voice sounds and its pitch falls.
!macro effect .voice, .frames, .wave {
        ldx #.wave
        lda .frames
        beq @silent
        dec .frames
        asl
        sta .voice + PITCH + 1
        ldx #.wave | GATE
@silent stx .voice + WAVE
}

play_sound
        +effect LASER, laser_sound, SAWTOOTH
        +effect BLAST, blast_sound, NOISE
        inc beat
        lda beat
        lsr
        lsr
        and #2 * 31
        tax
        lda @notes,x
        sta BASS + PITCH
        lda @notes + 1,x
        sta BASS + PITCH + 1
        ldx #PULSE
        lda beat
        and #4
        bne @released
        ldx #PULSE | GATE
@released
        stx BASS + WAVE
        rts

; A bar each of A minor, A minor, F and G.
@notes  !word 936, 936, 1873, 936, 936, 1403, 1873, 1403
        !word 936, 936, 1873, 936, 1114, 1114, 2227, 1114
        !word 743, 743, 1486, 743, 743, 1114, 1486, 1114
        !word 834, 834, 1669, 834, 834, 1250, 1669, 1768
