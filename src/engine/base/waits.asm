; Waiting for the beam. No wait looks for one exact line, since an interrupt may cover that line.

; In an interrupt: waits for a line that is close ahead.
!macro wait_for_line .line {
        lda #.line - 1
@wait   cmp RASTER
        bcs @wait
}

; The two waits below count lines from here, where the music's interrupt comes.
FIRST_WAIT_LINE = MUSIC_LINE - 1

; Waits until the beam is between the music's line and FRAME_LINE. Long music can cover all of those
; lines, so the wait also ends when the music has been played. Leaves the carry clear.
!macro wait_for_music_line {
        ldx music_calls
        sec
@wait   lda RASTER
        sbc #FIRST_WAIT_LINE
        cmp #FRAME_LINE - FIRST_WAIT_LINE
        bcc @done
        cpx music_calls
        beq @wait
        clc
@done
}

; With the carry clear: waits for as long as the beam is between the music's line and .line.
!macro wait_until_line .line {
@wait   lda RASTER
        sbc #FIRST_WAIT_LINE - 1
        cmp #.line - FIRST_WAIT_LINE
        bcc @wait
}

; With the carry clear: waits for the line on which a frame starts, if the beam is past the music's.
!macro wait_for_frame_line {
!if ss_HAS_SCREENS {
@wait   lda RASTER
        sbc #FIRST_WAIT_LINE - 1
        cmp lines_to_frame
        bcc @wait
} else {
        +wait_until_line FRAME_LINE
}
}
