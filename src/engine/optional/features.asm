; What wrapping, the backdrop, the star layers and the bullets have in common.

; Leaves in A the low byte of the camera's travel. That goes on counting past a seam, so whatever
; follows it does not jump there.
!macro load_travel .axis, .camera {
        lda .camera
!if WRAPS {
        clc
        adc laps_flown + .axis
}
}

; Returns from the routine while a screen shows in place of the level.
!macro leave_on_screen {
!if ss_HAS_SCREENS {
        bit shows_screen
        bpl @level
        rts
@level
}
}

; In load_level: copies the next bytes of the level, from read_from on.
!macro take_bytes .to, .count {
        ldy #.count - 1
@byte   lda (read_from),y
        sta .to,y
        dey
        bpl @byte
        lda #.count
        jsr skip_bytes
}

skip_bytes
        clc
        adc read_from
        sta read_from
        bcc @done
        inc read_from + 1
@done   rts
